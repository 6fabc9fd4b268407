// ANSWERS.md gives back what a student wrote, under the question that it was written for.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_EXERCISES } from '../../course/index.ts';
import { decode } from '../../tools/course/work.ts';
import { readStudent, writeStudent } from '../../tools/project/student.ts';
import {
  ALL_QUESTIONS,
  isAnswer,
  missingSections,
  readAnswers,
  writeAnswers,
} from '../../course/written.ts';

const textOf = (id) => ALL_QUESTIONS.find((it) => it.id === id).text;
const read = (markdown) => Object.fromEntries(readAnswers(markdown));

test('any answers are read back as the same text', () => {
  const pieces = [
    '> 0 means b first',
    '#1 a',
    '## 5b',
    '\\',
    '#',
    '>',
    ' ',
    '\n',
    '\n\n',
    'é',
    '$1',
    textOf('1a'),
  ];
  const answer = fc
    .array(fc.constantFrom(...pieces), { minLength: 1 })
    .map((some) => some.join('').trim())
    .filter(Boolean);
  const ids = fc.constantFrom('1a', '1b', '4b', '4b-2', '5b', '18b');
  fc.assert(
    fc.property(fc.dictionary(ids, answer), (answers) => {
      expect(read(writeAnswers(ALL_EXERCISES, new Map(Object.entries(answers))))).toEqual(answers);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('answers keep their accents in each encoding that Windows offers', () => {
  const text = 'négatif\r\nça, ¿qué?\r\n';
  const saved = [
    Buffer.from(`\ufeff${text}`),
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    Buffer.from(text, 'latin1'),
    Buffer.concat([Buffer.from(text.slice(0, 9), 'latin1'), Buffer.from(text.slice(9))]),
  ];
  expect(saved.map((bytes) => decode(bytes))).toEqual(Array(4).fill('négatif\nça, ¿qué?\n'));
});

test('lines that were typed into the file with no escapes stay in their answer', () => {
  const typed = '#1 a bush is first\n> 0 means b first';
  const file = `## 1a\n\n> ${textOf('1a')}\n\n## 5b\n\n> ${textOf('5b')}\n\n${typed}\n`;
  expect(read(file)).toEqual({ '5b': typed });
});

test('an editor may wrap a question, quote the answer, or change a heading', () => {
  const wrapped = textOf('3a')
    .replace(/(.{30}\S*) /g, '$1\n> ')
    .replace("'", '’');
  expect(read(`### 3 A.\n> ${wrapped}\n>\n> Más lento.\n#3b On one line.`)).toEqual({
    '3a': 'Más lento.',
    '3b': 'On one line.',
  });
  expect(read(`## 2a\n\n> ${textOf('2a')} The same.`)).toEqual({ '2a': 'The same.' });
});

test('an answer stays with the wording that it was written for', () => {
  const file = (id) => `## 4b\n\n> ${textOf(id)}\n\nBecause.\n\n## 10a\n\nNo quote.\n`;
  expect(read(file('4b'))).toEqual({ '4b': 'Because.', '10a': 'No quote.' });
  expect(read(file('4b-2'))).toEqual({ '4b-2': 'Because.', '10a-2': 'No quote.' });
  const again = writeAnswers(ALL_EXERCISES, readAnswers(file('4b')));
  expect(again).toContain(textOf('4b'));
  expect(again).not.toContain(textOf('4b-2'));
});

test('only the questions that a file lacks are added to it', () => {
  const [some, all] = [ALL_EXERCISES.slice(0, 6), ALL_EXERCISES].map((it) => writeAnswers(it));
  expect(some + missingSections(some, ALL_EXERCISES)).toBe(all);
  expect(missingSections(all, ALL_EXERCISES)).toBe('');
});

test('a placeholder is no answer, but a short answer is one', () => {
  const placeholders = ['', 'idk', '?', 'TODO', '...', "I don't know.", 'N/A', 'not sure, sorry'];
  expect(placeholders.filter((it) => isAnswer(it))).toEqual([]);
  const answers = ['No.', '4, 2, 2', 'x', '否', "I don't know why, but it flickers"];
  expect(answers.filter((it) => !isAnswer(it))).toEqual([]);
});

test("a student's name is one line of text, and a damaged file gives none", () => {
  expect(readStudent(writeStudent({ name: ' Ana\n\u001bMun\u0303oz ', id: '007' }))).toEqual({
    name: 'Ana Muñoz',
    id: '007',
  });
  for (const json of ['', 'null', '{"name":{}}', '{"id":"1"}'])
    expect(readStudent(json)).toBeUndefined();
});
