import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAME } from '../../template/game.ts';
import { HANDOUT } from '../../template/handout.ts';
import { isListed } from '../../tools/create/contents.ts';

test.each([
  ['this project', JSON.parse(readFileSync('package.json', 'utf8')).scripts],
  ['a game', GAME.scripts],
  ['a handout', HANDOUT.scripts],
])('in %s, every script that needs a package starts with the launcher', (_, scripts) => {
  const needsNone = /^(node tools\/(create\/prepare|already-a-handout)\.js|npx --yes )/;
  const commands = Object.values(scripts).filter((command) => !needsNone.test(command));
  expect(commands.length).toBeGreaterThan(7);
  expect(commands.filter((command) => !command.startsWith('node tools/run.js '))).toEqual([]);
});

test('a game fetches the same Prettier as this project has', () => {
  const { prettier } = JSON.parse(readFileSync('package.json', 'utf8')).devDependencies;
  expect(GAME.scripts.format).toContain(` prettier@${prettier} `);
});

test('a list names files, whole folders, and any part of one name', () => {
  const list = ['a.ts', 'docs/', 'course/*/check.ts', '*.zip'];
  const listed = ['a.ts', 'docs/x/y.md', 'course/01/check.ts', 'game.zip'];
  const others = ['a.tsx', 'src/a.ts', 'docs', 'docs2/y.md', 'course/01/answers.ts', 'art/a.zip'];
  expect([...listed, ...others].filter((path) => isListed(list, path))).toEqual(listed);
});
