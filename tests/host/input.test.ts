import { beforeEach, expect, test, vi } from 'vitest';
import { Input } from '../../src/engine/host/input.ts';
import { fire, useFakePage } from '../support/page.ts';

const page = useFakePage();
let input, canvas;
beforeEach(() => {
  canvas = page.canvas({ left: 100, top: 50, width: 640, height: 360 });
  input = new Input(canvas, {
    left: ['KeyA', 'StickLeft', 'TouchLeft'],
    right: ['KeyD', 'ArrowRight', 'StickRight', 'TouchRight'],
    up: ['KeyW', 'PadUp'],
    down: ['KeyS'],
    jump: ['KeyX', 'PadA', 'Pointer'],
  });
});

const down = (code, fields) => fire(page.window, 'keydown', { code, ...fields });
const up = (code, fields) => fire(page.window, 'keyup', { code, ...fields });

/** Runs a step, and lists what is true of the action in it. */
function step(action) {
  input.update();
  return ['pressed', 'held', 'released'].filter((state) => input[state](action)).join(' ');
}

test('a key is pressed for one step, held until let go, and released for one step', () => {
  down('KeyX');
  expect(step('jump')).toBe('pressed held');
  down('KeyX', { repeat: true });
  expect(step('jump')).toBe('held');
  up('KeyX');
  expect([step('jump'), step('jump')]).toEqual(['released', '']);
});

test('a tap between two steps is not lost', () => {
  down('KeyX');
  up('KeyX');
  expect([step('jump'), step('jump')]).toEqual(['pressed held', 'released']);
});

test('an action is held while any of its controls is', () => {
  down('KeyD');
  down('ArrowRight');
  step('right');
  up('KeyD');
  expect(step('right')).toBe('held');
});

test.each(['z', 'W'])('the key in the place of W moves up when it types %s', (key) => {
  down('KeyW', { key });
  expect(step('up')).toBe('pressed held');
});

test.each([
  ['blur', {}],
  ['contextmenu', {}],
  ['keyup', { code: 'MetaLeft', key: 'Meta' }],
])('keys whose release would go unseen are let go on %s', (type, fields) => {
  down('KeyD');
  step('right');
  fire(page.window, type, fields);
  expect(step('right')).toBe('released');
});

test("the game's keys, arrows and space are kept from the page; shortcuts and Tab are not", () => {
  for (const code of ['KeyD', 'ArrowDown', 'Space']) expect(down(code).defaultPrevented).toBe(true);
  expect(down('Tab').defaultPrevented).toBe(false);
  expect(down('KeyS', { ctrlKey: true }).defaultPrevented).toBe(false);
  expect(step('down')).toBe('');
});

test.each([
  ['w', 'KeyW'],
  ['Keyw', 'KeyW'],
  [' ', 'Space'],
  ['1', 'Digit1'],
  ['space', 'Space'],
  ['Esc', 'Escape'],
  ['Shift', 'ShiftLeft'],
  ['Ctrl', 'ControlLeft'],
  ['Left', 'ArrowLeft'],
  ['Pada', 'PadA'],
  ['Mouse', 'KeyW'],
])('a control named %j is refused, and %s suggested', (name, right) => {
  expect(() => new Input(canvas, { up: [name] })).toThrow(`named '${name}'. Write '${right}'`);
});

test('rare keys, and every kind of control, are accepted', () => {
  const all = 'F11 NumpadAdd IntlRo MediaStop BracketLeft Pad2RT Stick4Up Aim1Left TouchAimUp Tap';
  input = new Input(canvas, { any: all.split(' ') });
  down('NumpadAdd');
  expect(step('any')).toBe('pressed held');
});

test('what is pressed while it is not listening is dropped', () => {
  down('KeyX');
  input.update(false);
  expect(input.held('jump')).toBe(false);
  expect(step('jump')).toBe('held');
});

test('a diagonal is no longer than a straight line', () => {
  down('KeyD');
  down('KeyW');
  input.update();
  const { x, y } = input.direction('left', 'right', 'up', 'down');
  expect(x).toBeCloseTo(Math.SQRT1_2);
  expect(y).toBeCloseTo(-Math.SQRT1_2);
});

test('a gamepad gives buttons and a stick with a dead zone, and lets go when unplugged', () => {
  const pad = { buttons: [{ pressed: true }], axes: [0.1, 0] };
  page.pads = [null, pad];
  expect([step('jump'), input.axis('left', 'right')]).toEqual(['pressed held', 0]);
  pad.axes[0] = -0.6;
  expect([step('jump'), input.axis('left', 'right')]).toEqual(['held', -0.6]);
  page.pads = [];
  expect([step('jump'), input.axis('left', 'right')]).toEqual(['released', 0]);
});

test('keys work where gamepads are forbidden', () => {
  vi.stubGlobal('navigator', {});
  down('KeyX');
  expect(step('jump')).toBe('pressed held');
});

test('the pointer is given in canvas pixels, and a mouse drag is no stick', () => {
  const mouse = { button: 0, buttons: 1, pointerId: 1, pointerType: 'mouse', clientY: 60 };
  fire(canvas, 'pointerdown', { ...mouse, clientX: 110 });
  fire(page.window, 'pointermove', { ...mouse, button: -1, clientX: 200 });
  expect(step('jump')).toBe('pressed held');
  expect(input.pointer).toEqual({ x: 200, y: 20 });
  expect(input.held('right')).toBe(false);
});

