// The first command, with the real npm, on a project whose one package has a compiled part.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { existsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { refused, run } from '../support/terminal.ts';

const scratch = mkdtempSync(join(tmpdir(), 'pivot2d-install-'));
const project = join(scratch, 'game');
const version = JSON.parse(readFileSync('package.json', 'utf8')).devDependencies.esbuild;
const inModules = (path) => join(project, 'node_modules', path);
const compiled = `@esbuild/${process.platform}-${process.arch}`;

function makeProject(folder) {
  mkdirSync(folder, { recursive: true });
  for (const path of ['tools/run.js', 'tools/project']) {
    cpSync(path, join(folder, path), { recursive: true });
  }
  const scripts = { start: 'node tools/run.js && esbuild --version' };
  const manifest = { type: 'module', scripts, devDependencies: { esbuild: version } };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
}

function expectOneInstall() {
  const output = run('npm start', project);
  expect(output).toContain('Installing');
  expect(output.split(/\r?\n/)).toContain(version);
  expect(run('npm start', project)).not.toContain('Installing');
}

beforeAll(() => makeProject(project));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('installs once, and writes a lock file if there is none', () => {
  expectOneInstall();
  expect(existsSync(join(project, 'package-lock.json'))).toBe(true);
});

test.each(
  Object.entries({
    'was interrupted'() {
      rmSync(inModules('.package-lock.json'));
      rmSync(inModules('esbuild/lib'), { recursive: true });
    },
    'is from another system': () =>
      renameSync(inModules(compiled), inModules('@esbuild/aix-ppc64')),
    'has lost its commands in a zip': () => rmSync(inModules('.bin'), { recursive: true }),
    'is out of date'() {
      const path = inModules('esbuild/package.json');
      const old = readFileSync(path, 'utf8').replace(
        `"version": "${version}"`,
        '"version": "0.1.0"',
      );
      writeFileSync(path, old);
    },
  }),
)('mends an install that %s, and leaves the lock file alone', (_fault, damage) => {
  const lock = () => readFileSync(join(project, 'package-lock.json'), 'utf8');
  const before = lock();
  damage();
  expectOneInstall();
  expect(lock()).toBe(before);
  expect(existsSync(inModules('esbuild/lib/main.js'))).toBe(true);
});

test('stops before installing in a folder that the tools cannot work in', () => {
  const folder = join(scratch, 'C# course', 'game');
  makeProject(folder);
  expect(refused('npm start', folder)).toContain('the # in "C# course"');
  expect(existsSync(join(folder, 'node_modules'))).toBe(false);
});
