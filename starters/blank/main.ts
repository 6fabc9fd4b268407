// Where the program starts. The game itself is in game/index.ts.
import { game, start } from './game/index.ts';

// Only under `npm start`: the build drops this line, and with it all of src/debug.
if (import.meta.env.DEV) (await import('./debug/game.ts')).debugGame(game);
start();
