// Starts projects in each of the three ways, outside the checkout, with the real npm and git.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { preview } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../tools/chromium.ts';
import { isLitter, readFolder, textOf, writeFolder } from '../../tools/project/files.ts';
import { codeBlocksIn } from '../support/markdown.ts';
import { expectToPlay, STARTERS } from '../support/starter.ts';
import { refused, run } from '../support/terminal.ts';

const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'pivot2d-create-')));
const fork = join(scratch, 'fork');
const GIT = 'git -c user.name=Tester -c user.email=tester@example.invalid -c commit.gpgsign=false';

/** Each file's bytes as text, so that two folders can be compared. */
const contentsOf = (folder) =>
  Object.fromEntries(
    [...readFolder(folder, () => true)].map(([path, bytes]) => [path, bytes.toString('latin1')]),
  );

beforeAll(() => {
  writeFolder(
    fork,
    readFolder('.', (path) => !/^bench\/(data|shots)\//.test(path)),
  );
  writeFolder(join(fork, 'submissions'), new Map([['grades.csv', 'Private']]));
  run(`git init -q -b main && git add . && ${GIT} commit -q -m Fork`, fork);
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe('create-pivot2d', () => {
  const folderOf = (starter) => `My Gäme ${starter}`;
  const first = join(scratch, folderOf(STARTERS[0].name));
  beforeAll(() => {
    run('npm pack --pack-destination ..', fork);
    const create = `npx --yes file:${readdirSync(scratch).find((name) => name.endsWith('.tgz'))}`;
    for (const { name } of STARTERS) run(`${create} "${folderOf(name)}" ${name}`, scratch);

    // From git, each call of npx installs every package of this project, so one call makes them all.
    const fromGit = join(scratch, 'from git');
    mkdirSync(fromGit);
    const script = STARTERS.map(({ name }) => `create-pivot2d "${folderOf(name)}" ${name}`);
    const words = JSON.stringify(script.join(' && '));
    run(
      `npx --yes --allow-git=all --package "git+${pathToFileURL(fork)}" --call ${words}`,
      fromGit,
    );
  });

  test('gives the files that npm does not pack, and no folder of the owner', () => {
    const names = readdirSync(first);
    expect(names).toEqual(expect.arrayContaining(['.gitignore', '.npmrc', 'package-lock.json']));
    expect(names).not.toContain('submissions');
    expect(names.filter((name) => isLitter(name) || name === '.npmignore')).toEqual([]);
  });

  test('refuses a folder in use, a file, and bad names, and changes nothing', () => {
    const create = `node "${resolve('tools/create/bin.js')}"`;
    const folder = join(scratch, 'used');
    mkdirSync(folder);
    writeFileSync(join(folder, 'README.md'), 'Mine');
    const before = readdirSync(scratch);
    expect(refused(`${create} used`, scratch)).toContain('is not empty');
    expect(refused(`${create} used/README.md`, scratch)).toContain('is a file');
    expect(refused(create, scratch)).toContain('Name one folder');
    expect(refused(`${create} my game`, scratch)).toContain('no starter "game"');
    expect(refused(`${create} "C# course/game"`, scratch)).toContain('the # in "C# course"');
    expect(contentsOf(folder)).toEqual({ 'README.md': 'Mine' });
    expect(readdirSync(scratch)).toEqual(before);
  });

  test('installs for a first command of lint, from a lock file that fits', () => {
    expect(run('npm run lint', first)).toContain('Installing');
    expect(run('npm ci --dry-run && npm ls', first)).not.toMatch(/extraneous|browser-compat/);
  });

  test('has lint rules that refuse mistakes, and let ordinary game code pass', () => {
    const path = join(first, 'src/game/extra.ts');
    onTestFinished(() => rmSync(path));
    const ordinary = `let lives = 3; const unused = 1;
      export function hit(enemy: any) { enemy && enemy.find()!.remove(); return lives }`;
    writeFileSync(path, ordinary);
    run('npm run lint', first);
    writeFileSync(path, 'let lives = 3;\nif (lives = 0) lives === 1;');
    expect(refused('npm run lint', first)).toMatch(/no-cond-assign[^]*no-unused-expressions/);
  });

  describe.each(STARTERS)('with the $name', ({ name }) => {
    const project = join(scratch, folderOf(name));

    test('gives the same project from a git URL as from a tarball, but for its save key', () => {
      const [fromGit, packed] = [join(scratch, 'from git', folderOf(name)), project].map(
        contentsOf,
      );
      const differing = Object.keys({ ...fromGit, ...packed }).filter(
        (path) => fromGit[path] !== packed[path],
      );
      expect(differing).toEqual(['src/game-id.ts']);
    });

    test('gives a project whose tests, lint, types and zip work', () => {
      // One install serves them all.
      if (project !== first)
        symlinkSync(join(first, 'node_modules'), join(project, 'node_modules'), 'junction');
      expect(
        run('npm test && npm run lint && npm run typecheck && npm run zip', project),
      ).not.toContain('Installing');
    });

    test('gives an upload that plays from a subfolder, with at most 100 kB of script and nothing but the game', async () => {
      const files = new Map(Object.entries(unzipSync(readFileSync(join(project, 'game.zip')))));
      const outDir = join(scratch, `${name} upload`);
      writeFolder(outDir, files);
      const address = { port: 0, host: '127.0.0.1' };
      const server = await preview({
        configFile: false,
        appType: 'mpa',
        base: '/html/123/',
        build: { outDir },
        preview: address,
      });
      const browser = await launchChromium();
      onTestFinished(() => Promise.all([browser.close(), server.close()]));
      const [page, fetched, site] = [
        await browser.newPage(),
        new Set(),
        server.resolvedUrls.local[0],
      ];
      page.on('request', (request) => fetched.add(request.url().split('?')[0].replace(site, '')));
      await page.goto(site);
      await expectToPlay(page);

      const paths = [...fetched].filter((path) => path && !/^(blob|data):/.test(path));
      expect(paths.filter((path) => !files.has(decodeURI(path)))).toEqual([]);
      const scripts = paths.filter((path) => path.endsWith('.js'));
      const gzipped = scripts.reduce((sum, path) => sum + gzipSync(files.get(path)).length, 0);
      expect(gzipped).toBeGreaterThan(20_000);
      expect.soft(gzipped).toBeLessThanOrEqual(100_000);
      const code = ['index.html', ...scripts].map((path) => textOf(files, path)).join('\n');
      expect(
        code.match(/lil-gui|attachDebug|pivot2d:changed|exercise|checklist|\/lab\//gi),
      ).toBeNull();
      expect(code.match(/\b(https?|wss?):\/\/[\w.-]+|["'`(]\/\/\w+\.\w+/g)).toBeNull();
    });
  });

  test('gives a project in which "Your first game" works, with none of the adventure\'s art', () => {
    const project = join(scratch, folderOf('shooter'));
    rmSync(join(project, 'src/game'), { recursive: true });
    const blocks = codeBlocksIn(readFileSync(join(project, 'docs/first-game.md'), 'utf8'));
    const files = blocks.flatMap(({ code }) => {
      const name = /^\/\/ src\/game\/(\S+)/.exec(code)?.[1];
      return name ? [[name, code]] : [];
    });
    writeFolder(join(project, 'src/game'), new Map(files));
    run('npm test src/game && npm run lint && npm run typecheck', project);
  });
});

describe('npm run jam, in a fresh fork', () => {
  const branches = () => run('git branch --list', fork);

  test.each(['notes.txt', 'src/main.ts'])('refuses while %s is not committed', (path) => {
    writeFileSync(join(fork, path), '// Mine\n', { flag: 'a' });
    const before = contentsOf(fork);
    const output = refused('npm run jam', fork);
    expect(output).toContain('not committed');
    expect(output).toContain(path);
    expect(contentsOf(fork)).toEqual(before);
    expect(branches()).toBe('* main');
    run(`git add . && ${GIT} commit -q -m Mine`, fork);
  });

  test('refuses a branch that exists, and a name that git would not take', () => {
    expect(refused('npm run jam main', fork)).toContain('already a branch');
    expect(refused('npm run jam a..b', fork)).toContain('Name the game with one word');
    expect(refused('npm run jam mine racer', fork)).toContain('no starter "racer"');
    expect(refused('npm run jam platformr', fork)).toContain('mean: npm run jam platformer');
    expect(branches()).toBe('* main');
  });

  test('makes a clean branch that keeps the work and builds, and leaves main alone', () => {
    writeFileSync(join(fork, 'tools/publish.sh'), 'echo\n', { mode: 0o755 });
    writeFileSync(join(fork, 'tests/score.test.ts'), '// Mine\n');
    run(`git add . && git add --chmod=+x tools/publish.sh && ${GIT} commit -q -m Tools`, fork);
    const [main, before] = [run('git rev-parse main', fork), contentsOf(fork)];
    expect(run('npm run jam', fork)).toMatch(/Left behind: .*bench\/ .*tests\/browser\//);
    expect(run('git ls-files --stage tools/publish.sh', fork)).toMatch(/^100755/);
    expect(run('git branch --show-current', fork)).toBe('jam');
    expect(run('git rev-parse jam~1', fork)).toBe(main);
    for (const path of ['course', 'bench', 'src/lab', 'tools/create']) {
      expect(existsSync(join(fork, path)), path).toBe(false);
    }
    expect(contentsOf(fork)).toMatchObject({
      'notes.txt': '// Mine\n',
      'tests/score.test.ts': '// Mine\n',
      'src/main.ts': before['src/main.ts'],
    });
    run('npm run build', fork);
    expect(run('git status --short', fork)).toBe('');
    run('git switch main', fork);
    expect(contentsOf(fork)).toEqual(before);
  });

  test("takes a starter's name alone as the branch and the starter", () => {
    const { name, title } = STARTERS.at(-1);
    run(`npm run jam ${name}`, fork);
    expect(run('git branch --show-current', fork)).toBe(name);
    expect(contentsOf(fork)['index.html']).toContain(`<title>${title}</title>`);
  });
});
