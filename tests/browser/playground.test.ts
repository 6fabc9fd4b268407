// The playground and the gallery, used as a student and a teacher would.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { PNG } from 'pngjs';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { EXAMPLES } from '../../examples/shelf/list.ts';
import { launchChromium } from '../../tools/chromium.ts';
import { PROJECT_FOLDER } from '../../tools/project/command.ts';
import { writeFolder } from '../../tools/project/files.ts';
import { FIREFOX } from '../support/firefox.ts';
import { inFirefox } from './course-site-firefox.ts';
import { builtSite, codeOf, host, Student, until } from './course-site-support.ts';

const LAPTOP = { width: 1366, height: 768 };
const scratch = mkdtempSync(join(tmpdir(), 'pivot2d-playground-'));

const picture = new PNG({ width: 16, height: 16 });
picture.data.fill(Buffer.from([250, 10, 120, 255]));
const HERO = PNG.sync.write(picture);
/** It prints the colour in the middle of its canvas, which is the dropped picture's. */
const GAME = `import { createScene, Game, loadSprite, SaveSlot } from 'pivot2d';
const hero = await loadSprite('hero.png');
export const game = new Game({ size: { width: 16, height: 16 } });
export function start() {
localStorage.setItem('runs', '1');
console.log('saved', new SaveSlot('best', { time: 0 }).save({ time: 3 }));
game.start(() => createScene({ rows: ['.'], legend: { '.': {} }, tileSize: 16, floor: hero }));
const { canvas } = game.display;
game.onHud(() => console.log('colour', canvas.getContext('2d')?.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data.join()));
}`;
const PLAYS = 'colour 250,10,120,255';

let built, site, browser;
beforeAll(async () => {
  built = builtSite();
  site = await host(built);
  browser = await launchChromium();
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(async () => {
  await Promise.all([browser?.close(), site?.close()]);
  rmSync(scratch, { recursive: true, force: true });
});

async function arrive(path = 'autumn/playground/', context = undefined) {
  const page = await (context ?? (await browser.newContext({ viewport: LAPTOP }))).newPage();
  await page.goto(site.url + path);
  await page.waitForSelector('.cm-line');
  return new Student(page);
}

const prints = (student, text, place = '#console') =>
  until(() => student.text(place)).toContain(text);
const node = (folder, ...words) =>
  execFileSync(process.execPath, words, {
    cwd: folder,
    env: { ...process.env, NODE_ENV: undefined },
    encoding: 'utf8',
  });
const grade = (folder) =>
  node(PROJECT_FOLDER, 'tools/run.js', 'tools/course/commands/grade.ts', folder);

/** In any browser. */
const run = (page, work, value) =>
  page.$eval(
    'body',
    new Function(`return window.eval(${JSON.stringify(`(${work})(${JSON.stringify(value)})`)})`),
  );

function drop(page, files) {
  const given = Object.entries(files).map(([name, it]) => [
    name,
    Buffer.from(it).toString('base64'),
  ]);
  const dispatch = (all) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of all) {
      dataTransfer.items.add(
        new File([Uint8Array.from(atob(text), (it) => it.charCodeAt(0))], name),
      );
    }
    dispatchEvent(Object.assign(new Event('drop'), { dataTransfer }));
  };
  return run(page, dispatch, given);
}

/** The file that `act` makes the page download. */
async function downloadBy(page, act) {
  await run(page, () => {
    window.saved = undefined;
    HTMLAnchorElement.prototype.click = async function () {
      const reader = new FileReader();
      reader.onload = () => (window.saved = reader.result);
      reader.readAsDataURL(await (await fetch(this.href)).blob());
    };
  });
  await act();
  await until(() => run(page, () => window.saved)).toBeTruthy();
  return Buffer.from((await run(page, () => window.saved)).split(',')[1], 'base64');
}

