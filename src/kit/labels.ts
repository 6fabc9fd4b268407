// Bars and words above heads. They are part of the HUD, so neither a tree nor the night hides them.
import { clamp, drawText, isOnCamera, LINE_HEIGHT, rect } from '../engine/index.ts';
import { textWidth, wrapText } from '../engine/index.ts';
import type { Entity, Scene } from '../engine/index.ts';
import { checkEntity, checkFunction, checkGame, checkOptions } from './arguments.ts';
import type { Game } from './game.ts';
import { drawBar, read, THEME, type Text } from './theme.ts';

interface Tag {
  entity: Entity;
  /** The scene's time at which it goes. It then outlasts its entity, as the points for an enemy do. */
  until?: number;
  /** x and y are the top of the entity's head, in HUD pixels. */
  draw(context: CanvasRenderingContext2D, x: number, y: number): void;
}

/** HUD pixels a second. */
const FLOATING = 10;
const BAR_HEIGHT = 4;

const tagsByScene = new WeakMap<Scene, Set<Tag>>();
const gamesWithTags = new WeakSet<Game>();

/** A bar that shows while `fraction` gives less than 1. Returns a function that takes it away. */
export function addBar(
  game: Game,
  entity: Entity,
  fraction: () => number,
  options: { width?: number; color?: string } = {},
): () => void {
  checkGame(game, 'addBar');
  checkEntity(entity, 'addBar');
  checkFunction(fraction, 'addBar');
  checkOptions(options, 'width color', 'addBar');
  const { width = 16, color = THEME.good } = options;
  return addTag(game, {
    entity,
    draw(context, x, y) {
      const area = rect(x - Math.floor(width / 2), y - BAR_HEIGHT - 1, width, BAR_HEIGHT);
      if (fraction() < 1) drawBar(context, area, fraction(), color);
    },
  });
}

/** With `seconds`, the words float up and go. Returns a function that takes them away. */
export function addLabel(
  game: Game,
  entity: Entity,
  text: Text,
  options: { color?: string; seconds?: number } = {},
): () => void {
  checkGame(game, 'addLabel');
  checkEntity(entity, 'addLabel');
  checkOptions(options, 'color seconds', 'addLabel');
  const { color = THEME.paper, seconds } = options;
  const { scene } = entity;
  const since = scene.time;
  return addTag(game, {
    entity,
    until: seconds === undefined ? undefined : since + seconds,
    draw(context, x, y) {
      // All of it stays on the screen, however near the edge the entity is.
      const { width } = game.display.hudSize;
      const words = wrapText(read(text), width - 4);
      const half = textWidth(words) / 2 + 2;
      const middle = clamp(x, half, width - half);
      const risen = seconds === undefined ? 0 : (scene.time - since) * FLOATING;
      const top = y - BAR_HEIGHT - words.split('\n').length * LINE_HEIGHT - Math.round(risen);
      drawText(context, words, middle, top, { color, outline: THEME.ink, align: 'center' });
    },
  });
}

function addTag(game: Game, tag: Tag): () => void {
  // An arrow function made here would keep `tag`, and so its scene, for as long as the game runs.
  if (!gamesWithTags.has(game)) game.onHud(drawTags.bind(undefined, game));
  gamesWithTags.add(game);
  const tags = tagsByScene.get(tag.entity.scene) ?? new Set();
  tagsByScene.set(tag.entity.scene, tags.add(tag));
  return () => void tags.delete(tag);
}

function drawTags(game: Game, context: CanvasRenderingContext2D): void {
  const { camera, stage } = game;
  const tags = stage.scene && tagsByScene.get(stage.scene);
  if (!tags) return;
  for (const tag of tags) {
    const { bounds, layer, visible, removed } = tag.entity;
    const isOver = tag.until === undefined ? removed : tag.entity.scene.time >= tag.until;
    if (isOver) tags.delete(tag);
    else if (visible && isOnCamera(bounds, camera)) {
      const head = { x: bounds.x + bounds.width / 2, y: bounds.y + clearAbove(tag.entity) };
      const { x, y } = game.toHud(head, camera.forLayer(layer, { x: 0, y: 0 }));
      tag.draw(context, Math.round(x), Math.round(y));
    }
  }
}

/** The clear rows at the top of its picture. Its sprite's frame keeps a tag still as it animates. */
function clearAbove({ sprite, flipY, scaleY, rotation }: Entity): number {
  const { trim, height } = sprite.frame;
  if (rotation !== 0) return 0;
  const isUpsideDown = flipY !== scaleY < 0;
  return (isUpsideDown ? height - trim.y - trim.height : trim.y) * Math.abs(scaleY);
}
