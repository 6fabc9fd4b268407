// What the speaker really puts out, rendered with no sound card.
import { expect, test } from 'vitest';
import { openProgram } from '../kit/program.ts';
import { useBrowser } from '../support/browser.ts';

const browser = useBrowser();
const RATE = 44_100;

/** `await record(seconds, count, play)` gives the samples, once `count` sounds have started. */
const RECORDER = `
  Object.assign(window, await import('/src/game/sounds.ts'));
  window.sources = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () { sources.push(this); start.call(this); };
  window.record = async (seconds, count, play) => {
    const context = new OfflineAudioContext(1, seconds * ${RATE}, ${RATE});
    Object.defineProperty(context, 'state', { value: 'running' });
    window.AudioContext = function () { return context; };
    sources.length = 0;
    const speaker = new Speaker();
    dispatchEvent(new Event('touchend'));
    await play(speaker);
    while (sources.length < count) await new Promise((wake) => setTimeout(wake, 5));
    return (await context.startRendering()).getChannelData(0);
  };
  window.peakOf = (samples) => samples.reduce((most, it) => Math.max(most, Math.abs(it)), 0);
  window.longestSilence = (samples) => {
    let [longest, run] = [0, 0];
    for (const it of samples) longest = Math.max(longest, (run = Math.abs(it) < 2e-4 ? run + 1 : 0));
    return longest / ${RATE};
  }`;

async function inPage(code) {
  const { page, errors } = await openProgram(browser, RECORDER);
  const result = await page.evaluate(`(async () => { ${code} })()`);
  expect(errors).toEqual([]);
  return result;
}

test("each of the sample's effects is heard, and does not clip", async () => {
  const peaks = await inPage(`const peaks = [];
    for (const effect of Object.values(EFFECTS)) {
      peaks.push(peakOf(await record(1.5, 1, (speaker) => speaker.play(effect))));
    }
    return peaks`);
  expect(peaks).toHaveLength(7);
  expect(Math.min(...peaks)).toBeGreaterThan(0.02);
  expect(Math.max(...peaks)).toBeLessThan(1);
});

test('a sound keeps its volume, 30 at once do not clip, and muted is silent', async () => {
  const [one, crowd, muted] = await inPage(`
    const tone = (pitch) => [1, 0, pitch, 0, 0.5];
    const crowd = (speaker) => { for (let at = 0; at < 30; at++) speaker.play(tone(200 + at)); };
    return [
      await record(1, 1, (speaker) => speaker.play(tone(200))),
      await record(1, 30, crowd),
      await record(1, 1, (speaker) => ((speaker.muted = true), speaker.play(tone(200)))),
    ].map(peakOf)`);
  expect(one).toBeCloseTo(0.3, 1);
  expect(crowd).toBeGreaterThan(one);
  expect(crowd).toBeLessThan(1);
  expect(muted).toBe(0);
});

test('an effect with randomness varies in pitch, and one without does not', async () => {
  const [varied, steady] = await inPage(`const counts = [];
    for (const randomness of [0.2, 0]) {
      const rates = new Set();
      await record(0.1, 3, async (speaker) => {
        for (let time = 0; time < 3; time++) {
          Object.defineProperty(new AudioContext(), 'currentTime', { value: time, configurable: true });
          speaker.play([1, randomness]);
          while (sources.length <= time) await new Promise((wake) => setTimeout(wake, 5));
        }
      });
      counts.push(new Set(sources.map((it) => it.playbackRate.value)).size);
    }
    return counts`);
  expect([varied, steady]).toEqual([3, 1]);
});

test("the sample's music is heard, does not clip, and loops without a gap", async () => {
  const { peak, gap, length } = await inPage(`
    const samples = await record(70, 1, (speaker) => speaker.playMusic(MUSIC));
    const gap = longestSilence(samples.subarray(${RATE}));
    return { peak: peakOf(samples), gap, length: sources[0].buffer.duration }`);
  expect(length).toBeLessThan(68);
  expect([peak > 0.1, peak < 1]).toEqual([true, true]);
  expect(gap).toBeLessThan(0.005);
});

test("music with an encoder's silence at its ends loops without it", async () => {
  const gap = await inPage(`
    BaseAudioContext.prototype.decodeAudioData = async function () {
      const buffer = this.createBuffer(1, ${RATE}, ${RATE});
      for (let at = 1100; at < 43_000; at++) buffer.getChannelData(0)[at] = Math.sin(at / 10) / 4;
      return buffer;
    };
    const samples = await record(3, 1, (speaker) => speaker.playMusic(MUSIC));
    return longestSilence(samples.subarray(${RATE / 2}))`);
  expect(gap).toBeLessThan(0.001);
});

test('music and effects each follow their own volume, which is remembered and shared by tabs', async () => {
  const [peaks, remembered] = await inPage(`
    const tone = [1, 0, 200, 0, 0.5];
    const peaks = [];
    for (const play of [
      (speaker) => ((speaker.musicVolume = 0.5), speaker.playMusic(tone)),
      (speaker) => speaker.play(tone),
      (speaker) => ((speaker.effectsVolume = 0.25), speaker.play(tone)),
      (speaker) => {
        speaker.playMusic(tone);
        new SaveSlot('sound /', {}).save({ musicVolume: 0 });
        dispatchEvent(new Event('storage'));
      },
    ]) peaks.push(peakOf(await record(1, 1, play)));
    const { musicVolume, effectsVolume } = new Speaker();
    return [peaks, { musicVolume, effectsVolume }]`);
  expect(peaks.map((peak) => Math.round((4 * peak) / peaks[1]))).toEqual([2, 4, 1, 0]);
  expect(remembered).toEqual({ musicVolume: 0, effectsVolume: 0.25 });
});

test('music fades in, fades out, and fades to a new volume without starting again', async () => {
  const curves = await inPage(`
    BaseAudioContext.prototype.decodeAudioData = async function () {
      const buffer = this.createBuffer(1, ${RATE}, ${RATE});
      buffer.getChannelData(0).fill(0.2);
      return buffer;
    };
    const started = async () => { while (!sources.length) await new Promise((go) => setTimeout(go)); };
    const curves = [];
    for (const play of [
      (speaker) => speaker.playMusic(MUSIC, 1, 2),
      (speaker) => (speaker.playMusic(MUSIC), started().then(() => speaker.stopMusic(2))),
      (speaker) => (speaker.playMusic(MUSIC), started().then(() => speaker.playMusic(MUSIC, 0.5, 2))),
    ]) {
      const samples = await record(3, 1, play);
      curves.push([sources.length, ...[1, 2.5].map((at) => Math.round(samples[at * ${RATE}] * 20))]);
    }
    return curves`);
  expect(curves).toEqual([
    [1, 2, 4],
    [1, 2, 0],
    [1, 3, 2],
  ]);
});
