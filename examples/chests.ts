// A saved game across Tiled maps. A map starts afresh at each visit, so all that lasts is in the save.
import { addLabel, addPauseMenu, addWalker, drawText, Game, isNear, MOVES } from 'pivot2d';
import { paintSprite, Particles, SaveSlot, showMenu, THEME } from 'pivot2d';
import type { Entity, Scene } from 'pivot2d';

const VILLAGE = 'maps/village.tmx';
const COURTYARD = 'maps/courtyard.tmx';
/** In a game of your own, you would place these in Tiled, and give each a name there. */
const CHESTS = [
  { name: 'a silver spoon', map: VILLAGE, x: 480, y: 470 },
  { name: 'an old map', map: VILLAGE, x: 570, y: 300 },
  { name: 'a brass key', map: VILLAGE, x: 520, y: 160 },
  { name: 'the crown', map: COURTYARD, x: 200, y: 200 },
];
const FANFARE = [0.9, 0, 587, 0.01, 0.2, 0.3, 1, 1, 0, 0, 294, 0.09];

const CHEST = paintSprite(
  16,
  16,
  (pen, frame) => {
    const box = (color: string, x: number, y: number, width: number, height: number): void => {
      pen.fillStyle = color;
      pen.fillRect(x, y, width, height);
    };
    const isOpen = frame === 1;
    box('#3b2530', 0, isOpen ? 0 : 3, 16, 16);
    box(isOpen ? '#63402f' : '#d9654b', 1, isOpen ? 1 : 4, 14, 4);
    box('#a8433c', 1, 9, 14, 6);
    for (const x of [2, 12]) box('#f7cf55', x, isOpen ? 9 : 4, 2, isOpen ? 6 : 11);
    if (!isOpen) box('#fff8e7', 7, 7, 2, 4);
  },
  { frames: 2, animations: { shut: [0], open: [1] } },
);

export const game = new Game({ controls: MOVES });

const NEW_GAME = { opened: new Set<string>(), map: '', place: { x: 0, y: 0, level: 0 } };
// Games on one host share their storage, so give yours a name of its own.
const slot = new SaveSlot('pivot2d-example-chests', NEW_GAME);

function prepare(scene: Scene): void {
  const { opened } = slot.data;
  for (const { name, map, x, y } of CHESTS) {
    if (!scene.map.url.endsWith(map)) continue;
    const chest = scene.spawn(CHEST, { name, x, y, className: 'chest' });
    if (opened.has(name)) chest.play('open');
    else openWhenNear(chest);
  }

  scene.define('player', (player) => {
    addWalker(player, game.input);
    // A door is a rectangle in Tiled. Its `arrival` names a point in its `map`.
    player.onEnter(({ className, properties: { map, arrival } }) => {
      if (className === 'door') void game.stage.goTo(String(map), String(arrival));
    });
    scene.timers.every(1, () => savePlace(player));
  });
}

function savePlace({ x, y, level }: Entity): void {
  slot.save({ map: game.stage.url, place: { x, y, level } });
}

function openWhenNear(chest: Entity): void {
  const stopWaiting = chest.onUpdate(() => {
    const { player } = game.stage;
    if (!player || !isNear(chest, player, 18)) return;
    stopWaiting();
    slot.update(({ opened }) => ({ opened: opened.add(chest.name) }));
    savePlace(player);

    chest.play('open');
    game.speaker.play(FANFARE);
    addLabel(game, chest, `You found ${chest.name}!`, { color: THEME.accent, seconds: 2 });
    new Particles(chest.scene, { colors: ['gold'], lift: 120, gravity: 300 }).burst(chest, 20);
    if (slot.data.opened.size < CHESTS.length) return;
    showMenu(game, { title: 'You win!', items: [{ label: 'New game', choose: newGame }] });
  });
}

function newGame(): void {
  slot.save(NEW_GAME);
  game.start(VILLAGE);
}

export function start(): void {
  game.onScene(prepare);
  game.onHud((context) => {
    const text = `Chests ${slot.data.opened.size} of ${CHESTS.length}`;
    drawText(context, text, 6, 6, { outline: THEME.ink });
  });
  addPauseMenu(game, [{ label: 'New game', choose: newGame }]);

  const { map, place, opened } = slot.data;
  const canContinue = map !== '' && opened.size < CHESTS.length;
  game.start();
  if (canContinue) void game.stage.goTo(map, place);
  else newGame();
  showMenu(game, {
    title: 'Chests',
    text: 'Search the road north, up to the castle. Close the page whenever you like.',
    items: canContinue
      ? [{ label: 'Continue' }, { label: 'New game', choose: newGame }]
      : [{ label: 'Play' }],
  });
}
