// The course in a browser tab, used as a student would. One build serves all of these tests.
import { unzipSync, zipSync } from 'fflate';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { EXERCISES } from '../../course/index.ts';
import { launchChromium } from '../../tools/chromium.ts';
import { Checker } from '../../tools/course/checker.ts';
import { Project } from '../../tools/course/project.ts';
import { tokensOf } from '../../tools/course/source.ts';
import { decode, isWork } from '../../tools/course/work.ts';
import { edited, fileOf, find, NUMBERS, PART_ONE, solutionOf } from '../course/support.ts';
import { starter, withAnswer, withCode } from '../course/support.ts';
import { FIREFOX } from '../support/firefox.ts';
import { inFirefox } from './course-site-firefox.ts';
import { builtSite, codeOf, grade, host, Student, until } from './course-site-support.ts';

const LAPTOP = { viewport: { width: 1366, height: 650 } };
const LONG = 600_000;
const SOLVED = { state: 'solved', message: '' };
const ALL = NUMBERS.length;

let built, site, browser;
beforeAll(async () => {
  built = builtSite();
  site = await host(built);
  browser = await launchChromium();
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  site.files = built;
});
afterAll(() => Promise.all([browser?.close(), site?.close()]));

async function arrive(path = 'autumn/', context = undefined) {
  const student = new Student(await (context ?? (await browser.newContext(LAPTOP))).newPage());
  await student.page.goto(site.url + path);
  return student;
}

/** It waits for the pause in typing, and goes on by the button that a solved exercise offers. */
async function solveByTyping(student, numbers, keyByKey = numbers) {
  for (const number of numbers) {
    await student.page.waitForSelector(`#verdict[data-exercise="${number}"]`);
    if (number === 3) await student.placePost();
    await (keyByKey.includes(number)
      ? student.type(codeOf(number))
      : student.typeLines(codeOf(number)));
    expect(await student.verdict(), `exercise ${number}`).toEqual(SOLVED);
    await student.gameRuns();
    expect(await student.text('#trouble')).toBe('');
    await student.page.click('#outcome a');
  }
}

describe('the whole course', () => {
  test(
    'is solved by typing, gets full marks, and opens again elsewhere',
    { timeout: LONG },
    async () => {
      const context = await browser.newContext(LAPTOP);
      const requests = [];
      context.on('request', (request) => requests.push(request.url()));
      const student = await arrive('autumn/', context);
      await student.page.fill('textarea[name="1a"]', 'Déjà <b>vu</b>');
      await solveByTyping(student, NUMBERS, [1, 5, 10]);
      expect(await student.text('#progress')).toBe(`${ALL} of ${ALL} solved`);
      const zip = await student.download();
      const marks = { solved: `${ALL}`, points: `${ALL}`, 'questions answered': '1' };
      expect(grade({ Ana: zip }).Ana).toMatchObject(marks);
      await student.open(15);
      await until(() => student.counter('Pixels that differ')).toBe('0');
      await student.open(1);
      const typed = await student.code();

      // The lab and the whole game now run on those functions.
      await student.page.goto(`${site.url}autumn/lab/?demo=sorting`);
      await student.page.waitForSelector('canvas');
      expect(await student.page.locator('.waiting').count()).toBe(0);
      await student.page.goto(`${site.url}autumn/play.html?map=meadow`);
      await student.page.waitForFunction('window.game?.renderer.stats.entities > 0');
      expect(await student.page.evaluate('game.renderer.stats.entities')).toBeLessThan(500);
      expect(student.errors).toEqual([]);
      expect(
        requests.filter((url) => !url.startsWith('blob:') && !url.startsWith(`${site.url}autumn/`)),
      ).toEqual([]);
      expect(site.missing).toEqual([]);
      await context.close();

      const elsewhere = await arrive('autumn/#1');
      expect(await elsewhere.openZip(zip)).toContain(`${ALL} of ${ALL} solved`);
      expect(await elsewhere.code()).toBe(typed);
      expect(await elsewhere.page.inputValue('textarea[name="1a"]')).toBe('Déjà <b>vu</b>');
    },
  );

  test.skipIf(!FIREFOX)('has part one solved by typing in Firefox', { timeout: LONG }, async () => {
    await inFirefox(`${site.url}autumn/`, async (page) => {
      const student = new Student(page);
      await solveByTyping(student, PART_ONE);
      expect(await student.text('#progress')).toBe(`${PART_ONE.length} of ${ALL} solved`);
      await student.type(codeOf(7, 'throw new Error("oops");'));
      expect((await student.verdict()).message).toMatch(/stopped at src\S+:\d+: oops/);
    });
  });

  test('gives each listed answer the verdict of the command line', { timeout: LONG }, async () => {
    const checker = new Checker();
    const student = await arrive('autumn/#3');
    await student.placePost();
    for (const exercise of EXERCISES) {
      const { number, folder } = exercise;
      const { wrong, right } = (await import(`../../course/${folder}/answers.ts`)).default;
      await student.open(number);
      // The last is wrong, so that the next exercise finds this one unsolved, as below.
      for (const body of [...right, ...wrong.map((it) => it.body)]) {
        const [{ state, message }, onSite] = await Promise.all([
          checker.check(exercise, new Project(withAnswer(starter, number, body))),
          student.attempt(codeOf(number, body)),
        ]);
        expect.soft(onSite, body).toEqual({ state, message: message.replaceAll('`', '') });
      }
    }
  });
});

