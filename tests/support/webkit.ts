// WebKit, the engine of Safari, through WebDriver: Debian's webkit2gtk-driver, on a virtual screen.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { afterAll, beforeAll, vi } from 'vitest';
import { findProgram } from '../../tools/chromium.ts';

export const WEBKIT = findProgram('xvfb-run') && findProgram('WebKitWebDriver');

/** WebDriver's names for keys. */
const KEYS = { Enter: '\uE006', ArrowRight: '\uE014' };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Call inside a test file. It gives a page, whose few methods are named as Playwright's are. */
export function useWebKit() {
  let driver, address;
  async function send(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  beforeAll(async () => {
    const port = await freePort();
    // In a group of its own, so that the screen, the driver and the browser all end together.
    driver = spawn('xvfb-run', ['-a', WEBKIT, `--port=${port}`], {
      stdio: 'ignore',
      detached: true,
      // A virtual screen has only Mesa's software OpenGL, in which WebKit's compositor can crash.
      env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    });
    address = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => send('/status'), 30_000);
    const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
    address += `/session/${(await send('/session', { capabilities })).sessionId}`;
  });
  afterAll(async () => {
    await send('', undefined, 'DELETE').finally(() => process.kill(-driver.pid));
  });

  const key = (...actions) => send('/actions', { actions: [{ type: 'key', id: 'keys', actions }] });
  const evaluate = (code) => send('/execute/sync', { script: `return (${code})`, args: [] });
  return {
    goto: (url) => send('/url', { url }),
    evaluate,
    waitForFunction: (code) => vi.waitUntil(() => evaluate(code), { timeout: 30_000 }),
    screenshot: async () => Buffer.from(await send('/screenshot'), 'base64'),
    keyboard: {
      down: (name) => key({ type: 'keyDown', value: KEYS[name] }),
      up: (name) => key({ type: 'keyUp', value: KEYS[name] }),
    },
  };
}
