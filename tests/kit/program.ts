// Opens the page with a small program of a test's own in place of src/main.ts.
import { takeOverClock } from '../support/play.ts';

const PREAMBLE = `import * as engine from '/src/engine/index.ts';
  import * as kit from '/src/kit/index.ts';
  Object.assign(window, engine, kit, { log: [] });
  document.getElementById('starters')?.remove();`;

/** The program may use every name of the engine and the kit, and push what it sees on `log`. */
export async function openProgram(browser, program, options = {}) {
  const { page, errors } = await { ...browser, url: () => 'about:blank' }.open('', options);
  const body = `${PREAMBLE}\n${program};\nwindow.ready = true;`;
  await page.route('**/src/main.ts*', (route) =>
    route.fulfill({ contentType: 'text/javascript', body }),
  );
  await page.addInitScript(takeOverClock);
  await page.goto(browser.url());
  await page.waitForFunction('window.ready', null, { polling: 10 });
  await page.evaluate('advance(0)');
  return { page, errors };
}

/** Real touches. Each method resolves once the page has been told. Places are in CSS pixels. */
export async function fingersOn(page) {
  const device = await page.context().newCDPSession(page);
  const down = new Map();
  await page.evaluate(() => {
    window.touchEvents = 0;
    for (const type of ['pointerdown', 'pointermove', 'pointerup']) {
      addEventListener(type, () => window.touchEvents++);
    }
  });
  async function send(type, touchPoints) {
    const before = await page.evaluate('touchEvents');
    await device.send('Input.dispatchTouchEvent', { type, touchPoints });
    await page.waitForFunction(`touchEvents > ${before}`, null, { polling: 10 });
  }
  return {
    press: (id, x, y) => send('touchStart', [...down.set(id, { id, x, y }).values()]),
    move: (id, x, y) => send('touchMove', [...down.set(id, { id, x, y }).values()]),
    async lift(id) {
      await send('touchEnd', [down.get(id)]);
      down.delete(id);
    },
  };
}

/** Plugs in some standard gamepads, which a test then moves through `pads` in the page. */
export function plugIn(page, count) {
  return page.evaluate(async (count) => {
    window.pads = Array.from({ length: count }, (_, index) => ({
      ...{ index, id: 'pad', mapping: 'standard', axes: [0, 0, 0, 0] },
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    }));
    navigator.getGamepads = () => window.pads;
    advance(1);
  }, count);
}

const PAD_BUTTONS = { A: 0, B: 1, Start: 9, Up: 12, Down: 13 };

export function pressOnPad(page, name, pad = 0) {
  const button = `pads[${pad}].buttons[${PAD_BUTTONS[name]}].pressed`;
  return page.evaluate(`${button} = true; advance(1); ${button} = false; advance(20)`);
}
