// What is and is not in the handout, and that TODO.md agrees with the code.
import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { EXERCISES } from '../../course/index.ts';
import { makeHandout, upTo } from '../../tools/course/handout.ts';
import { findFunction, partsOf } from '../../tools/course/source.ts';
import { textOf } from '../../tools/project/files.ts';
import {
  differences,
  edited,
  exercise,
  finished,
  solutionOf,
  starter,
  withAnswer,
} from './support.ts';

const squeezed = (text) => text.replace(/\s|\\n/g, '');
const textFiles = [...starter.keys()].filter((path) => isUtf8(starter.get(path)));

test('every marker in src has an exercise, on the function that it names', () => {
  const source = [...finished.keys()]
    .filter((path) => path.startsWith('src/'))
    .map((path) => textOf(finished, path))
    .join('');
  const marked = [...source.matchAll(/@exercise (\d+)\s+\*\/\s+export function (\w+)/g)];
  expect(marked.map(([, number, name]) => `${number} ${name}`).sort()).toEqual(
    EXERCISES.map(({ number, name }) => `${number} ${name}`).sort(),
  );
});

test.each(EXERCISES)('no file of the handout holds the solution of $number', ({ number }) => {
  const given = partsOf(findFunction(starter, exercise(number)).code).body;
  const lines = solutionOf(number)
    .split('\n')
    .filter((line) => !given.includes(line) && !line.includes('//'));
  // One line of a longer solution can be an everyday one. Any three in a row are a copy.
  const runs = lines
    .slice(0, Math.max(1, lines.length - 2))
    .map((_, at) => squeezed(lines.slice(at, at + 3).join('')).replace(/^return|;$/g, ''));
  const holders = textFiles.filter((path) => {
    const text = squeezed(textOf(starter, path));
    return runs.some((run) => text.includes(run));
  });
  expect(holders).toEqual([]);
  expect(given).toContain(`// TODO ${number}:`);
});

test('the handout has no answers, benchmark or tests of the engine, even new ones', () => {
  const later = ['docs/new.md', 'tests/new.test.ts', 'tools/new.ts', 'NOTES.md', 'bench/new.js'];
  const handout = makeHandout(
    later.reduce((files, path) => edited(files, path, () => 'new'), finished),
  );
  const paths = [...handout.keys()];
  expect(paths.filter((path) => later.includes(path) || /answers|^bench/.test(path))).toEqual([]);
  expect(paths.filter((path) => path.endsWith('.test.ts'))).toHaveLength(1);
  expect(textOf(handout, 'public/maps/meadow.tmx')).not.toContain('name="post"');
});

test('with every exercise solved, src and public are those of the finished game', () => {
  const solved = makeHandout(finished, upTo(EXERCISES.length));
  expect(differences(solved, finished).filter((path) => /^(src|public)\//.test(path))).toEqual([]);
});

test('a checkout with CRLF gives the same handout', () => {
  const paths = [...finished.keys()].filter((path) => isUtf8(finished.get(path)));
  const crlf = paths.reduce(
    (files, path) => edited(files, path, (text) => text.replaceAll('\n', '\r\n')),
    finished,
  );
  expect(differences(makeHandout(crlf), starter)).toEqual([]);
});

test.each(['README.md', 'TODO.md'])("the links of the handout's %s lead somewhere", (page) => {
  const links = [...textOf(starter, page).matchAll(/\]\((?!http)([^)#]+)/g)].map(([, link]) =>
    posix.normalize(link),
  );
  expect(links.length).toBeGreaterThan(0);
  expect(links.filter((link) => !starter.has(link))).toEqual([]);
});

test.each(EXERCISES)('TODO.md names the function, file, pictures and check of $number', (it) => {
  const sections = readFileSync('TODO.md', 'utf8').split('\n### ');
  const section = sections.find((text) => text.startsWith(`${it.number}. ${it.title}`));
  expect(section).toContain(`\`${it.name}\` in [${findFunction(finished, it).file}]`);
  expect(section).toContain(`npm run check ${it.number}\``);
  const pictures = section.match(/docs\/images\/course\/\d+-(before|after)\.png/g);
  expect(pictures.filter(existsSync)).toHaveLength(2);
});

test.each([
  ['a missing brace', '  if (top) {\n  return 1;'],
  ['a spare brace', '  return 1;\n}'],
  ['no indentation', 'if (top) {\nconst one = 1;\n}\nreturn 1;'],
])('a function with %s is found whole, and no more', (_, body) => {
  const { code } = findFunction(withAnswer(starter, 6, body), exercise(6));
  expect(partsOf(code).body).toBe(body);
});
