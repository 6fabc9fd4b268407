// The module 'pivot2d' of a game in the playground, which also has the debug tools.
import { debugGame as addTools } from '../../src/debug/game.ts';
import type { Game } from './engine.ts';

export * from './engine.ts';

export function debugGame(game: Game): void {
  // The game goes on while its code is typed.
  game.pausesOnBlur = false;
  addTools(game);
}
