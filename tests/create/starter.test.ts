import { posix } from 'node:path';
import { describe, expect, test } from 'vitest';
import { trimDocs } from '../../tools/create/docs.ts';
import { isLeftOut, newProject } from '../../tools/create/starter.ts';
import { readFolder, textOf } from '../../tools/project/files.ts';
import { linksIn } from '../support/markdown.ts';

const template = readFolder('.', (path) => !isLeftOut(path));
const project = newProject(template, 'my-game');
const paths = [...project.keys()];
const manifest = JSON.parse(textOf(project, 'package.json'));
const pathsWith = (pattern, among = paths) =>
  among.filter((path) => pattern.test(textOf(project, path)));

describe('a new project', () => {
  test('has the whole engine, game, debug tools, maps and Tiled project', () => {
    const wanted = [...template.keys()].filter((path) => /^(src|public|tiled)\//.test(path));
    expect(wanted).toContain('src/debug/index.ts');
    expect(paths).toEqual(expect.arrayContaining(wanted));
  });

  test('has nothing of the course, the lab, the benchmark or their upkeep', () => {
    const foreign = /course|exercise|teach|\blab\b|bench(?!\.png)|todo|create|compare|\.ci\b/i;
    expect(paths.filter((path) => foreign.test(path))).toEqual([]);
    expect(paths.filter((path) => path.endsWith('.test.ts'))).toEqual(['tests/maps.test.ts']);
    expect(paths.filter((path) => path.startsWith('.github'))).toEqual([
      '.github/workflows/pages.yml',
    ]);
    expect(pathsWith(/exercise/i)).toEqual([]);
  });

  test('has every file that its code imports and its scripts run', () => {
    const imports = paths.flatMap((path) =>
      [
        ...(/\.[jt]s$/.test(path) ? textOf(project, path) : '').matchAll(
          /(?:from|import)[ (]'(\.[^'?]*)/g,
        ),
      ].map(([, name]) => posix.join(posix.dirname(path), name)),
    );
    const run = Object.values(manifest.scripts)
      .join(' ')
      .match(/tools\/\S+/g);
    expect([...imports, ...run].filter((path) => !project.has(path))).toEqual([]);
    expect(manifest.scripts).not.toHaveProperty('prepare');
    expect(manifest).not.toHaveProperty('bin');
  });

  test('has docs that link to no missing file and name no missing script', () => {
    const pages = paths.filter((path) => path.endsWith('.md'));
    expect(pages).toEqual(expect.arrayContaining(['docs/first-game.md', 'tiled/README.md']));
    for (const page of pages) {
      const text = textOf(project, page);
      const targets = linksIn(text).map((link) => posix.join(posix.dirname(page), link));
      expect(
        targets.filter((target) => !paths.some((path) => path.startsWith(target))),
        page,
      ).toEqual([]);
      for (const [, script] of text.matchAll(/npm run ([\w:]+)/g)) {
        expect(manifest.scripts, page).toHaveProperty([script]);
      }
    }
  });

  test('keeps the recipes and the reference whole', () => {
    for (const page of ['docs/recipes.md', 'docs/reference.md']) {
      expect(textOf(project, page)).toBe(textOf(template, page));
    }
  });

  test('neither lists nor locks the packages that only this repository uses', () => {
    const unwanted = /playwright-core"|fast-check|pure-rand|csv-stringify/;
    expect(textOf(template, 'package-lock.json')).toMatch(unwanted);
    expect(pathsWith(unwanted, ['package.json', 'package-lock.json'])).toEqual([]);
  });

  test('is the same when the files were saved with CRLF and a byte order mark', () => {
    const isText = (path) => /\.(ts|js|json|md)$/.test(path);
    const saved = (path) => Buffer.from(`\ufeff${textOf(template, path).replaceAll('\n', '\r\n')}`);
    const windows = new Map(
      [...template].map(([path, bytes]) => [path, isText(path) ? saved(path) : bytes]),
    );
    const texts = (files) =>
      [...files.keys()].filter(isText).map((path) => [path, textOf(files, path)]);
    expect(texts(newProject(windows, 'my-game'))).toEqual(texts(project));
  });

  test.each([
    ['Café Racer 2!', 'cafe-racer-2', '# Café Racer 2\n'],
    ['ゲーム', 'game', '# ゲーム\n'],
    ["$& <b>'", 'b', '# b\n'],
  ])('in a folder named %s is called %s', (folder, name, heading) => {
    const files = newProject(template, folder);
    expect(JSON.parse(textOf(files, 'package.json')).name).toBe(name);
    expect(textOf(files, 'README.md').startsWith(heading)).toBe(true);
  });
});

test('docs lose what they say of absent things, and nothing else', () => {
  const page = [
    '# Maps',
    'Save it. Then see [grading](grading.md). It reloads.',
    'The lab has a viewer. Drop a map on it.',
    '- Run `npm run start`.\n- Run `npm run bench`,\n  and wait.',
    '```sh\nnpm run bench\n```',
    '![A map](map.png)',
    '## In the lab',
    '![A demo](demo.png)',
  ].join('\n\n');
  const texts = {
    'package.json': '{ "scripts": { "start": "" } }',
    'README.md': '# Game\n',
    'docs/maps.md': page,
    'docs/map.png': '',
    'docs/demo.png': '',
  };
  const files = new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
  trimDocs(files);
  expect(textOf(files, 'README.md')).toContain('- [Maps](docs/maps.md)');
  expect([...files.keys()].slice(2)).toEqual(['docs/maps.md', 'docs/map.png']);
  expect(textOf(files, 'docs/maps.md')).toBe(
    '# Maps\n\nSave it. It reloads.\n\n- Run `npm run start`.\n\n![A map](map.png)\n',
  );
});
