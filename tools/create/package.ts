// The package.json and the lock file of a game or a handout: only the packages that its files use.
import { importsOf } from '../course/imports.ts';
import { setJson, textOf, type Files } from '../project/files.ts';
import { isCode } from './contents.ts';

const LOCK = 'package-lock.json';
export const PACKAGE_FILES = ['package.json', LOCK];
const ABOUT_PIVOT2D = ['name', 'version', 'description', 'license', 'bin', 'files'];

type Table = Record<string, string>;

interface Package {
  dependencies?: Table;
  devDependencies?: Table;
  optionalDependencies?: Table;
  peerDependencies?: Table;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
}

/** Empty if the file is missing. */
const readJson = (files: Files, path: string): ReturnType<typeof JSON.parse> =>
  JSON.parse(textOf(files, path) || '{}');

export const scriptsOf = (files: Files): Table => readJson(files, 'package.json').scripts ?? {};

/**
 * Drops the packages that `source` uses and `files` do not. One that neither uses is the owner's.
 * If `files` has these two files already, they give what `source` lacks: a handout has no Vitest.
 */
export function writePackage(files: Files, source: Files, title: string, scripts: Table): void {
  const [old, spare] = [source, files].map((one) => readJson(one, 'package.json'));
  const [lock, spareLock] = [source, files].map((one) => readJson(one, LOCK));
  const usedBefore = packagesUsed(source, scriptsOf(source));
  const usedNow = packagesUsed(files, scripts);
  const stays = (name: string): boolean => usedNow(name) || !usedBefore(name);
  const section = (key: keyof Package): Table => {
    const isMissing = (name: string): boolean => usedNow(name) && !(name in everyPackage(old));
    const table = { ...pick(spare[key], isMissing), ...pick(old[key], stays) };
    return Object.fromEntries(Object.entries(table).sort()) as Table;
  };

  const identity = { name: packageName(title), version: '0.1.0' };
  const uses = {
    dependencies: section('dependencies'),
    devDependencies: section('devDependencies'),
  };
  const allowed = pick(old.allowScripts, stays);
  setJson(files, 'package.json', {
    ...identity,
    private: true,
    ...pick(old, (key) => !ABOUT_PIVOT2D.includes(key)),
    scripts,
    ...uses,
    allowScripts: Object.keys(allowed).length > 0 ? allowed : undefined,
  });
  if (!files.has(LOCK) && !source.has(LOCK)) return;

  const root = { ...identity, ...uses, engines: old.engines };
  const packages = reachable({ ...spareLock.packages, ...lock.packages, '': root });
  setJson(files, LOCK, { ...spareLock, ...lock, ...identity, packages });
}

const everyPackage = (manifest: Package): Table => ({
  ...manifest.dependencies,
  ...manifest.devDependencies,
});

/** A package is used if code imports it, a script runs it, or it has the types of one that is. */
function packagesUsed(files: Files, scripts: Table): (name: string) => boolean {
  const code = [...files.keys()].filter(isCode).map((path) => textOf(files, path));
  const words = Object.values(scripts).flatMap((command) => command.split(' '));
  const commands = words.map((word) => (word === 'tsc' ? 'typescript' : word));
  const isUsed = (name: string): boolean => {
    const isOfPackage = (imported: string): boolean =>
      imported === name || imported.startsWith(`${name}/`) || imported.startsWith(`${name}:`);
    const isImporter = (text: string): boolean =>
      text.includes(name) && importsOf(text).some(isOfPackage);
    return commands.includes(name) || code.some(isImporter);
  };
  return (name) => isUsed(name.replace('@types/', ''));
}

/** The lock's entries that the project, whose key is '', still leads to. */
function reachable(packages: Record<string, Package>): Record<string, Package> {
  const nameOf = (key: string): string => key.replace(/.*node_modules\//, '');
  const names = new Set(['']);
  for (const name of names) {
    for (const [key, entry] of Object.entries(packages)) {
      if (nameOf(key) !== name) continue;
      const isRequired = (peer: string): boolean => !entry.peerDependenciesMeta?.[peer]?.optional;
      const peers = pick(entry.peerDependencies, isRequired);
      const needs = { ...everyPackage(entry), ...entry.optionalDependencies, ...peers };
      for (const other of Object.keys(needs)) names.add(other);
    }
  }
  return pick(packages, (key) => key.split(/\/?node_modules\//).every((name) => names.has(name)));
}

/** npm allows only small letters, digits and a few signs. */
export function packageName(title: string): string {
  const plain = title.normalize('NFD').replace(/\p{Mark}/gu, '');
  return (
    plain
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'game'
  );
}

function pick<Value>(
  table: Record<string, Value> | undefined,
  isWanted: (key: string) => boolean,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(table ?? {}).filter(([key]) => isWanted(key)));
}
