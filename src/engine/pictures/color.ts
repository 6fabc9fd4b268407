// Colours as numbers, and what a tint and a fill do to a pixel.
import { createOffscreenContext } from './canvas.ts';

/** CSS colours, in the order in which they are applied. */
export interface Colors {
  /** The picture is multiplied by this. */
  readonly tint?: string;
  /** This is mixed into the picture by `fillAmount`, from 0 to 1. */
  readonly fill?: string;
  readonly fillAmount?: number;
  readonly layerTint?: string;
}

/** Any `Colors` come to one tint and then one fill. Channels are red, green and blue, 0 to 255. */
export class Coloring {
  /** The same for colorings that are made from the same colours. */
  readonly key: string;
  readonly tint: number[];
  readonly fill: number[];
  /** How much of the fill is mixed in, from 0 to 1. */
  readonly share: number;
  /** The alpha of the tints, from 0 to 1. `apply` leaves it to the caller. */
  readonly opacity: number;
  /** Will it soon give way to another, as in a fade? Then it is not worth a copy of a picture. */
  isChanging = false;
  /** What every opaque pixel becomes, if the fill hides the picture, as in a flash. Otherwise 0. */
  readonly solid: number;
  /** For each channel a factor, and a term to add for each unit of alpha, in 16.16 fixed point. */
  readonly #times: Rgb;
  readonly #plus: Rgb;

  constructor({ tint, fill, fillAmount = 1, layerTint }: Colors) {
    const [own, mixed, layer] = [tint, fill, layerTint].map((it) => (it ? parseColor(it) : WHITE));
    const share = fill && fillAmount > 0 ? (Math.min(fillAmount, 1) * mixed[3]) / 255 : 0;
    this.key = `${tint} ${share && fill} ${share} ${layerTint}`;
    this.tint = RGB.map((at) => (own[at] * layer[at]) / 255);
    this.fill = RGB.map((at) => (mixed[at] * layer[at]) / 255);
    this.share = share;
    this.opacity = (own[3] * layer[3]) / 255 ** 2;
    this.#times = inFixedPoint(this.tint, 1 - share);
    this.#plus = inFixedPoint(this.fill, share);
    this.solid = share === 1 ? this.apply(-1) : 0;
  }

  /** Colours one premultiplied pixel: alpha, blue, green and red, from the top byte down. */
  apply(pixel: number): number {
    const times = this.#times;
    const plus = this.#plus;
    const alpha = pixel >>> 24;
    const red = Math.imul(pixel & 255, times.red) + Math.imul(alpha, plus.red);
    const green = Math.imul((pixel >> 8) & 255, times.green) + Math.imul(alpha, plus.green);
    const blue = Math.imul((pixel >> 16) & 255, times.blue) + Math.imul(alpha, plus.blue);
    return (
      (pixel & 0xff000000) |
      ((blue + 0x8000) & 0xff0000) |
      (((green + 0x8000) >> 8) & 0xff00) |
      ((red + 0x8000) >> 16)
    );
  }

  /** The same for a run of opaque pixels, in place. */
  applyToRun(pixels: Int32Array, start: number, end: number): void {
    const { solid } = this;
    if (solid) for (let at = start; at < end; at++) pixels[at] = solid;
    else for (let at = start; at < end; at++) pixels[at] = this.apply(pixels[at]);
  }
}

type Rgb = Record<'red' | 'green' | 'blue', number>;

function inFixedPoint([red, green, blue]: number[], share: number): Rgb {
  const fixed = (channel: number): number => Math.round((channel * share * 65536) / 255) | 0;
  return { red: fixed(red), green: fixed(green), blue: fixed(blue) };
}

const WHITE = [255, 255, 255, 255];
const RGB = [0, 1, 2];
const HEX = /^#([\da-f]{2}){3,4}$/i;
/** A canvas ignores a colour that it does not know, and keeps the one that it had. */
const UNSET = 'rgba(1, 2, 3, 0)';
let reader: OffscreenCanvasRenderingContext2D | undefined;

/** Red, green, blue and alpha of a CSS colour. Throws for one that the browser does not know. */
export function parseColor(color: string): number[] {
  if (HEX.test(color)) return channelsOf(color);
  const context = (reader ??= createOffscreenContext());
  context.fillStyle = UNSET;
  const unset = context.fillStyle;
  context.fillStyle = color;
  // A canvas gives most colours back in one of these two forms, which saves reading a pixel.
  const known = String(context.fillStyle);
  if (known === unset) {
    throw new RangeError(
      `"${color}" is not a CSS colour. Write one like 'lightblue' or '#add8e6'.`,
    );
  }
  if (HEX.test(known)) return channelsOf(known);
  const parts = /^rgba\((\d+), (\d+), (\d+), ([\d.]+)\)$/.exec(known)?.map(Number);
  if (parts) return [parts[1], parts[2], parts[3], parts[4] * 255];
  context.clearRect(0, 0, 1, 1);
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data];
}

/** The tint of a layer inside a tinted group. Both are #rrggbb or #rrggbbaa. */
export function multiplyTints(a: string | undefined, b: string | undefined): string | undefined {
  if (!a || !b) return a ?? b;
  const other = channelsOf(b);
  const product = channelsOf(a).map((channel, at) => Math.round((channel * other[at]) / 255));
  return `#${product.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** Of #rrggbb or #rrggbbaa. */
export function channelsOf(color: string): number[] {
  return [1, 3, 5, 7].map((at) => parseInt(color.slice(at, at + 2) || 'ff', 16));
}

/** Red, green and blue of a CSS colour that is laid over black, as a background is. */
export function overBlack(color: string): number[] {
  const channels = parseColor(color);
  return RGB.map((at) => Math.round((channels[at] * channels[3]) / 255));
}

export function cssOf(channels: readonly number[], alpha = 1): string {
  return `rgba(${channels.map(Math.round).join()},${alpha})`;
}
