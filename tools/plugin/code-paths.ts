// The paths that game code names. The build packs what they lead to, and refuses those that work
// only on the dev server.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Rolldown } from 'vite';
import { IMAGE_FILE } from '../../src/engine/tiled/files.ts';
import { DRAFTS, isDraft } from './map-files.ts';
import type { PublicFolder } from './public-folder.ts';

/** The engine and the libraries know no image of the game's, though they spell ".png". */
const NOT_GAME_CODE = /\/(node_modules|src\/engine|tools\/sheets|src\/lab\/sheets)\//;
/** A comment, which is passed over, or a string. */
const STRING = /\/\*[^]*?\*\/|\/\/.*|(["'`])((?:\\.|(?!\1)[^\\\n])*)\1/g;
const OTHER_ASSET = /\.(t[ms][xj]|mp3|ogg|wav|m4a|ttf|otf|woff2?)$/i;

export function stringsIn(code: string): string[] {
  return [...code.matchAll(STRING)].flatMap((match) => match[2] || []);
}

/** Every string in the game's own code, written as a path from public/ would be. */
export function pathsIn(bundle: Rolldown.OutputBundle, root: string): Set<string> {
  const modules = Object.values(bundle)
    .flatMap((file) => (file.type === 'chunk' ? Object.entries(file.modules) : []))
    .map(([id, { code }]) => ({ path: id.replaceAll('\\', '/').replace(root, ''), code }))
    .filter(({ path }) => !NOT_GAME_CODE.test(path));
  const strings = modules.flatMap(({ code }) => stringsIn(code ?? ''));
  const plain = (text: string): string => text.replace(/^[./]*(public\/)?/, '').normalize();
  const paths = new Set(strings.map(plain));
  // A file that the code imports is Vite's to ship, though `import.meta.glob` spells its path.
  for (const { path } of modules) paths.delete(plain(path.split('?')[0]));
  return paths;
}

export function checkPaths(paths: Set<string>, folder: PublicFolder, root: string): void {
  const faults = [...paths].flatMap((path) => {
    if (!IMAGE_FILE.test(path) && !OTHER_ASSET.test(path)) return [];
    const real = folder.find(folder.urlOf(path));
    if (real && isDraft(real)) return `"${path}" never ships. Move it out of public/${DRAFTS}/.`;
    if (real && real.normalize() !== path) {
      return `"${path}" is really public/${real}. The letter case must match on a web host.`;
    }
    // The dev server serves the whole project, and a build holds only public/.
    const isOutside =
      !real && path.length < 200 && statSync(join(root, path), { throwIfNoEntry: false });
    return isOutside ? `"${path}" is outside public/, so it never ships. Move it there.` : [];
  });
  if (faults.length > 0) {
    throw new Error(["The game's code names files that players cannot get.", ...faults].join('\n'));
  }
}
