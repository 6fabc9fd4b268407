import { execFileSync } from 'node:child_process';
import fs, { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { ESLint } from 'eslint';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listFolder } from '../../tools/project/files.ts';
import { folderFault, nodeFault } from '../../tools/project/machine.js';
import { Repository } from '../../tools/project/repository.ts';

test('the versions of Node that are let in are those of package.json', () => {
  expect(JSON.parse(readFileSync('package.json', 'utf8')).engines.node).toBe(
    '^20.19.0 || >=22.13.0',
  );
  const versions = ['18.20.8', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.13.0', '24.0.0'];
  expect(versions.filter((version) => !nodeFault(version))).toEqual([
    '20.19.0',
    '22.13.0',
    '24.0.0',
  ]);
  expect(nodeFault('22.11.0')).toContain('22.13 or later, and you have 22.11.0');
});

test('a folder is refused only for a sign that stops the tools on that system', () => {
  expect(folderFault('C:\\Users\\Zoë\\OneDrive - School (2)\\game', 'win32')).toBeUndefined();
  expect(folderFault('C:\\R&D\\game', 'win32')).toContain('the & in "R&D"');
  expect(folderFault('/home/R&D/game', 'linux')).toBeUndefined();
  expect(folderFault('/Users/a/C# course/game', 'darwin')).toContain('the # in "C# course"');
});

test('a folder is read whole when, as under OneDrive, its listing calls everything a link', () => {
  const [before, readdirSync] = [listFolder('tools'), fs.readdirSync];
  const asLink = { isFile: () => false, isDirectory: () => false, isSymbolicLink: () => true };
  const synced = vi
    .spyOn(fs, 'readdirSync')
    .mockImplementation((path, options) =>
      readdirSync(path).map((name) => (options?.withFileTypes ? { name, ...asLink } : name)),
    );
  syncBuiltinESMExports();
  onTestFinished(() => (synced.mockRestore(), syncBuiltinESMExports()));
  expect(listFolder('tools')).toEqual(before);
  expect(before).toContain('project/files.ts');
  expect(synced).toHaveBeenCalled();
});

test('the lint refuses the listings that such a folder deceives', async () => {
  const code = "readdirSync('.', { withFileTypes: true });\nreaddirSync('.');";
  const [{ messages }] = await new ESLint().lintText(code, { filePath: 'tools/zip.ts' });
  expect(messages).toMatchObject([{ line: 1, message: expect.stringContaining('listFolder') }]);
});

test('the tests say so in a folder with a % in its name, where Vitest cannot run', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'my%20game-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const start = () =>
    execFileSync(process.execPath, [resolve('tools/run.js'), 'vitest'], { cwd, stdio: 'pipe' });
  expect(start).toThrow('because of the %');
});

test("a clone that another user owns gets git's own remedy", () => {
  const folder = mkdtempSync(join(tmpdir(), 'pivot2d-owner-'));
  onTestFinished(() => (vi.unstubAllEnvs(), rmSync(folder, { recursive: true })));
  expect(Repository.open(folder)).toBeUndefined();
  execFileSync('git', ['init', '-q', folder]);
  vi.stubEnv('GIT_TEST_ASSUME_DIFFERENT_OWNER', '1');
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(folder, 'no settings'));
  vi.stubEnv('GIT_CONFIG_NOSYSTEM', '1');
  expect(() => Repository.open(folder)).toThrow('safe.directory');
});

test('the lint refuses what the oldest browsers lack, unless the code allows for that', async () => {
  const lines = {
    "URL.canParse('a');": true,
    'AbortSignal.any([]);': true,
    'document.body.checkVisibility();': true,
    "new OffscreenCanvas(1, 1).getContext('2d')?.reset();": true,
    'requestIdleCallback(() => {});': true,
    'navigator.vibrate?.(1);': false,
    'structuredClone([new URL(location.href)].toSorted());': false,
  };
  const code = Object.keys(lines);
  const [{ messages }] = await new ESLint().lintText(code.join('\n'), { filePath: 'src/main.ts' });
  const refused = messages.filter(({ ruleId }) => ruleId === 'pivot2d/oldest-browsers');
  expect(refused.map(({ line }) => code[line - 1])).toEqual(code.filter((line) => lines[line]));
});
