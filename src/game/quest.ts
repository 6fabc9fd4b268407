// The story so far. It outlives the scenes, which are loaded afresh at every door.
import { keepOnReload, SaveSlot } from 'pivot2d';
import { GAME_ID } from '../game-id.ts';

/** Each has a tileset and a sound of its name, and is in a map with the property `lost`. */
export const PETS = {
  sheep: { cry: 'Baa!', hint: 'My sheep likes the shade behind the barn.' },
  hen: { cry: 'Cluck!', hint: 'My hen hides under the bridge.' },
  cat: { cry: 'Meow!', hint: 'My cat slips through the north gate.' },
};
export type Pet = keyof typeof PETS;
export const PET_NAMES = Object.keys(PETS) as Pet[];

export const records = new SaveSlot(GAME_ID, { bestSeconds: 0 });

class Quest {
  phase: 'unasked' | 'searching' | 'ended' = 'unasked';
  /** In the order in which they follow the player. */
  found: Pet[] = [];
  /** How long the player has been walking about. */
  seconds = 0;

  get missing(): Pet[] {
    return PET_NAMES.filter((pet) => !this.found.includes(pet));
  }

  reset(): void {
    Object.assign(this, new Quest());
  }

  end(): void {
    this.phase = 'ended';
    records.update((best) => ({
      bestSeconds: Math.min(this.seconds, best.bestSeconds || Infinity),
    }));
  }
}

export const quest = keepOnReload('quest', new Quest());
