// Turns the name of an action, such as 'jump', into a press of one of its controls.
import { checkControlNames } from '../../src/engine/host/control-names.ts';
import type { Game } from '../../src/kit/index.ts';
import type { Devices } from './devices.ts';

type Bindings = Readonly<Record<string, readonly string[]>>;

export class Actions {
  /** Each name that is held, with the control that holds it. */
  readonly #held = new Map<string, string>();
  readonly #devices: Devices;
  readonly #note: (deed: string) => void;

  constructor(devices: Devices, note: (deed: string) => void) {
    this.#devices = devices;
    this.#note = note;
  }

  get held(): string[] {
    return [...this.#held.keys()];
  }

  /** The actions of the players and of the menus that need no finger. */
  get names(): string[] {
    const names = new Set(allBindings().flatMap(Object.keys));
    return [...names].filter((name) => this.#controlFor(name));
  }

  /** `name` is an action, or a control such as 'PadA'. */
  set(name: string, isDown: boolean): void {
    const control = this.#controlFor(name);
    if (!control) throw new Error(`Only a finger can do '${name}'. Use touch() or drag().`);
    if (this.#held.has(name) === isDown) return;
    this.#note(
      `${isDown ? 'hold' : 'let go of'} ${name}${control === name ? '' : ` (${control})`}`,
    );
    this.#held.delete(name);
    // Two actions may share a key, which is down while either is held.
    if (![...this.#held.values()].includes(control)) this.#devices.set(control, isDown);
    if (isDown) this.#held.set(name, control);
  }

  #controlFor(name: string): string | undefined {
    const bindings = allBindings().find((actions) => Object.hasOwn(actions, name));
    try {
      if (!bindings) checkControlNames([name]);
    } catch (cause) {
      const remedy = `The actions are: ${this.names.join(', ')}.`;
      throw new Error(`'${name}' is no action and no control. ${remedy}`, { cause });
    }
    return (bindings?.[name] ?? [name]).find((control) => !control.startsWith('Touch'));
  }
}

/** The kit puts the game into this global as it starts. */
export function startedGame(): Game | undefined {
  return (globalThis as { game?: Game }).game;
}

function allBindings(): Bindings[] {
  const game = startedGame();
  return game ? [...game.inputs, game.ui].map(({ bindings }) => bindings) : [];
}
