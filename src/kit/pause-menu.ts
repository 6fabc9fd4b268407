// The pause menu: Resume, the game's own items, the volumes and Fullscreen.
import { checkGame } from './arguments.ts';
import { addButton } from './buttons.ts';
import type { Game } from './game.ts';
import { checkItems, showMenu, type MenuItem } from './menu.ts';
import type { Screen } from './screens.ts';

/** ZzFX numbers. The player hears it at each new volume for effects. */
const BLIP = [0.5, 0, 660, 0, 0.02, 0.08, 1];
const VOLUME_STEPS = 10;

/** The items of each game's pause menu. */
const itemsByGame = new WeakMap<Game, MenuItem[]>();

/**
 * Opens with Escape, the pad's Start or a button in the corner, and when the window is left. A
 * second call only replaces the items.
 */
export function addPauseMenu(game: Game, moreItems: readonly MenuItem[] = []): void {
  checkGame(game, 'addPauseMenu');
  checkItems(moreItems, 'addPauseMenu');
  const { display } = game;
  const items: MenuItem[] = [{ label: 'Resume' }, ...moreItems, ...soundItems(game)];
  if (display.canGoFullscreen) {
    items.push({ label: 'Fullscreen', choose: () => display.toggleFullscreen(), stay: true });
  }
  const isAdded = itemsByGame.has(game);
  itemsByGame.set(game, items);
  if (isAdded) return;

  function pause(): Screen | undefined {
    const { screen, stage } = game;
    const isInPlay = screen ? screen.playable || screen.inScene : stage.scene || stage.travelling;
    if (!isInPlay) return undefined;
    return showMenu(game, { title: 'Paused', items: itemsByGame.get(game) ?? items, back: true });
  }

  /** An author who has left to edit the map wants to see it, so its reload ends this pause. */
  function pauseWhileAway(): void {
    const { scene, travelling } = game.stage;
    const menu = pause();
    if (!menu || travelling) return;
    const stop = game.onStep(() => {
      if (game.stage.scene !== scene) game.close(menu);
      if (!game.screens.includes(menu)) stop();
    });
  }

  game.onStep(() => game.ui.pressed('pause') && pause());
  addEventListener('blur', () => game.pausesOnBlur && pauseWhileAway());
  document.addEventListener('visibilitychange', () => document.hidden && pauseWhileAway());
  addButton(game, { action: 'pause', label: '||', x: -13, y: 13, radius: 9, always: true });
}

/** The switch for all sound, and a slider for each volume. They also suit a menu of options. */
export function soundItems(game: Game): MenuItem[] {
  checkGame(game, 'soundItems');
  const { speaker } = game;
  const stepped = (volume: number, step: number): number =>
    (Math.round(volume * VOLUME_STEPS) + step) / VOLUME_STEPS;
  return [
    {
      label: () => (speaker.muted ? 'Sound: off' : 'Sound: on'),
      choose: () => (speaker.muted = !speaker.muted),
      stay: true,
    },
    {
      label: 'Music',
      value: () => speaker.musicVolume,
      change: (step) => (speaker.musicVolume = stepped(speaker.musicVolume, step)),
    },
    {
      label: 'Effects',
      value: () => speaker.effectsVolume,
      change(step) {
        speaker.effectsVolume = stepped(speaker.effectsVolume, step);
        speaker.play(BLIP);
      },
    },
  ];
}
