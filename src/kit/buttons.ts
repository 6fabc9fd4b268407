// Buttons on the screen: round ones for a thumb to hold, and boxes to click.
import { contains, grown, rect, wrapText, type Rect, type Size } from '../engine/index.ts';
import { check, checkGame, checkOptions, isPoint } from './arguments.ts';
import { drawFace } from './face.ts';
import type { Game } from './game.ts';
import { worksUnder } from './screens.ts';
import { drawPanel, read, THEME, type Live, type Picture, type Text } from './theme.ts';

/** Places are in HUD pixels. A negative x or y counts from the right or from the bottom. */
export type Button<Action extends string = string> = {
  /** What it holds down. With `choose`, the action's keys choose the button. */
  action?: Action | 'pause';
  /** Called when it is clicked or tapped. */
  choose?(): unknown;
  label?: Text;
  icon?: Live<Picture | undefined>;
  selected?: Live<boolean>;
  enabled?: Live<boolean>;
  /** Shows it to players with keys or a gamepad too. A box or a button with `choose` has this. */
  always?: boolean;
} & ({ area: Rect | ((hud: Size) => Rect) } | { x: number; y: number; radius?: number });

/** HUD pixels around a round button that still press it, since a thumb hides what it covers. */
const REACH = 4;
const PADDING = 3;
const OPTIONS = 'area x y radius action choose label icon selected enabled always';

/** It shows while no screen blocks the game. Returns a function that takes it away. */
export function addButton<Action extends string>(
  game: Game<Action>,
  button: Button<NoInfer<Action>>,
): () => void {
  checkGame(game, 'addButton');
  checkOptions(button, OPTIONS, 'addButton');
  const { action, choose, always = 'area' in button || choose !== undefined } = button;
  const need = 'addButton needs an area { x, y, width, height }, or an x and a y';
  const area = areaOf(button, game.display.hudSize);
  check(isPoint(area) && area.width > 0 && area.height > 0, need, button);
  check(
    Boolean(action) || typeof choose === 'function',
    'addButton needs an action or choose',
    button,
  );
  if (action && !(action in game.ui.bindings)) game.checkAction(action, "A button's action");
  return game.onHud((context) => {
    const isInUse = !game.blocked || worksUnder(game.screen, action);
    if (isInUse && (always || game.ui.device === 'touch')) drawButton(game, context, button);
  });
}

/** Draws a button that works until the next frame. Call it from a screen's `draw`, or from a HUD. */
export function drawButton(game: Game, context: CanvasRenderingContext2D, button: Button): void {
  checkGame(game, 'drawButton');
  const { display, ui } = game;
  const area = areaOf(button, display.hudSize);
  const isBox = 'area' in button;
  const isEnabled = read(button.enabled ?? true);
  const reach = grown(area, isBox ? 0 : REACH);
  const { zoom } = display;
  const onCanvas = rect(reach.x * zoom, reach.y * zoom, reach.width * zoom, reach.height * zoom);
  // A disabled button still takes the click, so that the world behind it does not.
  const choose = isEnabled ? button.choose : undefined;
  const action = button.action ?? `button at ${area.x}, ${area.y}`;
  game.buttons.push({ action, area: onCanvas, choose, clicks: Boolean(choose) || !isEnabled });

  const isHeld = game.inputs.some((input) => action in input.bindings && input.held(action));
  const isLit = isEnabled && (read(button.selected ?? false) || isHeld);
  const isUnderMouse = ui.hovering && contains(onCanvas, ui.pointer.x, ui.pointer.y);
  const isHovered = isEnabled && isUnderMouse;
  const inside = grown(area, -PADDING);
  const label = read(button.label ?? '');
  const icon = read(button.icon);
  context.save();
  if (isBox) {
    const resting = isEnabled ? THEME.paper : THEME.disabled;
    drawPanel(context, area, isLit ? THEME.accent : isHovered ? THEME.hover : resting);
  } else {
    context.globalAlpha = isHovered ? 0.8 : 0.55;
    drawDisc(context, area, isLit ? THEME.accent : THEME.ink);
    // The disc shows on light ground, and the ring on dark.
    drawDisc(context, grown(area, -1), THEME.paper, 1);
  }
  context.globalAlpha = isEnabled ? 1 : 0.5;
  drawFace(context, inside, {
    text: isBox ? wrapText(label, inside.width) : label,
    icon,
    color: isBox ? THEME.ink : THEME.paper,
    isStacked: area.width < 2 * area.height,
  });
  context.restore();
}

function areaOf(button: Button, hud: Size): Rect {
  const across = (x: number): number => (x < 0 ? hud.width + x : x);
  const down = (y: number): number => (y < 0 ? hud.height + y : y);
  if (!('area' in button))
    return grown(rect(across(button.x), down(button.y)), button.radius ?? 18);
  const area = typeof button.area === 'function' ? button.area(hud) : button.area;
  return { ...area, x: Math.round(across(area?.x)), y: Math.round(down(area?.y)) };
}

/** Row by row, so that its edge is made of pixels like the art's. A `thickness` makes it a ring. */
function drawDisc(
  context: CanvasRenderingContext2D,
  { x, y, width }: Rect,
  color: string,
  thickness = width / 2,
): void {
  const radius = width / 2;
  context.fillStyle = color;
  for (let row = 0; row < width; row++) {
    const [outer, inner] = [radius, radius - thickness].map((it) =>
      Math.round(Math.sqrt(Math.max(it ** 2 - (row + 0.5 - radius) ** 2, 0))),
    );
    context.fillRect(x + radius - outer, y + row, outer - inner, 1);
    context.fillRect(x + radius + inner, y + row, outer - inner, 1);
  }
}
