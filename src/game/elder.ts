// The elder asks for help, gives hints, and throws a party when all the animals are home.
import { drawText, Frame, Sprite, type Entity } from '../engine/index.ts';
import { COLORS } from './colors.ts';
import { dance, puffHearts } from './effects.ts';
import type { Game } from './game.ts';
import { drawPanel } from './panel.ts';
import { PETS } from './quest.ts';
import { EFFECTS } from './sounds.ts';
import { face, isNear, wayTo } from './walking.ts';

/** Pixels. */
const TALKING_DISTANCE = 26;

export function elder(entity: Entity, game: Game): void {
  showBubble(entity, game);
  let wasNear = false;
  entity.onUpdate(() => {
    const { player } = game.stage;
    const near = isNear(entity, player, TALKING_DISTANCE);
    if (near && player) face(entity, wayTo(entity, player));
    if (near && !wasNear && game.quest.phase !== 'ended') talk(entity, game);
    if (!isNear(entity, player, 4 * TALKING_DISTANCE)) game.words.hush(entity);
    wasNear = near;
  });
}

function talk(entity: Entity, game: Game): void {
  const { quest } = game;
  if (quest.missing.length === 0) return celebrate(entity, game);
  const opening =
    quest.phase === 'unasked'
      ? 'Oh, thank goodness! My animals have run off. Will you look for them?'
      : 'Any luck, dear?';
  game.words.say([opening, ...quest.missing.map((pet) => PETS[pet].hint)].join('\n'), entity);
  quest.phase = 'searching';
}

function celebrate(entity: Entity, game: Game): void {
  game.quest.end();
  game.words.say('My darlings! Thank you! There will be pancakes for everyone.', entity);
  game.speaker.play(EFFECTS.cheer);
  game.camera.shake(3, 0.5);
  game.showEnding();
  const { entities, timers } = entity.scene;
  const followers = entities.filter(({ className }) => className === 'follower');
  followers.forEach((pet, place) => timers.after(place * 0.2, () => dance(pet)));
  timers.every(0.9, () => puffHearts(entity));
}

/** A bubble over the elder's head. Its sign is custom drawing, sorted in depth with the rest. */
function showBubble(entity: Entity, game: Game): void {
  const picture = Frame.paint(13, 13, (context) => drawPanel(context, 0, 0, 13, 13));
  const { x, y, level } = entity;
  const bubble = entity.scene.spawn(new Sprite(picture), { x, y, level, z: entity.height });
  bubble.draw = (context) => {
    const sign = game.quest.phase === 'unasked' ? '!' : game.quest.missing.length ? '?' : '♥';
    drawText(context, sign, 0, -10, { color: COLORS.red, align: 'center' });
  };
  bubble.onUpdate(() => {
    bubble.z = entity.height + 2 + Math.sin(entity.scene.time * 4) * 1.5;
    bubble.visible = game.quest.phase !== 'ended';
  });
}
