// Starts a Chromium that is already on this computer, for tests and tools. Nothing is downloaded.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

const OFFLINE = ['--disable-quic', '--disable-background-networking', '--disable-component-update'];

/** The first of these programs that is on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Uses the BROWSER_PATH setting, else Chromium on the PATH, else Edge on Windows or Chrome. */
export function launchChromium(flags: string[] = ['--disable-gpu']): Promise<Browser> {
  const executablePath = process.env.BROWSER_PATH ?? findProgram('chromium', 'chromium-browser');
  const channel = process.platform === 'win32' ? 'msedge' : 'chrome';
  return chromium.launch({
    ...(executablePath ? { executablePath } : { channel }),
    args: [...OFFLINE, ...flags],
  });
}
