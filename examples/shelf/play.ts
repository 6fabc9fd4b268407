// Starts the example that the address names, as src/main.ts starts a game: play.html?name=sokoban.
import type { Game } from 'pivot2d';

// Each example makes its Game as it is imported, so only one may be.
const GAMES = import.meta.glob<{ game: Game; start(): void }>('../*.ts');

const load = GAMES[`../${new URLSearchParams(location.search).get('name')}.ts`];
if (load) {
  const { game, start } = await load();
  if (import.meta.env.DEV) (await import('../../src/debug/game.ts')).debugGame(game);
  start();
} else {
  location.replace('./');
}
