// Menus: a title, a few words, and things to choose. The title screen, the pause menu and the
// ending are all this one screen.
import { clamp, drawText, LINE_HEIGHT, textWidth, wrapText, type Size } from '../engine/index.ts';
import { SaveSlot } from '../engine/index.ts';
import { check, checkGame, checkOptions } from './arguments.ts';
import { drawButton } from './buttons.ts';
import { Choices, type Choice } from './choices.ts';
import type { Game } from './game.ts';
import type { Screen } from './screens.ts';
import { read, THEME, type Text } from './theme.ts';

export interface MenuItem extends Choice {
  /** Called after the menu has closed. */
  choose?(): unknown;
  /** Keeps the menu open, as a switch does. */
  stay?: boolean;
  /** Opens over this menu, which is there again when that one closes. */
  menu?: Menu;
}

export interface Menu extends Pick<Screen, 'live' | 'playable' | 'closeWith' | 'onClose'> {
  title?: string;
  text?: Text;
  items: readonly MenuItem[];
  /** Makes a grid, which is filled row by row. A narrow screen gets fewer columns. */
  columns?: number;
  /** Lets Escape, the pad's B or a button in the corner close the menu. A function is then called. */
  back?: boolean | (() => unknown);
}

/** A line of the title or of the text. */
interface Line {
  words: string;
  scale: number;
  color: string;
}

/** HUD pixels that a live menu leaves free in the middle of the screen, where the player stands. */
const PLAYERS_ROOM = 40;
const MARGIN = 6;
/** The width that the button in the corner takes, and the widest line of text that reads well. */
const CORNER = 24;
const WIDEST_TEXT = 300;

export function showMenu(game: Game, menu: Menu): Screen {
  checkGame(game, 'showMenu');
  checkOptions(menu, 'title text items columns back live playable closeWith onClose', 'A menu');
  const { items, columns = 1 } = menu;
  checkItems(items, 'showMenu');
  const isCount = Number.isInteger(columns) && columns > 0;
  check(isCount, 'A grid needs a whole number of columns', columns);
  const screen = new MenuScreen(game, menu);
  game.open(screen);
  return screen;
}

export function checkItems(items: readonly MenuItem[], caller: string): void {
  check(Array.isArray(items), `${caller} needs a list of items`, items);
  for (const item of items) {
    const hasFace = item?.label !== undefined || Boolean(item?.icon);
    check(hasFace, 'An item needs a label or an icon', item);
    checkOptions(item, 'label icon choose enabled stay menu value change', 'An item');
    const hasValue = typeof item.value === 'function';
    check(!item.change || hasValue, 'A slider needs a value function', item);
  }
}

/** An item that turns a field on and off: of an object, or of a save. */
export function toggleItem<Field extends string>(
  label: string,
  owner: Record<NoInfer<Field>, boolean> | { readonly data: Record<NoInfer<Field>, boolean> },
  field: Field,
): MenuItem {
  const isOn = (): boolean => Object(owner instanceof SaveSlot ? owner.data : owner)[field];
  check(typeof isOn() === 'boolean', `toggleItem needs true or false in '${field}'`, isOn());
  function choose(): void {
    const change = { [field]: !isOn() };
    if (owner instanceof SaveSlot) owner.save(change);
    else Object.assign(owner, change);
  }
  return { label: () => `${label}: ${isOn() ? 'on' : 'off'}`, choose, stay: true };
}

class MenuScreen implements Screen {
  readonly live: boolean | undefined;
  readonly playable: boolean | undefined;
  readonly closeWith: string | undefined;
  readonly #game: Game;
  readonly #menu: Menu;
  readonly #items: Choices;
  /** Text that is too long for the screen comes in pages. This choice turns them. */
  readonly #more: Choices;
  #page = 0;
  #isLastPage = true;
  /** The pages as they were last worked out, and from what. */
  #paged: { key: string; pages: Line[][] } | undefined;

  constructor(game: Game, menu: Menu) {
    this.live = menu.live;
    this.playable = menu.playable;
    this.closeWith = menu.closeWith;
    this.#game = game;
    this.#menu = menu;
    this.#items = new Choices(game, menu.items, menu.columns);
    this.#more = new Choices(game, [{ label: 'More ▼' }]);
  }

  onClose(): void {
    this.#menu.onClose?.();
  }

