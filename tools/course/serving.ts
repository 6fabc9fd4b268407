// A handout's dev server: it checks the exercises at each save, tells the page the verdicts, and
// serves the student's functions so that the page can guard against them.
import { createHash } from 'node:crypto';
import { relative, sep } from 'node:path';
import type { HtmlTagDescriptor, Plugin } from 'vite';
import type { Standing } from '../../course/exercise.ts';
import { EXERCISES } from '../../course/index.ts';
import { PROJECT_FOLDER } from '../project/command.ts';
import { Checker } from './checker.ts';
import { instrument } from './instrument.ts';
import { catchUp } from './catch-up.ts';
import { readProject } from './own-project.ts';
import { slipsIn } from './slips.ts';
import { isSource, isWork } from './work.ts';

/** Editors save in several steps. This long after the last one, the file is taken to be whole. */
const SETTLE_MS = 80;

const pathOf = (file: string): string => relative(PROJECT_FOLDER, file).replaceAll(sep, '/');

function hashOf(files: Iterable<[string, string | Uint8Array]>): string {
  const hash = createHash('sha256');
  for (const [path, content] of files) hash.update(path).update(content);
  return hash.digest('hex');
}

export function checklist(): Plugin {
  const checker = new Checker();
  const homes = Object.values(readProject().starters?.functions ?? {}).map((it) => it?.file);
  let last: { hash: string; standing: Promise<Standing> } | undefined;
  function checkAll(): Promise<Standing> {
    const work = readProject();
    const hash = hashOf(work.files);
    if (last?.hash === hash) return last.standing;
    const revision = hashOf(work.sources);
    const slips = slipsIn(work);
    const standing = checker
      .checkEach(EXERCISES, work)
      .then((progress) => ({ progress, revision, slips }));
    return (last = { hash, standing }).standing;
  }

  return {
    name: 'pivot2d:course',
    enforce: 'pre',
    // Back must not bring old code out of the browser's cache, nor Vite's overlay cover the checklist.
    config: () => ({
      server: { headers: { 'Cache-Control': 'no-store' }, hmr: { overlay: false } },
    }),
    configureServer({ watcher, ws, config }) {
      catchUp();
      let timer: NodeJS.Timeout | undefined;
      let sending = Promise.resolve();
      const send = (): void => {
        sending = sending
          .then(async () => ws.send('pivot2d:progress', await checkAll()))
          .catch((error: unknown) =>
            config.logger.error(`Could not run the checks: ${String(error)}`),
          );
      };
      // A page asks once it is listening, in case a save came while it loaded.
      ws.on('pivot2d:progress', send);
      watcher.on('all', (_event, file) => {
        if (!isWork(pathOf(file))) return;
        clearTimeout(timer);
        timer = setTimeout(send, SETTLE_MS);
      });
    },
    transform(code, id) {
      const path = pathOf(id);
      if (this.environment.mode !== 'dev' || !isSource(path)) return;
      if (!homes.includes(path) && !code.includes('@exercise')) return;
      return { code: instrument(path, readProject()), map: null };
    },
    transformIndexHtml: {
      order: 'pre',
      async handler(html, { path, server }) {
        const isGame = path === '/index.html';
        if (isGame && !server) return;
        const standing = await checkAll();
        const tags = [unsolvedTag(standing), ...(server ? pageTags(standing, isGame) : [])];
        // The checklist starts the game itself. No page runs code that may hang as it loads.
        const isSafe = standing.progress.every(({ inGame }) => inGame !== 'nothing');
        const startsItself = !server || (!isGame && isSafe);
        return {
          html: startsItself ? html : html.replaceAll('type="module"', 'type="text/plain"'),
          tags,
        };
      },
    },
  };
}

function pageTags(standing: Standing, isGame: boolean): HtmlTagDescriptor[] {
  const src = `/course/checklist/${isGame ? 'main' : 'other-page'}.ts`;
  return [
    meta('course-progress', standing),
    // In the head, it runs before any of the student's code, and before the game reads its address.
    { tag: 'script', attrs: { type: 'module', src }, injectTo: 'head' },
  ];
}

/** For the lab, whose demos say what they wait for. */
function unsolvedTag({ progress }: Standing): HtmlTagDescriptor {
  const unsolved = EXERCISES.filter((_, at) => progress[at].state !== 'solved');
  return meta(
    'unsolved-exercises',
    unsolved.map(({ number, title }) => ({ number, title })),
  );
}

function meta(name: string, value: unknown): HtmlTagDescriptor {
  return { tag: 'meta', attrs: { name, content: JSON.stringify(value) }, injectTo: 'head' };
}
