// The course's commands, run as a student and a teacher run them.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, renameSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { EXERCISES } from '../../course/index.ts';
import { makeHandout } from '../../tools/course/handout.ts';
import { instrument } from '../../tools/course/instrument.ts';
import { lendPackages } from '../../tools/course/preview.ts';
import { Project } from '../../tools/course/project.ts';
import { isWork } from '../../tools/course/work.ts';
import { listFolder, readFolder, textOf, writeFolder } from '../../tools/project/files.ts';
import { Repository } from '../../tools/project/repository.ts';
import {
  differences,
  edited,
  find,
  finished,
  NUMBERS,
  solved,
  solutionOf,
  starter,
  withAnswer,
} from '../course/support.ts';

const scratch = mkdtempSync(join(tmpdir(), 'pivot2d José '));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// No identity, and Windows line ends.
writeFileSync(
  join(scratch, 'gitconfig'),
  '[user]\nuseConfigOnly = true\n[core]\nautocrlf = true\n',
);
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(git_|github_|npm_|node_env|vitest)/i.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  GIT_CONFIG_GLOBAL: join(scratch, 'gitconfig'),
  GIT_CONFIG_NOSYSTEM: '1',
};

function run(folder, command) {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: folder,
    env,
    shell: true,
    encoding: 'utf8',
  });
  return { status, output: stdout + stderr };
}

function succeed(folder, command) {
  const { status, output } = run(folder, command);
  expect(status, `${command}\n${output}`).toBe(0);
  return output.trim();
}

const refusal = (words) => ({ status: 1, output: expect.stringContaining(words) });
const GIT = 'git -c user.name=Ana -c user.email=ana@example.com';
const commitAll = (folder) => succeed(folder, `${GIT} commit -qam Work --allow-empty`);
const read = (folder, path) => readFileSync(join(folder, path), 'utf8');
const change = (folder, path, from, to) =>
  writeFileSync(join(folder, path), read(folder, path).replace(from, to));
const SORT = 'src/engine/depth/sort.ts';

function folderOf(name, files) {
  const folder = join(scratch, name);
  writeFolder(folder, files);
  lendPackages(folder);
  return folder;
}

const origin = join(scratch, 'origin');
writeFolder(origin, finished);
succeed(origin, 'git init -q -b main && git add -A');
commitAll(origin);

function cloneOf(source, name) {
  const folder = join(scratch, name);
  succeed(scratch, `git clone -q "${source}" "${name}"`);
  lendPackages(folder);
  return folder;
}

