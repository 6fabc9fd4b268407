// A new game keeps the examples' art in one zip, outside public/, so that it does not ship. When the
// game's code names one of those files, as a copied example does, this plugin unpacks it.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import type { Plugin } from 'vite';
import { stringsIn } from './code-paths.ts';
import { listFiles } from './map-files.ts';

export const EXAMPLE_ART = 'examples/art.zip';
const GAME_CODE = /^(?!(engine|kit|debug)\/).*(?<!\.test)\.[jt]s$/;
const TILED_FILE = /\.(tmx|tsx|world)$/;

export const exampleArt = (): Plugin => ({
  name: 'pivot2d:example-art',
  configResolved: ({ root }) => unpackNamed(root),
  hotUpdate({ file, server }) {
    if (this.environment.name === 'client' && GAME_CODE.test(file)) unpackNamed(server.config.root);
  },
});

/** It never replaces a file. */
function unpackNamed(root: string): void {
  if (!existsSync(join(root, EXAMPLE_ART))) return;
  const art = unzipSync(readFileSync(join(root, EXAMPLE_ART)));
  const code = listFiles(join(root, 'src')).filter((file) => GAME_CODE.test(file));
  const named = new Set(
    code.flatMap((it) => stringsIn(readFileSync(join(root, 'src', it), 'utf8'))),
  );
  const unpacked: string[] = [];
  // A Set's loop also visits what is added on the way.
  for (const file of named) {
    const path = join(root, 'public', file);
    if (!Object.hasOwn(art, file) || existsSync(path)) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, art[file]);
    unpacked.push(file);
    if (!TILED_FILE.test(file)) continue;
    for (const name of strFromU8(art[file]).split('"')) named.add(posix.join(file, '..', name));
  }
  if (unpacked.length === 0) return;
  const more = unpacked.length > 1 ? ` and ${unpacked.length - 1} more` : '';
  console.log(`Unpacked from ${EXAMPLE_ART}, for your code: public/${unpacked[0]}${more}.`);
}
