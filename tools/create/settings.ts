// Takes what a new project does not have out of the settings of Vite, TypeScript, ESLint and git.
import { setText, textOf, type Files } from '../project/files.ts';

export function trimSettings(files: Files, isLeftOut: (path: string) => boolean): void {
  for (const path of ['vite.config.ts', 'tsconfig.json', 'eslint.config.js']) {
    let text = textOf(files, path);
    // A plugin: its import, and its call in the list.
    for (const [line, plugin, file] of text.matchAll(/^import \{ (\w+) \} from '\.\/(.*)';\n/gm)) {
      if (isLeftOut(file)) text = withoutItem(text.replace(line, ''), `${plugin}()`);
    }
    // A rule, on a line of its own, for nothing but a folder that is gone.
    for (const [line, folder] of text.matchAll(/^ *\w+\(\['([^']*)'\].*\),\n/gm)) {
      if (isLeftOut(folder)) text = text.replace(line, '');
    }
    // Such a folder in a list of folders.
    for (const [item, folder] of text.matchAll(/(?<=\[.*)['"]([\w/*.-]+)['"](?=.*\])/g)) {
      if (isLeftOut(folder)) text = withoutItem(text, item);
    }
    setText(files, path, text);
  }
}

function withoutItem(list: string, item: string): string {
  return list.replace(`, ${item}`, '').replace(`[${item}, `, '[');
}

/** Not for a fork, where what other branches ignore stays on the disk. */
export function tidyIgnoreFiles(files: Files): void {
  const isStale = (line: string): boolean => /^\/?(backups|bench|course|tests)\//.test(line);
  for (const path of ['.gitignore', '.prettierignore']) {
    const lines = textOf(files, path).split('\n');
    setText(files, path, lines.filter((line) => !isStale(line)).join('\n'));
  }
}
