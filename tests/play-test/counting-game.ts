// A game that needs a page as it loads.
import { Game } from 'pivot2d';
import { tally } from './tally.ts';

export const game = new Game({ controls: { count: ['Space'] } });

export default function start(): void {
  game.onStep(() => game.input.pressed('count') && tally.presses++);
  game.start();
}
