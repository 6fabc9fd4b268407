// What is and is not in the handout.
import { isUtf8 } from 'node:buffer';
import { builtinModules } from 'node:module';
import { build } from 'esbuild';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ALL_EXERCISES } from '../../course/index.ts';
import { HANDOUT_STARTERS } from '../../template/handout.ts';
import { newProject } from '../../tools/create/new-project.ts';
import { makeHandout, withSolved } from '../../tools/course/handout.ts';
import { bodyOf } from '../../tools/course/source.ts';
import { textOf } from '../../tools/project/files.ts';
import { differences, edited, exercise, fileOf, find, finished, NUMBERS } from './support.ts';
import { only, solutionOf, solved, starter } from './support.ts';

const squeezed = (text) => text.replace(/\s|\\n/g, '');
const texts = [...starter.keys()]
  .filter((path) => isUtf8(starter.get(path)))
  .map((path) => [path, squeezed(textOf(starter, path))]);
const holdersOf = (runs) =>
  texts.filter(([, text]) => runs.some((run) => text.includes(run))).map(([path]) => path);

const markersIn = (files) =>
  [...files.keys()]
    .filter((path) => path.startsWith('src/'))
    .flatMap((path) => [
      ...textOf(files, path).matchAll(/@exercise (\d+)\s+\*\/\s+export function (\w+)/g),
    ])
    .map(([, number, name]) => `${number} ${name}`)
    .sort();

test('every marker in src has an exercise, on the function that it names', () => {
  expect(markersIn(finished)).toEqual(
    ALL_EXERCISES.map(({ number, name }) => `${number} ${name}`).sort(),
  );
});

test.each(NUMBERS)(
  'no file of the handout holds the solution of %i, or its key',
  async (number) => {
    const given = bodyOf(find(starter, number));
    const lines = solutionOf(number)
      .split('\n')
      .filter((line) => !given.includes(line) && !line.includes('//') && /\w/.test(line));
    // One line of a longer solution can be an everyday one. Any three in a row are a copy.
    const runs = lines
      .slice(0, Math.max(1, lines.length - 2))
      .map((_, at) => squeezed(lines.slice(at, at + 3).join('')).replace(/^return|;$/g, ''));
    const { key } = (await import(`../../course/${exercise(number).folder}/answers.ts`)).default;
    expect(holdersOf([...runs, ...key.map(squeezed)])).toEqual([]);
    expect(given).toContain(`// TODO ${number}:`);
  },
);

test("no page of the handout has the post's rectangle, and no row beside the gap is as narrow", () => {
  expect(holdersOf(['x:48,y:0,width:16,height:48'])).toEqual([]);
  expect(textOf(starter, fileOf(3))).not.toMatch(/width: 16|y: 43/);
});

test('the dev server does not import an exercise, so no answer can stop it', async () => {
  const { metafile } = await build({
    ...{ entryPoints: ['vite.config.ts'], bundle: true, packages: 'external', platform: 'node' },
    ...{ format: 'esm', write: false, metafile: true },
  });
  const imported = Object.keys(metafile.inputs);
  expect(imported).toContain('tools/course/plugin.ts');
  expect(imported.filter((path) => NUMBERS.map(fileOf).includes(path))).toEqual([]);
});

test("the handout has no answers, benchmark, teacher's pages or tests of the engine", () => {
  const later = [
    'tests/depth/new.test.ts',
    'tools/course/new.ts',
    'bench/new.js',
    'docs/course-new.md',
  ];
  const handout = makeHandout(
    later.reduce((files, path) => edited(files, path, () => 'new'), finished),
  );
  const paths = [...handout.keys()];
  const unwanted =
    /answers\.ts|(^|\/)(bench|grading|course-site)\/|docs\/(course|teaching)\.md|(grade|branches|handout)\.ts|starters\/(platformer|shooter)|maps\/(trail|farm)/;
  expect(paths.filter((path) => later.includes(path) || unwanted.test(path))).toEqual([]);
  const tests = paths.filter((path) => path.endsWith('.test.ts'));
  expect(tests.filter((path) => !path.startsWith('template/game/'))).toEqual([]);
  expect(textOf(handout, 'public/maps/meadow.tmx')).not.toContain('name="post"');
});

