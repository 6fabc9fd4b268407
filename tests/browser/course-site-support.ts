// The course's site, built by its own command, on a host that does nothing but send files.
import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { expect, inject } from 'vitest';
import { withBody } from '../../tools/course/source.ts';
import { PROJECT_FOLDER } from '../../tools/project/command.ts';
import { readFolder } from '../../tools/project/files.ts';
import { find, finished } from '../course/support.ts';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};
const PATIENCE = 60_000;

export const until = (read) => expect.poll(read, { timeout: PATIENCE, interval: 100 });

const functions = new Map();
/** The solution, or the same function with another body. */
export function codeOf(number, body = undefined) {
  if (!functions.has(number)) functions.set(number, find(finished, number));
  return body === undefined ? functions.get(number).code : withBody(functions.get(number), body);
}

function npm(words) {
  const env = { ...process.env, NODE_ENV: undefined };
  return execSync(`npm run ${words}`, { cwd: PROJECT_FOLDER, env, encoding: 'utf8' });
}

/** What tests/support/build-site.ts has built for this run. */
export const builtSite = () => readFolder(inject('site'), () => true);

/** The site is in every top folder, as in /autumn/, and where Moodle puts one. Nothing is compressed. */
export async function host(files) {
  const hosted = { files, missing: [] };
  const server = createServer(({ url }, response) => {
    const path = decodeURI(url.split('?')[0])
      .replace(/^(.*\/content)?\/\w+\//, '')
      .replace(/(^|\/)$/, '$1index.html');
    const file = hosted.files.get(path);
    if (!file) hosted.missing.push(url);
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(file ? 200 : 404, { 'Content-Type': type }).end(file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const close = () => (server.close(), server.closeAllConnections());
  return Object.assign(hosted, { port, close, url: `http://127.0.0.1:${port}/` });
}

/** By the zips' names, the cells of their rows in grades.csv, by heading. */
export function grade(zips) {
  const folder = mkdtempSync(join(tmpdir(), 'pivot2d-site-'));
  try {
    for (const [name, zip] of Object.entries(zips)) writeFileSync(join(folder, `${name}.zip`), zip);
    npm(`grade "${folder}"`);
    const lines = readFileSync(join(folder, 'grades.csv'), 'utf8').trim().split('\n');
    const [headings, ...rows] = lines.map((line) => line.split(','));
    const named = (cells) => Object.fromEntries(headings.map((name, at) => [name, cells[at]]));
    return Object.fromEntries(rows.map((cells) => [cells[0].replace('.zip', ''), named(cells)]));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** What a student does with one tab. */
export class Student {
  errors = [];
  name = 'Ana';

  constructor(readonly page) {
    page.setDefaultTimeout?.(PATIENCE);
    page.on?.('pageerror', (error) => this.errors.push(error.message));
  }

  get game() {
    return this.page.frameLocator('#game iframe');
  }

  text = (selector) => this.page.textContent(selector);
  code = () =>
    this.page
      .locator('#editor .cm-line')
      .allTextContents()
      .then((lines) => lines.join('\n'));
  counter = (name) =>
    this.game.locator('#live > div', { hasText: name }).locator('b').textContent();
  gameRuns = () => this.page.waitForSelector('#game iframe[data-running]');
  /** Runs in the game's frame, and is given the game. */
  inGame = (work) =>
    this.game.locator('body').evaluate((_, code) => eval(code), `(${work})(window.game)`);

  async open(number) {
    await this.page.click(`#list a[href="#${number}"]`);
    await this.page.waitForSelector(`#verdict[data-exercise="${number}"]`);
  }

  async #clear() {
    await this.page.focus('#editor .cm-content');
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.page.keyboard.press('Backspace');
  }

  /** Key by key, with the editor doing the indenting. */
  async type(code) {
    await this.#clear();
    await this.page.keyboard.type(code.replaceAll(/^ +/gm, ''));
  }

  /** The same, but much sooner, since each line goes in as one piece. */
  async typeLines(code) {
    await this.#clear();
    for (const line of code.split('\n')) {
      await this.page.keyboard.insertText(line.trim());
      await this.page.keyboard.press('Enter');
    }
  }

  async paste(code) {
    await this.#clear();
    await this.page.keyboard.insertText(code);
  }

  /** On what is in the editor now. */
  async verdict() {
    await this.page.waitForSelector('#verdict[data-fresh="true"]');
    return this.page.$eval('#verdict', (it) => ({
      state: it.dataset.state,
      message: it.querySelector('#message')?.textContent ?? '',
    }));
  }

  async attempt(code) {
    await this.paste(code);
    await this.page.keyboard.press('ControlOrMeta+s');
    return this.verdict();
  }

  /** The earlier code or answer that has these words. */
  async bringBack(words) {
    await this.page.click('#earlier');
    await this.page.locator('#versions li', { hasText: words }).first().getByRole('button').click();
  }

  async placePost() {
    await this.gameRuns();
    await this.page.click('#game');
    await until(() => this.text('#placing')).toContain('The post is at');
  }

  async #askForZip() {
    await this.page.click('#download');
    if (!(await this.page.isVisible('#signature'))) return;
    await this.page.keyboard.type(`${this.name}\n`);
  }

  async download() {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.#askForZip()]);
    return readFileSync(await download.path());
  }

  async openZip(zip, name = 'work.zip') {
    await this.page.setInputFiles('#zip', {
      name,
      mimeType: 'application/zip',
      buffer: Buffer.from(zip),
    });
    return this.text(`#notice-zip:has-text("${name}")`);
  }
}