describe('the built files', () => {
  const squeezed = (code) => tokensOf(code).join('');
  function textsOf(files) {
    return [...files].flatMap(([path, bytes]) => {
      if (path.endsWith('.zip')) return textsOf(new Map(Object.entries(unzipSync(bytes))));
      return /\.(html|js|ts|json|md)$/.test(path) ? [[path, decode(bytes)]] : [];
    });
  }

  test('hold no solution and no key', async () => {
    const texts = textsOf(built).filter(([path]) => !path.startsWith('lib.'));
    const plain = texts.map(([path, text]) => [path, text.replaceAll(/\s|\\n/g, '')]);
    for (const { number, folder } of EXERCISES) {
      const { key } = (await import(`../../course/${folder}/answers.ts`)).default;
      for (const secret of [solutionOf(number), ...key].map((it) => it.replaceAll(/\s/g, ''))) {
        expect(plain.filter(([, text]) => text.includes(secret)).map(([path]) => path)).toEqual([]);
      }
    }
    const project = [...built].find(([path]) => path.startsWith('assets/project'))[1];
    const sent = new Project(new Map(Object.entries(unzipSync(project))));
    for (const number of NUMBERS) {
      expect(squeezed(sent.functions.get(number).code)).toBe(squeezed(find(starter, number).code));
    }
  });

  test('run the lab and the whole game on the starters', async () => {
    const { page, errors } = await arrive('autumn/lab/?demo=culling');
    expect(await page.textContent('.waiting')).toContain('exercise 1');
    await page.goto(`${site.url}autumn/play.html?map=meadow`);
    await page.waitForFunction('window.game?.renderer.stats.entities > 2000');
    expect(errors).toEqual([]);
  });

  test('need less than a second of a 10 Mbit/s line before a student can type', async () => {
    const context = await browser.newContext(LAPTOP);
    let bytes = 0;
    await context.route('**/*', (route) => {
      if (route.request().resourceType() === 'fetch') return;
      bytes += built.get(route.request().url().split('autumn/')[1] || 'index.html')?.length ?? 0;
      return route.continue();
    });
    const student = await arrive('autumn/', context);
    await student.page.keyboard.type(' // hello');
    expect(await student.code()).toContain('return true; // hello');
    expect(bytes).toBeGreaterThan(100_000);
    expect(bytes).toBeLessThan(10e6 / 8);
  });
});

