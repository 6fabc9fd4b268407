// The Vite plugin that plays each starter at /NAME.html, with links between them: on the dev
// server, and in the build that `npm run build:lab` makes.
import { existsSync, readFileSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { normalizePath, type HtmlTagDescriptor, type Plugin } from 'vite';
import { listFolder } from '../project/files.ts';
import { DEFAULT_STARTER, isDescription, retitled, startersIn, type Starter } from './starters.ts';

const pageOf = ({ name }: Starter): string =>
  name === DEFAULT_STARTER ? 'index.html' : `${name}.html`;

export function starters(): Plugin[] {
  let root = '';
  let all: Starter[] = [];
  const inRoot = (path: string): string => normalizePath(resolve(root, path));
  const others = (): Starter[] => all.filter(({ name }) => name !== DEFAULT_STARTER);
  const starterAt = (id: string): Starter | undefined =>
    others().find((starter) => inRoot(pageOf(starter)) === id);
  const htmlOf = (starter: Starter): string =>
    retitled(readFileSync(inRoot('index.html'), 'utf8'), all, starter).replace(
      '/src/main.ts',
      `/starters/${starter.name}/main.ts`,
    );

  const pages: Plugin = {
    name: 'pivot2d:starters',
    enforce: 'pre',
    apply: (_config, { command, mode }) => command === 'serve' || mode === 'lab',
    // After the lab's plugin, whose list of pages this adds to.
    config: {
      order: 'post',
      handler(config) {
        root = config.root ?? '';
        all = readStarters(inRoot('.'));
        if (config.mode !== 'lab') return undefined;
        return { build: { rolldownOptions: { input: others().map(pageOf).map(inRoot) } } };
      },
    },
    resolveId: (id) => (starterAt(id) ? id : undefined),
    load(id) {
      const starter = starterAt(id);
      return starter && htmlOf(starter);
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const [path] = (request.url ?? '').split('?');
        const starter = others().find((one) => `/${pageOf(one)}` === path);
        if (!starter) return next();
        server
          .transformIndexHtml(path, htmlOf(starter))
          .then((page) => response.writeHead(200, { 'Content-Type': 'text/html' }).end(page), next);
      });
    },
    transformIndexHtml(_html, { path }) {
      const shown = all.find((starter) => `/${pageOf(starter)}` === path);
      return shown && all.length > 1 ? linksBetween(all, shown) : undefined;
    },
  };
  return [overSource(), pages];
}

/** What a starter imports and does not have comes from src/, as `rootDirs` tells TypeScript. */
export function overSource(): Plugin {
  return {
    name: 'pivot2d:starters-over-source',
    resolveId(id, importer = '') {
      const [, project, file] = /^(.*)\/starters\/[^/]+\/(.*)$/.exec(importer) ?? [];
      if (!file || !id.startsWith('.')) return undefined;
      return this.resolve(posix.join(project, 'src', posix.dirname(file), id));
    },
  };
}

function readStarters(root: string): Starter[] {
  if (!existsSync(`${root}/starters`)) return [];
  const paths = listFolder(`${root}/starters`).map((path) => `starters/${path}`);
  const read = (path: string): [string, Buffer] => [path, readFileSync(`${root}/${path}`)];
  return startersIn(new Map(paths.filter(isDescription).map(read)));
}

const LINKS_STYLE = `
  #starters { position: fixed; top: 0; left: 50%; translate: -50%; display: flex; overflow: hidden;
    border-radius: 0 0 8px 8px; background: #1f1a2ed9; font: 14px system-ui, sans-serif; }
  #starters a { padding: 9px 12px; color: #fff8e7; text-decoration: none; text-transform: capitalize; }
  #starters a:hover, #starters a:focus-visible { background: #fff3; }
  #starters [aria-current] { color: #f7cf55; }
  /* A phone has no corner to spare, so there the links get a strip of their own above the game. */
  @media (pointer: coarse), (max-height: 350px), (max-width: 500px) {
    #starters { left: 0; right: 0; translate: none; height: 36px; justify-content: center;
      border-radius: 0; background: #1f1a2e; }
    #starters a { padding-inline: 9px; }
    #starters ~ #view { top: 36px; height: calc(100% - 36px); }
  }`;

/** The links leave when play begins, but not under a finger that is down. Tab still reaches them. */
const LINKS_SCRIPT = `
  for (const type of ['keydown', 'pointerup']) {
    addEventListener(type, ({ key, target }) => {
      const links = document.getElementById('starters');
      if (key !== 'Tab' && !(target instanceof Node && links?.contains(target))) links?.remove();
    });
  }`;

function linksBetween(all: Starter[], shown: Starter): HtmlTagDescriptor[] {
  const links = all.map((starter) => ({
    tag: 'a',
    attrs: { href: `./${pageOf(starter)}`, 'aria-current': starter === shown && 'page' },
    children: starter.name,
  }));
  const attrs = { id: 'starters', 'aria-label': 'Sample games' };
  return [
    { tag: 'style', children: LINKS_STYLE, injectTo: 'head' },
    { tag: 'nav', attrs, children: links, injectTo: 'body-prepend' },
    { tag: 'script', children: LINKS_SCRIPT, injectTo: 'body' },
  ];
}
