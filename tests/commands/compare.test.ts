import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { projectFolder } from '../tiled/project-folder.ts';
import { fixture, FIXTURES } from '../tiled/support.ts';

const compare = (...words) =>
  spawnSync(process.execPath, ['tools/run.js', 'tools/compare/main.ts', ...words], {
    encoding: 'utf8',
  });

test("every fixture matches Tiled's picture in Chromium", () => {
  const { status, stdout } = compare(fileURLToPath(FIXTURES));
  expect(stdout).toContain(`\nmatches: ${JSON.parse(fixture('index.json')).length}\n`);
  expect(status).toBe(0);
});

test('a map that differs or does not load fails the command', () => {
  const { root } = projectFolder({
    'other.png': fixture('references/encodings.png'),
    'b.tmx': '<map',
  });
  const index = [
    { map: 'a.tmx', reference: 'other.png', origin: [0, 0] },
    { map: 'b.tmx', reference: null },
  ];
  writeFileSync(join(root, 'public/maps/index.json'), JSON.stringify(index));
  const { status, stdout } = compare(join(root, 'public/maps'));
  expect(stdout).toMatch(/DIFFERS a.tmx .*% off\nFAILS +b.tmx .*cut short/);
  expect(status).toBe(1);
});

test('a folder with no index is named', () => {
  const { status, stderr } = compare('src');
  expect([status, stderr]).toEqual([2, expect.stringMatching(/Cannot read .*index.json/)]);
});
