// Real keys and clicks in the Firefox that is on this computer, through its Marionette protocol:
// WebDriver's commands as JSON over a socket, each with its length and a colon before it.
import { once } from 'node:events';
import { connect } from 'node:net';
import { vi } from 'vitest';
import { launchFirefox } from '../../tools/firefox.ts';
import { host } from './course-site-support.ts';

const PATIENCE = { timeout: 90_000, interval: 100 };
const KEYS = {
  Backspace: '\uE003',
  '\n': '\uE006',
  ControlOrMeta: process.platform === 'darwin' ? '\uE03D' : '\uE009',
};

async function speakTo(port) {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  const waiting = [];
  let received = Buffer.alloc(0);
  socket.on('error', () => {});
  socket.on('data', (bytes) => {
    received = Buffer.concat([received, bytes]);
    for (let colon; (colon = received.indexOf(':')) > 0;) {
      const end = colon + 1 + Number(received.subarray(0, colon));
      if (received.length < end) return;
      waiting.shift()(JSON.parse(received.subarray(colon + 1, end)));
      received = received.subarray(end);
    }
  });
  const answer = () => new Promise((resolve) => waiting.push(resolve));
  await answer();
  return async (name, details = {}) => {
    const json = JSON.stringify([0, 1, name, details]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = await answer();
    if (error) throw new Error(`Firefox: ${error.message}`);
    return result?.value;
  };
}

/** Calls `work` with a page, whose few methods are named as Playwright's are. */
export async function inFirefox(url, work) {
  // A server that has just closed leaves a port that is free.
  const { port, close } = await host(new Map());
  close();
  vi.stubEnv('MOZ_MARIONETTE', '1');
  const firefox = launchFirefox(url, { 'marionette.port': port });
  vi.unstubAllEnvs();
  try {
    const send = await vi.waitFor(() => speakTo(port), PATIENCE);
    await send('WebDriver:NewSession');
    await work(pageOf((name, details) => send(`WebDriver:${name}`, details)));
  } finally {
    await firefox.close();
  }
}

function pageOf(send) {
  const find = (value) =>
    vi.waitFor(() => send('FindElement', { using: 'css selector', value }), PATIENCE);
  const $eval = async (selector, work) =>
    send('ExecuteScript', {
      script: `return (${work})(arguments[0])`,
      args: [await find(selector)],
    });
  const act = (type, actions) => send('PerformActions', { actions: [{ type, id: type, actions }] });
  const key = (type) => (name) => ({ type, value: KEYS[name] ?? name });
  const chord = (names) => [...names.map(key('keyDown')), ...names.toReversed().map(key('keyUp'))];
  return {
    $eval,
    goto: (url) => send('Navigate', { url }),
    setViewportSize: (size) => send('SetWindowRect', size),
    waitForSelector: find,
    textContent: (selector) => $eval(selector, (it) => it.textContent),
    focus: (selector) => $eval(selector, (it) => it.focus()),
    async click(selector) {
      const move = { type: 'pointerMove', origin: await find(selector), x: 0, y: 0 };
      await act('pointer', [
        move,
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]);
    },
    keyboard: {
      press: (keys) => act('key', chord(keys.split('+'))),
      type: (text) =>
        act(
          'key',
          [...text].flatMap((letter) => chord([letter])),
        ),
    },
  };
}
