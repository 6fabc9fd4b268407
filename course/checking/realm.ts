// The realm is the set of globals that a check shares with the answer. This makes it the same in Node
// and in a browser, and keeps the answer from changing what the check relies on.
import type { Bench, Check } from '../exercise.ts';
import type { AnswerScript } from './load.ts';
import { runCheck, type Job } from './run.ts';

const FROZEN =
  `Object Function Array String Number Boolean Math JSON Reflect Symbol Proxy RegExp Map
  Set WeakMap Uint8Array Uint8ClampedArray Uint32Array Int32Array`.split(/\s+/);
/** These run code later, reach the network, or exist in only one of the two places. */
const HIDDEN =
  `FinalizationRegistry Atomics SharedArrayBuffer WebAssembly fetch XMLHttpRequest WebSocket
  EventSource importScripts Worker setTimeout setInterval`.split(/\s+/);

/**
 * It changes the globals for good, so call it only in a realm that is thrown away. It gives the
 * function that runs the check: a `Job` goes in as JSON, and an `Outcome` comes out as JSON.
 */
export function closeRealm(
  check: Check,
  pictures: Bench['pictures'],
): (answers: AnswerScript, job: string) => string {
  for (const name of HIDDEN) fix(name, undefined);
  fix('structuredClone', deepCopy);
  fix('performance', { now: Date.now });
  for (const name of FROZEN) {
    const builtIn = Reflect.get(globalThis, name);
    fix(name, Object.freeze(builtIn));
    freezeChain(builtIn.prototype);
  }
  // An error sets its own `name`, which a frozen prototype would forbid.
  fix('Error', Object.freeze(Error));
  for (const iterable of [[], '', new Map(), new Set()]) {
    freezeChain(Object.getPrototypeOf(iterable[Symbol.iterator]()));
  }
  return (answers, json) => {
    const job: Omit<Job, 'script'> = JSON.parse(json);
    return JSON.stringify(runCheck(check, answers, { ...job, pictures }));
  };
}

function fix(name: string, value: unknown): void {
  Object.defineProperty(globalThis, name, { value, writable: false, configurable: false });
}

function freezeChain(prototype: object | null | undefined): void {
  if (prototype) freezeChain(Object.getPrototypeOf(Object.freeze(prototype)));
}

/** As much of `structuredClone`, which is no part of the language, as an answer may want. */
function deepCopy(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(deepCopy);
  if (ArrayBuffer.isView(value)) return (value as Uint8Array).slice();
  if (value instanceof Set) return new Set([...value].map(deepCopy));
  if (value instanceof Map) return new Map([...value].map(deepCopy) as [unknown, unknown][]);
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, deepCopy(field)]));
}
