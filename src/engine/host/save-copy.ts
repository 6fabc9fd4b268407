// The copy that `slot.data` gives. A change to it is not saved, so it must not pass in silence.
import { writeRecord } from './save-record.ts';

/** Copies `saved`. Setting a field of the copy throws. `latest` gives what is saved by then. */
export function guardCopy<Data extends object>(saved: Data, latest: () => Data): Data {
  const copy = structuredClone(saved);
  for (const [field, value] of Object.entries(copy)) {
    const set = (): never => {
      throw new TypeError(lost(field));
    };
    Object.defineProperty(copy, field, { get: () => value, set });
    if (!import.meta.env?.DEV || typeof value !== 'object') continue;
    // A game may keep a list from the copy, and change it later. So only a change that is made at
    // once and then not saved is reported, as in `slot.data.bag.pop()`.
    queueMicrotask(() => {
      const isKept = (data: Data): boolean => textOf(Reflect.get(data, field)) === textOf(value);
      if (!isKept(saved) && !isKept(latest())) console.error(lost(field));
    });
  }
  return copy;
}

function lost(field: string): string {
  return `slot.data is a copy, so this change to "${field}" is not saved. Write slot.save({ ${field}: … }).`;
}

/** Undefined for what no save can hold. */
function textOf(value: unknown): string | undefined {
  try {
    return writeRecord(0, { value });
  } catch {
    return undefined;
  }
}