test('one finger steers while another presses', () => {
  const thumb = { button: 0, pointerId: 1, pointerType: 'touch', clientY: 200 };
  const finger = { ...thumb, pointerId: 2, clientX: 600 };
  fire(canvas, 'pointerdown', { ...thumb, clientX: 200 });
  fire(page.window, 'pointermove', { ...thumb, button: -1, clientX: 300 });
  input.update();
  fire(canvas, 'pointerdown', finger);
  fire(page.window, 'pointerup', finger);
  expect([step('jump'), input.axis('left', 'right')]).toEqual(['pressed held', 1]);
  fire(page.window, 'pointercancel', thumb);
  expect(step('right')).toBe('released');
});

test('a thumb that comes down on the stick presses nothing, unless it is lifted as a tap', () => {
  const thumb = { button: 0, pointerId: 1, pointerType: 'touch', clientX: 200, clientY: 200 };
  fire(canvas, 'pointerdown', thumb);
  expect(step('jump')).toBe('');
  fire(page.window, 'pointerup', thumb);
  expect([step('jump'), input.pointer]).toEqual(['pressed held', { x: 200, y: 300 }]);
});

test('a device of unknown layout moves nobody with axes that rest at one end', async () => {
  const pedals = { mapping: '', index: 0, buttons: [], axes: [-1, -1] };
  const oldPad = { mapping: '', index: 1, buttons: [], axes: [0, 0] };
  page.pads = [pedals, oldPad];
  for (const tilt of [-1, 0, 1, 0, -1]) {
    pedals.axes[0] = tilt;
    expect([step('left'), step('right'), input.device]).toEqual(['', '', 'keys']);
  }
  oldPad.axes[0] = 1;
  expect([step('right'), input.device]).toEqual(['pressed held', 'pad']);
});

test('the drift of two pads does not add up', async () => {
  page.pads = [0, 1].map(() => ({ mapping: 'standard', buttons: [], axes: [-0.2, -0.2] }));
  expect(step('left')).toBe('');
});

const padWith = (fields = {}) => ({
  mapping: 'standard',
  buttons: [{ pressed: false }],
  axes: [0, 0, 0, 0],
  ...fields,
});

test.each([
  ['springs back', [0.6, 1, 1, 0.3, -0.7, -0.3, 0.3, 0.1, 0, 0, 0, 0, 0], 1],
  ['trembles at the dead zone', [0.26, 0.24, 0.27, 0.23, 0.26, ...Array(40).fill(0.3), 0], 1],
  ['is pushed twice', [1, 1, ...Array(7).fill(0), 1, 1, 0], 2],
  ['is thrown to the other side', [1, 1, ...Array(10).fill(-1)], 0],
])('a stick that %s moves as far as the player meant', (_, tilts, cells) => {
  page.pads = [padWith()];
  let moved = 0;
  for (const tilt of tilts) {
    page.pads[0].axes[0] = tilt;
    input.update();
    moved += input.gridStep('left', 'right', 'up', 'down')?.x ?? 0;
  }
  expect(moved).toBe(cells);
});

test('a device with no buttons is no player, and a player keeps their number', () => {
  input = new Input(canvas, { one: ['Pad1A'], two: ['Pad2A'] });
  const pressed = { buttons: [{ pressed: true }] };
  page.pads = [padWith({ buttons: [] }), padWith(pressed), padWith()];
  expect([step('one'), input.held('two')]).toEqual(['pressed held', false]);
  page.pads = [null, null, padWith(pressed)];
  expect([step('two'), input.held('one')]).toEqual(['pressed held', false]);
});

test('a trigger on the third axis of an unknown pad does not aim', () => {
  input = new Input(canvas, { aim: ['AimLeft', 'AimRight'] });
  page.pads = [padWith({ mapping: '' })];
  for (const tilt of [0, 1, 0, -1, -1]) {
    page.pads[0].axes[2] = tilt;
    expect(step('aim')).toBe('');
  }
});

test('a held key repeats after a delay, at a steady rate', () => {
  down('KeyD');
  const steps = [...Array(45).keys()].filter(
    () => (input.update(), input.repeated('right', 0.5, 0.1)),
  );
  expect(steps).toEqual([0, 30, 36, 42]);
});

test('a consumed press stays at rest until it is let go, and other held keys stay held', () => {
  down('KeyD');
  input.update();
  down('KeyX');
  input.update();
  input.consume();
  expect([input.pressed('jump'), step('jump'), step('right')]).toEqual([false, '', 'held']);
  up('KeyX');
  expect(step('jump')).toBe('');
  down('KeyX');
  expect(step('jump')).toBe('pressed held');
});

test('a thumb that slides from one button to the next holds the next', () => {
  const buttons = ['a', 'b'].map((action, at) => ({
    action,
    area: { x: at * 100, y: 0, width: 100, height: 100 },
  }));
  input = new Input(canvas, { a: [], b: [] }, buttons);
  const thumb = { button: 0, pointerId: 1, pointerType: 'touch', clientY: 60 };
  fire(canvas, 'pointerdown', { ...thumb, clientX: 120 });
  expect(step('a')).toBe('pressed held');
  fire(page.window, 'pointermove', { ...thumb, button: -1, clientX: 170 });
  expect([step('b'), input.released('a')]).toEqual(['pressed held', true]);
  fire(page.window, 'pointerup', thumb);
  expect(step('b')).toBe('released');
});
