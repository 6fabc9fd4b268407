// A box in which somebody speaks, letter by letter, and may ask a question.
import { clamp, drawText, isRightToLeft, lettersOf, LINE_HEIGHT } from '../engine/index.ts';
import { overlaps, rect, wrapText, type Rect, type Size, type Sound } from '../engine/index.ts';
import { check, checkGame, checkOptions } from './arguments.ts';
import { Choices } from './choices.ts';
import type { Game } from './game.ts';
import { Interrupted } from './interrupted.ts';
import { whenAwaited } from './scene-hooks.ts';
import type { Screen } from './screens.ts';
import { drawFitted, drawPanel, frameOf, THEME, type Picture } from './theme.ts';

export interface Speech {
  /** The speaker's picture, such as `entity.frame`. A large one is made smaller. */
  portrait?: Picture;
  /** Offered at the end. */
  choices?: readonly string[];
  /** Played every few letters. */
  voice?: Sound;
  /** Does the world move on meanwhile? */
  live?: boolean;
}

/** The page that shows, fitted to one size of the HUD. */
interface Layout {
  hud: Size;
  box: Rect;
  portraitWidth: number;
  letters: string[];
  /** What did not fit, and becomes the next page. */
  rest: string;
}

const LETTERS_PER_SECOND = 60;
const LETTERS_PER_SYLLABLE = 6;
/** Lines on a page. An upright phone has shorter lines, and room for more. */
const LINES = { wide: 3, upright: 5 };
/** HUD pixels. */
const WIDEST = 280;
const PADDING = 7;
const MARGIN = 4;
/** The top right corner belongs to the pause button. */
const CORNER = 26;

/**
 * Shows some pages of text, and turns what is too long into more pages. Resolves, once the player
 * has read them, to the index of the choice that was made, or to 0 if there were none. If it is
 * closed before that, it is rejected with `Interrupted`.
 */
export function say(game: Game, pages: string | string[], speech: Speech = {}): Promise<number> {
  checkGame(game, 'say');
  checkOptions(speech, 'portrait choices voice live', 'say');
  const texts = [pages].flat();
  const { choices = [] } = speech;
  const isText = (it: unknown): boolean => typeof it === 'string';
  check(texts.every(isText), 'say needs a text, or a list of texts', pages);
  check(Array.isArray(choices) && choices.every(isText), 'choices needs a list of texts', choices);
  const answer = new Promise<number>((resolve, reject) => {
    // It waits its turn behind the dialogues that are on top.
    const lastOther = game.screens.findLastIndex((screen) => !(screen instanceof Dialogue));
    game.open(new Dialogue(game, texts, speech, { resolve, reject }), game.screens[lastOther + 1]);
  });
  return whenAwaited(answer, () => game.stage.travelling && game.showScene());
}

interface Caller {
  resolve(choice: number): void;
  reject(error: Error): void;
}

class Dialogue implements Screen {
  readonly live: boolean | undefined;
  readonly inScene = true;
  readonly #game: Game;
  readonly #speech: Speech;
  readonly #choices: Choices;
  readonly #caller: Caller;
  /** The page that is shown, and those to come. */
  readonly #pages: string[];
  #layout: Layout | undefined;
  #typed = 0;
  #hasEnded = false;

  constructor(game: Game, pages: string[], speech: Speech, caller: Caller) {
    this.live = speech.live;
    this.#game = game;
    this.#pages = pages;
    this.#speech = speech;
    this.#choices = new Choices(game, speech.choices?.map((label) => ({ label })) ?? []);
    this.#caller = caller;
  }