  update(seconds: number): void {
    if (this.#canGoBack && this.#game.ui.pressed('back')) return this.#goBack();
    const chosen = (this.#isLastPage ? this.#items : this.#more).update(seconds);
    if (chosen === undefined) return;
    if (!this.#isLastPage) return void this.#page++;
    const item = this.#menu.items[chosen];
    if (item.menu) showMenu(this.#game, { back: true, ...item.menu });
    else if (!item.stay) this.#game.close(this);
    item.choose?.();
  }

  draw(context: CanvasRenderingContext2D, hud: Size): void {
    const pages = this.#pagesFor(hud);
    this.#page = Math.min(this.#page, pages.length - 1);
    this.#isLastPage = this.#page === pages.length - 1;
    const lines = pages[this.#page];
    const banner = MARGIN + heightOf(lines) + MARGIN / 2;
    // With no words above it, the list would reach the button in the corner.
    const above = Math.max(banner, this.#canGoBack ? CORNER : 0);
    const room = { width: hud.width - 4, height: hud.height - above - MARGIN };
    const choices = this.#isLastPage ? this.#items : this.#more;
    const list = choices.fit(room);

    const half = (hud.height - PLAYERS_ROOM) / 2;
    const isSplit = (this.live || this.playable) && Math.max(banner, list.height) <= half;
    const top = Math.round(isSplit ? (half - banner) * 0.6 : (room.height - list.height) / 2);
    const listTop = isSplit ? hud.height - half + (half - list.height) * 0.3 : top + above + 3;
    context.fillStyle = THEME.dim;
    // The HUD's size is rounded down, so the last canvas pixels lie beyond it.
    if (isSplit) context.fillRect(0, top, hud.width + 1, banner);
    else context.fillRect(0, 0, hud.width + 1, hud.height + 1);

    let y = top + MARGIN + 1;
    for (const { words, scale, color } of lines) {
      drawText(context, words, hud.width / 2, y, {
        color,
        scale,
        outline: THEME.ink,
        align: 'center',
      });
      y += scale * LINE_HEIGHT;
    }
    choices.draw(context, list, { x: (hud.width - list.width) / 2, y: listTop });
    if (!this.#canGoBack) return;
    const area = { x: -20, y: 4, width: 16, height: 16 };
    drawButton(this.#game, context, { label: '×', area, choose: () => this.#goBack() });
  }

  get #canGoBack(): boolean {
    return Boolean(this.#menu.back ?? this.closeWith);
  }

  #goBack(): void {
    this.#game.close(this);
    if (typeof this.#menu.back === 'function') this.#menu.back();
  }

  #pagesFor(hud: Size): Line[][] {
    const { title = '', items } = this.#menu;
    const text = read(this.#menu.text ?? '');
    const key = JSON.stringify([title, text, hud]);
    if (this.#paged?.key === key) return this.#paged.pages;

    const width = hud.width - 2 * (this.#canGoBack ? CORNER : MARGIN);
    const fitting = Math.min(width / textWidth(title), hud.height / 5 / LINE_HEIGHT);
    const scale = clamp(Math.floor(fitting), 1, 3);
    const lines = [
      ...linesOf(title, width).map((words) => ({ words, scale, color: THEME.accent })),
      ...linesOf(text, Math.min(width, WIDEST_TEXT)).map((words) => ({
        words,
        scale: 1,
        color: THEME.paper,
      })),
    ];
    // The list keeps the room that it needs, up to about half of the screen.
    const listRoom = { width: hud.width - 4, height: hud.height * 0.55 };
    const list = (items.length > 0 ? this.#items : this.#more).fit(listRoom);
    this.#paged = { key, pages: paginate(lines, hud.height - list.height - 2.5 * MARGIN) };
    return this.#paged.pages;
  }
}

function linesOf(text: string, width: number): string[] {
  return text ? wrapText(text, width).split('\n') : [];
}

function heightOf(lines: Line[]): number {
  return lines.reduce((sum, { scale }) => sum + scale * LINE_HEIGHT, 0);
}

function paginate(lines: Line[], height: number): Line[][] {
  const pages: Line[][] = [[]];
  for (const line of lines) {
    const page = pages[pages.length - 1];
    if (page.length > 0 && heightOf([...page, line]) > height) pages.push([line]);
    else page.push(line);
  }
  return pages;
}

/** The words for the device that the player is using. The keyboard's stand in for any left out. */
export function byDevice(
  game: Game,
  words: { keys: string; pad?: string; touch?: string },
): string {
  checkGame(game, 'byDevice');
  return words[game.ui.device] ?? words.keys;
}
