// Random play, like that of a small child.
import type { Point } from '../../src/engine/index.ts';
import type { Random } from '../../src/engine/math/random.ts';
import type { PlayTest } from './play-test.ts';

export interface Mash {
  seconds: number;
  /** The actions or controls to choose from. */
  names: readonly string[];
  /** Does it also click and drag? */
  points: boolean;
}

export async function mash(
  play: PlayTest<unknown>,
  random: Random,
  { seconds, names, points }: Mash,
): Promise<void> {
  const anywhere = (): Point => ({ x: random.next() * innerWidth, y: random.next() * innerHeight });
  const end = play.seconds + seconds;
  while (play.seconds < end) {
    const roll = random.between(0, points ? 1.1 : 1);
    if (roll < 0.35) await play.press(random.pick(names));
    else if (roll < 0.7) play.down(random.pick(names));
    else if (roll < 0.9) play.up(random.pick(names));
    else if (roll < 1) play.up();
    else if (roll < 1.05) await play.click(anywhere());
    else await play.drag(anywhere(), anywhere(), random.next());
    // Most pauses are short, since faults hide between presses that come close together.
    await play.wait(1 / 60 + random.next() ** 2 / 2);
  }
  play.up();
  await play.wait();
}
