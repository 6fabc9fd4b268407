// Tiled's transparent colour.
import type { Pixels } from './pixels.ts';
import { channelsOf } from './color.ts';

/** Makes every pixel of one colour, given as #rrggbb, transparent. Each channel may be `slack` off. */
export function clearColor({ data }: Pixels, color: string, slack = 0): void {
  const channels = channelsOf(color);
  const matches = (at: number): boolean => Math.abs(data[at] - channels[at & 3]) <= slack;
  for (let at = 0; at < data.length; at += 4) {
    if (matches(at) && matches(at + 1) && matches(at + 2) && matches(at + 3)) data[at + 3] = 0;
  }
}
