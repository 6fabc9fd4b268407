import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { SaveSlot } from '../../src/engine/host/save-slot.ts';
import { GAME_ID } from '../../src/game-id.ts';
import { useFakePage } from '../support/page.ts';
import { seeded } from '../support/random.ts';

const page = useFakePage();
const slot = (defaults = { best: 0 }, ...more) => new SaveSlot('game', defaults, ...more);

test('what is saved is there at the next visit, with defaults for new fields at any depth', () => {
  expect(slot({ best: 0, keys: { jump: 'Space' } }).save({ keys: { jump: 'KeyZ' } })).toBe(true);
  expect(slot({ best: 0, name: 'Zoë', keys: { jump: 'Space', fire: 'KeyX' } }).data).toEqual({
    best: 0,
    name: 'Zoë',
    keys: { jump: 'KeyZ', fire: 'KeyX' },
  });
});

test('a field that this game does not know survives a save', () => {
  slot({ best: 0, coins: 0 }).save({ coins: 5 });
  slot().save({ best: 1 });
  expect(slot({ best: 0, coins: 0 }).data).toEqual({ best: 1, coins: 5 });
});

describe('a save holds what was saved', () => {
  function randomValue(random, depth = 0) {
    const some = () =>
      Array.from({ length: random.int(0, 3) }, () => randomValue(random, depth + 1));
    const leaves = [
      () => random.pick([0, -1.5, Infinity, NaN, true, null, '', 'Zoë "\n', 7n]),
      () => new Date(random.int(0, 1e9)),
      () => random.pick([Uint8Array, Int16Array, Float64Array]).of(random.int(-5, 300), NaN),
    ];
    const branches = [
      () => [...some(), undefined, 1],
      () => new Set(some()),
      () => new Map(some().map((value, at) => [`key ${at}`, value])),
      () => ({ ...some() }),
    ];
    return random.pick(depth < 3 ? [...leaves, ...branches, ...branches] : leaves)();
  }

  /** Changes all that can be changed, at every depth. */
  function spoil(value) {
    if (typeof value !== 'object' || !value) return;
    if (value instanceof Date) return void value.setTime(1);
    if (ArrayBuffer.isView(value)) return void value.fill(9);
    for (const inner of value.values ? [...value.values()] : Object.values(value)) spoil(inner);
    if (value.clear) value.clear();
    else if (value.pop) value.pop();
    else value.spoilt = true;
  }

  test.each([true, false])('whatever is done to the objects (storage works: %s)', (works) => {
    vi.stubEnv('DEV', false);
    if (!works) vi.stubGlobal('localStorage', undefined);
    for (let seed = 0; seed < 60; seed++) {
      page.stored.clear();
      const random = seeded(seed);
      const defaults = { a: null, b: null, bag: ['map'] };
      const [mine, expected] = [slot(defaults), structuredClone(defaults)];
      spoil(defaults);
      for (let step = 0; step < 6; step++) {
        const changes = { [random.pick(['a', 'b'])]: randomValue(random) };
        Object.assign(expected, structuredClone(changes));
        expect(mine.save(changes)).toBe(works);
        spoil(changes);
        spoil(mine.data);
        expect(mine.data, `seed ${seed}`).toEqual(expected);
        if (works) expect(slot({}).data, `seed ${seed}`).toEqual(expected);
      }
    }
    vi.unstubAllEnvs();
  });

  const loop = { list: [] };
  loop.list.push(loop);
  test.each([
    [
      {
        any: [
          1,
          {
            friend: new (class Entity {
              x = 0;
            })(),
          },
        ],
      },
      /"any\[1\].friend".*of class Entity/,
    ],
    [{ any: new Set([() => {}]) }, /"any\[0\]".*a function/],
    [{ any: loop }, /"any.list\[0\]".*contains itself/],
    [{ any: { $saved: 'Set' } }, /"any".*Rename/],
    [{ fog: new Uint8Array(2) }, /"fog".*type Uint8Array.*default is of type Array/],
    [{ options: { volume: [1] } }, /"options.volume".*type Array/],
  ])('or it is refused, with the name of the field (%#)', (changes, message) => {
    const defaults = { any: null, fog: [], options: { volume: 1 } };
    const mine = slot(defaults);
    expect(() => mine.save(changes)).toThrow(message);
    expect([mine.data, page.stored.size]).toEqual([defaults, 0]);
  });
});

test('a change to data is refused or reported, unless it is then saved', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const mine = slot({ coins: 1, bag: [] });
  expect(() => mine.data.coins++).toThrow('slot.save({ coins: … })');
  const { bag } = mine.data;
  bag.push('key');
  mine.save({ bag });
  await Promise.resolve();
  expect(logged).not.toHaveBeenCalled();
  mine.data.bag.pop();
  mine.save({ coins: 2 });
  await Promise.resolve();
  expect(logged).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('"bag"'));
  expect(mine.data).toEqual({ coins: 2, bag: ['key'] });
  logged.mockRestore();
});

test('a save exists until it is cleared, and an older one does not come back', () => {
  expect(slot().exists).toBe(false);
  slot().save({ best: 7 });
  const newer = slot({ best: 0 }, 2, (old) => old);
  expect(newer.exists).toBe(true);
  newer.clear();
  expect([newer.exists, newer.data.best]).toEqual([false, 0]);
});

