// Builds the lab and the whole game as `npm run build:lab` does, but from the handout.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { build, type Plugin } from 'vite';
import { markup } from '../../tools/course/markup.ts';
import { lab } from '../../tools/plugin/lab.ts';
import { mapList } from '../../tools/plugin/map-list.ts';
import { oneImport } from '../../tools/plugin/one-import.ts';
import { sheets } from '../../tools/plugin/sheets.ts';
import { PROJECT_FOLDER } from '../../tools/project/command.ts';
import { readFolder, setText, textOf, writeFolder, type Files } from '../../tools/project/files.ts';
import { PLAY_PAGE } from '../site.ts';
import type { Scripts } from './scripts.ts';

export interface BuiltLab {
  files: Files;
  /** Has each page run a script before its own. */
  addFirstScript(path: string, revision: string): void;
}

export async function buildLab(handout: Files, scripts: Scripts): Promise<BuiltLab> {
  const folder = mkdtempSync(join(tmpdir(), 'pivot2d-site-'));
  const fromHandout: Plugin = {
    name: 'pivot2d:handout',
    enforce: 'pre',
    load: (id) => scripts.sourceOf(id),
  };
  let files: Files;
  try {
    writeFolder(folder, new Map([...handout].filter(([path]) => path.startsWith('public/'))));
    const outDir = join(folder, 'built');
    // Not the project's own configuration, which would add the other sample games.
    await build({
      configFile: false,
      root: PROJECT_FOLDER,
      publicDir: join(folder, 'public'),
      base: './',
      mode: 'lab',
      logLevel: 'error',
      build: { outDir },
      plugins: [fromHandout, oneImport(), mapList(), sheets(), lab()],
    });
    files = readFolder(outDir, () => true);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  setText(files, PLAY_PAGE, textOf(files, 'index.html'));
  files.delete('index.html');

  const pages = [...files.keys()].filter((path) => path.endsWith('.html'));
  function addFirstScript(path: string, revision: string): void {
    for (const page of pages) {
      const src = posix.relative(posix.dirname(page), path);
      const tag = markup`<script src="${src}" data-revision="${revision}"></script>`;
      // Modules wait until the page has been read, so this one runs before them.
      setText(files, page, textOf(files, page).replace('</head>', `${tag.text}</head>`));
    }
  }
  return { files, addFirstScript };
}
