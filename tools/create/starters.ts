// The games that a new project can start from. The adventure is src/ as it stands. Each other one
// is a folder of starters/ that is laid over src/, so its imports are written as if it were there.
import { UserError } from '../project/command.ts';
import { setText, textOf, type Files } from '../project/files.ts';
import { editDistance } from '../project/spelling.ts';
import { inside } from './contents.ts';

export const DEFAULT_STARTER = 'adventure';

export interface Starter {
  name: string;
  title: string;
  /** The files and folders that it needs, as paths from public/. */
  public: string[];
}

export const isDescription = (path: string): boolean =>
  /^starters\/[^/]+\/starter\.json$/.test(path);

export function startersIn(files: Files): Starter[] {
  return [...files.keys()]
    .filter(isDescription)
    .sort()
    .map((path) => ({ name: path.split('/')[1], ...JSON.parse(textOf(files, path)) }));
}

export function findStarter(starters: Starter[], name: string): Starter {
  const starter = starters.find((one) => one.name === name.toLowerCase());
  if (starter) return starter;
  const names = starters.map((one) => one.name).join(', ');
  throw new UserError(`There is no starter "${name}". Choose one of: ${names}.`);
}

/** Whoever types `npm run jam shooter` wants the shooter, and not only a branch of that name. */
export function starterNamed(typed: string, starters: Starter[]): string {
  const names = starters.map(({ name }) => name);
  if (names.includes(typed.toLowerCase())) return typed.toLowerCase();
  const meant = names.find((name) => editDistance(typed, name) <= name.length / 4);
  if (!meant) return DEFAULT_STARTER;
  throw new UserError(
    `There is no starter "${typed}", so nothing was changed. Did you mean: npm run jam ${meant}\n` +
      `If that is your game's name, add the starter: npm run jam ${typed} ${meant}`,
  );
}

export function needs(starter: Starter, path: string): boolean {
  return starter.public.some((listed) => `${path}/`.startsWith(`public/${listed}/`));
}

/** Is it art that one of `starters` needs, and none of the `chosen`? */
export function isOthersArt(starters: Starter[], chosen: Starter[], path: string): boolean {
  const isNeeded = (starter: Starter): boolean => needs(starter, path);
  return starters.some(isNeeded) && !chosen.some(isNeeded);
}

/** All the starters share index.html, which has the adventure's title. */
export function retitled(page: string, starters: Starter[], { title }: Starter): string {
  const old = findStarter(starters, DEFAULT_STARTER).title;
  return page.replace(`<title>${old}</title>`, `<title>${title}</title>`);
}

/** Makes a starter of `source` the game in `files`. Art that no starter lists stays. */
export function putInStarter(files: Files, source: Files, name: string): void {
  const starters = startersIn(source);
  const chosen = findStarter(starters, name);
  const isReplaced = chosen.name !== DEFAULT_STARTER;
  for (const path of files.keys()) {
    const isOthersCode = isReplaced && path.startsWith('src/game/');
    if (isOthersCode || isOthersArt(starters, [chosen], path)) files.delete(path);
  }
  if (!isReplaced) return;

  for (const [path, bytes] of inside(source, `starters/${chosen.name}/`)) {
    if (path === 'README.md') files.set('docs/sample-game.md', bytes);
    else if (path !== 'starter.json') files.set(`src/${path}`, bytes);
  }
  setText(files, 'index.html', retitled(textOf(files, 'index.html'), starters, chosen));
}