describe('two tabs', () => {
  test('keep the fields that each saved', () => {
    const [one, two] = [slot({ a: 0, b: 0 }), slot({ a: 0, b: 0 })];
    expect(two.data).toEqual({ a: 0, b: 0 });
    one.save({ a: 1 });
    two.save({ b: 2 });
    expect(one.data).toEqual({ a: 1, b: 2 });
  });

  test('keep the better time', () => {
    const [one, two] = [slot({ best: Infinity }), slot({ best: Infinity })];
    const finish = (tab, time) => tab.update(({ best }) => ({ best: Math.min(best, time) }));
    finish(two, 90);
    finish(one, 40);
    finish(two, 70);
    expect(slot({ best: Infinity }).data.best).toBe(40);
  });

  test('of different versions each keep their own progress, however often they take turns', () => {
    const [older, newer] = [slot({ best: 0 }, 1), slot({ best: 100 }, 2)];
    for (let turn = 0; turn < 5; turn++) {
      for (const tab of [older, newer]) tab.update(({ best }) => ({ best: best + 1 }));
    }
    expect([slot(undefined, 1).data.best, slot(undefined, 2).data.best]).toEqual([5, 105]);
    expect(newer.keptAside).toHaveLength(2);
  });
});

describe('odd values', () => {
  test('come back as they were saved', () => {
    const values = {
      numbers: [Infinity, -Infinity, NaN, 2n ** 70n],
      seen: new Set(['a', Infinity]),
      times: new Map([[1, { at: new Date(5) }]]),
      nothing: null,
      words: 'Infinity',
    };
    slot({}).save(values);
    expect(slot({}).data).toEqual(values);
  });

  test.each([
    [[], null],
    [[], 'text'],
    [[], {}],
    [{ a: 1 }, []],
    [3, [3]],
  ])('a default of %j stands in for a stored %j', (wanted, stored) => {
    page.stored.set('game', JSON.stringify({ version: 1, data: { field: stored, other: 7 } }));
    expect(slot({ field: wanted, other: 0 }).data).toEqual({ field: wanted, other: 7 });
  });
});

describe('a save that cannot be read', () => {
  const texts = ['{"version":1,"da', 'null', '[]', '{"version":1,"data":5}'];
  test.each([...texts, '{"version":2,"data":{"best":9}}'])('%s is kept aside', (text) => {
    page.stored.set('game', text);
    expect(slot().data).toEqual({ best: 0 });
    expect(page.stored.get('game')).toBe(text);
    slot().save({ best: 1 });
    slot().save({ best: 2 });
    expect(slot().keptAside).toEqual([text]);
    expect(slot().data).toEqual({ best: 2 });
  });

  test('does not replace another', () => {
    for (const text of texts) {
      page.stored.set('game', text);
      slot().save({ best: 1 });
    }
    expect(slot().keptAside).toEqual(texts);
  });

  test('is not overwritten when there is no room to keep it', () => {
    page.stored.set('game', texts[0]);
    vi.spyOn(localStorage, 'setItem').mockImplementationOnce(() => {
      throw new Error('Full');
    });
    const mine = slot({ best: 0, coins: 0 });
    expect(mine.save({ best: 1 })).toBe(false);
    expect(page.stored.get('game')).toBe(texts[0]);
    expect(mine.save({ coins: 2 })).toBe(true);
    expect(slot().data).toEqual({ best: 1, coins: 2 });
  });
});

describe('an older save', () => {
  const toMs = (old, version) => ({ ms: old.best * 1000, from: version });

  test('is migrated, once, and the original is kept', () => {
    slot().save({ best: 7 });
    const original = page.stored.get('game');
    slot({ ms: 0, lives: 3 }, 2, toMs).update(({ ms }) => ({ ms: ms + 1 }));
    expect(slot({ ms: 0 }, 2, toMs).data).toEqual({ ms: 7001, from: 1, lives: 3 });
    expect(slot().keptAside).toEqual([original]);
  });

  test('can still be migrated after a release whose migration threw', () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    slot().save({ best: 7 });
    expect(slot({ ms: 0 }, 2, (old) => old.no.such).data).toEqual({ ms: 0 });
    expect(logged).toHaveBeenCalledOnce();
    expect(slot({ ms: 0 }, 2, toMs).data.ms).toBe(7000);
  });
});

test('with storage blocked, data lasts as long as the page', () => {
  vi.stubGlobal('localStorage', undefined);
  const mine = slot();
  expect(mine.save({ best: 7 })).toBe(false);
  expect(mine.data.best).toBe(7);
});

test('the records that 0.1.0 wrote open', () => {
  const records = JSON.parse(readFileSync('tests/fixtures/saves/0.1.0.json', 'utf8'));
  for (const [name, text] of Object.entries(records)) page.stored.set(name, text);
  expect(new SaveSlot(GAME_ID, { bestSeconds: 0 }).data).toEqual({ bestSeconds: 83.25 });
  expect(new SaveSlot('sound /', { muted: false }).data).toEqual({ muted: true });
  const defaults = {
    best: Infinity,
    name: '',
    bag: [],
    options: { volume: 1 },
    pet: 'cat',
    seen: new Set(),
  };
  expect(new SaveSlot('rich', defaults, 3).data).toEqual({
    ...defaults,
    name: 'Zoë',
    bag: ['key', { gold: 2 }],
    options: { volume: 0 },
    pet: null,
  });
});
