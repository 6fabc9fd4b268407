// A new project's package.json and lock file: its own name, and only what its files use.
import { setText, textOf, type Files } from '../project/files.ts';

const GAME_SCRIPTS = /^(pre)?(start|test|lint|format|typecheck|build|zip|sheets)$/;
const LOCK = 'package-lock.json';

type Table = Record<string, string>;

interface Package {
  scripts: Table;
  dependencies?: Table;
  devDependencies?: Table;
  optionalDependencies?: Table;
  peerDependencies?: Table;
}

/** Returns the commands of the scripts that stay. */
export function trimScripts(files: Files): string {
  const manifest: Package = JSON.parse(textOf(files, 'package.json'));
  const scripts = {
    ...only(manifest.scripts, (name) => GAME_SCRIPTS.test(name)),
    test: 'vitest run',
  };
  setJson(files, 'package.json', { ...manifest, scripts });
  return Object.values(scripts).join('\n');
}

export function trimPackage(files: Files, title: string): void {
  const { type, engines, scripts, allowScripts, ...old } = JSON.parse(
    textOf(files, 'package.json'),
  );
  const isUsed = usageIn(files, Object.values(scripts).join(' '));
  const identity = { name: packageName(title), version: '0.1.0' };
  const uses = {
    dependencies: only<string>(old.dependencies, isUsed),
    devDependencies: only<string>(old.devDependencies, isUsed),
  };
  const settings = { private: true, type, engines, scripts };
  setJson(files, 'package.json', { ...identity, ...settings, ...uses, allowScripts });
  if (!files.has(LOCK)) return;

  const lock = JSON.parse(textOf(files, LOCK));
  const packages = reachable({ ...lock.packages, '': { ...identity, ...uses, engines } });
  setJson(files, LOCK, { ...lock, ...identity, packages });
}

/** A package is used if code imports it, a script runs it, or it has the types of one that is. */
function usageIn(files: Files, commands: string): (name: string) => boolean {
  const sources = [...files.keys()].filter((path) => /\.[cm]?[jt]s$/.test(path));
  const code = sources.map((path) => textOf(files, path)).join('\n');
  const imports = code.matchAll(/(?:from|import)[ (]['"]((?:@[\w.-]+\/)?[\w.-]+)/g);
  const used = new Set([...imports].map(([, name]) => name).concat(commands.split(' ')));
  return (name) => used.has(name === 'typescript' ? 'tsc' : name.replace('@types/', ''));
}

/** The lock's entries that the project, whose key is '', still leads to. */
function reachable(packages: Record<string, Package>): Record<string, Package> {
  const nameOf = (key: string): string => key.replace(/.*node_modules\//, '');
  const names = new Set(['']);
  for (const name of names) {
    for (const [key, entry] of Object.entries(packages)) {
      if (nameOf(key) !== name) continue;
      const { dependencies, devDependencies, optionalDependencies, peerDependencies } = entry;
      const needs = [dependencies, devDependencies, optionalDependencies, peerDependencies];
      for (const other of needs.flatMap((table) => Object.keys(table ?? {}))) names.add(other);
    }
  }
  return only(packages, (key) => key.split(/\/?node_modules\//).every((name) => names.has(name)));
}

/** npm allows only small letters, digits and a few signs. */
function packageName(title: string): string {
  const plain = title.normalize('NFD').replace(/\p{Mark}/gu, '');
  return (
    plain
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'game'
  );
}

function only<Value>(
  table: Record<string, Value>,
  isWanted: (key: string) => boolean,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(table).filter(([key]) => isWanted(key)));
}

function setJson(files: Files, path: string, value: unknown): void {
  setText(files, path, `${JSON.stringify(value, null, 2)}\n`);
}
