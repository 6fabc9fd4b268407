// Gives a game that is built on the kit its debug tools and live editing.
import type { Game } from '../kit/index.ts';
import { attachDebug } from './index.ts';
import { reloadOnSave } from './live-reload.ts';

export function debugGame(game: Game): void {
  // A menu, such as the ending, would stand in the way on a map that is chosen from the panel.
  game.debug = attachDebug(game, () => game.closeAll());
  reloadOnSave(game);
}
