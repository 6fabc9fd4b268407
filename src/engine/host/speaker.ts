// Sound effects and music. Browsers keep a page silent until the player presses or taps something,
// so nothing here ever makes the game wait, and effects that cannot be heard now are dropped.
import { clamp } from '../math/clamp.ts';
import { check } from './arguments.ts';
import { withCaller } from './call-site.ts';
import { showError } from './error-panel.ts';
import { connectedPads } from './gamepad.ts';
import { outageIn } from './network.ts';
import { SaveSlot } from './save-slot.ts';
import { loadSound, loadSynthesizer, loopOf, type Sound } from './sound-buffers.ts';

export type { Sound };

/** Seconds. An effect that took longer than this to load would no longer match the picture. */
const TOO_LATE = 0.3;
/** Seconds. Copies of an effect that start closer together than this are heard as one loud one. */
const SAME_MOMENT = 0.02;
/** Milliseconds between looks for a gamepad, and between tries at music that an outage stopped. */
const [PAD_INTERVAL, RETRY_INTERVAL] = [250, 3000];
/** Turns the sum down when many sounds play at once, so that it does not crackle. */
const LIMITER = { threshold: -6, knee: 0, ratio: 20, attack: 0, release: 0.1 };
/** Undoes the gain that the browser adds to a compressor with those settings. */
const FULL_VOLUME = 0.675;

const DEFAULT_SETTINGS = { muted: false, musicVolume: 1, effectsVolume: 1 };

/** Music and effects each pass through a gain of their own, then a limiter, and then `master`. */
interface Mixer {
  context: AudioContext;
  music: GainNode;
  effects: GainNode;
  master: GainNode;
}

/** One sound that is playing, and its own volume. */
interface Voice {
  source: AudioBufferSourceNode;
  volume: AudioParam;
}

interface Music {
  sound: Sound;
  volume: number;
  fadeSeconds: number;
  voice?: Voice;
}

/** Plays sounds. One is enough for a game. */
export class Speaker {
  readonly #preload: readonly Sound[];
  readonly #settings = new SaveSlot(`sound ${location.pathname}`, DEFAULT_SETTINGS);
  readonly #buffers = new Map<string, Promise<AudioBuffer | undefined>>();
  /** When each effect was last asked for, by the audio clock. */
  readonly #lastPlayed = new Map<string, number>();
  /** Made at the first press or tap. */
  #mixer: Mixer | undefined;
  #music: Music | undefined;

