// What only a browser can tell of the platformer and the shooter. tests/starters plays them in Node.
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { advance, hold, openGame } from '../support/play.ts';

const browser = useBrowser();

/** Runs in the page: notes how loud each sound is that starts, and whether it loops. */
function listen() {
  window.heard = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...all) {
    const peak = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, Math.abs(b)), 0);
    window.heard.push({ peak, loop: this.loop });
    start.apply(this, all);
  };
}

test.each(['platformer', 'shooter'])(
  'every sound of the %s is heard, and none clips',
  async (name) => {
    const { page, errors } = await openGame(browser, `${name}.html`, { before: listen });
    await advance(page, 30);
    await hold(page, 'Enter', 1);
    await page.waitForFunction('heard.some(({ loop }) => loop)', null, { polling: 50 });
    const before = await page.evaluate('heard.filter(({ loop }) => !loop).length');
    const effects =
      await page.evaluate(`import('/starters/${name}/game/game.ts').then(({ SOUNDS }) => {
    for (const sound of Object.values(SOUNDS)) game.speaker.play(sound);
    return Object.keys(SOUNDS).length;
  })`);
    await page.waitForFunction(`heard.length > ${before + effects - 1}`, null, { polling: 50 });

    const heard = await page.evaluate('heard');
    expect(heard.filter(({ loop }) => loop)).toHaveLength(1);
    expect(heard.filter(({ peak }) => peak < 0.02 || peak >= 1)).toEqual([]);
    expect(errors).toEqual([]);
  },
);