describe('the page', () => {
  test('helps with types, hints and the engine, by keyboard alone', async () => {
    const student = await arrive();
    const { page } = student;
    const { keyboard } = page;
    await student.verdict();
    await keyboard.type('\narea.wi');
    await page.waitForSelector('.cm-tooltip-autocomplete li:has-text("width")');
    // For its first 75 ms the list takes no keys, and an Enter would start a new line.
    await page.waitForTimeout(300);
    await page.waitForSelector('.cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)');
    await keyboard.press('Enter');
    await until(() => student.code()).toContain('area.width');
    await keyboard.type('s; camera.zoom');
    await keyboard.press('Escape');
    await until(() => page.locator('.cm-lintRange-error').allTextContents()).toEqual(['widths']);
    await page.hover('#editor .tok-typeName:text-is("Camera")');
    expect(await student.text('.cm-tooltip-hover')).toContain('class Camera');
    await keyboard.press('F12');
    expect(await student.text('#reader .cm-activeLine')).toContain('zoom');

    await page.getByText('the line that calls it').press('Enter');
    await until(() => student.text('#reader .cm-activeLine')).toContain('isOnCamera(');
    await page.press('#mine', 'Enter');
    await keyboard.press('Escape');
    await keyboard.press('Tab');
    expect(await page.evaluate('document.activeElement.id')).toBe('verdict');
    await page.press('#hint', 'Enter');
    expect(await page.locator('#hints p').allTextContents()).toEqual([
      `Hint 1. ${EXERCISES[0].hints[0]}`,
    ]);
    for (let more = 0; more < 2; more++) await page.press('#hints button', 'Enter');
    expect(await page.locator('#hints :is(button, pre)').count()).toBe(0);
    expect(await page.evaluate('document.documentElement.scrollHeight')).toBe(650);

    await student.open(3);
    await student.gameRuns();
    await page.press('#beside', 'Enter');
    expect(await student.attempt(codeOf(3))).toEqual(SOLVED);
    await until(() =>
      student.inGame((game) => Boolean(game.stage.scene.findEntity({ name: 'post' }))),
    ).toBe(true);
  });

  test('starts a new line after a whole name, and cuts nothing off at 820 px', async () => {
    const student = await arrive('autumn/#17');
    const { page } = student;
    await page.setViewportSize({ width: 820, height: 700 });
    await student.verdict();
    await page.keyboard.type('\npixels.width');
    await page.waitForSelector('.cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)');
    await page.waitForTimeout(300);
    await page.keyboard.press('Enter');
    expect(await student.code()).toMatch(/pixels\.width\n *\n}$/);
    const cut = await page.$$eval('header, .bar, .bar > *, #list', (all) =>
      all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.outerHTML),
    );
    expect(cut).toEqual([]);
    expect(await page.locator('#list small').allTextContents()).toEqual([
      'Part one',
      'Part two, in any order',
    ]);

    // The boxes of exercise 17 are in the finished picture.
    await student.gameRuns();
    const pinkPixels = ({ renderer: { context } }) => {
      const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
      return new Uint32Array(data.buffer).filter((it) => it === 0xffa040ff).length;
    };
    await until(() => student.inGame(pinkPixels)).toBeGreaterThan(1000);
  });

  test('runs new code in the game, where the player stands, and shows what it prints', async () => {
    const student = await arrive('autumn/#4');
    const place = () => student.inGame(({ stage }) => stage.player.x);
    await student.gameRuns();
    const start = await place();
    await student.page.press('#to-game', 'Enter');
    await student.page.keyboard.down('ArrowRight');
    await until(place).toBeGreaterThan(start + 8);
    await student.page.keyboard.up('ArrowRight');
    await student.inGame((game) => void (window.oldScene = game.stage.scene));
    await student.attempt(
      codeOf(4, 'console.log({ zoom: camera.zoom }); out.push(...entities.slice(0, 0));'),
    );
    await until(() => student.counter('Entities drawn')).toBe('0');
    await until(() => student.inGame((game) => game.stage.scene !== window.oldScene)).toBe(true);
    expect(await place()).toBeGreaterThan(start + 8);
    expect(await student.text('#printed .check')).toBe('{ zoom: 1 }');
    expect(await student.text('#printed .game')).toBe('{ zoom: 2 }');
  });

  test('survives code that never ends, throws, or eats memory', { timeout: LONG }, async () => {
    const student = await arrive('autumn/#6');
    await student.attempt(codeOf(6));
    await student.open(5);
    const line =
      find(starter, 5).line +
      codeOf(6).split('\n').length -
      find(starter, 6).code.split('\n').length +
      1;
    for (const [code, words] of [
      [codeOf(5, 'while (true) {}'), 'did not finish'],
      [codeOf(5, 'throw new Error("oops");'), `stopped at ${fileOf(5)}:${line}: oops`],
      [codeOf(5, 'return byDepth(a, b);'), 'byDepth'],
      [codeOf(5, 'localStorage.clear(); return 0;'), 'localStorage'],
      [codeOf(5, 'const a = 1; return a;'), 'There is a mistake'],
      [`${codeOf(5, 'return LATE;')}\nconst LATE = (() => { for (;;); })();`, 'sets up a constant'],
      [`${codeOf(5)}\n}`, 'There is a mistake'],
      ['', 'has no function byDepth'],
      [codeOf(5, 'return new Array(1e9).fill(0).length;'), 'huge amount of memory'],
      [codeOf(5, 'return new Float64Array(1e9).fill(1).length;'), 'huge amount of memory'],
      [codeOf(5, 'for (let all = [0.5]; ; ) all = [...all, ...all];'), /memory|did not finish/],
      [
        codeOf(5, 'const all = []; for (;;) all.push(Array(1e5).fill(0.5));'),
        'huge amount of memory',
      ],
      // It takes no steps, so only the clock can stop it.
      [codeOf(5, 'return Number(/(a+)+b/.test("a".repeat(60)));'), 'did not finish'],
    ]) {
      expect.soft((await student.attempt(code)).message, code).toMatch(words);
    }
    await student.page.reload();
    expect(await student.verdict()).toMatchObject({ state: 'stuck' });
    expect(await student.code()).toContain('repeat(60)');
    expect(await student.text('#progress')).toBe(`1 of ${ALL} solved`);

    // This passes its check, and goes wrong only among the real game's many items.
    await student.attempt(
      codeOf(5, `if (typeof document === 'object') for (;;);\n${solutionOf(5)}`),
    );
    await until(() => student.text('#trouble')).toContain('ran for too long');
    // The engine itself fails on this result.
    await student.attempt(
      codeOf(5, `if (typeof document === 'object') return 1n;\n${solutionOf(5)}`),
    );
    await until(() => student.text('#trouble')).toContain('The game stopped');
    expect(await student.attempt(codeOf(5))).toEqual(SOLVED);
    await until(() => student.counter('Overlaps in the wrong order')).toBe('0');
    expect(await student.text('#trouble')).toBe('');
  });
});

