// Reads what was dropped on the page or chosen in a dialog, folders included.
import type { Files } from './workbench.ts';

type Named = [path: string, file: File];

const ART = /\.(png|json|jpe?g|gif|webp|avif|bmp|svg)$/i;

export async function droppedFiles(transfer: DataTransfer): Promise<Files> {
  // The browser empties the transfer as soon as the drop's handler returns.
  const found = [...transfer.items].map((item): Named[] | Promise<Named[]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesUnder(entry);
    return file ? [[file.name, file]] : [];
  });
  return read((await Promise.all(found)).flat());
}

export function chosenFiles(input: HTMLInputElement): Promise<Files> {
  const files = [...(input.files ?? [])];
  input.value = ''; // So that choosing the same file again counts as a change.
  return read(files.map((file) => [file.webkitRelativePath || file.name, file]));
}

async function filesUnder(entry: FileSystemEntry): Promise<Named[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) =>
      (entry as FileSystemFileEntry).file(done, fail),
    );
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Named[] = [];
  // A folder is listed in batches, of which the last is empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (batch.length === 0) return found;
    found.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
}

/** Paths are from inside the folder, if all are in one, as the `sheets` command names its frames. */
async function read(all: Named[]): Promise<Files> {
  const top = /^[^/]*\//.exec(all[0]?.[0] ?? '')?.[0] ?? '';
  const start = all.every(([path]) => path.startsWith(top)) ? top.length : 0;
  // A folder's notes and hidden files are passed over. Whatever was picked by itself is answered.
  const wanted = all.filter(
    ([path]) => !path.includes('/') || (ART.test(path) && !path.includes('/.')),
  );
  const reading = wanted.map(async ([path, file]): Promise<[string, Uint8Array]> => {
    return [path.slice(start).normalize(), new Uint8Array(await file.arrayBuffer())];
  });
  return new Map(await Promise.all(reading));
}
