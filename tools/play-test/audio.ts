// Web Audio without any sound. It keeps a list of what is started.
import { expectWork } from './background.ts';

/** A sound that the game has started. */
export interface PlayedSound {
  /** True for music. */
  loop: boolean;
}

/** A setting such as a gain. A ramp reaches its end at once. */
class AudioParam {
  constructor(public value = 1) {}
  setValueAtTime = (value: number): this => Object.assign(this, { value });
  setTargetAtTime = this.setValueAtTime;
  linearRampToValueAtTime = this.setValueAtTime;
  exponentialRampToValueAtTime = this.setValueAtTime;
  cancelScheduledValues = (): this => this;
  cancelAndHoldAtTime = this.cancelScheduledValues;
}

class AudioNode extends EventTarget {
  constructor(readonly context: unknown) {
    super();
  }
  connect = (next: AudioNode): AudioNode => next;
  disconnect(): void {}
}

class GainNode extends AudioNode {
  readonly gain: AudioParam;
  constructor(context: unknown, { gain = 1 } = {}) {
    super(context);
    this.gain = new AudioParam(gain);
  }
}

function bufferOf(_channels: number, length: number, sampleRate: number): object {
  const samples = new Float32Array(length);
  return { length, sampleRate, duration: length / sampleRate, getChannelData: () => samples };
}

class AudioContext extends EventTarget {
  state = 'running';
  readonly destination = new AudioNode(this);
  constructor() {
    super();
    // The first press opens one, and the sounds then load.
    expectWork();
  }
  get currentTime(): number {
    return performance.now() / 1000;
  }
  resume = async (): Promise<void> => void (this.state = 'running');
  suspend = async (): Promise<void> => void (this.state = 'suspended');
  createBuffer = bufferOf;
  /** Every file is one second of silence. */
  decodeAudioData = async (): Promise<object> => bufferOf(1, 8000, 8000);
}

export function audioGlobals(played: PlayedSound[]): object {
  class AudioBufferSourceNode extends AudioNode {
    loop = false;
    readonly playbackRate = new AudioParam();
    constructor(context: unknown, options?: object) {
      super(context);
      Object.assign(this, options);
    }
    start = (): void => void played.push(this);
    stop = (): void => {};
  }
  return { AudioContext, AudioBufferSourceNode, GainNode, DynamicsCompressorNode: AudioNode };
}
