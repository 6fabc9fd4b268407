// Tints multiply: a layer's by its group's, and an entity's by its layer's.
import { parseColor } from '../assets/frame.ts';

export function multiplyTints(a: string | undefined, b: string | undefined): string | undefined {
  if (!a || !b) return a ?? b;
  const [first, second] = [parseColor(a), parseColor(b)];
  const product = [0, 1, 2, 3].map((at) => Math.round((first[at] * second[at]) / 255));
  return `#${product.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