  onClose(): void {
    if (!this.#hasEnded) this.#caller.reject(new Interrupted('The dialogue was closed.'));
  }

  update(seconds: number): void {
    const { ui, speaker, display } = this.#game;
    // The pad's Start both confirms and pauses. Here it pauses.
    if (this.#hasEnded || ui.pressed('pause')) return;
    const { voice } = this.#speech;
    const { letters, rest } = this.#layOut(display.hudSize);
    const goesOn = ui.pressed('confirm') || ui.pressed('tap');
    if (this.#typed < letters.length) {
      const before = this.#typed % LETTERS_PER_SYLLABLE;
      this.#typed = goesOn ? letters.length : this.#typed + seconds * LETTERS_PER_SECOND;
      if (voice && this.#typed % LETTERS_PER_SYLLABLE < before) speaker.play(voice);
    } else if (this.#asks(rest)) {
      const choice = this.#choices.update(seconds);
      if (choice !== undefined) this.#end(choice);
    } else if (goesOn && (rest || this.#pages.length > 1)) {
      this.#typed = 0;
      this.#layout = undefined;
      if (rest) this.#pages[0] = rest;
      else this.#pages.shift();
    } else if (goesOn) this.#end(0);
  }

  draw(context: CanvasRenderingContext2D, hud: Size): void {
    const { portrait } = this.#speech;
    const { box: atBottom, portraitWidth, letters, rest } = this.#layOut(hud);
    const top = atBottom.x < CORNER ? CORNER : MARGIN;
    const isAtTop = this.#coversPlayer(atBottom);
    const box = isAtTop ? { ...atBottom, y: top } : atBottom;
    const [right, bottom] = [box.x + box.width, box.y + box.height];
    const inside = rect(box.x + PADDING, box.y + PADDING, portraitWidth, box.height - 2 * PADDING);
    drawPanel(context, box);
    if (portrait) drawFitted(context, portrait, inside);

    const typed = letters.slice(0, this.#typed).join('');
    const align = isRightToLeft(this.#pages[0] ?? '') ? 'right' : 'left';
    const x = align === 'right' ? right - PADDING - MARGIN : box.x + indentFor(portraitWidth);
    drawText(context, typed, x, inside.y, { color: THEME.ink, align });
    if (this.#typed < letters.length) return;
    if (!this.#asks(rest)) {
      return drawText(context, '▼', right - 9, bottom - 10, { color: THEME.edge });
    }
    const list = this.#choices.fit({ width: box.width, height: atBottom.y - top - 2 });
    const y = isAtTop ? bottom + 2 : box.y - list.height;
    this.#choices.draw(context, list, { x: right - list.width, y });
  }

  #asks(rest: string): boolean {
    return !rest && this.#pages.length <= 1 && Boolean(this.#speech.choices?.length);
  }

  /** The window may change size in mid-sentence. */
  #layOut(hud: Size): Layout {
    const last = this.#layout;
    if (last?.hud.width === hud.width && last.hud.height === hud.height) return last;
    const width = Math.min(hud.width - 2 * MARGIN, WIDEST);
    const portrait = this.#portraitSize(Math.min(width, hud.height) / 4);
    const usual = hud.width < hud.height ? LINES.upright : LINES.wide;
    const most = clamp(Math.floor(hud.height / 3 / LINE_HEIGHT), 1, usual);
    const height = Math.max(most * LINE_HEIGHT - 3, portrait.height) + 2 * PADDING;
    const box = rect(
      Math.round((hud.width - width) / 2),
      hud.height - height - MARGIN,
      width,
      height,
    );
    const textRoom = width - indentFor(portrait.width) - PADDING - MARGIN;
    const lines = wrapText(this.#pages[0] ?? '', textRoom).split('\n');
    const letters = lettersOf(lines.slice(0, most).join('\n'));
    const rest = lines.slice(most).join('\n');
    this.#layout = { hud, box, portraitWidth: portrait.width, letters, rest };
    return this.#layout;
  }

  #portraitSize(longestSide: number): Size {
    const { portrait } = this.#speech;
    const { width, height } = portrait ? frameOf(portrait).trim : rect();
    const scale = Math.min(1, longestSide / Math.max(width, height));
    return { width: Math.round(width * scale), height: Math.round(height * scale) };
  }

  #coversPlayer(box: Rect): boolean {
    const bounds = this.#game.stage.player?.bounds;
    if (!bounds) return false;
    const from = this.#game.toHud(bounds);
    const to = this.#game.toHud({ x: bounds.x + bounds.width, y: bounds.y + bounds.height });
    return overlaps(box, rect(from.x, from.y, to.x - from.x, to.y - from.y));
  }

  #end(choice: number): void {
    this.#hasEnded = true;
    // After this frame is drawn, which is when a `say` that follows opens. So the box does not blink.
    queueMicrotask(() => this.#game.close(this));
    this.#caller.resolve(choice);
  }
}

function indentFor(portraitWidth: number): number {
  return PADDING + (portraitWidth && portraitWidth + PADDING);
}