/** Makes a game with dropped art, and shares, downloads, opens and marks it. Gives the zip. */
async function journey(page, name) {
  const student = new Student(page);
  await page.setViewportSize(LAPTOP);
  await page.goto(`${site.url}autumn/playground/`);
  await page.waitForSelector('.cm-line');
  await drop(page, {
    'hero.png': HERO,
    'REPORT.md': '# Mine\n<script>alert(1)</script>\n\n![](hero.png)',
  });
  await prints(student, 'hero.png', '#art-files');
  await student.type(GAME);
  await prints(student, PLAYS);
  await prints(student, 'saved true');
  expect(await student.text('#undownloaded')).toBe('Not downloaded yet');

  await page.click('#share');
  const link = await page.$eval('#link', (it) => it.value);
  await page.goto(link.replace('/autumn/', '/spring/'));
  await prints(student, 'shared with you', '#notices');
  await prints(student, PLAYS);

  await page.goto(`${site.url}autumn/playground/`);
  await prints(student, PLAYS);
  const zip = await downloadBy(page, async () => {
    await page.click('#hand-in');
    await page.keyboard.type('Ana Ruiz\n');
  });
  expect(await student.text('#undownloaded')).toBe('');
  await student.type('console.log("other");');
  await prints(student, 'other');
  expect(await student.text('#undownloaded')).toBe('Changed since your last download');
  await drop(page, { 'mine.zip': zip });
  await prints(student, PLAYS);
  expect(await student.text('#art-files')).toBe('hero.png×');

  const folder = join(scratch, name);
  writeFolder(
    folder,
    new Map([
      ['ana.zip', zip],
      ['broken.zip', zip.subarray(0, 99)],
    ]),
  );
  grade(folder);
  await page.goto(pathToFileURL(join(folder, 'gallery.html')).href);
  await prints(student, PLAYS, '#printed');
  expect(await student.text('#source')).toContain("loadSprite('hero.png')");
  const written = await page.$eval('#page', (it) => it.srcdoc);
  expect(written).toContain(HERO.toString('base64'));
  expect(written).not.toContain('<script');
  for (const [at, share] of [1, 0.5, 1, 0, 1].entries()) {
    await page.click(`#rubric article:nth-child(${at + 1}) button[value="${share}"]`);
  }
  const csv = String(await downloadBy(page, () => page.click('[data-file="projects.csv"]')));
  expect(csv).toContain('ana.zip,Ana Ruiz,,New game,25,7.5,25,0,15,72.5,100,,\n');
  expect(csv).toMatch(/broken.zip,broken,,,,,,,,,100,,.*cannot be opened/);
  return zip;
}

test('a game goes from the playground to itch.io, to a project and to the gallery', async () => {
  const context = await browser.newContext();
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  const page = await context.newPage();
  const files = new Map(Object.entries(unzipSync(await journey(page, 'chromium'))));
  const student = new Student(page);
  await student.game.locator('.lil-gui').first().waitFor();
  await page.reload();
  await prints(student, '72.5 of 100', '#total');
  expect(requests.filter((url) => /^http/.test(url) && !url.startsWith(site.url))).toEqual([]);

  const lines = [];
  page.on('console', (message) => lines.push(message.text()));
  async function playsOnItch(zipped) {
    const itch = await host(zipped);
    lines.length = 0;
    await page.goto(`${itch.url}html/`);
    await until(() => lines).toContain(PLAYS);
    await page.goto('about:blank');
    itch.close();
    expect(itch.missing).toEqual([]);
  }
  await playsOnItch(files);

  // Inside this project, so that it finds our packages.
  const project = join(PROJECT_FOLDER, 'test-results', 'from-playground');
  rmSync(project, { recursive: true, force: true });
  node(PROJECT_FOLDER, 'tools/run.js', 'tools/create/create.ts', project, 'blank');
  for (const [path, bytes] of files) {
    if (/^source\/(src|public|REPORT)/.test(path))
      writeFileSync(join(project, path.slice(7)), bytes);
  }
  const launch = `import('./tools/project/programs.js').then((it) => it.runFile('tools/submit.ts', ['Bo', '7']))`;
  expect(node(project, '--input-type=module', '-e', launch)).toContain('project-Bo-7.zip');
  const local = readFileSync(join(project, 'project-Bo-7.zip'));
  rmSync(project, { recursive: true, force: true });
  await playsOnItch(new Map(Object.entries(unzipSync(local))));

  // Grading again passes over the first gallery, and keeps the marks.
  const folder = join(scratch, 'chromium');
  writeFileSync(join(folder, 'bo.zip'), local);
  grade(folder);
  await page.goto(`${pathToFileURL(join(folder, 'gallery-2.html'))}#1`);
  await prints(student, PLAYS, '#printed');
  await student.game.locator('.lil-gui').first().waitFor();
  expect(await page.locator('#students span').allTextContents()).toEqual([
    'Ana Ruiz',
    'Bo',
    'broken',
  ]);
  expect(await student.text('#students b')).toBe('72.5');
  expect(await page.locator('#source summary').allTextContents()).toEqual([
    'src/game/index.ts',
    'src/game-id.ts',
    'src/main.ts',
    'src/game/game.test.ts',
  ]);

  await page.goto(`${site.url}autumn/playground/`);
  await drop(page, { 'bo.zip': local });
  await prints(student, 'Opened bo.zip', '#notices');
  await prints(student, PLAYS);
});

