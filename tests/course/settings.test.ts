// Slips in the teacher's settings are refused.
import { expect, test, vi } from 'vitest';
import { checkSettings } from '../../tools/course/grading/settings.ts';

test("this project's own settings are accepted", async () => {
  const { default: settings } = await vi.importActual('../../course/settings.ts');
  expect(() => checkSettings(settings)).not.toThrow();
});

test.each([
  [{ weights: { 19: 1 } }, 'no exercise 19'],
  [{ weights: { 1: '2' } }, 'after "1:"'],
  [{ pointsPerQuestion: -1 }, 'after "pointsPerQuestion:"'],
  [{ questions: ['1c'] }, "no question '1c'"],
  [{ questions: '1a' }, 'or a list'],
  [{ weights: { 1: 1 }, questions: ['5b'] }, 'question 5b is asked'],
])('%j is refused', (slip, words) => {
  expect(() => checkSettings({ title: '', weights: {}, ...slip })).toThrow(words);
});
