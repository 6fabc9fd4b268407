// A small game made in code, for play tests of the kit.
import { playTest } from 'pivot2d/test';

/**
 * A walker on an open field, with a pause menu. `setUp` gets every name of the engine and the kit,
 * with `game`, `level` and `log`, before the game starts. All of those are returned too.
 */
export async function smallGame(setUp = () => {}, { grid = {}, ...options } = {}) {
  const play = await playTest(async () => {
    const all = await import('pivot2d');
    const { addPauseMenu, addWalker, createScene, Game, MOVES, paintSprite } = all;
    const game = new Game({
      controls: { ...MOVES, jump: ['Space', 'PadA', 'Tap'], bag: ['KeyI'] },
    });
    const box = paintSprite(16, 16, 'red');
    const log = [];
    function level() {
      const scene = createScene({
        columns: 80,
        rows: 80,
        tileSize: 16,
        background: 'black',
        ...grid,
      });
      addWalker(scene.spawn(box, { x: 640, y: 640, className: 'player' }), game.input);
      return scene;
    }
    game.onUpdate(() => game.input.pressed('jump') && log.push('jump'));
    addPauseMenu(game);
    const given = { ...all, game, box, level, log };
    setUp(given);
    game.start(level);
    return given;
  }, options);
  return { ...play.module, play };
}

/** `state` is 'waiting', 'interrupted', or what the promise gave. */
export function watch(promise) {
  const watched = { state: 'waiting' };
  promise.then(
    (result) => (watched.state = result),
    (error) => (watched.state = error.name === 'AbortError' ? 'interrupted' : error),
  );
  return watched;
}
