// A list to choose from, by keys, gamepad, mouse or finger. Menus and dialogue both use it.
import { contains, drawText, rect, type Point, type Rect, type Size } from '../engine/index.ts';
import { drawButton } from './buttons.ts';
import { ChoiceGrid, GAP, PAGER_HEIGHT } from './choice-grid.ts';
import { drawFace } from './face.ts';
import type { Game } from './game.ts';
import { ARROW_WIDTH, BAR_WIDTH, BarDrag, barIn, fractionOf, type Slider } from './slider.ts';
import { drawBar, drawPanel, frameOf, read, THEME } from './theme.ts';
import type { Live, Picture, Text } from './theme.ts';

export interface Choice extends Partial<Slider> {
  label?: Text;
  icon?: Picture;
  enabled?: Live<boolean>;
}

/** Seconds that a new list ignores a button for: at least, at most, and after its last press. */
const GUARD = { shortest: 0.3, longest: 2, afterPress: 0.4 };
/** HUD pixels. */
const LARGEST_ICON = 24;
/** A label with more lines than the screen has room for rolls through them. */
const SECONDS_PER_LINE = 1.5;

export class Choices {
  readonly #game: Game;
  readonly #choices: readonly Choice[];
  readonly #columns: number | undefined;
  #selected: number;
  #seconds = 0;
  /** The ways to choose that the player may still be hammering from before the list appeared. */
  readonly #guarded = new Set(['tap', 'confirm'] as const);
  #lastPointer: Point;
  #drag: BarDrag | undefined;
  /** The last layout, and what it was worked out from. */
  #fitted: { key: string; grid: ChoiceGrid } | undefined;
  /** Where each choice of the page was last drawn, in HUD pixels. */
  readonly #cells = new Map<number, Rect>();

  constructor(game: Game, choices: readonly Choice[], columns?: number) {
    this.#game = game;
    this.#choices = choices;
    this.#columns = columns;
    this.#selected = Math.max(choices.findIndex(isEnabled), 0);
    this.#lastPointer = game.ui.pointer;
  }

