// Sound effects and music. Browsers keep a page silent until the player presses or taps something,
// so nothing here ever makes the game wait, and effects that cannot be heard now are dropped.
import { SaveSlot } from './save-slot.ts';

/** The URL of a sound file, or the numbers of a ZzFX effect (its designer page makes them). */
export type Sound = string | readonly (number | undefined)[];

/** Seconds. An effect that took longer than this to load would no longer match the picture. */
const TOO_LATE = 0.3;

/** Plays sounds. One is enough for a game. */
export class Speaker {
  readonly #preload: readonly Sound[];
  readonly #settings = new SaveSlot(`sound ${location.pathname}`, { muted: false });
  readonly #buffers = new Map<string, Promise<AudioBuffer>>();
  /** Made at the first press or tap. */
  #output: GainNode | undefined;
  #music: { sound: Sound; volume: number; source?: AudioBufferSourceNode } | undefined;

  /** `preload` is loaded as soon as sound is allowed. Anything else loads when first played. */
  constructor(preload: readonly Sound[] = []) {
    this.#preload = preload;
    for (const gesture of ['keydown', 'pointerdown', 'pointerup', 'touchend']) {
      addEventListener(gesture, () => this.#unlock(), { capture: true });
    }
    document.addEventListener('visibilitychange', () => this.#followVisibility());
  }

  /** Remembered for the next visit. */
  get muted(): boolean {
    return this.#settings.data.muted;
  }

  set muted(muted: boolean) {
    this.#settings.save({ muted });
    if (this.#output) this.#output.gain.value = muted ? 0 : 1;
  }

  play(sound: Sound, volume = 1): void {
    const output = this.#output;
    if (output?.context.state !== 'running') return;
    const asked = output.context.currentTime;
    void this.#load(sound, output.context).then((buffer) => {
      if (output.context.currentTime - asked < TOO_LATE) connect(buffer, volume, output).start();
    });
  }

  /** Loops in place of any other music. Asking for what is already playing changes nothing. */
  playMusic(sound: Sound, volume = 1): void {
    if (this.#music?.sound === sound) return;
    this.stopMusic();
    this.#music = { sound, volume };
    void this.#startMusic();
  }

  stopMusic(): void {
    this.#music?.source?.stop();
    this.#music = undefined;
  }

  /** Tried at every gesture: browsers differ in which ones count, and a phone call locks again. */
  #unlock(): void {
    if (!this.#output) {
      const context = new AudioContext();
      this.#output = new GainNode(context, { gain: this.muted ? 0 : 1 });
      this.#output.connect(context.destination);
      for (const sound of this.#preload) void this.#load(sound, context);
      void this.#startMusic();
    }
    if (this.#output.context.state !== 'running') this.#followVisibility();
  }

  /** Never awaited: while the browser withholds sound, `resume` does not settle. */
  #followVisibility(): void {
    const context = this.#output?.context as AudioContext | undefined;
    const change = document.hidden ? context?.suspend() : context?.resume();
    change?.catch((refusal: unknown) => console.warn('Sound was refused:', refusal));
  }

  async #startMusic(): Promise<void> {
    const music = this.#music;
    const output = this.#output;
    if (!music || !output) return;
    const buffer = await this.#load(music.sound, output.context);
    if (music !== this.#music) return;
    music.source = connect(buffer, music.volume, output);
    music.source.loop = true;
    music.source.start();
  }

  #load(sound: Sound, context: BaseAudioContext): Promise<AudioBuffer> {
    const key = String(sound);
    const buffer =
      this.#buffers.get(key) ??
      (typeof sound === 'string' ? decodeFile(sound, context) : synthesize(sound, context));
    this.#buffers.set(key, buffer);
    return buffer;
  }
}

function connect(buffer: AudioBuffer, volume: number, output: GainNode): AudioBufferSourceNode {
  const source = new AudioBufferSourceNode(output.context, { buffer });
  source.connect(new GainNode(output.context, { gain: volume })).connect(output);
  return source;
}

async function decodeFile(url: string, context: BaseAudioContext): Promise<AudioBuffer> {
  try {
    const response = await fetch(url);
    return await context.decodeAudioData(await response.arrayBuffer());
  } catch (cause) {
    const remedy = 'Check that the file is under public/, and that it is an MP3 or a WAV.';
    throw new Error(`The sound ${url} could not be loaded. ${remedy}`, { cause });
  }
}

async function synthesize(
  parameters: Exclude<Sound, string>,
  context: BaseAudioContext,
): Promise<AudioBuffer> {
  // Imported this late because it opens an AudioContext, which browsers warn about before a tap.
  const { ZZFX } = await import('zzfx');
  const samples = ZZFX.buildSamples(...parameters);
  const buffer = context.createBuffer(1, samples.length, ZZFX.sampleRate);
  buffer.getChannelData(0).set(samples);
  return buffer;
}
