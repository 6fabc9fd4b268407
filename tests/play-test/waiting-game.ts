// A game whose top level waits for the player.
import { Game, say } from 'pivot2d';

const game = new Game({ controls: {} });
game.start();
export const answer = await say(game, 'Ready?', { choices: ['No', 'Yes'] });
