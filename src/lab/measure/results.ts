// Counts the frames that a browser really shows, and puts the counts into words.
import type { Contestant } from './contestants.ts';

/** A rate this near to the display's own is held back by the display. */
const AT_LIMIT = 0.9;
const FEWEST_FRAMES = 3;

/** `rates` are frames a second. */
export interface Row {
  scene: string;
  sprites: number;
  rates: Record<Contestant, number>;
}

export const HEADINGS = ['Scene', 'Sprites', 'Bare loop', 'Plain', 'Default', 'Default ÷ loop'];

/**
 * Frames a second, with one call of `draw` for each. A browser asks for no more frames than it can
 * show, so this includes the graphics card's work, which no timer in a script can see.
 */
export async function frameRate(
  draw: () => void,
  seconds: number,
  stop: AbortSignal,
): Promise<number> {
  let wasHidden = false;
  const onHiding = (): unknown => (wasHidden = true);
  document.addEventListener('visibilitychange', onHiding);
  const nextFrame = async (): Promise<number> => {
    await new Promise(requestAnimationFrame);
    return performance.now();
  };
  const start = await nextFrame();
  let [frames, now] = [0, start];
  for (; !stop.aborted && (now - start < seconds * 1000 || frames < FEWEST_FRAMES); frames++) {
    draw();
    now = await nextFrame();
  }
  document.removeEventListener('visibilitychange', onHiding);
  stop.throwIfAborted();
  // A hidden page is shown no frames, so that count is made again.
  return wasHidden ? frameRate(draw, seconds, stop) : (frames * 1000) / (now - start);
}

/** Could the loop or the default path have shown more frames, on a faster display? */
export function isHeldBack({ rates }: Row, displayRate: number): boolean {
  return Math.max(rates.loop, rates.fast) >= AT_LIMIT * displayRate;
}

export function cellsOf({ scene, sprites, rates }: Row, displayRate: number): string[] {
  const { loop, plain, fast } = rates;
  const ratio = ratioOf(rates, displayRate) ?? 'both at the limit';
  return [scene, `${sprites}`, ...[loop, plain, fast].map((rate) => rate.toFixed(1)), ratio];
}

/** The default path's rate over the loop's. Undefined if the display has held both back. */
function ratioOf({ loop, fast }: Row['rates'], displayRate: number): string | undefined {
  const [loopHeld, fastHeld] = [loop, fast].map((rate) => rate >= AT_LIMIT * displayRate);
  if (loopHeld && fastHeld) return undefined;
  return (fastHeld ? 'at least ' : loopHeld ? 'at most ' : '') + (fast / loop).toFixed(1);
}

/** What the table means, by its best row and its worst. */
export function verdictOn(rows: Row[], displayRate: number): string {
  const gain = ({ rates }: Row): number => rates.fast / rates.loop;
  const [best, ...others] = rows
    .filter(({ rates }) => ratioOf(rates, displayRate))
    .sort((a, b) => gain(b) - gain(a));
  if (!best) return 'The engine and the bare loop both kept up with the display, so neither won.';
  const worst = others.at(-1);
  const times = (row: Row): string =>
    `${ratioOf(row.rates, displayRate)} times as many frames in ${row.scene}`;
  const range = worst
    ? `${times(best)}, its best scene, and ${times(worst)}, its worst`
    : times(best);
  return `Against a bare Canvas2D loop on this computer, the engine showed ${range}. Above 1, the engine is the faster.`;
}

/** As Markdown, which reads well as plain text too. */
export function reportOf(rows: Row[], displayRate: number): string {
  const table = [
    HEADINGS,
    HEADINGS.map(() => '---'),
    ...rows.map((row) => cellsOf(row, displayRate)),
  ];
  return [
    'Pivot2D: frames shown a second, at 1280 x 720',
    '',
    ...table.map((cells) => `| ${cells.join(' | ')} |`),
    '',
    verdictOn(rows, displayRate),
    '',
    `- Display: ${displayRate.toFixed(0)} frames a second, pixel ratio ${devicePixelRatio}`,
    `- Graphics: ${graphicsCard()}`,
    `- Browser: ${navigator.userAgent}`,
    `- Code: ${import.meta.env.DEV ? 'from the dev server' : 'built'}`,
  ].join('\n');
}

/** Only WebGL tells its name. */
function graphicsCard(): string {
  const gl = document.createElement('canvas').getContext('webgl');
  const about = gl?.getExtension('WEBGL_debug_renderer_info');
  return gl && about ? String(gl.getParameter(about.UNMASKED_RENDERER_WEBGL)) : 'not told';
}
