// Lists the files that were dropped on the page or chosen in a dialog, folders included.
import { element } from '../../debug/dom.ts';

export type Named = [path: string, file: File];

/** Nothing in these is wanted, and listing them can take minutes. */
const PASSED_OVER = /^(\.|node_modules$)/;

export async function listDropped(transfer: DataTransfer): Promise<Named[]> {
  // The browser empties the transfer as soon as the drop's handler returns.
  const found = [...transfer.items].map((item): Named[] | Promise<Named[]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesUnder(entry);
    return file ? [[file.name, file]] : [];
  });
  return (await Promise.all(found)).flat();
}

/** A button that opens the browser's dialog for files, or for a folder. */
export function fileButton(
  label: string,
  options: Partial<HTMLInputElement>,
  use: (files: Named[]) => void,
): HTMLElement {
  const input = element('input', { type: 'file', hidden: true, ...options });
  input.onchange = () => {
    use([...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]));
    input.value = ''; // So that choosing the same file again counts as a change.
  };
  return element('span', {}, element('button', { onclick: () => input.click() }, label), input);
}

async function filesUnder(entry: FileSystemEntry): Promise<Named[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) =>
      (entry as FileSystemFileEntry).file(done, fail),
    );
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Named[][] = [];
  // A folder is listed in batches, of which the last is empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (batch.length === 0) return found.flat();
    found.push(
      ...(await Promise.all(batch.filter(({ name }) => !PASSED_OVER.test(name)).map(filesUnder))),
    );
  }
}
