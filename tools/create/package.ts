// A new project's package.json and lock file: its own name, and only what its files use.
import { setText, textOf, type Files } from '../project/files.ts';

const LOCK = 'package-lock.json';
/** Scripts for what a new project lacks, which name no file that would show it. */
const UPKEEP = [
  'test:slow',
  'test:browser',
  'test:commands',
  'test:webkit',
  'build:lab',
  'build:course',
];

/** A course handout has others. */
const CHECKS = {
  test: 'node tools/run.js vitest run',
  lint: 'node tools/run.js eslint . && prettier --check .',
};
const ABOUT_PIVOT2D = ['name', 'version', 'description', 'license', 'bin', 'files', 'allowScripts'];

type Table = Record<string, string>;

interface Package {
  dependencies?: Table;
  devDependencies?: Table;
  optionalDependencies?: Table;
  peerDependencies?: Table;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
}

export function gameScripts(files: Files, isLeftOut: (path: string) => boolean): Table {
  const scripts: Table = {
    ...JSON.parse(textOf(files, 'package.json')).scripts,
    ...CHECKS,
  };
  const runsLeftOut = (command = ''): boolean =>
    command.split(' ').some((word) => word.includes('/') && isLeftOut(word));
  const goes = (name: string): boolean => UPKEEP.includes(name) || runsLeftOut(scripts[name]);
  return only(scripts, (name) => !goes(name) && !(name.startsWith('pre') && goes(name.slice(3))));
}

/** Drops the packages that `template` uses and `files` do not. One that neither uses is the owner's. */
export function writePackage(files: Files, template: Files, title: string, scripts: Table): void {
  const old = JSON.parse(textOf(template, 'package.json'));
  const [usedBefore, usedNow] = [packagesUsed(template, old.scripts), packagesUsed(files, scripts)];
  const stays = (name: string): boolean => usedNow(name) || !usedBefore(name);
  const identity = { name: packageName(title), version: '0.1.0' };
  const uses = {
    dependencies: only<string>(old.dependencies ?? {}, stays),
    devDependencies: only<string>(old.devDependencies ?? {}, stays),
  };
  const rest = only(old, (key) => !ABOUT_PIVOT2D.includes(key));
  const allowed = only(old.allowScripts ?? {}, stays);
  const allowScripts = Object.keys(allowed).length > 0 ? allowed : undefined;
  setJson(files, 'package.json', {
    ...identity,
    private: true,
    ...rest,
    scripts,
    ...uses,
    allowScripts,
  });
  if (!files.has(LOCK)) return;

  const lock = JSON.parse(textOf(files, LOCK));
  const packages = reachable({
    ...lock.packages,
    '': { ...identity, ...uses, engines: old.engines },
  });
  setJson(files, LOCK, { ...lock, ...identity, packages });
}

/** A package is used if code imports it, a script runs it, or it has the types of one that is. */
function packagesUsed(files: Files, scripts: Table): (name: string) => boolean {
  const sources = [...files.keys()].filter((path) => /\.[cm]?[jt]s$/.test(path));
  const code = sources.map((path) => textOf(files, path)).join('\n');
  const imports = code.matchAll(/(?:from|import)[ (]['"]((?:@[\w.-]+\/)?[\w.-]+)/g);
  const words = Object.values(scripts).flatMap((command) => command.split(' '));
  const used = new Set([...imports].map(([, name]) => name).concat(words));
  return (name) => used.has(name === 'typescript' ? 'tsc' : name.replace('@types/', ''));
}

/** The lock's entries that the project, whose key is '', still leads to. */
function reachable(packages: Record<string, Package>): Record<string, Package> {
  const nameOf = (key: string): string => key.replace(/.*node_modules\//, '');
  const names = new Set(['']);
  for (const name of names) {
    for (const [key, entry] of Object.entries(packages)) {
      if (nameOf(key) !== name) continue;
      const isRequired = (peer: string): boolean => !entry.peerDependenciesMeta?.[peer]?.optional;
      const peers = only(entry.peerDependencies ?? {}, isRequired);
      const needs = [entry.dependencies, entry.devDependencies, entry.optionalDependencies, peers];
      for (const other of needs.flatMap((table) => Object.keys(table ?? {}))) names.add(other);
    }
  }
  return only(packages, (key) => key.split(/\/?node_modules\//).every((name) => names.has(name)));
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

function only<Value>(
  table: Record<string, Value>,
  isWanted: (key: string) => boolean,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(table).filter(([key]) => isWanted(key)));
}

function setJson(files: Files, path: string, value: unknown): void {
  setText(files, path, `${JSON.stringify(value, null, 2)}\n`);
}
