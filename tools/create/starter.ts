// The rule that turns this repository's files into a new project's. It names only what goes:
// tools, pictures and dependencies stay for as long as something that stays needs them.
import { neededBy, setText, textOf, type Files } from '../project/files.ts';
import { trimDocs } from './docs.ts';
import { trimPackage, trimScripts } from './package.ts';
import { trimSettings } from './settings.ts';

/** Where prepare.js keeps the files that npm will not pack. */
export const UNPACKABLE = 'tools/create/dist/unpackable.json';
/** The files here take the place of the repository's own. */
const REPLACEMENTS = 'tools/create/starter/';
const TEST = 'tests/maps.test.ts';

const LEFT_OUT = [
  /^(course|backups|bench|lab|src\/lab|\.ci)(\/|$)/,
  /^docs\/(course|teaching|lab|benchmarks?|performance|developing)\.md$/,
  /^tools\/(plugin\/)?(lab|course)\b/,
  /^(TODO\.md|\.npmignore|\.github\/workflows\/(ci|course)\.yml|[^/]*\.(zip|tgz))$/,
];
const ONLY_IF_NEEDED = /^(tools|tests)\//;

export const isLeftOut = (path: string): boolean => LEFT_OUT.some((rule) => rule.test(path));

export function newProject(template: Files, name: string): Files {
  const files = new Map([...template].filter(([path]) => !isLeftOut(path)));
  for (const [path, bytes] of template) {
    if (path.startsWith(REPLACEMENTS)) files.set(path.slice(REPLACEMENTS.length), bytes);
  }
  const title = (): string =>
    `# ${name.replace(/[^\p{Letter}\p{Mark}\d-]+/gu, ' ').trim() || 'Game'}`;
  setText(files, 'README.md', textOf(files, 'README.md').replace(/^# .*/, title));

  trimSettings(files, isLeftOut);
  const commands = trimScripts(files);
  const entries = ['vite.config.ts', 'vitest.config.ts', TEST, ...commands.split(/\s+/)];
  const needed = neededBy(files, entries);
  for (const path of files.keys()) {
    if (ONLY_IF_NEEDED.test(path) && !needed.has(path)) files.delete(path);
  }
  removeExerciseMarkers(files);
  trimPackage(files, name);
  trimDocs(files);
  return files;
}

function removeExerciseMarkers(files: Files): void {
  for (const path of files.keys()) {
    const code = path.endsWith('.ts') ? textOf(files, path) : '';
    if (!code.includes('@exercise')) continue;
    setText(files, path, code.replace(/^ *\* @exercise .*\n| @exercise \d+/gm, ''));
  }
}
