// Fetches a map, a tileset or a template. A build ships each as JSON that it has checked, so the
// code that parses and checks a file as a person saved it loads on demand.
import { fileNameOf, inFile, MapError } from './errors.ts';
import type { Fields } from './fields.ts';
import { isWebPage, notFound, readJson } from './files.ts';
import type { ReadFile } from './types.ts';

export type FileKind = 'map' | 'tileset' | 'template';

/** `namedIn` is the URL of the file that asks for this one. */
export async function openFile(
  url: string,
  kind: FileKind,
  readFile: ReadFile,
  namedIn?: string,
): Promise<Fields> {
  const bytes = await readFile(url).catch((error: unknown) => {
    if (!(error instanceof MapError) || !namedIn) throw error;
    throw new MapError(url, error.problem, `a ${kind} of ${fileNameOf(namedIn)}`);
  });
  const start = new TextDecoder().decode(bytes.subarray(0, 512));
  if (start.startsWith(`{"builtAs":"${kind}"`)) return readJson(bytes, url) as Fields;
  if (isWebPage(bytes)) throw notFound(url);
  return inFile(url, async () => (await import('./parse.ts')).parseAs(kind, bytes));
}