test.skipIf(!FIREFOX)('a game goes from the playground to the gallery in Firefox', () =>
  inFirefox(`${site.url}autumn/`, (page) => journey(page, 'firefox')),
);

test('every example starts, and an edit leaves the player where they are', async () => {
  const student = await arrive();
  const { page } = student;
  const inGame = (work) => student.inGame(work).catch(() => undefined);
  for (const { name, title } of [...EXAMPLES, { name: 'blank', title: 'New game' }]) {
    await page.goto(`${site.url}autumn/playground/#example=${name}`);
    await until(() => page.inputValue('#title')).toBe(title);
    await until(() => inGame(() => Boolean(window.debug.stage.scene))).toBe(true);
    expect(await student.text('#console'), name).toBe('');
  }
  await page.click('#game');
  // A new menu waits for a deliberate press, by the game's own clock.
  await inGame((game) => new Promise((resume) => game.timers.after(0.6, resume)));
  await page.keyboard.press('Enter');
  await until(() => inGame(() => history.state?.pivot2dPlace?.spot)).toBeTruthy();
  await inGame(() => void (window.debug.stage.player.x = 150));
  await page.waitForTimeout(600);
  await page.focus('.cm-content');
  await page.keyboard.insertText('console.log("again");\n');
  await prints(student, 'again');
  await until(() => inGame(() => window.debug.stage.player.x)).toBe(150);
});

test('completion imports a name, and mistakes, loops and crashes lose nothing', async () => {
  const student = await arrive();
  const { page } = student;
  await student.paste('const n: number = "one";\n');
  await page.waitForSelector('.cm-lintRange-error');
  await page.keyboard.type('loadSpri');
  await page.click('.cm-tooltip-autocomplete li:has-text("loadSprite")');
  await until(student.code).toContain("import { loadSprite } from 'pivot2d';");

  page.once('dialog', (dialog) => dialog.accept('loop'));
  await page.click('#new-file');
  await prints(student, 'loop.ts', '#path');
  await student.paste('export function spin() {\n\n  for (;;) {}\n}');
  await page.click('#code-files button:has-text("index.ts")');
  await student.paste("import { spin } from './loop.ts';\nspin(;");
  await prints(student, 'index.ts:2');
  await student.paste("import { type Scene, Gaem } from 'pivot2d';");
  await prints(student, 'has no Gaem');
  await student.paste("import { Game } from 'pivot2d';\nnew Game().start('Village.tmx');");
  await prints(student, "Did you mean 'maps/village.tmx'?");
  await downloadBy(page, () => page.click('#download'));
  await prints(student, 'had an error when it last ran', '#notices');
  await student.paste("import { spin } from './loop.ts';\nspin();");
  await prints(student, 'Is a loop endless? loop.ts:3');
  await page.reload();
  await until(student.code).toContain('spin();');
  await prints(student, 'loop.ts', '#code-files');
});

