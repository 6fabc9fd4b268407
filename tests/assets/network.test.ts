// Loads through a network that fails at random. Time is simulated.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { outageIn } from '../../src/engine/host/network.ts';
import { Art, emptyManifest, fetchFile, loadScene, loadSprite } from '../../src/engine/index.ts';
import { Locator } from '../../src/engine/index.ts';
import { memoryReader } from '../support/files.ts';
import { seeded } from '../support/random.ts';
import { mapWith, solid } from './fixtures.ts';

const SITE = 'http://game.test/';
const FILES = {
  'maps/pivot2d.json': emptyManifest(),
  'maps/a.tmj': mapWith({ image: 'a.png' }),
  'maps/b.tmj': mapWith({ source: 'b.tsj' }),
  'maps/b.tsj': { type: 'tileset', tilewidth: 8, tileheight: 8, image: 'b.png' },
  'maps/a.png': solid(8, 8),
  'maps/b.png': solid(8, 8),
  'hero.json': { frames: { a: { frame: { x: 0, y: 0, w: 2, h: 2 } } }, meta: { image: 'x/h.png' } },
  'x/h.png': solid(2, 2),
};
const read = memoryReader(FILES);

/** Each answers one request. */
const ANSWERS = {
  good: async (url) => new Response(url === SITE ? host.page : await read(url)),
  offline: () => Promise.reject(new TypeError('Failed to fetch')),
  busy: async () => new Response('', { status: 503 }),
  missing: async () => new Response('', { status: 404 }),
  loginPage: async () => new Response('<!doctype html><title>Hotel</title>'),
  silent: (_, signal) => new Promise((_, fail) => (signal.onabort = () => fail(signal.reason))),
  stopsHalfway: async (_, signal) => {
    const start = (stream) => {
      stream.enqueue(Uint8Array.of(1));
      signal.onabort = () => stream.error(signal.reason);
    };
    return new Response(new ReadableStream({ start }));
  },
};
const FAULTS = Object.keys(ANSWERS).slice(1);

let host;
beforeEach(() => {
  host = { page: 'window.pivot2dBuild={"id":"first"}', answer: () => 'good', offers: [] };
  const files = Object.fromEntries(Object.keys(FILES).map((path) => [path, `${path}?v=1`]));
  const body = { append: (offer) => host.offers.push(offer) };
  vi.stubGlobal('pivot2dBuild', { id: 'first', root: './', files });
  vi.stubGlobal('location', { href: SITE });
  const [createElement, getElementById] = [() => ({ style: {} }), () => host.offers[0]];
  vi.stubGlobal('document', { ...document, body, createElement, getElementById });
  vi.stubGlobal('fetch', (url, { signal }) => ANSWERS[host.answer(url)](url, signal));
  vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'clearInterval'] });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Lets time pass until the promise is over, and gives its error, if any. */
async function errorOf(promise) {
  let outcome;
  promise.then(
    () => (outcome = {}),
    (error) => (outcome = { error }),
  );
  for (let seconds = 0; !outcome;) {
    expect(seconds, 'seconds of waiting').toBeLessThan(300);
    await new Promise(setImmediate);
    if (vi.getTimerCount() === 0) continue;
    vi.advanceTimersByTime(1000);
    seconds++;
  }
  return outcome.error;
}

const LOADS = [
  (locator) => loadScene('maps/a.tmj', { locator }),
  (locator) => loadScene('maps/b.tmj', { locator }),
  (locator) => loadSprite('hero.json', { art: new Art(locator) }),
];

test('a load ends well or with an outage, works once the network is back, and claims no update', async () => {
  const outcomes = new Set();
  for (let seed = 0; seed < 45; seed++) {
    const random = seeded(seed);
    const [locator, load, odds] = [new Locator(), LOADS[seed % 3], random.real(0.2, 0.9)];
    host.answer = () => (random.chance(odds) ? random.pick(FAULTS) : 'good');
    const error = await errorOf(load(locator));
    if (error) expect(outageIn(error)?.needsReload, `seed ${seed}: ${error}`).toBe(false);
    outcomes.add(Boolean(error));
    host.answer = () => 'good';
    expect(await errorOf(load(locator)), `seed ${seed}`).toBeUndefined();
  }
  expect([outcomes.size, host.offers]).toEqual([2, []]);
});

test.each(FAULTS)('one request that is %s is made again, with no error', async (fault) => {
  const answers = [fault];
  host.answer = () => answers.pop() ?? 'good';
  expect(await errorOf(LOADS[1](new Locator()))).toBeUndefined();
  expect(answers).toEqual([]);
});

test('offline, a map that fails takes nothing from one that was played', async () => {
  const locator = new Locator();
  await errorOf(LOADS[0](locator));
  host.answer = () => 'offline';
  expect((await errorOf(LOADS[1](locator))).message).toMatch(/b\.tmj.*Check the connection/);
  expect(await errorOf(LOADS[0](locator))).toBeUndefined();
});

test('a slow download is not given up, nor is one that waits for it', async () => {
  let requests = 0;
  let release;
  const turn = new Promise((resolve) => (release = resolve));
  vi.stubGlobal('fetch', async (url, { signal }) => {
    signal.onabort = () => (requests = NaN);
    if (requests++ > 0) return turn.then(() => new Response('b'));
    let left = 20;
    const pull = async (stream) => {
      await new Promise((wake) => setTimeout(wake, 3000));
      if (left-- > 0) stream.enqueue(Uint8Array.of(left));
      else release(stream.close());
    };
    return new Response(new ReadableStream({ pull }));
  });
  const both = Promise.all(['maps/a.png', 'maps/b.png'].map((path) => fetchFile(SITE + path)));
  await errorOf(both);
  expect([(await both).map(({ length }) => length), requests]).toEqual([[20, 1], 2]);
});

test('a file that is gone because the host has another build offers a reload', async () => {
  host.page = 'window.pivot2dBuild={"id":"second"}';
  host.answer = (url) => (url.includes('b.png') ? 'missing' : 'good');
  const error = await errorOf(LOADS[1](new Locator()));
  expect(outageIn(error).needsReload).toBe(true);
  expect(host.offers.map((offer) => offer.textContent)).toEqual([expect.stringMatching('updated')]);
});
