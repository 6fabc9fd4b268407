// The elder asks for help, gives hints, and throws a party when all the animals are home.
import { addLabel, byDevice, drawPanel, drawText, face, Frame } from 'pivot2d';
import { isNear, rect, say, Sprite, THEME, wayTo } from 'pivot2d';
import type { Entity } from 'pivot2d';
import { dance, puffHearts } from './effects.ts';
import { game } from './game.ts';
import { PETS, quest } from './quest.ts';
import { showEnding } from './screens.ts';
import { EFFECTS } from './sounds.ts';

/** Pixels. */
const TALKING_DISTANCE = 30;
const HOW_TO_TALK = { keys: 'Space to talk', pad: 'A to talk', touch: 'Tap to talk' };

export function elder(entity: Entity): void {
  const canTalk = (): boolean =>
    !game.screen && quest.phase !== 'ended' && isNear(entity, game.stage.player, TALKING_DISTANCE);
  showBubble(entity, () => !canTalk() && quest.phase !== 'ended');
  addLabel(game, entity, () => (canTalk() ? byDevice(game, HOW_TO_TALK) : ''));

  entity.onUpdate(() => {
    const { player } = game.stage;
    if (!player || !canTalk()) return;
    face(entity, wayTo(entity, player));
    if (quest.missing.length === 0) void celebrate(entity);
    else if (game.input.pressed('talk')) void askForHelp(entity);
  });
}

function speak(entity: Entity, pages: string[], choices?: string[]): Promise<number> {
  const portrait = entity.sprite.frame;
  return say(game, pages, { portrait, choices, voice: EFFECTS.talk, live: true });
}

async function askForHelp(entity: Entity): Promise<void> {
  const question =
    quest.phase === 'unasked'
      ? 'Oh, thank goodness! My animals have run off, and it will soon be dark. Will you look?'
      : 'Any luck, dear?';
  quest.phase = 'searching';
  const answer = await speak(entity, [question], ['Where are they?', "I'll find them!"]);
  const hints = quest.missing.map((pet) => PETS[pet].hint);
  if (answer === 0) await speak(entity, hints);
}

async function celebrate(entity: Entity): Promise<void> {
  quest.end();
  game.speaker.play(EFFECTS.cheer);
  game.camera.shake(3, 0.5);
  const { entities, timers } = entity.scene;
  const followers = entities.filter(({ className }) => className === 'follower');
  followers.forEach((pet, place) => timers.after(place * 0.2, () => dance(pet)));
  timers.every(0.9, () => puffHearts(entity));
  await speak(entity, ['My darlings! Thank you! There will be pancakes for everyone.']);
  showEnding();
}

/** A bubble over the elder's head. Its sign is custom drawing, sorted in depth with the rest. */
function showBubble(entity: Entity, isShown: () => boolean): void {
  const picture = Frame.paint(13, 13, (context) => drawPanel(context, rect(0, 0, 13, 13)));
  const { x, y, level } = entity;
  const bubble = entity.scene.spawn(new Sprite(picture), { x, y, level, z: entity.height });
  bubble.draw = (context) => {
    const sign = quest.phase === 'unasked' ? '!' : quest.missing.length ? '?' : '♥';
    drawText(context, sign, 0, -10, { color: THEME.bad, align: 'center' });
  };
  bubble.onUpdate(() => {
    bubble.z = entity.height + 2 + Math.sin(entity.scene.time * 4) * 1.5;
    bubble.visible = isShown();
  });
}
