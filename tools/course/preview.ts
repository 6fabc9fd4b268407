// A handout in a temporary folder, with its own dev server: the game as a student has it.
// The course's tests and its pictures both use this.
import { mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { createServer, normalizePath } from 'vite';
import { PROJECT_FOLDER } from '../project/command.ts';
import { writeFolder, type Files } from '../project/files.ts';

export interface Preview {
  url: string;
  /** Saves those of `files` that differ from what is there. */
  save(files: Files): void;
  close(): Promise<void>;
}

/** Saves an install. A junction is the kind of link that Windows lets anybody make. */
export function lendPackages(folder: string): void {
  symlinkSync(join(PROJECT_FOLDER, 'node_modules'), join(folder, 'node_modules'), 'junction');
}

/** Unless it is `live`, a save reloads no page: the next page to open gets the new files. */
export async function startPreview(first: Files, live: boolean): Promise<Preview> {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), 'pivot2d ejercicios ñ ')));
  writeFolder(root, first);
  lendPackages(root);
  const server = await createServer({
    root,
    cacheDir: join(root, '.vite'),
    logLevel: 'silent',
    server: { host: '127.0.0.1', port: 0, ...(live ? {} : { watch: null }) },
  });
  await server.listen();
  let saved = first;
  return {
    url: server.resolvedUrls?.local[0] ?? '',
    save(files) {
      for (const [path, bytes] of files) {
        if (Buffer.compare(bytes, saved.get(path) ?? Buffer.of()) === 0) continue;
        const file = normalizePath(join(root, path));
        writeFileSync(file, bytes);
        if (!live) server.environments.client.moduleGraph.onFileChange(file);
      }
      saved = files;
    },
    async close() {
      await server.close();
      rmSync(root, { recursive: true, force: true });
    },
  };
}

/** Waits until the game has drawn an exercise's scene, and gives the checklist's counters by name. */
export async function readCounters(page: Page): Promise<Record<string, number>> {
  const first = await page.waitForSelector('#checklist .live b', {
    state: 'attached',
    timeout: 120_000,
  });
  // The first figures can be from before the scene was set up for the exercise.
  await page.waitForFunction((figure) => !figure.isConnected, first);
  const rows = await page.$$eval('#checklist .live div', (found) =>
    found.map((row) => [row.firstChild?.textContent ?? '', row.lastChild?.textContent ?? '']),
  );
  return Object.fromEntries(
    rows.map(([name, value]) => [name, parseFloat(value.replaceAll(',', ''))]),
  );
}