test('it has a workflow, a dev container and the docs for making a game, and its settings as they were', () => {
  const wanted = [
    '.github/workflows/exercises.yml',
    '.devcontainer/devcontainer.json',
    'docs/first-game.md',
  ];
  expect(wanted.filter((path) => !starter.has(path))).toEqual([]);
  const changed = differences(starter, finished).filter(
    (path) => starter.has(path) && finished.has(path),
  );
  expect(changed.filter((path) => !/^(src|public)\//.test(path)).sort()).toEqual([
    'README.md',
    'TODO.md',
    'package-lock.json',
    'package.json',
    'tools/more-plugins.ts',
    'tsconfig.json',
  ]);
});

test('with every exercise solved, src and public are those of the finished game', () => {
  const changed = differences(solved, finished).filter(
    (path) => /^(src|public)\//.test(path) && solved.has(path),
  );
  expect(changed.filter((path) => !finished.has(`template/handout/${path}`))).toEqual([]);
});

test('it lists the packages that its code imports, and no other', () => {
  const { dependencies, devDependencies } = JSON.parse(textOf(starter, 'package.json'));
  const code = [...starter.keys()].filter((path) => /^(?!template\/game\/).*\.[jt]s$/.test(path));
  const imported = code
    .flatMap((path) => ts.preProcessFile(textOf(starter, path)).importedFiles)
    .flatMap(({ fileName }) => /^(@[\w-]+\/)?\w[\w.-]*/.exec(fileName)?.[0] ?? [])
    .filter((name) => !['node', 'pivot2d', ...builtinModules].includes(name));
  const listed = Object.keys({ ...dependencies, ...devDependencies });
  expect(listed.filter((name) => !name.startsWith('@types/')).sort()).toEqual(
    [...new Set(imported)].sort(),
  );
  expect(listed).not.toContain('@napi-rs/canvas');
});

test.each(HANDOUT_STARTERS)('`jam` makes the same %s game from it as from this project', (name) => {
  const [fromHandout, fromHere] = [solved, finished].map((files) => newProject(files, 'a', name));
  expect(differences(fromHandout, fromHere).sort()).toEqual([
    'README.md',
    'docs/final-project.md',
    'docs/playground.md',
    'src/game-id.ts',
  ]);
});

test('a checkout with CRLF gives the same handout', () => {
  const paths = [...finished.keys()].filter((path) => isUtf8(finished.get(path)));
  const crlf = paths.reduce(
    (files, path) => edited(files, path, (text) => text.replaceAll('\n', '\r\n')),
    finished,
  );
  expect(differences(makeHandout(crlf, [], ALL_EXERCISES), starter)).toEqual([]);
});

test('an exercise that is left out is finished code, of which no page speaks', () => {
  const handout = makeHandout(finished, [], only({ 2: 1, 5: 3 }));
  expect(markersIn(handout)).toEqual(['2 shouldDrawTile', '5 byDepth']);
  expect(bodyOf(find(handout, 6))).toBe(solutionOf(6));
  expect(textOf(handout, 'public/maps/meadow.tmx')).toContain('name="post"');
  expect(Object.keys(JSON.parse(textOf(handout, 'course/starters.json')).functions)).toEqual([
    '2',
    '5',
  ]);
  expect(textOf(handout, 'ANSWERS.md').match(/^## .*/gm)).toEqual([
    '## 2a',
    '## 2b',
    '## 5a',
    '## 5b',
  ]);
  expect(textOf(handout, 'TODO.md').match(/^(### \d+|## Part \w+)/gm)).toEqual([
    '## Part one',
    '### 2',
    '### 5',
  ]);
  expect(
    [...handout.keys()].filter((path) => path.includes('course/06-') && path.startsWith('docs')),
  ).toEqual([]);
});

test('solving exercises in a handout gives the handout in which they are solved', () => {
  const some = NUMBERS.slice(0, 8);
  expect(differences(withSolved(starter, finished, some), makeHandout(finished, some))).toEqual([]);
});
