// Packs all that the examples load, for a new game. tools/plugin/example-art.ts unpacks it there.
import { isUtf8 } from 'node:buffer';
import { zipSync } from 'fflate';
import { EXAMPLES } from '../../examples/shelf/list.ts';
import { textOf, type Files } from '../project/files.ts';
import { inside } from './contents.ts';

/** The same art gives the same bytes, on any day and with any line ends. */
export function zipExampleArt(project: Files): Uint8Array {
  const listed = EXAMPLES.flatMap((example) => example.public);
  const art = inside(project, 'public/');
  const entries = [...art]
    .filter(([path]) => listed.some((it) => `${path}/`.startsWith(`${it}/`)))
    .map(([path, bytes]) => [path, isUtf8(bytes) ? Buffer.from(textOf(art, path)) : bytes]);
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2000, 0, 1) });
}
