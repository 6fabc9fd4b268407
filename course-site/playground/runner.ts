// Compiles the project, runs it in the sandbox, and shows what it prints.
import { wrap, type Remote } from 'comlink';
import { EXERCISES } from '../../course/index.ts';
import settings from '../../course/settings.ts';
import { element } from '../../src/debug/dom.ts';
import { decode } from '../../tools/course/work.ts';
import type { Compiled, GameCompiler } from '../compiler/game-compiler.ts';
import { byId, fetchScript, handout, site, startCompilerWorker, storage } from '../page/shell.ts';
import type { Line } from '../player/messages.ts';
import { Player } from '../player/player.ts';
import { servedFiles } from '../player/served.ts';
import type { Answers } from '../sandbox/answers.ts';
import type { Bytes } from '../site.ts';
import { isCode, MAIN_FILE, nameOf, type PlaygroundSite } from './project.ts';

const MOST_SHOWN_LINES = 300;
/** The tab notes here that a game is starting. A note that outlasts the page means that it crashed. */
const STARTING = 'pivot2d-playground starting';
const TRIAL_MS = 5000;

export async function startCompiler(...given: Bytes[]): Promise<Remote<GameCompiler>> {
  const worker = wrap<{ GameCompiler: typeof GameCompiler }>(await startCompilerWorker());
  return new worker.GameCompiler((site as PlaygroundSite).engineNames, given[0], given[1]);
}

export const sourcesIn = (files: Bytes): Map<string, string> =>
  new Map([...files].filter(([path]) => isCode(path)).map(([path, it]) => [path, decode(it)]));

export class Runner {
  onOpen: (path: string, line: number) => void = () => {};
  /** A stranger's program could read the student's functions, so it does not get them. */
  isStranger = false;
  /** Has the game's last run had an error? */
  hasFailed = false;
  /** Apart from the editor's, so that the game never waits for the types to be checked. */
  readonly compiler = startCompiler();
  readonly #player = new Player(byId('game'));
  readonly #console = byId('console');
  #modules: Compiled['modules'] = {};
  #paths: string[] = [];
  #turn = 0;
  #trial: ReturnType<typeof setTimeout> | undefined;
  #hasCrashed = noteStarting(false);

