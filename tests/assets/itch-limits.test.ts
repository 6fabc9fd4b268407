import { expect, test } from 'vitest';
import { checkItchLimits } from '../../tools/itch-limits.ts';

const check = (sizes) => () => checkItchLimits(new Map(Object.entries(sizes)));

test('a game at each of the limits is accepted', () => {
  expect(check({ ['a'.repeat(240)]: 200e6, b: 200e6, c: 100e6 })).not.toThrow();
});

test.each([
  [{ ['a'.repeat(241)]: 1 }, /240 characters\. Shorten aaa/],
  [{ 'film.webm': 200e6 + 1 }, /200 MB a file, and film\.webm has 201 MB/],
  [{ a: 190e6, b: 200e6, c: 120e6 }, /500 MB in all, and this game has 510 MB.*\n {2}b: 200 MB/],
])('one past a limit is refused, with the files to blame (%#)', (sizes, message) => {
  expect(check(sizes)).toThrow(message);
});