  /** Returns the index of the one that was chosen in this step, if any was. */
  update(seconds: number): number | undefined {
    const { ui } = this.#game;
    this.#seconds += seconds;
    this.#liftGuards();
    // A game may take items out of the list while it shows.
    this.#selected = Math.max(Math.min(this.#selected, this.#choices.length - 1), 0);
    if (this.#choices.length === 0) return undefined;
    this.#readArrows();
    const isTapped = this.#readPointer();
    const choice = this.#choices[this.#selected];
    if (!(isTapped || ui.pressed('confirm'))) return undefined;
    if (this.#guarded.has(isTapped ? 'tap' : 'confirm')) return undefined;
    this.#guarded.clear();
    if (!isEnabled(choice)) return undefined;
    this.#game.consumeInput();
    ui.consume();
    if (!isSlider(choice)) return this.#selected;
    if (fractionOf(choice) === undefined) choice.change(1);
    return undefined;
  }

  /** Lays the list out within `room`, and gives the size that it takes. */
  fit(room: Size): ChoiceGrid {
    const choices = this.#choices;
    const sides = choices.map(({ icon }) => (icon ? longerSide(frameOf(icon).trim) : 0));
    const contents = {
      labels: choices.map(labelOf),
      iconSize: Math.min(Math.max(0, ...sides), LARGEST_ICON),
      barWidth: choices.some((it) => fractionOf(it) !== undefined) ? BAR_WIDTH + 4 : 0,
      // Left and right change a slider, so up and down have to reach every choice.
      columns: choices.some(isSlider) ? undefined : this.#columns,
    };
    const key = JSON.stringify([contents, room]);
    if (this.#fitted?.key !== key) this.#fitted = { key, grid: new ChoiceGrid(contents, room) };
    return this.#fitted.grid;
  }

  /** `grid` is what `fit` gave, and `corner` is its top-left. */
  draw(context: CanvasRenderingContext2D, grid: ChoiceGrid, corner: Point): void {
    const [left, top] = [Math.round(corner.x), Math.round(corner.y)];
    const page = Math.floor(this.#selected / grid.perPage);
    const end = Math.min((page + 1) * grid.perPage, this.#choices.length);
    this.#cells.clear();
    for (let index = page * grid.perPage; index < end; index++) {
      const { x, y, width, height } = grid.cellOf(index);
      const cell = rect(left + x, top + y, width, height);
      this.#cells.set(index, cell);
      this.#drawChoice(context, grid, index, cell);
    }
    if (grid.pages < 2) return;

    const y = top + grid.height - PAGER_HEIGHT;
    const turner = (label: string, x: number, step: number): void => {
      const choose = (): void => {
        this.#selected = ((page + step + grid.pages) % grid.pages) * grid.perPage;
      };
      drawButton(this.#game, context, { label, choose, area: rect(x, y, 20, PAGER_HEIGHT - GAP) });
    };
    turner('◀', left + GAP / 2, -1);
    turner('▶', left + grid.width - 20 - GAP / 2, 1);
    const style = { color: THEME.paper, outline: THEME.ink, align: 'center' } as const;
    drawText(context, `${page + 1}/${grid.pages}`, left + grid.width / 2, y + 4, style);
  }

  #readArrows(): void {
    const game = this.#game;
    const step = game.ui.gridStep('left', 'right', 'up', 'down');
    if (!step) return;
    const choice = this.#choices[this.#selected];
    if (game.blocked) game.consumeInput();
    if (step.x && isSlider(choice)) {
      if (isEnabled(choice)) choice.change(step.x);
      return;
    }
    const grid = this.#fitted?.grid ?? this.fit(game.display.hudSize);
    this.#selected = Math.min(grid.neighbourOf(this.#selected, step), this.#choices.length - 1);
  }

  /** Selects what the pointer has moved to, and works sliders. Was a choice tapped? */
  #readPointer(): boolean {
    const { ui, display } = this.#game;
    const [x, y] = [ui.pointer.x / display.zoom, ui.pointer.y / display.zoom];
    const hasMoved = ui.pointer.x !== this.#lastPointer.x || ui.pointer.y !== this.#lastPointer.y;
    this.#lastPointer = ui.pointer;
    if (!ui.held('point')) this.#drag = undefined;
    this.#drag?.moveTo(x);
    const [index, cell] = [...this.#cells].find(([, it]) => contains(it, x, y)) ?? [-1];
    const choice: Choice | undefined = this.#choices[index];
    if (!cell || !choice || this.#drag) return false;
    if (hasMoved || ui.pressed('tap')) this.#selected = index;
    if (!isSlider(choice) || !isEnabled(choice)) return ui.pressed('tap');

    const bar = barIn(cell);
    const hasBar = fractionOf(choice) !== undefined;
    if (hasBar && x >= bar.x && x < bar.x + bar.width) {
      if (ui.pressed('point')) this.#drag = new BarDrag(choice, cell);
      this.#drag?.moveTo(x);
    } else if (ui.pressed('tap')) choice.change(x < cell.x + cell.width / 2 ? -1 : 1);
    return false;
  }

  /** After the first lull in the hammering, the player may go as fast as they like. */
  #liftGuards(): void {
    if (this.#seconds <= GUARD.shortest) return;
    for (const action of this.#guarded) {
      const isCalm = this.#game.ui.secondsSincePress(action) > GUARD.afterPress;
      if (isCalm || this.#seconds > GUARD.longest) this.#guarded.delete(action);
    }
  }

  #drawChoice(
    context: CanvasRenderingContext2D,
    grid: ChoiceGrid,
    index: number,
    cell: Rect,
  ): void {
    const choice = this.#choices[index];
    const { x, y, width, height } = cell;
    const isSelected = index === this.#selected;
    const [lit, unlit] = isEnabled(choice)
      ? [THEME.accent, THEME.paper]
      : [THEME.shade, THEME.disabled];
    drawPanel(context, rect(x + GAP / 2, y, width - GAP, height - GAP), isSelected ? lit : unlit);

    context.save();
    context.globalAlpha = isEnabled(choice) ? 1 : 0.5;
    const color = THEME.ink;
    const arrow = (text: string, left: number): void =>
      drawFace(context, rect(left, y, ARROW_WIDTH, height - GAP), { text, color });
    const inside = rect(x + grid.padding, y + 3, width - 2 * grid.padding, height - GAP - 6);
    const fraction = fractionOf(choice);
    if (fraction !== undefined) {
      drawBar(context, barIn(cell), fraction);
      inside.width -= BAR_WIDTH + 4;
    }
    if (isSlider(choice)) {
      arrow('<', x);
      arrow('>', x + width - ARROW_WIDTH);
    } else if (isSelected && !grid.isGrid) arrow('▶', x);

    const lines = grid.lines[index];
    const starts = Math.max(lines.length - grid.mostLines + 1, 1);
    const first = Math.floor(this.#seconds / SECONDS_PER_LINE) % starts;
    const text = lines.slice(first, first + grid.mostLines).join('\n');
    drawFace(context, inside, { text, icon: choice.icon, color, isStacked: grid.isGrid });
    context.restore();
  }
}

function isEnabled({ enabled = true }: Choice): boolean {
  return read(enabled);
}

function isSlider(choice: Choice): choice is Choice & Slider {
  return Boolean(choice.value && choice.change);
}

function labelOf(choice: Choice): string {
  const label = String(read(choice.label ?? ''));
  const hasWords = choice.value && fractionOf(choice) === undefined;
  return hasWords ? `${label}: ${choice.value?.()}` : label;
}

function longerSide({ width, height }: Size): number {
  return Math.max(width, height);
}
