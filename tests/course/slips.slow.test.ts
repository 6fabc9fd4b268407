// An exercise is its function with the helpers that it uses. What else is in its file costs nothing.
import { transformSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { Assembler } from '../../course-site/assemble.ts';
import { extractCodes } from '../../course-site/compiler/extract.ts';
import { ALL_EXERCISES } from '../../course/index.ts';
import { Random } from '../../src/engine/math/random.ts';
import { compiles } from '../../tools/course/bundle.ts';
import { makeHandout } from '../../tools/course/handout.ts';
import { codeOf } from '../../tools/course/helpers.ts';
import { instrument } from '../../tools/course/instrument.ts';
import { Project } from '../../tools/course/project.ts';
import { withStarter } from '../../tools/course/reset.ts';
import { slipsIn } from '../../tools/course/slips.ts';
import { verdictHere } from './here.ts';
import {
  edited,
  exercise,
  fileOf,
  find,
  finished,
  only,
  solved,
  starter,
  withAnswer,
  withCode,
} from './support.ts';

const course = new Project(starter);
const SORT = fileOf(5);
const RIGHT = find(solved, 5).code;
const inSort = ALL_EXERCISES.map(({ number }) => number).filter((it) => fileOf(it) === SORT);

async function unsolvedIn(files) {
  const work = new Project(files);
  const verdicts = await Promise.all([...inSort, 15].map((it) => verdictHere(it, work)));
  return [...inSort, 15].filter((_, at) => verdicts[at].state !== 'solved');
}

const SLIPS = {
  'a fence': [(code) => `\`\`\`ts\n${code}\n\`\`\``, 'fences from Markdown'],
  'prose and a fence': [
    (code) =>
      `Here's the fix:\n\n\`\`\`typescript\n${code}\n\`\`\`\n\nIt compares \`depth\` first (then order).\n- byDepth(a, b) is stable`,
    'This is not code',
  ],
  'a heading': [(code) => `Solution:\n${code}`, 'This is not code'],
  'an example that throws': [
    (code) => `${code}\nconsole.log(byDepth(null, null));`,
    'outside every function',
  ],
  "an example with the parameters' names": [
    (code) => `${code}\nconst a = null.x, b = 1;\nconst result = byDepth(a, b);`,
    'outside every function',
  ],
  'a loop': [(code) => `${code}\nwhile (true);`, 'outside every function'],
  'a stray return': [(code) => `${code}\nreturn 1;`, 'outside every function'],
  'an import of no file': [
    (code) => `import { a } from './none';\n${code}`,
    'There is no file ./none',
  ],
  'a misspelt helper that nothing uses': [
    (code) => `${code}\nexport fucntion half(it) {\n  return it;\n}`,
    "Did you mean 'function'",
  ],
  'no export': [(code) => code.replace('export ', ''), 'lost the word "export"'],
  'an invisible character': [(code) => code.replace('return ', 'return \u200b'), 'U+200B'],
};

describe.each(Object.entries(SLIPS))('%s', (_, [around, note]) => {
  test('costs no exercise, and gets a note', async () => {
    const files = withCode(solved, 5, around(RIGHT));
    expect(await unsolvedIn(files)).toEqual([]);
    const slips = slipsIn(new Project(files));
    expect(slips.filter(({ stopsGame }) => stopsGame)).toEqual([]);
    expect(slips.map(({ message }) => message).join()).toContain(note);
  });

  test("is left out of the game, in any exercise's file", () => {
    for (const { number } of ALL_EXERCISES) {
      const { code, file } = find(solved, number);
      const work = new Project(withCode(solved, number, around(code)));
      const compiled = transformSync(instrument(file, work), { loader: 'ts', format: 'esm' }).code;
      expect(compiled).toContain(`given, $mine${number}, $starter${number})`);
      expect(compiled).not.toMatch(/null\.x|null, null|\(true\)|\.\/none|^return/m);
    }
  });
});

test('a typo in one function, and any stray lines around it, leave every other as it was', () => {
  const LINES = [
    '```',
    '```ts',
    'Sure! Here is the code:',
    "It's O(n), isn't it?",
    '**Explanation**',
    '1. First, sort (by depth',
    '# My answer',
    'Use the ` sign',
    'console.log(',
    'test();',
    'return;',
    'throw new Error();',
    '<<<<<<< HEAD',
    '=======',
    'if (x) {',
    'const broken =',
    'import x',
    'Note: see below.',
    '- a list',
    '>>>>>>> main',
    ')',
    '...',
  ];
  const clean = new Project(solved);
  const random = new Random(1);
  const lines = () =>
    Array.from({ length: random.int(0, 2) }, () => `${random.pick(LINES)}\n`).join('');
  for (let done = 0; done < 400; done++) {
    const { number } = random.pick(ALL_EXERCISES);
    const { code, file } = clean.functions.get(number);
    const at = random.int(0, code.length - 1);
    const typo = random.chance(0.5)
      ? code.slice(0, at) + random.pick(['', '{', '}', '(', "'", '`', '/*']) + code.slice(at + 1)
      : code;
    const text = `${lines()}${typo}\n${lines()}`;
    const work = new Project(edited(solved, file, (all) => all.replace(code, () => text)));
    for (const [other, found] of clean.functions) {
      if (found.file !== file || (other === number && typo !== code)) continue;
      const now = work.functions.get(other);
      expect
        .soft(now && compiles(now, work) && codeOf(now, work, course), `${other} beside\n${text}`)
        .toBe(codeOf(found, clean, course));
    }
  }
});

test('the finished project and the handout have no slips', () => {
  expect([solved, starter].flatMap((files) => slipsIn(new Project(files)))).toEqual([]);
});

test('in work from before an exercise was set, its finished function is not solved', async () => {
  const work = new Project(makeHandout(finished, [5], only({ 5: 1 })));
  expect((await verdictHere(5, work)).state).toBe('solved');
  const tooOld = 'from before exercise 9 was set';
  expect(await verdictHere(9, work)).toMatchObject({
    state: 'failed',
    message: expect.stringContaining(tooOld),
  });
  expect(() => withStarter(work, exercise(9))).toThrow(tooOld);
});

test('a note goes to the nearest exercise, with its line', async () => {
  const work = new Project(withCode(solved, 5, `${RIGHT}\nbyDepth();`));
  const place = `${SORT}:${find(solved, 5).lastLine + 1}:`;
  expect((await verdictHere(5, work)).notes).toEqual([expect.stringContaining(place)]);
  expect((await verdictHere(6, work)).notes).toEqual([]);
});

test.each(['export fucntion', 'exprot function'])(
  '"%s" is shown, and costs one exercise',
  async (words) => {
    const files = withCode(solved, 5, RIGHT.replace('export function', words));
    expect(await unsolvedIn(files)).toEqual([5]);
    const { message } = await verdictHere(5, new Project(files));
    expect(message).toContain(`${SORT}:${find(solved, 5).line}:`);
    expect(message).toContain(words);
  },
);

test('a slip in a function that the engine needs stops the game, and says where', () => {
  const files = edited(solved, SORT, (text) =>
    text.replace('function byOrder', 'fucntion byOrder'),
  );
  expect(slipsIn(new Project(files))).toMatchObject([{ file: SORT, stopsGame: true }]);
});

describe('helpers', () => {
  const ADDER = 'class Adder {\n  add(a, b) {\n    return SIGNS[0] * a + b;\n  }\n}';
  const TABLE = 'const SIGNS = [];\nfor (const sign of [1]) SIGNS.push(sign);';

  test.each([
    ["import { Adder } from './more.js';", 'new Adder()'],
    ["import * as more from './more.ts';", 'new more.Adder()'],
    ["import { Sum } from './all';", 'new Sum()'],
    ["import adder from './more';", 'adder'],
  ])('count as part of the answer through %s', async (line, adder) => {
    const beside = (name) => SORT.replace(/[^/]*$/, name);
    let files = withAnswer(solved, 6, `  return ${adder}.add(top, pivotY);`);
    files = edited(files, SORT, (text) => `${line}\n${text}`);
    files = edited(files, beside('all.ts'), () => "export { Adder as Sum } from './more';");
    files = edited(
      files,
      beside('more.ts'),
      () => `${TABLE}\nexport ${ADDER}\nexport default new Adder();\nthrow 1;`,
    );
    const work = new Project(files);
    expect(await verdictHere(6, work)).toMatchObject({ state: 'solved' });
    const code = codeOf(work.functions.get(6), work, course);
    for (const part of [ADDER, ...TABLE.split('\n')]) expect(code).toContain(part);
  });

  test("that are the engine's are not shown as the student's", () => {
    const work = new Project(solved);
    expect(codeOf(find(solved, 13), work, course)).toBe(find(solved, 13).code);
  });

  test('of one name, typed for 5 and for 6 on the site, both work and come back from the zip', async () => {
    const slots = [5, 6].map((number) => {
      const { file, start, line, code } = find(starter, number);
      return { number, file, start, line, starter: code };
    });
    const codes = {
      5: 'function combine(a, b) {\n  return a || b;\n}\n\nexport function byDepth(a, b) {\n  return combine(a.depth - b.depth, a.order - b.order);\n}',
      6: 'export function depthKey(top, pivotY) {\n  return combine(top, pivotY);\n}\n\nconst combine = (a, b) => a + b;',
    };
    const work = new Project(new Assembler(slots).project(starter, codes));
    for (const number of [5, 6]) expect((await verdictHere(number, work)).state).toBe('solved');
    expect(extractCodes(slots, course, work)).toEqual(codes);
    expect(() => transformSync(instrument(SORT, work), { loader: 'ts' })).not.toThrow();
  });

  test('may not be a function that does the exercise, under any name', async () => {
    const files = edited(
      withAnswer(solved, 1, '  return meets(area, camera.view);'),
      fileOf(1),
      (text) => `import { overlaps as meets } from 'pivot2d';\n${text}`,
    );
    expect((await verdictHere(1, new Project(files))).message).toContain(exercise(1).without.why);
  });
});