test("a shared game reaches neither the reader's projects nor their exercises", async () => {
  const reader = await arrive('autumn/#5');
  const { page } = reader;
  await reader.attempt(codeOf(5).replace('{\n', '{\n  console.log("my function");\n'));
  await page.goto(`${site.url}autumn/playground/#example=acorns`);
  await prints(reader, '1 of 18 solved', '#whose');
  await prints(reader, 'my function');
  await page.fill('#title', 'Mine');

  const author = await arrive();
  await author.paste(`import { createScene, Game, paintSprite } from 'pivot2d';
const tries = [() => parent.localStorage, () => parent.document, () => indexedDB.open('pivot2d-playground/1')];
const reached = tries.filter((attempt) => { try { return attempt(); } catch { return false; } });
const game = new Game();
game.start(() => createScene({ rows: ['o', 'o'], legend: { o: { entity: paintSprite(16, 24, 'red') } }, tileSize: 16 }));
game.onHud(() => console.log('reached', reached.length, 'keys', localStorage.length));`);
  await author.page.click('#share');
  const link = await author.page.inputValue('#link');
  await page.goto(link);
  await prints(reader, 'reached 0 keys 0');
  expect(await reader.text('#console')).not.toContain('my function');
  await page.click('#notice-link button');
  await prints(reader, 'my function');
  await page.click('#projects');
  await until(() => page.locator('#own-projects b').allTextContents()).toEqual([
    'New game',
    'Mine',
  ]);

  await page.goto(link.slice(0, -40));
  await prints(reader, 'The link cannot be opened. It is damaged', '#notices');
});

test('loose Tiled files find each other, two tabs follow each other, and too much is refused', async () => {
  const student = await arrive();
  const { page } = student;
  await drop(page, { 'hero.png': HERO });
  await prints(student, 'hero.png', '#art-files');
  const other = await arrive('autumn/playground/', page.context());
  await drop(page, {
    'cave.tmx': `<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" source="sets/rock.tsx"/>
<layer name="floor" width="1" height="1"><data encoding="csv">1</data></layer></map>`,
    'rock.tsx': `<tileset name="rock" tilewidth="16" tileheight="16" tilecount="1" columns="1"><image source="../../art/hero.png" width="16" height="16"/></tileset>`,
  });
  await prints(other, 'art/hero.png×hero.png×maps/cave.tmx×maps/sets/rock.tsx×', '#art-files');
  await other.paste(GAME.replace(/game\.start\(.*/, "game.start('maps/cave.tmx');"));
  await prints(other, PLAYS);
  await until(student.code).toContain('maps/cave.tmx');

  await page.setInputFiles('#chosen', {
    name: 'film.png',
    mimeType: 'image/png',
    buffer: Buffer.alloc(20e6),
  });
  await prints(student, 'Nothing was added. A project holds at most 20 MB', '#notices');
});

test('while slow storage opens, a drop waits for the project and nothing else takes work', async () => {
  const context = await browser.newContext({ viewport: LAPTOP });
  await context.addInitScript(() => {
    const released = new Promise((resolve) => (window.release = resolve));
    Object.defineProperty(IDBOpenDBRequest.prototype, 'onsuccess', {
      set(done) {
        this.addEventListener('success', () => released.then(done));
      },
    });
  });
  const page = await context.newPage();
  const student = new Student(page);
  await page.goto(`${site.url}autumn/playground/`);
  await drop(page, { 'hero.png': HERO });
  await page.focus('#title');
  await page.keyboard.type('Too early');
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => window.release());
  await prints(student, 'index.ts', '#path');
  await prints(student, 'hero.png', '#art-files');
  await until(student.code).toContain("from 'pivot2d'");
  await page.click('#projects');
  await until(() => page.locator('#own-projects b').allTextContents()).toEqual(['New game']);
});

test('with full storage it says so, and still runs and downloads the game', async () => {
  const student = await arrive();
  await student.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await student.paste('console.log("still here");');
  await prints(student, 'not keeping your work', '#notices');
  await prints(student, 'still here');
  const zip = unzipSync(await downloadBy(student.page, () => student.page.click('#download')));
  expect(String(Buffer.from(zip['source/src/game/index.ts']))).toContain('still here');
  expect(zip['source/student.json']).toBeUndefined();
});

test('typing waits for less than 1 MB, which is 0.8 s at 10 Mbit/s', async () => {
  const page = await (await browser.newContext()).newPage();
  const html = String(built.get('playground/index.html'));
  const first = [...html.matchAll(/(?:src|href)="(assets\/[^"]+)"/g)].map(([, path]) => path);
  expect(first.reduce((sum, path) => sum + built.get(path).length, html.length)).toBeLessThan(1e6);
  await page.route('**/assets/*', (route) =>
    first.some((path) => route.request().url().endsWith(path)) ? route.continue() : undefined,
  );
  await page.goto(`${site.url}autumn/playground/`);
  await page.waitForSelector('.cm-line');
  await page.keyboard.type('// early\n');
  await prints(new Student(page), 'Kept in this browser', '#kept');
});
