// Checks of what a game passes in. Vite does not check types, so a mistake would otherwise be
// ignored, or fail far from its cause. These throw at once, so the error names the game's line.

/** `need` completes the sentence, as in 'say needs a text'. */
export function check(isRight: boolean, need: string, given: unknown): void {
  if (!isRight) throw new TypeError(`${need}, but it was given ${describe(given)}.`);
}

export function checkFunction(given: unknown, caller: string): void {
  if (typeof given === 'function') return;
  throw new TypeError(
    `${caller} needs a function, but it was given ${describe(given)}. ` +
      'Pass the function itself, with no () after its name.',
  );
}

/** Refuses a misspelt option. `known` has the right names, with spaces between them. */
export function checkOptions(given: object, known: string, caller: string): void {
  const names = known.split(' ');
  const isObject = typeof given === 'object' && given !== null;
  check(isObject, `${caller} needs { ${names.join(', ')} }`, given);
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) throw unknownName(`${caller} has no option`, unknown, names);
}

/** `lack` starts the sentence, as in 'This input has no action'. */
export function unknownName(lack: string, name: unknown, names: readonly string[]): TypeError {
  return new TypeError(`${lack} ${describe(name)}. It has: ${names.join(', ') || 'none'}.`);
}

/** A value as an error message shows it. */
export function describe(given: unknown): string {
  if (given instanceof Promise) return 'a promise. Put await before it';
  if (Array.isArray(given)) return `the list [${given.slice(0, 4).map(describe).join(', ')}]`;
  if (typeof given === 'function') return 'a function';
  if (typeof given === 'string') return `'${given}'`;
  if (typeof given !== 'object' || !given) return String(given);
  const fields = Object.entries(given).slice(0, 4);
  const shown = fields.map(([key, it]) => `${key}: ${Object(it) === it ? '…' : describe(it)}`);
  return `{ ${shown.join(', ')} }`;
}
