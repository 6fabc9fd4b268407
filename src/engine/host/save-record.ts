// A save as text: JSON of the form { version, data }. Values that JSON would lose are written as
// { "$saved": kind, "value": … }.

export type Saved = Record<string, unknown>;

const TYPED_ARRAYS: Record<string, { from(numbers: number[]): unknown }> = {
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};

/** Throws for a value that would not come back the same, and names its field. */
export function writeRecord(version: number, data: object): string {
  return JSON.stringify({ version, data: toJson(data, '', []) });
}

/** `field` is the way to this value, such as "bag[2].name". `owners` are the objects on that way. */
function toJson(value: unknown, field: string, owners: unknown[]): unknown {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  if (typeof value === 'number') return { $saved: 'Number', value: String(value) };
  if (typeof value === 'bigint') return { $saved: 'BigInt', value: String(value) };
  if (value === undefined) return { $saved: 'Undefined' };
  if (owners.includes(value))
    throw cannotSave(field, 'it contains itself. Save an id in its place.');

  const path = [...owners, value];
  const kind = kindOf(value);
  if (kind === 'Date') return { $saved: kind, value: toJson(Number(value), field, path) };
  if (kind === 'Array') {
    return Array.from(value as unknown[], (item, at) => toJson(item, `${field}[${at}]`, path));
  }
  if (kind === 'Set' || kind === 'Map' || kind in TYPED_ARRAYS) {
    return { $saved: kind, value: toJson([...(value as Iterable<unknown>)], field, path) };
  }
  if (!isPlainObject(value)) {
    const what =
      typeof value === 'object'
        ? `an object of class ${value.constructor?.name}`
        : `a ${typeof value}`;
    throw cannotSave(field, `it is ${what}. Save plain data from it, such as { id, x, y }.`);
  }
  if ('$saved' in value) throw cannotSave(field, 'it has a field named $saved. Rename that.');
  const json = { ...value };
  for (const key of Object.keys(json)) {
    // JSON leaves out a field that is undefined.
    if (json[key] !== undefined) json[key] = toJson(json[key], fieldIn(field, key), path);
  }
  return json;
}

/** Throws for a change that `withDefaults` would put the default in place of. */
export function checkKinds(defaults: Saved, changes: Saved, owner = ''): void {
  for (const key in defaults) {
    const [usual, value, field] = [defaults[key], changes[key], fieldIn(owner, key)];
    // These two are the way to ask for the default.
    if (value === undefined || value === null) continue;
    if (!canStandIn(value, usual)) {
      const kinds = `it is of type ${kindOf(value)}, but its default is of type ${kindOf(usual)}`;
      throw cannotSave(field, `${kinds}. Give both the same type, or make the default null.`);
    }
    if (isPlainObject(usual)) checkKinds(usual, value as Saved, field);
  }
}

function fieldIn(owner: string, key: string): string {
  return owner ? `${owner}.${key}` : key;
}

function cannotSave(field: string, reason: string): TypeError {
  return new TypeError(`${field ? `The field "${field}"` : 'This'} cannot be saved: ${reason}`);
}

/** As { … } makes it, and not an object of a class. */
function isPlainObject(value: unknown): value is Saved {
  return (
    kindOf(value) === 'Object' &&
    !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype)
  );
}

/** Undefined if the text is missing or damaged. */
export function readRecord(text = ''): { version: number; data: Saved } | undefined {
  try {
    // A reviver makes parsing several times slower, and most saves need none.
    const record = JSON.parse(text, text.includes('$saved') ? revive : undefined);
    return typeof record.version === 'number' && kindOf(record.data) === 'Object'
      ? record
      : undefined;
  } catch {
    return undefined;
  }
}

function revive(_key: string, plain: Saved | null): unknown {
  const { $saved: kind, value } = (plain ?? {}) as { $saved: string; value: never };
  if (kind === 'Date') return new Date(value);
  if (kind === 'Set') return new Set(value);
  if (kind === 'Map') return new Map(value);
  if (kind === 'BigInt') return BigInt(value);
  if (kind === 'Number') return Number(value);
  if (kind === 'Undefined') return undefined;
  return Object.hasOwn(TYPED_ARRAYS, kind) ? TYPED_ARRAYS[kind].from(value) : plain;
}

/** `stored`, with a copy of the default wherever it has nothing that can stand in for one. */
export function withDefaults<Value>(defaults: Value, stored: unknown): Value {
  if (!canStandIn(stored, defaults)) return structuredClone(defaults);
  if (kindOf(defaults) !== 'Object') return stored as Value;
  const filled = { ...(stored as Value) };
  for (const key in defaults) filled[key] = withDefaults(defaults[key], filled[key]);
  return filled;
}

function canStandIn(stored: unknown, defaults: unknown): boolean {
  if (stored === undefined) return false;
  if (defaults === undefined || defaults === null) return true;
  if (typeof defaults === 'object') return kindOf(stored) === kindOf(defaults);
  // Plain JSON has null in place of Infinity.
  if (stored === null) return typeof defaults !== 'number' || Number.isFinite(defaults);
  return typeof stored !== 'object';
}

/** Such as 'Object', 'Array', 'Set' or 'Null'. */
function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}
