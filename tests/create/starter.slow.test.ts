import { posix } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadScene } from '../../src/engine/index.ts';
import { newProject } from '../../tools/create/new-project.ts';
import { needs, starterNamed, startersIn } from '../../tools/create/starters.ts';
import { readFolder, setText, textOf } from '../../tools/project/files.ts';
import { memoryLocator } from '../support/files.ts';
import { linksIn } from '../support/markdown.ts';

const template = readFolder('.', (path) => !/^bench\/(data|shots)\//.test(path));
const starters = startersIn(template);
const under = (files, folder) => [...files.keys()].filter((path) => path.startsWith(folder)).sort();
const manifestOf = (files) => JSON.parse(textOf(files, 'package.json'));

test('every file of public/ is listed by a starter, and everything listed is there', () => {
  const files = under(template, 'public/').filter((path) => !path.includes('/examples/'));
  expect(files.filter((path) => !starters.some((one) => needs(one, path)))).toEqual([
    'public/icon.png',
  ]);
  const listed = starters.flatMap((starter) => starter.public);
  expect(listed.filter((name) => !files.some((path) => needs({ public: [name] }, path)))).toEqual(
    [],
  );
});

test("a near miss of a starter's name is refused, and any other name is the game's", () => {
  for (const { name } of starters) {
    expect(starterNamed(name.toUpperCase(), starters)).toBe(name);
    for (let at = 0; at < name.length; at++) {
      const typed = name.slice(0, at) + name.slice(at + 1);
      expect(() => starterNamed(typed, starters)).toThrow(`npm run jam ${name}\n`);
    }
  }
  expect(() => starterNamed('balnk', starters)).toThrow('npm run jam blank\n');
  for (const name of ['jam', 'my-game', 'space-shooter', 'tank']) {
    expect(starterNamed(name, starters)).toBe('adventure');
  }
});

describe.each(starters)('a new $name project', (starter) => {
  const project = newProject(template, 'my-game', starter.name);
  const paths = [...project.keys()];
  const manifest = manifestOf(project);
  const pathsWith = (pattern, among = paths) =>
    among.filter((path) => pattern.test(textOf(project, path)));

  test('has the whole engine, kit, debug tools and Tiled project', () => {
    for (const folder of ['src/engine/', 'src/kit/', 'src/debug/', 'tiled/']) {
      expect(under(project, folder)).toEqual(under(template, folder));
    }
  });

  test("has its own starter's code, art and title, and no other's", () => {
    const source = starter.name === 'adventure' ? 'src/' : `starters/${starter.name}/`;
    const game = under(template, `${source}game/`).map((path) => path.replace(source, 'src/'));
    expect(under(project, 'src/game/')).toEqual(game);
    expect(textOf(project, 'src/main.ts')).toBe(textOf(template, `${source}main.ts`));
    expect(under(project, 'public/').filter((path) => !needs(starter, path))).toEqual([
      'public/icon.png',
    ]);
    const title = starter.name === 'blank' ? 'my-game' : starter.title;
    expect(textOf(project, 'index.html')).toContain(`<title>${title}</title>`);
    expect(pathsWith(/New Game/, under(project, 'src/'))).toEqual([]);
  });

  test('loads its maps from its own files alone', async () => {
    const art = under(project, 'public/').map((path) => [path.slice(7), project.get(path)]);
    const locator = memoryLocator(Object.fromEntries(art));
    const maps = art.map(([path]) => path).filter((path) => /\.tm[xj]$/.test(path));
    expect(maps.length > 0).toBe(starter.public.length > 0);
    for (const map of maps) (await loadScene(map, { locator })).dispose();
  });

  test('has nothing of the course, the lab, the benchmark or their upkeep', () => {
    const foreign =
      /course|exercise|teach|\blab\b|bench(?!\.png)|todo|create\/|starters|compare|\.ci\b/i;
    expect(paths.filter((path) => foreign.test(path))).toEqual([]);
    const tests = paths.filter((path) => /^tests\/(?!support\/)/.test(path));
    expect(tests, 'template/ours.ts names our folders').toEqual(['tests/maps.test.ts']);
    expect(under(project, '.github')).toEqual(['.github/workflows/pages.yml']);
    expect(pathsWith(/exercise/i, under(project, 'src/'))).toEqual([]);
    const scripts = Object.keys(manifest.scripts);
    const talk = /\b(the lab|the course|exercises?|benchmark)\b/i;
    expect(
      pathsWith(
        talk,
        paths.filter((path) => path.endsWith('.md')),
      ),
    ).toEqual([]);
    expect(scripts.sort().join(' ')).toBe(
      'build format lint sheets start submit test typecheck zip',
    );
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
    expect(pages).toEqual(expect.arrayContaining(['docs/sample-game.md', 'tiled/README.md']));
    const faults = pages.flatMap((page) => {
      const text = textOf(project, page);
      const targets = linksIn(text).map((link) => posix.join(posix.dirname(page), link));
      const scripts = [...text.matchAll(/npm run ([\w:]+)/g)].map(([, script]) => script);
      return [
        ...targets.filter((target) => !paths.some((path) => path.startsWith(target))),
        ...scripts.filter((script) => !(script in manifest.scripts)),
      ].map((missing) => `${page}: ${missing}`);
    });
    expect(faults).toEqual([]);
  });

  test('neither lists nor locks the packages that only this repository uses', () => {
    const unwanted =
      /modules\/(playwright-core|fast-check|pure-rand|csv-stringify|esbuild|prettier|@mdn.*|.*import-x)"/;
    expect(textOf(template, 'package-lock.json')).toMatch(unwanted);
    expect(textOf(project, 'package-lock.json').match(unwanted)).toBeNull();
    expect(pathsWith(/\btsx\b|playwright/, ['package.json'])).toEqual([]);
  });
});

describe('a new project', () => {
  const project = newProject(template, 'my-game');

  test('has docs and settings just as they are here', () => {
    const settings = ['vite.config.ts', '.prettierrc'];
    for (const path of [...settings, ...under(project, 'docs/')]) {
      expect(project.get(path), path).toBe(template.get(path));
    }
  });

  test('has a save key of its own, even beside another of the same name', () => {
    const keyOf = (files) => /GAME_ID = '(.*)';/.exec(textOf(files, 'src/game-id.ts'))[1];
    expect(keyOf(project)).toMatch(/^my-game-\w{8}$/);
    expect(keyOf(newProject(template, 'my-game'))).not.toBe(keyOf(project));
    expect(keyOf(template)).toBe('lost-and-found');
  });

  test("keeps a fork's own tests, tools, art, docs, scripts and packages", () => {
    const fork = new Map(template);
    const own = {
      'tests/enemies/slime.test.ts': "import '../support/random.ts';",
      'tests/score.test.ts': '',
      'tools/export-levels.ts': "import 'fast-check';",
      'tools/art/palette.gpl': '',
      'public/maps/mine.tmx': '',
      'docs/pitch.pdf': '',
    };
    for (const [path, text] of Object.entries(own)) setText(fork, path, text);
    const manifest = manifestOf(fork);
    manifest.scripts.levels = 'node tools/run.js tools/export-levels.ts';
    manifest.dependencies['not-yet-used'] = '1.0.0';
    setText(fork, 'package.json', JSON.stringify(manifest));

    const made = newProject(fork, 'ours', starters.at(-1).name);
    expect(
      [...Object.keys(own), 'tests/support/random.ts'].filter((path) => !made.has(path)),
    ).toEqual([]);
    expect(manifestOf(made)).toMatchObject({
      scripts: { levels: manifest.scripts.levels },
      dependencies: { 'not-yet-used': '1.0.0' },
      devDependencies: { 'fast-check': expect.any(String) },
    });
  });

  test("has the final project's brief only if it is made from a handout", () => {
    const handout = new Map(template).set('course/starters.json', Buffer.from('{}'));
    const projects = [project, newProject(handout, 'my-game')];
    expect(projects.map((files) => files.has('docs/final-project.md'))).toEqual([false, true]);
  });

  test('is the same when the files were saved with CRLF and a byte order mark', () => {
    const isText = (path) => /\.(ts|js|json|md)$/.test(path) && path !== 'src/game-id.ts';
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
    expect(manifestOf(files).name).toBe(name);
    expect(textOf(files, 'README.md').startsWith(heading)).toBe(true);
  });

  test('refuses a starter that is not there, and names those that are', () => {
    expect(() => newProject(template, 'my-game', 'racer')).toThrow(/no starter "racer".*adventure/);
  });
});
