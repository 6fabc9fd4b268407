import { expect, test, vi } from 'vitest';
import { SaveSlot } from '../../src/engine/host/save-slot.ts';
import { useFakePage } from '../support/page.ts';

const page = useFakePage();

test('what is saved is there at the next visit, with defaults for new fields', () => {
  expect(new SaveSlot('game', { best: 0 }).save({ best: 7 })).toBe(true);
  expect(new SaveSlot('game', { best: 0, name: 'Zoë' }).data).toEqual({ best: 7, name: 'Zoë' });
});

test.each(['{"version":1,"da', 'null', '{"version":2,"data":{"best":9}}'])(
  'a stored %s gives the defaults',
  (text) => {
    page.stored.set('game', text);
    expect(new SaveSlot('game', { best: 0 }).data).toEqual({ best: 0 });
  },
);

test('with storage blocked, data lasts as long as the page', () => {
  vi.stubGlobal('localStorage', undefined);
  const slot = new SaveSlot('game', { best: 0 });
  expect(slot.save({ best: 7 })).toBe(false);
  expect(slot.data.best).toBe(7);
});
