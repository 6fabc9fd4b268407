// A dev server and a real browser, for the tests in this folder's neighbours.
import { afterAll, afterEach, beforeAll } from 'vitest';
import { createServer } from 'vite';
import { launchChromium } from '../../tools/chromium.ts';

/** Flags for an accelerated canvas with no graphics card. */
export const SWIFTSHADER = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--ignore-gpu-blocklist',
];

/** Call at the top of a test file. `open(path)` gives a page, and the errors that it has logged. */
export function useBrowser({ flags = undefined, vite = {} } = {}) {
  let server, browser;
  beforeAll(async () => {
    server = await createServer({
      logLevel: 'error',
      server: { port: 0, host: '127.0.0.1' },
      ...vite,
    });
    await server.listen();
    browser = await launchChromium(flags);
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  return {
    url: (path = '') => server.resolvedUrls.local[0] + path,
    async open(path = '', options = {}) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
      const errors = [];
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      await page.goto(this.url(path));
      return { page, errors };
    },
  };
}