describe('npm run course', () => {
  test('makes both branches, with no solution in the history of the first', () => {
    const clone = cloneOf(origin, 'fresh');
    // As another version of npm does.
    change(clone, 'package-lock.json', /$/, '\n');
    expect(succeed(clone, 'npm run course')).toMatch(
      /backups[^]*You are on the branch "exercises"/,
    );
    expect(succeed(clone, 'git branch --show-current')).toBe('exercises');
    expect(succeed(clone, 'git rev-list --count exercises')).toBe('1');
    expect(succeed(clone, 'git diff --stat --diff-filter=ad main solutions -- src public')).toBe(
      '',
    );

    const repository = Repository.open(clone);
    expect(succeed(clone, 'git rev-list --count solutions')).toBe(String(EXERCISES.length + 1));
    for (const step of [0, 1, 7, EXERCISES.length]) {
      const committed = repository.read(`solutions~${EXERCISES.length - step}`);
      expect(differences(committed, makeHandout(finished, NUMBERS.slice(0, step)))).toEqual([]);
    }
    expect(succeed(clone, 'npm run solution 6')).toContain(solutionOf(6));
    expect(succeed(clone, 'npm run course')).toContain('You have the exercises already');
  });

  test("keeps uncommitted work, and a student's commits, also those pushed from elsewhere", () => {
    const clone = cloneOf(origin, 'worked');
    change(clone, SORT, /^/, '// mine\n');
    expect(run(clone, 'npm run course')).toMatchObject(refusal('git stash'));
    expect(read(clone, SORT)).toContain('// mine');

    succeed(clone, 'git restore . && npm run course');
    change(clone, SORT, /^/, '// my answer\n');
    commitAll(clone);
    const work = succeed(clone, 'git rev-parse HEAD');
    expect(succeed(clone, 'git switch -q main && npm run course')).toContain('has work of yours');
    expect(succeed(clone, 'git rev-parse HEAD')).toBe(work);

    succeed(clone, 'git switch -q main');
    const laptop = cloneOf(clone, 'laptop');
    succeed(laptop, 'npm run course');
    expect(succeed(laptop, 'git rev-parse HEAD')).toBe(work);
  });

  test('adds an update on top of what was handed out, and none if nothing changed', () => {
    const clone = cloneOf(origin, 'teacher');
    succeed(clone, 'npm run course && git switch -q main && npm run course && git switch -q main');
    const handedOut = succeed(clone, 'git rev-list exercises');
    change(clone, 'TODO.md', /$/, '\nDue on Friday.\n');
    commitAll(clone);
    succeed(clone, 'npm run course');
    expect(succeed(clone, 'git rev-parse exercises~1')).toBe(handedOut);
    expect(read(clone, 'TODO.md')).toContain('Due on Friday');
  });

  test("an update that adds or deletes exercises is pulled with no conflict in a student's work", () => {
    const teacher = cloneOf(origin, 'mid-term');
    const publish = (weights) => {
      writeFileSync(
        join(teacher, 'course/settings.ts'),
        `export default { title: '', weights: ${weights} };`,
      );
      commitAll(teacher);
      succeed(teacher, 'npm run course && git switch -q main');
    };
    publish('{ 3: 1, 5: 1, 6: 1, 13: 1 }');
    const student = cloneOf(teacher, 'pulling');
    succeed(student, 'git switch -q exercises');
    change(student, 'ANSWERS.md', /$/, '\nMy last answer.\n');
    change(student, SORT, '// TODO 5:', '// My attempt:');
    change(
      student,
      'public/maps/village.tmx',
      '</objectgroup>',
      '<object id="9999"/></objectgroup>',
    );
    const attempt = read(student, SORT);
    for (const weights of ['{ 6: 1, 16: 1 }', '{ 6: 2, 16: 1 }']) {
      publish(weights);
      succeed(student, 'git pull -q --ff-only && npm run submit');
    }
    expect(read(student, SORT)).toBe(attempt);
    expect(read(student, 'TODO.md')).not.toMatch(/### (3|5|13)\./);
    // What the student had not begun is now finished code, which would earn nothing.
    const { file, code } = find(finished, 13);
    const text = read(student, file).replaceAll('\r\n', '\n');
    expect([text.includes(code), text.includes('@exercise 13')]).toEqual([true, false]);
    expect(instrument(SORT, new Project(readFolder(student, isWork)))).toContain(solutionOf(5));
    expect(read(student, 'ANSWERS.md')).toMatch(/## 13b[^#]*My last answer.\s+## 16a[^#]*## 16b/);

    // These two are in the file that the student has written in: first uncommitted, then committed.
    const [, pull] = /`(git pull.*?)`/.exec(read(student, 'README.md'));
    for (const [number, weights] of [
      [9, '{ 6: 2, 9: 1 }'],
      [5, '{ 5: 1, 6: 2, 9: 1 }'],
    ]) {
      publish(weights);
      succeed(student, pull.replace('git', GIT));
      expect(read(student, SORT)).toContain('// My attempt:');
      expect(read(student, 'TODO.md')).toContain(`### ${number}.`);
      commitAll(student);
    }
    publish('{ 5: 1, 6: 2, 9: 1, 13: 1 }');
    succeed(student, pull.replace('git', GIT));
    expect(succeed(student, 'npm run submit')).toContain('did not write it: npm run reset 13');
  });

  test('writes a folder from a download with no git, but never over other files', () => {
    const download = folderOf('download', finished);
    expect(run(download, 'npm run course')).toMatchObject(
      refusal('npm run course ../my-exercises'),
    );
    succeed(download, 'npm run course "../my exercises"');
    expect(listFolder(join(scratch, 'my exercises'))).toEqual([...starter.keys()].sort());
    expect(run(download, 'npm run course "../my exercises"')).toMatchObject(
      refusal('is not empty'),
    );
    expect(run(download, 'npm run reset 1')).toMatchObject(refusal('npm run course'));
    expect(succeed(download, 'npm run check')).toContain('18 of 18 solved');
  });
});

describe('the handout', () => {
  const handout = folderOf('handout', starter);

  test('passes npm run typecheck', () => {
    succeed(handout, 'npm run typecheck');
  });

  test('makes a game in a folder beside it, since it has no git', () => {
    expect(succeed(handout, 'npm run jam')).toMatch(/cd \.\..my-game[^]*marked TODO: 1, 2/);
    expect(read(scratch, 'my-game/package.json')).toContain('"vitest"');
    expect(run(handout, 'npm run jam')).toMatchObject(refusal('is not empty'));
  });

  test('builds, with nothing of the course in the build', () => {
    succeed(handout, 'npm run build');
    const built = readFolder(join(handout, 'dist'), (path) => /\.(html|js|css)$/.test(path));
    expect([...built.keys()]).toContain('index.html');
    for (const path of built.keys())
      expect(textOf(built, path)).not.toMatch(/checklist|course-progress|npm run hint/);
  });

  test("builds the lab, as the lab's Share dialog advises", () => {
    succeed(handout, 'npm run build:lab');
    expect(read(handout, 'dist/lab/index.html')).toContain('<script');
  });

  test('gives help, and hints one at a time, and says that it has no solutions', () => {
    expect(run(handout, 'npm run check 19')).toMatchObject(refusal('from 1 to 18'));
    expect(run(handout, 'npm run grade')).toMatchObject(refusal('git switch main'));
    expect(succeed(handout, 'npm run hint 5')).not.toContain('Hint 2');
    expect(succeed(handout, 'npm run hint 5 2')).toContain('Hint 2 of 3');
    expect(run(handout, 'npm run solution 5')).toMatchObject(refusal('without solutions'));
  });

  test('fails npm test until the work is done, and tells autograders of each exercise', () => {
    const folder = folderOf('tested', withAnswer(starter, 6));
    env.GITHUB_STEP_SUMMARY = join(folder, 'summary.md');
    onTestFinished(() => void delete env.GITHUB_STEP_SUMMARY);
    expect(run(folder, 'npm test')).toMatchObject(refusal('Next: 1. Is it on camera?'));
    const { testsuite } = new XMLParser({ ignoreAttributes: false }).parse(
      read(folder, 'junit.xml'),
      true,
    ).testsuites;
    expect(testsuite.testcase).toHaveLength(18);
    expect(testsuite.testcase.filter((it) => !it.failure).map((it) => it['@_name'])).toEqual([
      '6. Add the pivot',
    ]);
    expect(read(folder, 'summary.md').match(/<tr>/g)).toHaveLength(18);
    expect(succeed(folderOf('done', solved), 'npm test')).toContain('18 of 18 solved');
  });

  test("becomes a game of the student's own, with their functions and no checklist", () => {
    const folder = folderOf('jam', withAnswer(solved, 6, '  return pivotY + top; // mine'));
    const mine = read(folder, SORT);
    writeFileSync(
      join(folder, SORT),
      mine.replace('return pivotY + top;', 'return (pivotY + top;'),
    );
    const line = mine.split('\n').findIndex((it) => it.includes('// mine')) + 1;
    expect(run(folder, 'npm run jam')).toMatchObject(refusal(`${SORT}:${line}: `));
    writeFileSync(join(folder, SORT), mine);
    writeFileSync(join(folder, 'student.json'), '{ "name": "Ana" }');
    succeed(folder, 'git init -q -b main && git add -A');
    commitAll(folder);
    succeed(folder, 'npm run jam cave-run');
    expect(read(folder, 'README.md')).toMatch(/^# cave-run/);
    expect(read(folder, 'student.json')).toContain('Ana');
    expect(read(folder, SORT)).toContain('// mine');
    expect(
      ['course', 'TODO.md', 'docs/first-game.md', 'docs/final-project.md'].map((path) =>
        existsSync(join(folder, path)),
      ),
    ).toEqual([false, false, true, true]);
    succeed(folder, 'npm run build');
  });

  test('checks again on a save', async () => {
    const folder = folderOf('watched', starter);
    const child = spawn(
      process.execPath,
      ['tools/run.js', 'tools/course/commands/check.ts', '6', 'watch'],
      { cwd: folder },
    );
    onTestFinished(() => void child.kill());
    let output = '';
    child.stdout.on('data', (text) => (output += text));
    await expect.poll(() => output, { timeout: 60_000 }).toContain('[ ]  6.');
    writeFileSync(join(folder, SORT), withAnswer(starter, 6).get(SORT));
    await expect.poll(() => output, { timeout: 60_000 }).toContain('[x]  6.');
  });

  test('resets one exercise, even a broken one, and keeps a backup and the others', () => {
    const work = withAnswer(
      withAnswer(withAnswer(starter, 3), 5),
      6,
      '  if (top) {\n  return 12345;',
    );
    const folder = folderOf(
      'reset',
      edited(work, SORT, (text) => text.replaceAll('\n', '\r\n')),
    );
    expect(succeed(folder, 'npm run reset 6')).toContain('backups/exercise-6-attempt-1');
    expect(read(folder, SORT)).toBe(textOf(withAnswer(starter, 5), SORT).replaceAll('\n', '\r\n'));
    expect(read(folder, 'backups/exercise-6-attempt-1/sort.ts.bak')).toContain('12345');
    expect(succeed(folder, 'npm run reset 6')).toContain('already');

    succeed(folder, 'npm run check 3 && npm run reset 3');
    for (const path of ['src/game/props.ts', 'public/maps/meadow.tmx']) {
      expect(read(folder, path) === textOf(starter, path), path).toBe(true);
    }
  });
});

test("one settings file leads from the handout, through a student's zip, to the grades", () => {
  const settings = `export default { title: 'Graphics 2B', weights: { 3: 0.5, 6: 2, 16: 4 },
    questions: ['6a', '6b'], pointsPerQuestion: 1 };`;
  const teacher = folderOf(
    'picky',
    edited(finished, 'course/settings.ts', () => settings),
  );
  change(teacher, 'course/settings.ts', "'6b'],", "'6b']");
  const { status, output } = run(teacher, 'npm run course ../student');
  expect([status, /settings\.ts:\d/.test(output), /\n +at /.test(output)]).toEqual([
    1,
    true,
    false,
  ]);
  writeFileSync(join(teacher, 'course/settings.ts'), settings);
  expect(succeed(teacher, 'npm run course ../student')).toContain('The exercises are 3, 6 and 16.');
  const student = join(scratch, 'student');
  lendPackages(student);
  expect(read(student, 'README.md')).toMatch(/^# Graphics 2B/);
  expect(read(student, 'TODO.md')).toContain('earns 2 points.\nThen answer 6a (1 point) and 6b');
  expect(run(student, 'npm run hint 5')).toMatchObject(refusal('left out of this course'));

  change(student, SORT, 'return top;', 'return pivotY + top;');
  for (const path of ['src/game/props.ts', 'public/maps/meadow.tmx'])
    writeFileSync(join(student, path), finished.get(path));
  change(student, 'ANSWERS.md', '## 6b', 'The hen, and then the statue.\n\n## 6b');
  expect(succeed(student, 'npm run submit Ana Muñoz 007')).toContain(
    '2 of 3 solved: 2.5 of 6.5 points.\n1 of 2 questions answered',
  );

  const [folder, zip] = [join(scratch, 'class 2B'), 'submission-Ana-Muñoz-007.zip'];
  expect(readFileSync(join(student, zip)).length).toBeLessThan(500_000);
  writeFolder(folder, new Map([['grades.csv', Buffer.from('my own marks')]]));
  renameSync(join(student, zip), join(folder, zip));
  expect(succeed(teacher, 'npm run grade "../class 2B"')).toContain('2.5 of 6.5');
  expect(read(folder, 'grades.csv')).toBe('my own marks');
  expect(read(folder, 'grades-2.csv').trim().split('\n')).toEqual([
    'submission,name,id,given id,3 namedProps,6 depthKey,16 tileRect,solved,points,out of,' +
      'questions answered,answers to mark,written points,total,total out of,notes',
    `${zip},Ana Muñoz,007,007,1,1,0,2,2.5,6.5,1,1,0,2.5,8.5,`,
  ]);
  expect(read(folder, 'report-2.html')).toContain('The hen, and then the statue.');
});
