// The title and the ending.
import { byDevice, showMenu } from 'pivot2d';
import { game } from './game.ts';
import { quest, records } from './quest.ts';
import { START_MAP } from './start-map.ts';

export function playFromStart(): void {
  quest.reset();
  game.start(`maps/${START_MAP}.tmx`);
}

/** The village is already alive behind it, and the first step closes it. */
export function showTitle(): void {
  const howToWalk = {
    keys: 'Walk with WASD or the arrows',
    pad: 'Walk with the stick',
    touch: 'Drag anywhere to walk',
  };
  const title = showMenu(game, {
    title: 'Lost and Found',
    text: () => `A small errand in a small village\n${byDevice(game, howToWalk)}`,
    items: [{ label: 'Play' }],
    playable: true,
  });
  const stop = game.onUpdate(() => {
    const { x, y } = game.input.direction('left', 'right', 'up', 'down');
    if (!x && !y) return;
    game.close(title);
    stop();
  });
}

export function showEnding(): void {
  showMenu(game, {
    title: 'All home!',
    text: `Time ${clock(quest.seconds)}   Best ${clock(records.data.bestSeconds)}`,
    items: [{ label: 'Play again', choose: playFromStart }],
    live: true,
  });
}

function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}
