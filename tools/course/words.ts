// Lays text out for a terminal or a comment.

export function indent(text: string, by = '  '): string {
  return text.replace(/^(?=.)/gm, by);
}

/** Breaks each line that is longer than `width` at spaces. */
export function wrap(text: string, width: number): string {
  return text.replace(new RegExp(`^.{${width + 1},}$`, 'gm'), (line) =>
    `${line} `.replace(new RegExp(`(.{1,${width}}) `, 'g'), '$1\n').trimEnd(),
  );
}

/** As in "1, 2 and 4". */
export function listOf(items: readonly (string | number)[]): string {
  return new Intl.ListFormat('en-GB').format(items.map(String));
}

/** As in "exercise 12" or "exercises 1 and 4". A bare number would be read as a count. */
export function exercisesCalled(numbers: readonly number[]): string {
  return `${numbers.length === 1 ? 'exercise' : 'exercises'} ${listOf(numbers)}`;
}
