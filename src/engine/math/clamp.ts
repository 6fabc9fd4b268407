/** `value`, or the nearer limit if it lies outside the two. */
export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
