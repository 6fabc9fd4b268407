// Has the student's code checked, and keeps the results.
import { proxy, wrap, type Remote } from 'comlink';
import type { Verdict } from '../../course/exercise.ts';
import { EXERCISES } from '../../course/index.ts';
import type { Compiler } from '../compiler/compiler.ts';
import type { Attempt, Codes, Result } from '../site.ts';
import { openSpare, runInSandbox } from './sandbox.ts';
import {
  assembler,
  fetchFiles,
  handout,
  site,
  startCompilerWorker,
  storage,
  within,
} from './shell.ts';

/** The game's files go first, since they are much smaller. */
export const compiler: Promise<Remote<Compiler>> = handout.then(async (files) => {
  openSpare();
  // The worker takes a while to start, so the types are fetched meanwhile.
  const worker = await startCompilerWorker();
  const types = await fetchFiles('types');
  return new (wrap<{ Compiler: typeof Compiler }>(worker).Compiler)(site.slots, files, types);
});

export const codeOf = (number: number): string =>
  storage.get(`code ${number}`) ?? assembler.slotOf(number).starter;
export const isTouched = (number: number): boolean =>
  codeOf(number) !== assembler.slotOf(number).starter;
export const resultOf = (number: number): Result | undefined => storage.get(`result ${number}`);
export const isSolved = (number: number): boolean => resultOf(number)?.state === 'solved';

/** Is the result about the code as it is now, and from this build of the site? */
export function isFresh(number: number): boolean {
  const result = resultOf(number);
  return result?.code === codeOf(number) && result.revision === site.revision;
}

export function solvedCodes(): Codes {
  const solved = EXERCISES.filter(({ number }) => isSolved(number));
  return Object.fromEntries(solved.map(({ number }) => [number, resultOf(number)?.code]));
}

/** Exercises share files. An unsolved one is left out, so that its mistakes spoil no other. */
export function attemptAt(number: number, code = codeOf(number), others = solvedCodes()): Attempt {
  return { number, codes: { ...others, [number]: code }, post: storage.get('post') };
}

let queue: Promise<unknown> = Promise.resolve();

/** For the editor. Its first question takes a second, so a check that is waiting goes before it. */
export const adviser: Promise<Remote<Compiler>> = compiler.then(() => queue).then(() => compiler);

/** One at a time. `attempt` is asked for when its turn comes. */
export function judgeInTurn(
  attempt: () => Attempt,
): Promise<{ code: string; verdict: Verdict & { script?: string } }> {
  const turn = queue.then(async () => {
    const ready = await compiler;
    const now = attempt();
    const code = now.codes[now.number] ?? '';
    markRunning({ number: now.number, code });
    const verdict = await ready.check(now, proxy(runInSandbox));
    unmark = setTimeout(markRunning, GAME_TRIAL_MS);
    return { code, verdict };
  });
  queue = turn.catch(() => {});
  return turn;
}

export async function check(number: number): Promise<void> {
  const { code, verdict } = await judgeInTurn(() => attemptAt(number));
  // Meanwhile the student may have gone back to code whose result is known.
  if (code !== codeOf(number) && isFresh(number)) return;
  storage.set(`result ${number}`, { ...verdict, code, revision: site.revision });
}

/** Code that got stuck is run again only when it changes, or when the student asks. */
export const isHeld = (number: number): boolean =>
  resultOf(number)?.state === 'stuck' && resultOf(number)?.code === codeOf(number);

// Where sandboxes share the page's process, code can still bring the whole tab down. So the tab notes
// what it is running, and a note that is still there after a reload names the culprit. A duplicated
// tab starts with a copy of the note, so it first asks whether the tab that wrote it is still alive.
const RUNNING = `pivot2d-course running ${location.pathname}`;
const GAME_TRIAL_MS = 2000;
const CRASHED =
  'The page stopped while this code ran, so it is not run again until you change it or press Ctrl+S. Look for something that uses a huge amount of memory.';
const LONGEST_REPLY_MS = 1000;
const tabs = new BroadcastChannel(RUNNING);
const thisTab = Math.random();
let unmark: ReturnType<typeof setTimeout> | undefined;

function markRunning(running?: { number: number; code: string }): void {
  clearTimeout(unmark);
  try {
    sessionStorage.setItem(RUNNING, JSON.stringify({ ...running, tab: thisTab }));
  } catch {
    // With no storage, no code is left to run after a reload.
  }
}

function readNote(): { number?: number; code?: string; tab?: number } {
  try {
    return JSON.parse(sessionStorage.getItem(RUNNING) ?? '{}') ?? {};
  } catch {
    return {};
  }
}

export async function holdCulprit(): Promise<void> {
  const { number, code, tab } = readNote();
  markRunning();
  addEventListener('pagehide', () => markRunning());
  const reply = new Promise<true>((isAlive) => {
    tabs.onmessage = ({ data }) => {
      if (data.asked === thisTab) tabs.postMessage({ alive: thisTab });
      if (tab && data.alive === tab) isAlive(true);
    };
  });
  if (!number || !code || !isTouched(number)) return;
  tabs.postMessage({ asked: tab });
  if (await within(LONGEST_REPLY_MS, reply)) return;
  const verdict: Verdict = { state: 'stuck', message: CRASHED, printed: [], inGame: 'starter' };
  storage.set(`result ${number}`, { ...verdict, code, revision: site.revision });
}