  /** `preload` is loaded as soon as sound is allowed. Anything else loads when first played. */
  constructor(preload: readonly Sound[] = []) {
    this.#preload = preload;
    // It comes with the game's other scripts, so that effects need no network later. If it fails,
    // the first effect reports that.
    loadSynthesizer().catch(() => {});
    for (const gesture of ['keydown', 'pointerdown', 'pointerup', 'touchend']) {
      addEventListener(gesture, () => this.#unlock(), { capture: true });
    }
    setInterval(() => this.#unlockForPad(), PAD_INTERVAL);
    document.addEventListener('visibilitychange', () => this.#followVisibility());
    // The browser sends this when another tab saves something.
    addEventListener('storage', () => this.#applySettings());
  }

  /** Remembered for the next visit, as are the two volumes. */
  get muted(): boolean {
    return this.#settings.data.muted;
  }

  set muted(muted: boolean) {
    this.#saveSettings({ muted });
  }

  /** The player's choice, from 0 to 1. It multiplies the volume that `playMusic` is given. */
  get musicVolume(): number {
    return this.#settings.data.musicVolume;
  }

  set musicVolume(volume: number) {
    this.#saveSettings({ musicVolume: asSetting(volume, 'musicVolume') });
  }

  /** The player's choice, from 0 to 1. It multiplies the volume that `play` is given. */
  get effectsVolume(): number {
    return this.#settings.data.effectsVolume;
  }

  set effectsVolume(volume: number) {
    this.#saveSettings({ effectsVolume: asSetting(volume, 'effectsVolume') });
  }

  play(sound: Sound, volume = 1): void {
    checkSound(sound);
    checkAmount(volume, 'The volume');
    if (this.#mixer?.context.state !== 'running') return;
    const { context, effects } = this.#mixer;
    const asked = context.currentTime;
    if (asked - (this.#lastPlayed.get(String(sound)) ?? -1) < SAME_MOMENT) return;
    this.#lastPlayed.set(String(sound), asked);
    void this.#load(sound, context).then((buffer) => {
      if (!buffer || context.currentTime - asked > TOO_LATE) return;
      const { source } = connect(buffer, volume, effects);
      // ZzFX's second number is how much the pitch varies from one time to the next.
      const randomness = typeof sound === 'string' ? 0 : (sound[1] ?? 0.05);
      source.playbackRate.value = 1 + randomness * (2 * Math.random() - 1);
      source.start();
    });
  }

  /**
   * Loops in place of any other music, which fades out while this fades in. The tune that is
   * playing already plays on, and fades to the new volume if one is given.
   */
  playMusic(sound: Sound, volume?: number, fadeSeconds = 0): void {
    checkSound(sound);
    checkAmount(volume ?? 1, 'The volume');
    checkAmount(fadeSeconds, 'The fade');
    const music = this.#music;
    if (!music || String(music.sound) !== String(sound)) {
      this.stopMusic(fadeSeconds);
      this.#music = { sound, volume: volume ?? 1, fadeSeconds };
      void this.#startMusic(this.#music);
    } else if (volume !== undefined && volume !== music.volume) {
      music.volume = volume;
      if (music.voice) fade(music.voice, volume, fadeSeconds);
    }
  }

  stopMusic(fadeSeconds = 0): void {
    checkAmount(fadeSeconds, 'The fade');
    const voice = this.#music?.voice;
    this.#music = undefined;
    if (!voice) return;
    fade(voice, 0, fadeSeconds);
    voice.source.stop(voice.source.context.currentTime + fadeSeconds);
  }

  #saveSettings(changes: Partial<typeof DEFAULT_SETTINGS>): void {
    this.#settings.save(changes);
    this.#applySettings();
  }

  #applySettings(): void {
    if (!this.#mixer) return;
    this.#mixer.master.gain.value = this.muted ? 0 : FULL_VOLUME;
    this.#mixer.music.gain.value = this.musicVolume;
    this.#mixer.effects.gain.value = this.effectsVolume;
  }

  /** Tried at every gesture: browsers differ in which ones count, and a phone call locks again. */
  #unlock(): void {
    if (!this.#mixer) {
      this.#mixer = createMixer();
      this.#applySettings();
      for (const sound of this.#preload) void this.#load(sound, this.#mixer.context);
      if (this.#music) void this.#startMusic(this.#music);
    }
    if (this.#mixer.context.state !== 'running') this.#followVisibility();
  }

  /** A gamepad sends no events. The browser shows one to the page once a button is pressed. */
  #unlockForPad(): void {
    if (this.#mixer?.context.state === 'running' || !connectedPads().some(Boolean)) return;
    // A browser that does not count that press as a gesture would only warn at each try.
    // eslint-disable-next-line pivot2d/oldest-browsers -- Where it is missing, it is worth trying.
    if (navigator.userActivation?.hasBeenActive !== false) this.#unlock();
  }

  /** Never awaited: while the browser withholds sound, `resume` does not settle. */
  #followVisibility(): void {
    const context = this.#mixer?.context;
    const change = document.hidden ? context?.suspend() : context?.resume();
    change?.catch((refusal: unknown) => console.warn('Sound was refused:', refusal));
  }

  async #startMusic(music: Music): Promise<void> {
    const mixer = this.#mixer;
    if (!mixer || music !== this.#music) return;
    const buffer = await this.#load(music.sound, mixer.context);
    if (music !== this.#music) return;
    if (buffer) {
      music.voice = connect(buffer, 0, mixer.music);
      Object.assign(music.voice.source, { loop: true, ...loopOf(buffer) });
      fade(music.voice, music.volume, music.fadeSeconds);
      music.voice.source.start();
    } else if (!this.#buffers.has(String(music.sound))) {
      setTimeout(() => void this.#startMusic(music), RETRY_INTERVAL);
    }
  }

  /**
   * Gives nothing for a sound that cannot be loaded: the game plays on without it. One that met
   * an outage is forgotten, so that it is asked for again.
   */
  #load(sound: Sound, context: BaseAudioContext): Promise<AudioBuffer | undefined> {
    const key = String(sound);
    let buffer = this.#buffers.get(key);
    buffer ??= withCaller(loadSound(sound, context)).catch((error: Error) => {
      error.message = `The sound ${key} could not be played: ${error.message}`;
      if (outageIn(error)?.needsReload === false) {
        this.#buffers.delete(key);
      } else {
        console.error(error.message);
        showError(error);
      }
      return undefined;
    });
    this.#buffers.set(key, buffer);
    return buffer;
  }
}

function createMixer(): Mixer {
  const context = new AudioContext();
  const music = new GainNode(context);
  const effects = new GainNode(context);
  const master = new GainNode(context);
  const limiter = new DynamicsCompressorNode(context, LIMITER);
  music.connect(limiter);
  effects.connect(limiter);
  limiter.connect(master).connect(context.destination);
  return { context, music, effects, master };
}

function connect(buffer: AudioBuffer, volume: number, output: AudioNode): Voice {
  const source = new AudioBufferSourceNode(output.context, { buffer });
  const gain = new GainNode(output.context, { gain: volume });
  source.connect(gain).connect(output);
  return { source, volume: gain.gain };
}

/** It starts from the present volume, even in the middle of another fade. */
function fade({ source, volume }: Voice, to: number, seconds: number): void {
  const now = source.context.currentTime;
  const from = volume.value;
  volume.cancelScheduledValues(0);
  volume.value = seconds > 0 ? from : to;
  if (seconds > 0) volume.setValueAtTime(from, now).linearRampToValueAtTime(to, now + seconds);
}

function checkSound(sound: unknown): void {
  const isSound = typeof sound === 'string' || Array.isArray(sound);
  check(isSound, "A sound is a file's path or a list of ZzFX numbers", sound);
}

function checkAmount(amount: number, name: string): void {
  if (Number.isFinite(amount) && amount >= 0) return;
  throw new RangeError(`${name} should be a number from 0 up, but is ${String(amount)}.`);
}

/** From 0 to 1 in hundredths, so that steps of 0.1 add up exactly and may run past either end. */
function asSetting(volume: number, name: string): number {
  if (!Number.isFinite(volume)) checkAmount(volume, name);
  return Math.round(clamp(volume, 0, 1) * 100) / 100;
}
