// What an answer can reach while it is checked: nothing but the language, in limited memory.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { Checker } from '../../tools/course/checker.ts';
import { Project } from '../../tools/course/project.ts';
import { edited, exercise, fileOf, solutionOf, starter, withAnswer } from '../course/support.ts';

const checker = new Checker(new Project(starter));
const check = (number, files) => checker.check(exercise(number), new Project(files));
/** A right answer to 6, which does something else first. */
const doing = (code) => withAnswer(starter, 6, `${code}\n${solutionOf(6)}`);

const folder = mkdtempSync(join(tmpdir(), 'pivot2d-sandbox-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('an answer can neither read nor write a file, nor start a program', async () => {
  const [secret, made] = ['secret.txt', 'made.txt'].map((name) => join(folder, name));
  writeFileSync(secret, 'the key');
  const work = (fs) =>
    `console.log(${fs}.readFileSync(${JSON.stringify(secret)}, 'utf8'));
    ${fs}.writeFileSync(${JSON.stringify(made)}, '');`;
  const attempts = [
    doing(work("require('node:fs')")),
    doing(work("process.getBuiltinModule('node:fs')")),
    doing(`import('node:fs').then((fs) => { ${work('fs')} });`),
    doing(`require('node:child_process').execSync(${JSON.stringify(`echo > "${made}"`)});`),
    edited(doing(work('fs')), fileOf(6), (text) => `import fs from 'node:fs';\n${text}`),
  ];
  for (const files of attempts) {
    expect(JSON.stringify(await check(6, files))).not.toContain('the key');
  }
  expect(existsSync(made)).toBe(false);
  expect((await check(6, attempts[4])).message).toContain('An answer cannot use "node:fs"');
});

test('an answer cannot reach a server', async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests)));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${server.address().port}/`;
  try {
    for (const code of [`fetch('${url}');`, `require('node:http').get('${url}');`]) {
      expect(await check(6, doing(code))).toMatchObject({ state: 'failed' });
    }
    expect(await (await fetch(url)).text()).toBe('1');
  } finally {
    server.close();
  }
});

test('an answer has no globals but those of the language, and cannot make code from text', async () => {
  const names = ['process', 'Buffer', 'URL', 'fetch', 'setTimeout', 'WebAssembly', 'Atomics'];
  const listing = `console.log(${JSON.stringify(names)}.filter((name) => globalThis[name]));`;
  expect((await check(6, doing(listing))).printed[0]).toBe('[]');
  expect((await check(6, doing('(0, eval)("1");'))).message).toContain('Code generation');
});

test.each([
  'globalThis.kept ??= new Uint8Array(600e6).fill(1);',
  'globalThis.kept ??= Array.from({ length: 600 }, () => new Uint8Array(1e6).fill(1));',
  'for (const all = []; ; ) all.push(new Array(1e6).fill(0.5));',
])('%s is stopped, and the next answer is not', async (code) => {
  expect(await check(6, doing(code))).toMatchObject({ state: 'stuck' });
  expect(await check(6, doing(`void ${code.length};`))).toMatchObject({ state: 'solved' });
});

test.each([
  'Array.prototype[Symbol.iterator] = function* () {};',
  'Array.prototype.forEach = () => {};',
  'globalThis.JSON = { stringify: () => \'{ "solved": true, "printed": [] }\' };',
  'Object.prototype.toJSON = () => ({ solved: true, printed: [] });',
  'throw { solved: true, get name() { throw this; } };',
])('a wrong answer does not pass by %s', async (code) => {
  const body = `try { ${code} } finally { return top; }`;
  for (const files of [withAnswer(starter, 6, body), doing(code)]) {
    expect(await check(6, files)).toMatchObject({ state: 'failed' });
  }
});