  constructor() {
    this.#player.onPrint = (line) => {
      if (!line.isError) return this.#print(line);
      this.#showFailure('The game had an error. It is printed below.');
      this.#print({ ...line, text: line.text + adviceOnPath(line.text, this.#paths) });
    };
    addEventListener('pagehide', () => noteStarting(false));
  }

  /** Call before running another project. */
  forget(): void {
    this.#turn++;
    this.#player.stop();
    this.#player.memory = {};
    this.#console.replaceChildren();
  }

  /** The player stays where they are, unless it is `fromStart`. Code with a mistake is not run. */
  async run(files: Bytes, fromStart = false): Promise<void> {
    if (this.#hasCrashed) {
      this.#hasCrashed = false;
      const text =
        'The page stopped as the game started. It runs again at your next edit, or on Ctrl+S.';
      return this.#print({ text, isError: true, stack: '' });
    }
    const turn = ++this.#turn;
    const [{ modules, mistake }, script, shared] = await Promise.all([
      this.compile(files, true),
      fetchScript('game'),
      handout,
    ]);
    if (turn !== this.#turn) return;
    this.#console.replaceChildren();
    this.#showFailure(mistake && 'The code has a mistake, so it was not run.');
    this.#paths = [...files.keys(), ...shared.keys()];
    if (mistake)
      return this.#print(
        { text: mistake.text, isError: true, stack: '' },
        `${mistake.file}:${mistake.line}`,
      );

    this.#modules = modules;
    if (fromStart) this.#player.memory.place = undefined;
    noteStarting(true);
    clearTimeout(this.#trial);
    this.#trial = setTimeout(() => noteStarting(false), TRIAL_MS);
    try {
      this.#player.play(script, { modules, files: servedFiles(new Map([...shared, ...files])) });
    } catch (error) {
      this.#print({ text: String(error), isError: true, stack: '' });
    }
  }

  /** All the modules of the game, with the engine and the student's functions. */
  async compile(files: Bytes, isDev: boolean): Promise<Compiled> {
    const [compiler, pivot2d] = await Promise.all([
      this.compiler,
      fetchScript(isDev ? 'engine' : 'release'),
    ]);
    const compiled = await compiler.compile(sourcesIn(files), isDev);
    const main = `import { useAnswers } from 'pivot2d';
useAnswers(${JSON.stringify(this.#answers())}, (number, why) => console.error(\`Exercise \${number} stopped: \${why}\`));
await import('${MAIN_FILE}');`;
    return { ...compiled, modules: { main, pivot2d, ...compiled.modules } };
  }

  /** Whose functions the engine runs on. */
  describeEngine(): string {
    if (settings.finishedEngine) return 'Runs on the finished engine.';
    const solved = Object.keys(this.#answers()).length;
    if (solved === EXERCISES.length) return 'Runs on your own functions, all solved.';
    const whose = this.isStranger
      ? 'A shared game runs on the starters'
      : `Runs on your functions: ${solved} of ${EXERCISES.length} solved`;
    return `${whose}, so it may be slow or draw things out of order.`;
  }

  focus(): void {
    this.#player.focus();
  }

  #showFailure(text = ''): void {
    this.hasFailed = text !== '';
    Object.assign(byId('stale'), { textContent: text, hidden: !text });
    // Good news from before would now mislead.
    if (text) document.querySelector('#notice-files.good')?.remove();
  }

  #answers(): Answers {
    return this.isStranger || settings.finishedEngine ? {} : storage.solvedAnswers(site.revision);
  }

  #print({ text, isError, stack }: Line, place?: string): void {
    const list = this.#console;
    const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 4;
    const last = list.lastElementChild as HTMLElement | null;
    if (last?.firstChild?.textContent === text) {
      last.dataset.count = String(Number(last.dataset.count ?? 1) + 1);
      return;
    }
    const row = element('p', { className: isError ? 'error' : '' }, text);
    list.append(row);
    if (list.childElementCount > MOST_SHOWN_LINES) list.firstElementChild?.remove();
    if (isAtEnd) list.scrollTop = list.scrollHeight;
    if (place) this.#addLink(row, place);
    if (!stack) return;
    void this.compiler.then(async (compiler) => {
      const found = await compiler.placeOf(stack, this.#modules);
      if (found) this.#addLink(row, found);
    });
  }

  /** `place` is "file:line". */
  #addLink(row: HTMLElement, place: string): void {
    const [path, line] = place.split(':');
    const onclick = (): void => this.onOpen(path, Number(line));
    row.append(' ', element('button', { onclick }, place.replace('src/game/', '')));
  }
}

/** For an error that names a file which the project lacks. The engine's advice is for a computer. */
function adviceOnPath(error: string, paths: string[]): string {
  const [, named] =
    /^\w*Error: ([^:\n]+\.\w+):/.exec(error) ?? /^([^:\n]+\.\w+):/.exec(error) ?? [];
  if (!named || paths.includes(`public/${named}`)) return '';
  const stemOf = (path: string): string => nameOf(path).toLowerCase().split('.')[0];
  const near = paths.find((path) => path.startsWith('public/') && stemOf(path) === stemOf(named));
  return near
    ? `\nDid you mean '${near.slice('public/'.length)}'?`
    : '\nHere, public/ is the list under Art. Click a file there, or Browse the art, for its path.';
}

/** Gives what the note said before. */
function noteStarting(isStarting: boolean): boolean {
  try {
    const before = sessionStorage.getItem(STARTING);
    sessionStorage.setItem(STARTING, String(isStarting));
    return before === 'true';
  } catch {
    return false;
  }
}