describe("a student's work", () => {
  test('is not run again after the tab went down while it ran', async () => {
    const student = await arrive();
    await student.verdict();
    await student.paste(codeOf(1, 'return /(a+)+b/.test("a".repeat(60));'));
    const session = () => student.page.evaluate('JSON.stringify(sessionStorage)');
    await until(session).toContain('repeat(60)');
    const left = JSON.parse(await session());
    const context = student.page.context();
    await student.page.close();
    // A tab that is reloaded after a crash still has its session's storage.
    await context.addInitScript((it) => self === top && Object.assign(sessionStorage, it), left);
    const again = await arrive('autumn/', context);
    expect((await again.verdict()).message).toContain('The page stopped while this code ran');
    expect(await again.code()).toContain('repeat(60)');
  });

  test('is not taken for a crash in a tab that is duplicated while it runs', async () => {
    const student = await arrive();
    await student.attempt(codeOf(1));
    const copied = JSON.parse(await student.page.evaluate('JSON.stringify(sessionStorage)'));
    expect(Object.values(copied).join()).toContain('isOnCamera');
    const context = student.page.context();
    await context.addInitScript((it) => self === top && Object.assign(sessionStorage, it), copied);
    const twin = await arrive('autumn/#1', context);
    expect(await twin.verdict()).toEqual(SOLVED);
    expect(await student.verdict()).toEqual(SOLVED);
  });

  test('is found after the site has moved', async () => {
    const moodle = (resource, revision) =>
      `pluginfile.php/${resource}/mod_resource/content/${revision}/#1`;
    const student = await arrive(moodle(55, 9));
    const { page } = student;
    await student.paste('// mine');
    // As a release that knew a course by its whole folder has stored it.
    await page.evaluate(() => {
      const key = (revision) =>
        `pivot2d-course/1 /pluginfile.php/56/mod_resource/content/${revision}/ code 1`;
      localStorage.setItem(key(10), '"// newer"');
      localStorage.setItem(key(9), '"// older"');
    });
    await page.goto(site.url + moodle(55, 10));
    await until(() => student.code()).toBe('// mine');
    await page.goto(site.url + moodle(56, 11));
    await until(() => student.code()).toBe('// newer');
    await student.bringBack('// older');
    expect(await student.code()).toBe('// older');

    await page.goto(`${site.url}spring/#1`);
    await until(() => student.code()).toContain('TODO 1');
    await page.click('#notices p:has-text("/55/") button:has-text("Bring it here")');
    expect(await student.code()).toBe('// mine');
  });

  test('says when it is not downloaded, and keeps all that is replaced', async () => {
    const student = await arrive('autumn/#2');
    const { page } = student;
    expect(await student.attempt(codeOf(2))).toEqual(SOLVED);
    expect(await student.text('#look')).toContain('Waits for exercise 1.');
    await page.fill('textarea[name="2a"]', 'old answer');
    expect(await student.text('#undownloaded')).toBe('Not downloaded yet');
    const zip = await student.download();
    await until(() => student.text('#undownloaded')).toBe('');
    await page.fill('textarea[name="2a"]', 'new answer');
    expect(await student.text('#undownloaded')).toContain('Changed since');

    await page.click('#reset');
    await page.keyboard.type(' // second');
    expect(await student.code()).toMatch(/; \/\/ second\n}$/);
    await page.click('#reset');
    await page.reload();
    page.on('dialog', (dialog) => dialog.accept());
    await student.openZip(zip);
    expect(await page.inputValue('textarea[name="2a"]')).toBe('old answer');
    await student.bringBack('new answer');
    expect(await page.inputValue('textarea[name="2a"]')).toBe('new answer');
    await student.bringBack('// second');
    await student.bringBack('isOnCamera(');
    expect(await student.code()).toBe(codeOf(2));
  });

  test('stays solved when the check of code that it has replaced ends late', async () => {
    const student = await arrive('autumn/#1');
    const { page } = student;
    expect(await student.attempt(codeOf(1))).toEqual(SOLVED);
    // After the reload, the check of the wrong code waits for its sandbox.
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route(/checks[^/]*$/, (route) => held.then(() => route.continue()));
    const wrong = codeOf(1, '  return false; // wrong');
    await page.evaluate((code) => {
      const key = Object.keys(localStorage).find((it) => it.endsWith('code 1'));
      localStorage.setItem(key, JSON.stringify(code));
    }, wrong);
    await page.reload();
    await page.waitForFunction(() => Object.values(sessionStorage).join().includes('wrong'));
    await student.paste(codeOf(1));
    const firstStored = page.evaluate(() => {
      const { setItem } = Storage.prototype;
      return new Promise((resolve) => {
        Storage.prototype.setItem = function (key, text) {
          if (key.endsWith('result 1')) resolve(JSON.parse(text).state);
          setItem.call(this, key, text);
        };
      });
    });
    expect(await student.verdict()).toEqual(SOLVED);
    release();
    expect(await firstStored).toBe('solved');
  });

  test('is kept through a reset, two tabs, a new build and another course', async () => {
    const student = await arrive();
    const { page } = student;
    await student.attempt(codeOf(1));
    await page.click('#reset');
    expect(await student.code()).toContain('TODO 1');
    await page.reload();
    await student.bringBack('return');
    expect(await student.verdict()).toEqual(SOLVED);

    const second = await arrive('autumn/index.html', page.context());
    expect(await second.text('#lesson h3')).toMatch(/^2\./);
    await second.paste('// two');
    await second.open(1);
    await student.paste(`${codeOf(1)} // one`);
    await until(() => second.code()).toContain('// one');
    await second.page.close();
    await student.verdict();

    const republished = decode(built.get('index.html'))
      .replace('"revision":"', '$&new')
      .replaceAll('TODO 4', 'DOTO 4');
    site.files = new Map(built).set('index.html', Buffer.from(republished));
    await page.reload();
    expect(await student.verdict()).toEqual(SOLVED);
    await student.open(2);
    expect(await student.code()).toBe('// two');
    await student.open(4);
    expect(await student.code()).toContain('DOTO 4');

    await page.goto(`${site.url}spring/`);
    expect(await student.text('#progress')).toBe(`0 of ${ALL} solved`);
    expect(await student.code()).toContain('TODO 1');
  });

  test('can be downloaded where storage is blocked, and no slip costs another mark', async () => {
    const context = await browser.newContext(LAPTOP);
    await context.addInitScript(() => {
      const get = () => {
        throw new DOMException('Access is denied', 'SecurityError');
      };
      for (const name of ['localStorage', 'sessionStorage'])
        Object.defineProperty(window, name, { get });
    });
    const student = await arrive('autumn/#6', context);
    expect(await student.text('#notices')).toContain('not keeping your work');
    const helper = 'function plus(a: number, b: number) { return a + b; }';
    expect(await student.attempt(`${helper}\n${codeOf(6, 'return plus(top, pivotY);')}`)).toEqual(
      SOLVED,
    );
    // These two share its file.
    await student.open(5);
    const clash = `${helper.replace('+', '||')}\n${codeOf(5, 'return plus(a.depth - b.depth, a.order - b.order);')}`;
    expect(await student.attempt(clash)).toEqual(SOLVED);
    await student.open(9);
    expect(await student.attempt(`${codeOf(9)}\n\u200bthrow 1;`)).toEqual(SOLVED);
    expect(await student.page.textContent('body')).toContain('invisible character, U+200B');
    student.name = 'Ben';
    const zip = await student.download();
    expect(grade({ Ben: zip }).Ben).toMatchObject({ '6 depthKey': '1', solved: '3' });
    await context.close();

    const later = await arrive('autumn/#5');
    expect(await later.openZip(zip)).toContain(`3 of ${ALL} solved`);
    expect(await later.code()).toBe(clash);
  });

  test('comes in from a computer, with its helpers, and a wrong file changes nothing', async () => {
    const helped = `const none = (it: Rect) => isEmpty(it);\n\n${codeOf(1, `if (none(area)) return false;\n${solutionOf(1)}`)}`;
    const imported = "import { isEmpty } from './rect.ts';";
    let files = withAnswer(withAnswer(starter, 3), 1);
    files = edited(withCode(files, 1, helped), fileOf(1), (text) =>
      `\ufeff${imported}\n${text}`.replaceAll('\n', '\r\n'),
    );
    const zipOf = (all) =>
      zipSync(Object.fromEntries([...all].map(([path, it]) => [`Zoë/${path}`, it])));

    const student = await arrive();
    await student.paste('// mine');
    expect(await student.openZip('hello', 'notes.zip')).toContain('not a zip');
    expect(await student.openZip(zipOf([['a.txt', new Uint8Array(1)]]), 'other.zip')).toContain(
      'no exercises',
    );
    expect(await student.code()).toBe('// mine');

    const questions = [];
    student.page.on('dialog', (dialog) => (questions.push(dialog.message()), dialog.accept()));
    expect(await student.openZip(zipOf([...files].filter(([path]) => isWork(path))))).toContain(
      `2 of ${ALL} solved`,
    );
    expect(questions).toEqual([expect.stringContaining('exercise 1')]);
    expect(await student.code()).toContain(imported);
    await student.bringBack('// mine');
    expect(await student.code()).toBe('// mine');
  });
});
