// The Vite plugin that puts the checklist into the running game. It does nothing on main, and adds
// no code to a build. Other pages, such as the lab's, are told which exercises are unsolved.
import { relative, sep } from 'node:path';
import type { HtmlTagDescriptor, Plugin } from 'vite';
import type { Progress } from '../../course/exercise.ts';
import { EXERCISES } from '../../course/index.ts';
import { Checker } from './checker.ts';
import { progressOf } from './progress.ts';
import { isHandout, isWork, readWork } from './project.ts';

/** Editors save in several steps. This long after the last one, the file is taken to be whole. */
const SETTLE_MS = 80;
const GAME_SCRIPT = /<script\b[^>]*\bsrc="\/src\/main\.ts[^>]*><\/script>/;

export function course(): Plugin {
  const checker = new Checker();
  const checkAll = (): Promise<Progress[]> => progressOf(EXERCISES, readWork(), checker);
  return {
    name: 'pivot2d:course',
    configureServer({ watcher, ws, config }) {
      let timer: NodeJS.Timeout | undefined;
      let sending = Promise.resolve();
      const send = (): void => {
        sending = sending
          .then(async () => ws.send('pivot2d:progress', await checkAll()))
          .catch((error: unknown) =>
            config.logger.error(`Could not run the checks: ${String(error)}`),
          );
      };
      watcher.on('all', (_event, path) => {
        if (!isHandout() || !isWork(relative(config.root, path).replaceAll(sep, '/'))) return;
        clearTimeout(timer);
        timer = setTimeout(send, SETTLE_MS);
      });
    },
    async transformIndexHtml(html, { path, server }) {
      if (!isHandout()) return;
      if (path !== '/index.html') return [unsolvedTag(await checkAll())];
      if (!server) return;
      const progress = await checkAll();
      // An endless loop would freeze the tab, and then not even the cure could reload it.
      const stuck = progress.some(({ state }) => state === 'stuck');
      return { html: stuck ? html.replace(GAME_SCRIPT, '') : html, tags: checklistTags(progress) };
    },
  };
}

function checklistTags(progress: Progress[]): HtmlTagDescriptor[] {
  return [
    {
      tag: 'meta',
      attrs: { name: 'course-progress', content: JSON.stringify(progress) },
      injectTo: 'head',
    },
    // In the head, it runs before the game reads the page's address.
    {
      tag: 'script',
      attrs: { type: 'module', src: '/course/checklist/main.ts' },
      injectTo: 'head',
    },
  ];
}

function unsolvedTag(progress: Progress[]): HtmlTagDescriptor {
  const unsolved = EXERCISES.filter((_, at) => progress[at].state !== 'solved');
  const content = JSON.stringify(unsolved.map(({ number, title }) => ({ number, title })));
  return { tag: 'meta', attrs: { name: 'unsolved-exercises', content }, injectTo: 'head' };
}
