// A dev server and the Firefox that is on this computer. Playwright drives only its own build of
// Firefox, so this one opens a page that takes its orders over the dev server's socket.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'vite';
import { afterAll, beforeAll } from 'vitest';
import { findProgram } from '../../tools/chromium.ts';

const USUAL_PLACES = [
  'C:/Program Files/Mozilla Firefox/firefox.exe',
  '/Applications/Firefox.app/Contents/MacOS/firefox',
];
export const FIREFOX = findProgram('firefox-esr', 'firefox') ?? USUAL_PLACES.find(existsSync);

const SWITCHED_OFF = [
  'app.normandy.enabled',
  'app.update.auto',
  'browser.newtabpage.enabled',
  'browser.region.update.enabled',
  'browser.safebrowsing.downloads.enabled',
  'browser.safebrowsing.malware.enabled',
  'browser.safebrowsing.phishing.enabled',
  'browser.search.update',
  'browser.shell.checkDefaultBrowser',
  'datareporting.healthreport.uploadEnabled',
  'datareporting.policy.dataSubmissionEnabled',
  'extensions.getAddons.cache.enabled',
  'extensions.systemAddon.update.enabled',
  'extensions.update.enabled',
  'media.gmp-manager.updateEnabled',
  'network.captive-portal-service.enabled',
  'network.connectivity-service.enabled',
  'network.proxy.allow_bypass',
  'network.proxy.failover_direct',
  'toolkit.telemetry.enabled',
];

/** Whatever Firefox would still send to the internet goes to the test's server, and no further. */
function preferences(port) {
  const values = {
    ...Object.fromEntries(SWITCHED_OFF.map((name) => [name, false])),
    'browser.startup.homepage_override.mstone': 'ignore',
    'network.dns.disablePrefetch': true,
    'network.trr.mode': 5,
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
  };
  return Object.entries(values)
    .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`)
    .join('\n');
}

/** Runs in every page, before its own code. */
function collectErrors() {
  window.errors = [];
  const note = (error) => window.errors.push(String(error));
  addEventListener('error', (event) => note(event.message ?? event.target.src), true);
  addEventListener('unhandledrejection', (event) => note(event.reason));
  console.error = note;
}

const ORDERS_PAGE = `<!doctype html><script type="module" src="/tests/support/firefox-page.ts"></script>`;

/**
 * Call at the top of a test file. `call(name, ...values)` runs an order of firefox-page.ts in
 * Firefox. What is put in `files` is served by its path: text, bytes, or an object as JSON.
 */
export function useFirefox() {
  const files = { '/orders': ORDERS_PAGE };
  const plugin = {
    name: 'firefox-test',
    transformIndexHtml: () => [{ tag: 'script', children: `(${collectErrors})()` }],
    configureServer: ({ middlewares }) =>
      void middlewares.use(({ url }, response, next) => {
        const file = files[url];
        if (!file) return next();
        if (file === ORDERS_PAGE) response.setHeader('Content-Type', 'text/html');
        response.end(
          typeof file === 'string' || ArrayBuffer.isView(file) ? file : JSON.stringify(file),
        );
      }),
  };
  let server, firefox, exited, profile, answer;
  const nextAnswer = () =>
    Promise.race([
      new Promise((resolve) => (answer = resolve)),
      exited.then(() => ({ error: 'Firefox has stopped.' })),
    ]).then(({ value, error }) => (error ? Promise.reject(new Error(error)) : value));

  beforeAll(async () => {
    const address = { port: 0, host: '127.0.0.1' };
    server = await createServer({ logLevel: 'error', server: address, plugins: [plugin] });
    server.ws.on('test:answer', (data) => answer(data));
    await server.listen();
    profile = mkdtempSync(join(tmpdir(), 'pivot2d-firefox-'));
    writeFileSync(join(profile, 'user.js'), preferences(server.httpServer.address().port));
    const flags = ['--headless', '--no-remote', '--wait-for-browser', '--profile', profile];
    const url = `${server.resolvedUrls.local[0]}orders`;
    firefox = spawn(FIREFOX, [...flags, url], { stdio: 'ignore' });
    exited = once(firefox, 'exit');
    await nextAnswer();
  });
  afterAll(async () => {
    firefox?.kill();
    await Promise.all([exited, server?.close()]);
    if (profile) rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  });

  return {
    files,
    call(name, ...values) {
      server.ws.send('test:call', { name, values });
      return nextAnswer();
    },
  };
}
