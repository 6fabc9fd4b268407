// Turns a Sound into samples: by decoding its file, or by synthesizing it with ZzFX.
import { download, isWebPage, loadLibrary } from './network.ts';

/** The path of a sound file, or the numbers of a ZzFX effect (its designer page makes them). */
export type Sound = string | readonly (number | undefined)[];

/** Seconds. An MP3 encoder adds up to this much silence at each end. More is a rest in the music. */
const LONGEST_PADDING = 0.07;
const SILENCE = 0.001;

/**
 * The library opens an AudioContext as it loads, which fails outside a browser. So it cannot be
 * imported at the top of a file.
 */
export function loadSynthesizer(): Promise<typeof import('zzfx').ZZFX> {
  return loadLibrary(import('zzfx').then(({ ZZFX }) => ZZFX));
}

export function loadSound(sound: Sound, context: BaseAudioContext): Promise<AudioBuffer> {
  return typeof sound === 'string' ? decodeFile(sound, context) : synthesize(sound, context);
}

async function decodeFile(path: string, context: BaseAudioContext): Promise<AudioBuffer> {
  const { status, bytes } = await download(path);
  if (status >= 300 || isWebPage(bytes)) {
    throw new Error('it was not found. Its path starts from the folder public.');
  }
  return context.decodeAudioData(bytes.buffer).catch(() => {
    throw new Error('this browser cannot decode it. Save it as an MP3 or a WAV.');
  });
}

/** The second number, randomness, is left out here. The speaker varies the pitch as it plays. */
async function synthesize(
  [volume, , ...others]: Exclude<Sound, string>,
  context: BaseAudioContext,
): Promise<AudioBuffer> {
  const ZZFX = await loadSynthesizer();
  const samples = ZZFX.buildSamples(volume, 0, ...others);
  const buffer = context.createBuffer(1, samples.length, ZZFX.sampleRate);
  buffer.getChannelData(0).set(samples);
  return buffer;
}

/** The part of some music to repeat, in seconds: all but the encoder's padding. */
export function loopOf(buffer: AudioBuffer): { loopStart: number; loopEnd: number } {
  const samples = buffer.getChannelData(0);
  const isHeard = (sample: number): boolean => Math.abs(sample) > SILENCE;
  const quiet = [samples.findIndex(isHeard), samples.length - 1 - samples.findLastIndex(isHeard)];
  const [before, after] = quiet
    .map((count) => count / buffer.sampleRate)
    .map((seconds) => (seconds < LONGEST_PADDING ? seconds : 0));
  return { loopStart: before, loopEnd: buffer.duration - after };
}
