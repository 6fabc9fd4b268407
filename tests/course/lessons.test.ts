// TODO.md agrees with the code, and its links lead where they say.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { ALL_EXERCISES } from '../../course/index.ts';
import { linksIn, sectionsOf } from '../../tools/course/lessons.ts';
import { textOf } from '../../tools/project/files.ts';
import { fileOf, finished, NUMBERS, starter } from './support.ts';

const sections = sectionsOf(textOf(starter, 'TODO.md'));
const onMain = readFileSync('TODO.md', 'utf8');

test.each(['README.md', 'TODO.md', 'docs/final-project.md'])(
  "the links of the handout's %s lead somewhere",
  (page) => {
    const links = linksIn(textOf(starter, page)).filter((link) => !link.startsWith('http'));
    const paths = links.map((link) => posix.join(posix.dirname(page), link.split('#')[0]));
    expect(paths.length).toBeGreaterThan(0);
    expect(paths.filter((path) => !starter.has(path))).toEqual([]);
  },
);

test('each link to a line of code finds its words, and a handout has that line’s number', () => {
  const byText = linksIn(onMain).filter((link) => link.includes('#:~:text='));
  const byLine = linksIn(textOf(starter, 'TODO.md')).filter((link) => /#L\d+$/.test(link));
  const wordsOf = (link) => decodeURIComponent(link.split('=')[1]);
  expect(
    byText.filter((link) => !textOf(finished, link.split('#')[0]).includes(wordsOf(link))),
  ).toEqual([]);
  expect(byText.length).toBeGreaterThan(NUMBERS.length);
  const lines = byLine.map((link) => {
    const [path, line] = link.split('#L');
    return textOf(starter, path).split('\n')[line - 1];
  });
  expect(lines).toEqual(byText.map((link) => expect.stringContaining(wordsOf(link))));
});

test('the lessons are in the order of the checklist, and what is for main stays there', () => {
  expect(sections.flatMap(({ exercise }) => exercise ?? [])).toEqual(NUMBERS);
  expect(onMain).toContain('npm run course');
  expect(textOf(starter, 'TODO.md')).not.toContain('npm run course');
});

test('no lesson or hint names another exercise, which the teacher may have left out', () => {
  const lessons = sections.filter(({ exercise }) => exercise).map(({ markdown }) => markdown);
  const others = ALL_EXERCISES.flatMap(({ hints, show }) => [...hints, show.before, show.look]);
  const naming = /exercises?\s\d|(next|last|previous)\sexercise|your\spost/i;
  expect([...lessons, ...others].flatMap((text) => naming.exec(text)?.[0] ?? [])).toEqual([]);
});

test.each(ALL_EXERCISES)(
  'the lesson of $number has its function, caller, demo, time and pictures',
  (it) => {
    const { title, markdown } = sections.find(({ exercise }) => exercise === it.number);
    expect(title).toBe(`${it.number}. ${it.title}`);
    expect(markdown).toContain(`\`${it.name}\` in [${fileOf(it.number)}]`);
    expect(markdown).toMatch(
      /About \d+ minutes\. The idea is known as _[^]*calls it\]\(\S+#L\d+\)/,
    );
    expect(markdown).toContain(`npm run check ${it.number}\``);
    expect(markdown.match(/course\/\d+-(idea\.svg|before\.png|after\.png)/g)).toHaveLength(3);
    const [, demo] = /\/lab\/\?demo=(\w+)/.exec(markdown);
    const lab = [...finished.keys()].filter((path) => /^src\/lab\/.*\.ts$/.test(path));
    expect(lab.some((path) => textOf(finished, path).includes(`id: '${demo}'`))).toBe(true);
  },
);
