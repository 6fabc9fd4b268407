// What the project's Markdown pages point to is there: files, headings and npm scripts.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { listFolder } from '../../tools/project/files.ts';
import { linksIn } from '../support/markdown.ts';

const read = (path) => readFileSync(path, 'utf8');
const { scripts, version } = JSON.parse(read('package.json'));

/** The headings as GitHub names them in a link. */
const anchorsIn = (text) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function faultsIn(page, text) {
  const links = [...text.matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g)];
  const broken = links.filter(([, file, anchor]) => {
    const path = file ? posix.join(posix.dirname(page), decodeURI(file)) : page;
    if (!existsSync(path)) return true;
    return anchor && path.endsWith('.md') && !anchorsIn(read(path)).includes(anchor);
  });
  const unknown = [...text.matchAll(/npm run ([\w:]+)/g)].filter(([, name]) => !(name in scripts));
  return [...broken, ...unknown].map(([found]) => `${page}: ${found}`);
}

test('every link leads to a file and a heading, and every script exists', () => {
  const inFolders = ['docs', 'tiled', 'starters'].flatMap((folder) =>
    listFolder(folder).map((path) => `${folder}/${path}`),
  );
  const others = ['README.md', 'CHANGELOG.md', 'TODO.md', 'bench/README.md'];
  const pages = [...others, ...inFolders].filter((path) => path.endsWith('.md'));
  expect(pages).toContain('docs/reference.md');
  expect(pages.flatMap((page) => faultsIn(page, read(page)))).toEqual([]);
});

test("the README's table lists every page", () => {
  const listed = linksIn(read('README.md').split('## Docs')[1]);
  const pages = readdirSync('docs').filter((name) => name.endsWith('.md'));
  expect(pages).toContain('reference.md');
  expect(pages.filter((name) => !listed.includes(`docs/${name}`))).toEqual([]);
});

test("the package's version is the changelog's, and later than any that it leads from", () => {
  const changelog = read('CHANGELOG.md');
  const lock = JSON.parse(read('package-lock.json'));
  const named = /This is version (\S+)\. /.exec(changelog)[1];
  const packed = /create-pivot2d-(\S+)\.tgz/.exec(read('docs/new-project.md'))[1];
  expect([named, packed, lock.version, lock.packages[''].version]).toEqual(Array(4).fill(version));
  const previous = /^## From (.*)/m.exec(changelog)[1];
  expect(version.localeCompare(previous, 'en', { numeric: true })).toBe(1);
});

test('a missing file, heading or script is found', () => {
  const text = '[a](depth.md#cuts) [b](depth.md#nowhere) [c](lost.md) npm run zip npm run zap';
  expect(faultsIn('docs/depth.md', text)).toEqual([
    'docs/depth.md: ](depth.md#nowhere)',
    'docs/depth.md: ](lost.md)',
    'docs/depth.md: npm run zap',
  ]);
});
