// Everything that is drawn over the scene: the counter, the title, the ending and two buttons.
import { drawText, textWidth, wrapText } from '../engine/index.ts';
import type { Display, Entity, Point, Size, Sprite } from '../engine/index.ts';
import { COLORS } from './colors.ts';
import type { Game } from './game.ts';
import { drawFrame, drawPanel } from './panel.ts';
import { petSprites } from './pets.ts';
import { records, type Pet } from './quest.ts';

/** From the bottom-right corner leftward. */
const BUTTONS = ['fullscreen', 'mute'] as const;
const BUTTON_SIZE = 18;
const LABEL = { outline: COLORS.ink, align: 'center' } as const;

export function drawHud(context: CanvasRenderingContext2D, game: Game): void {
  const { stage, words } = game;
  const pets = stage.scene && petSprites.get(stage.scene);
  game.display.drawHud(context, (hud) => {
    drawButtons(context, hud, game);
    if (!pets) return;
    words.drawCry(context, (entity) => placeAbove(entity, game));
    words.drawSpeech(context, hud);
    if (game.quest.phase === 'searching') drawCounter(context, hud, pets, game);
    drawCard(context, hud, game);
  });
  stage.drawCurtain(context);
  game.input.drawTouchStick(context);
}

/** `pointer` is in canvas pixels. */
export function buttonAt(pointer: Point, display: Display): (typeof BUTTONS)[number] | undefined {
  const fromRight = (display.canvas.width - pointer.x) / display.zoom;
  const fromBottom = (display.canvas.height - pointer.y) / display.zoom;
  return fromBottom < BUTTON_SIZE ? BUTTONS[Math.floor(fromRight / BUTTON_SIZE)] : undefined;
}

function drawButtons(context: CanvasRenderingContext2D, hud: Size, { speaker }: Game): void {
  BUTTONS.forEach((button, place) => {
    const sign = button === 'mute' ? '♪' : '⛶';
    const color = button === 'mute' && speaker.muted ? COLORS.grey : COLORS.paper;
    drawText(context, sign, hud.width - (place + 0.5) * BUTTON_SIZE, hud.height - 12, {
      ...LABEL,
      color,
    });
  });
}

/** Those who are still missing show as shadows. */
function drawCounter(
  context: CanvasRenderingContext2D,
  hud: Size,
  pets: Map<Pet, Sprite>,
  { quest }: Game,
): void {
  const width = pets.size * 17 + 30;
  let x = Math.round((hud.width - width) / 2);
  drawPanel(context, x, 4, width, 23);
  for (const [pet, { frame }] of pets) {
    drawFrame(context, quest.found.includes(pet) ? frame : frame.tinted('#00000050'), x + 4, 7);
    x += 17;
  }
  drawText(context, `${quest.found.length}/${pets.size}`, x + 8, 12, { color: COLORS.ink });
}

function drawCard(context: CanvasRenderingContext2D, hud: Size, { card, quest }: Game): void {
  if (!card) return;
  const [heading, subheading, prompt] =
    card.name === 'title'
      ? [
          'Lost and Found',
          'A small errand in a small village',
          'Walk with WASD or the arrows, or drag',
        ]
      : [
          'All home!',
          `Time ${clock(quest.seconds)}   Best ${clock(records.data.bestSeconds)}`,
          'Press Space or tap to play again',
        ];
  const scale = Math.max(1, Math.min(4, Math.floor((hud.width - 16) / textWidth(heading))));
  const middle = hud.width / 2;
  const height = scale * 7 + 44;
  // The title leaves the view of the square free, and the ending leaves room for the elder's thanks.
  const rest = card.name === 'title' ? hud.height - height - BUTTON_SIZE : BUTTON_SIZE;
  const top = Math.round(rest + (1 - card.shown) * 12);
  context.globalAlpha = card.shown;
  context.fillStyle = `${COLORS.ink}b0`;
  context.fillRect(0, top, hud.width + 1, height);
  drawText(context, heading, middle, top + 9, { ...LABEL, color: COLORS.gold, scale });
  drawText(context, subheading, middle, top + scale * 7 + 17, LABEL);
  const wrapped = wrapText(prompt, hud.width);
  drawText(context, wrapped, middle, top + scale * 7 + 30, { ...LABEL, color: COLORS.sand });
}

function placeAbove(
  { scene, bounds }: Entity,
  { stage, camera, display }: Game,
): Point | undefined {
  if (scene !== stage.scene) return undefined;
  const { x, y } = camera.toScreen({ x: bounds.x + bounds.width / 2, y: bounds.y });
  return { x: x / display.zoom, y: y / display.zoom };
}

function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}
