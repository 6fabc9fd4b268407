// What is being said: speech in a box at the bottom, and a cry over the head of whoever made it.
import { drawText, LINE_HEIGHT, textWidth, wrapText } from '../engine/index.ts';
import type { Entity, Point, Size, Speaker } from '../engine/index.ts';
import { COLORS } from './colors.ts';
import { drawFrame, drawPanel } from './panel.ts';
import { EFFECTS } from './sounds.ts';

const LETTERS_A_SECOND = 60;
const CRY_SECONDS = 1.2;

export class Words {
  readonly #speaker: Speaker;
  #speech: { text: string; from?: Entity; seconds: number } | undefined;
  #cry: { text: string; from: Entity; seconds: number } | undefined;

  constructor(speaker: Speaker) {
    this.#speaker = speaker;
  }

  say(text: string, from?: Entity): void {
    this.#speech = { text, from, seconds: 0 };
  }

  hush(talker: Entity): void {
    if (this.#speech?.from === talker) this.#speech = undefined;
  }

  callOut(from: Entity, text: string): void {
    this.#cry = { text, from, seconds: 0 };
  }

  update(seconds: number): void {
    const speech = this.#speech;
    const cry = this.#cry;
    if (cry && (cry.seconds += seconds) > CRY_SECONDS) this.#cry = undefined;
    if (!speech) return;
    const before = speech.seconds * LETTERS_A_SECOND;
    speech.seconds += seconds;
    const letters = speech.seconds * LETTERS_A_SECOND;
    const newSyllable = letters < speech.text.length && letters % 6 < before % 6;
    if (speech.from && newSyllable) this.#speaker.play(EFFECTS.talk);
    // Long enough for a slow reader.
    if (speech.seconds > 2 + speech.text.length / 18) this.#speech = undefined;
  }

  /** `above` gives the place on the HUD over an entity's head, if the entity is in this scene. */
  drawCry(context: CanvasRenderingContext2D, above: (entity: Entity) => Point | undefined): void {
    const place = this.#cry && above(this.#cry.from);
    if (!this.#cry || !place) return;
    const y = place.y - 8 - this.#cry.seconds * 8;
    drawText(context, this.#cry.text, place.x, y, { outline: COLORS.ink, align: 'center' });
  }

  drawSpeech(context: CanvasRenderingContext2D, hud: Size): void {
    if (!this.#speech) return;
    const { text, from, seconds } = this.#speech;
    const indent = from ? 30 : 8;
    const wrapped = wrapText(text, Math.min(hud.width - 16, 260) - indent - 8);
    const width = indent + textWidth(wrapped) + 8;
    const height = Math.max(wrapped.split('\n').length * LINE_HEIGHT + 11, from ? 34 : 0);
    const left = Math.round((hud.width - width) / 2);
    const top = hud.height - height - 18;
    drawPanel(context, left, top, width, height);
    if (from) drawFrame(context, from.sprite.frame, left + 7, top + 5);
    const typed = wrapped.slice(0, seconds * LETTERS_A_SECOND);
    drawText(context, typed, left + indent, top + 7, { color: COLORS.ink });
  }
}
