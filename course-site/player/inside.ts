// The sandbox's script. It gives a game what its page would have, and then runs it.
import { printedLine } from '../../course/checking/expect.ts';
import { element } from '../../src/debug/dom.ts';
import { restWhileUnfocused, serveFiles } from '../sandbox/surroundings.ts';
import { MOST_LINES, STEP_HOOK, type Beat, type Line, type Start } from './messages.ts';
import { standInFonts, standInLiveReload, standInStorage } from './stand-ins.ts';
import './inside.css';

const BEAT_MS = 100;
/** How long a game may be at work while the browser gets no turn. */
const LONGEST_MS = 3000;
/** Reading the clock costs more than a step does. */
const STEPS_A_LOOK = 1024;
/** Nothing is ever asked of it. The page's own may be a file's, which the engine would refuse. */
const ADDRESS = 'https://game.invalid/';
const NO_NETWORK =
  "default-src blob: data:; script-src blob: 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'";

const port: MessagePort = Reflect.get(window, 'port');
const printed: Line[] = [];

function print(values: unknown[], isError: boolean): void {
  if (printed.length >= MOST_LINES && !isError) return;
  const error = values.find((value) => value instanceof Error);
  const words = values.map((value) => (value instanceof Error ? String(value) : value));
  const line = { text: printedLine(words), isError, stack: error?.stack ?? '' };
  printed[Math.min(printed.length, MOST_LINES)] = line;
}

/** The page shows errors, so the engine's panel is hidden. One that is only there is printed. */
function printErrorPanel(): void {
  const panel = document.getElementById('error-panel');
  const [message] = panel?.childNodes[1]?.textContent?.split('\n') ?? [];
  panel?.remove();
  if (message && !printed.some(({ text }) => text.includes(message.slice(0, 100))))
    print([message], true);
}

function catchOutput(): void {
  for (const name of ['log', 'info', 'debug', 'table', 'warn', 'error'] as const) {
    console[name] = (...values: unknown[]) => print(values, name === 'error');
  }
  addEventListener('error', ({ error }) => error && print([error], true));
  addEventListener('unhandledrejection', ({ reason }) => {
    // The kit cancels a dialogue or a cutscene in this way, on purpose.
    if (reason?.name !== 'AbortError') print([reason], true);
  });
}

function stopEndlessLoops(): void {
  let steps = 0;
  let busySince: number | undefined;
  Reflect.set(window, STEP_HOOK, () => {
    if (++steps % STEPS_A_LOOK !== 0) return;
    if (busySince === undefined) setTimeout(() => (busySince = undefined));
    busySince ??= performance.now();
    if (performance.now() - busySince < LONGEST_MS) return;
    // The next step throws too, in case the game catches this.
    steps--;
    throw new Error(
      `This ran for ${LONGEST_MS / 1000} seconds, and was stopped. Is a loop endless?`,
    );
  });
}

function run(modules: Start['modules']): void {
  const imports = Object.entries(modules).map(([name, code]) => {
    const named = `${code}\n//# sourceURL=${encodeURI(name)}`;
    return [name, URL.createObjectURL(new Blob([named], { type: 'text/javascript' }))];
  });
  const importMap = JSON.stringify({ imports: Object.fromEntries(imports) });
  document.head.append(
    element('script', { type: 'importmap' }, importMap),
    element('script', { type: 'module' }, "import 'main';"),
  );
}

/** A project on a computer may have added to its index.html. */
function showPage(html: string): void {
  const page = new DOMParser().parseFromString(html, 'text/html');
  // Scripts that are parsed in this way never run.
  document.head.append(...page.head.querySelectorAll('style'));
  document.body.append(...page.body.children);
  const canvas =
    document.getElementById('view') ?? document.body.appendChild(element('canvas', { id: 'view' }));
  Object.assign(canvas, { tabIndex: 0, ariaLabel: 'The game' });
  canvas.addEventListener('pointerdown', () => canvas.focus());
}

port.onmessage = ({ data }: MessageEvent<Start>) => {
  document.head.append(
    element('meta', { httpEquiv: 'Content-Security-Policy', content: NO_NETWORK }),
    element('base', { href: ADDRESS }),
  );
  showPage(new TextDecoder().decode(data.files.get('index.html')));
  serveFiles(data.files);
  standInFonts(data.files);
  standInStorage('sessionStorage', {});
  const saves = { ...data.saves };
  standInStorage('localStorage', saves);
  const notePlace = standInLiveReload(data.place);
  restWhileUnfocused();
  catchOutput();
  stopEndlessLoops();
  setInterval(() => {
    printErrorPanel();
    const beat: Beat = { printed: printed.splice(0), saves, place: notePlace() };
    port.postMessage(beat);
  }, BEAT_MS);
  run(data.modules);
};
