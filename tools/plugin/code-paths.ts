// The paths that game code names. The build packs what they lead to, and refuses those that lead
// nowhere, or work only on the dev server.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { ResolvedConfig, Rolldown } from 'vite';
import { unescaped } from '../../src/engine/host/site.ts';
import { IMAGE_FILE } from '../../src/engine/tiled/files.ts';
import { nearestName } from '../project/spelling.ts';
import { loadsIn } from './code-loads.ts';
import { DRAFTS, isDraft, listFiles } from './map-files.ts';
import type { PublicFolder } from './public-folder.ts';

/** The engine and the libraries know no image of the game's, though they spell ".png". */
const NOT_GAME_CODE = /\/(node_modules|src\/engine|tools\/sheets|src\/lab\/sheets)\//;
/** A comment, which is passed over, or a string. */
const STRING = /\/\*[^]*?\*\/|\/\/.*|(["'`])((?:\\.|(?!\1)[^\\\n])*)\1/g;
const OTHER_ASSET = /\.(t[ms][xj]|mp3|ogg|wav|m4a|ttf|otf|woff2?)$/i;
/** An address, a path that leaves the site, or Vite's stand-in for a file that the code imports. */
const NOT_IN_PUBLIC = /^([a-z][\w+.-]+:|\/\/|\.\.\/(?![./]*public\/))|__VITE_/i;

interface GameModule {
  /** From the project's folder, with a / in front. */
  path: string;
  /** As it is in the bundle. */
  code: string;
}

const plain = (text: string): string => text.replace(/^[./]*(public\/)?/, '').normalize();

export function stringsIn(code: string): string[] {
  return [...code.matchAll(STRING)].flatMap((match) => match[2] || []);
}

function gameModules(bundle: Rolldown.OutputBundle, root: string): GameModule[] {
  return Object.values(bundle)
    .flatMap((file) => (file.type === 'chunk' ? Object.entries(file.modules) : []))
    .map(([id, { code }]) => ({
      path: id.replaceAll('\\', '/').replace(root, ''),
      code: code ?? '',
    }))
    .filter(({ path }) => !NOT_GAME_CODE.test(path));
}

/** Every string in the game's own code, written as a path from public/ would be. */
export function pathsIn(bundle: Rolldown.OutputBundle, root: string): Set<string> {
  const modules = gameModules(bundle, root);
  const paths = new Set(modules.flatMap(({ code }) => stringsIn(code)).map(plain));
  // A file that the code imports is Vite's to ship, though `import.meta.glob` spells its path.
  for (const { path } of modules) paths.delete(plain(path.split('?')[0]));
  return paths;
}

export function checkPaths(
  bundle: Rolldown.OutputBundle,
  folder: PublicFolder,
  { root, base }: ResolvedConfig,
): void {
  const modules = gameModules(bundle, root).filter(({ path }) => !path.includes('/src/kit/'));
  const faults = new Map<string, string>();
  for (const path of pathsIn(bundle, root)) {
    const fault = faultOfNamed(path, folder, root);
    if (fault) faults.set(path, `${placeOf(path, modules, root)}"${path}" ${fault}`);
  }

  const files = [...folder.files].filter((file) => !isDraft(file));
  const shipped = withFolders([...files, ...Object.keys(bundle)]);
  for (const [at, loads] of loadsIn(modules.map(({ code }) => code)).entries()) {
    for (const load of loads) {
      const path = plain(load);
      const onSite = load.startsWith(base) ? load.slice(base.length) : load;
      const file = plain(unescaped(onSite.replaceAll('\\', '/').split('?')[0])).replace(/\/$/, '');
      if (NOT_IN_PUBLIC.test(load) || shipped.has(file) || faults.has(path)) continue;
      const nearest = nearestPath(file, files);
      const hint = nearest ? ` The nearest name is "${nearest}".` : '';
      const place = placeOf(path, [modules[at], ...modules], root);
      faults.set(path, `${place}"${load}" is not in public/.${hint}`);
    }
  }
  if (faults.size === 0) return;
  const lines = ["The game's code names files that players cannot get.", ...faults.values()];
  throw Object.assign(new Error(lines.join('\n')), { stack: '' });
}

/** What is wrong with a string that may or may not be loaded. */
function faultOfNamed(path: string, folder: PublicFolder, root: string): string | undefined {
  if (!IMAGE_FILE.test(path) && !OTHER_ASSET.test(path)) return undefined;
  const real = folder.find(folder.urlOf(path));
  if (real && isDraft(real)) return `never ships. Move it out of public/${DRAFTS}/.`;
  if (real && real.normalize() !== path) {
    return `is really public/${real}. The letter case must match on a web host.`;
  }
  // The dev server serves the whole project, and a build holds only public/.
  const isOutside =
    !real && path.length < 200 && statSync(join(root, path), { throwIfNoEntry: false });
  return isOutside ? 'is outside public/, so it never ships. Move it there.' : undefined;
}

/** `loadSprite` also takes a folder. */
function withFolders(files: string[]): Set<string> {
  const paths = files.map((file) => file.normalize().split('/'));
  return new Set(paths.flatMap((parts) => parts.map((_, at) => parts.slice(0, at + 1).join('/'))));
}

/** A file of the same name in another folder is nearer than any other. */
function nearestPath(path: string, files: string[]): string | undefined {
  const namesakes = files.filter((file) => posix.basename(file) === posix.basename(path));
  const ofItsKind = posix.extname(path) ? files : [...withFolders(files)];
  return nearestName(path, namesakes.length > 0 ? namesakes : ofItsKind);
}

/** The first line of source that spells the path. If the bundler put it together, only the file. */
function placeOf(path: string, modules: GameModule[], root: string): string {
  const users = modules.filter(({ code }) => code.includes(path)).map((it) => it.path.slice(1));
  // A file that holds only constants is not in the bundle.
  const others = listFiles(join(root, 'src')).map((file) => `src/${file}`);
  const files = [...users, ...others.filter((file) => /(?<!\.test)\.[jt]s$/.test(file))];
  for (const file of files.filter((it) => existsSync(join(root, it)))) {
    const source = readFileSync(join(root, file), 'utf8');
    const match = [...source.matchAll(STRING)].find((it) => plain(it[2] ?? '') === path);
    if (match) return `${file}, line ${source.slice(0, match.index).split('\n').length}: `;
  }
  return users.length > 0 ? `${users[0]}: ` : '';
}
