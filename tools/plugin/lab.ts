// The Vite plugin that puts src/lab/index.html at /lab/: on the dev server, and in the build that
// `npm run build:lab` makes. In a project with no src/lab it does nothing.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const SOURCE = 'src/lab/index.html';
const PAGE = 'lab/index.html';

export function lab(): Plugin {
  let root = '';
  const inRoot = (path: string): string => normalizePath(resolve(root, path));
  const html = (): string => readFileSync(inRoot(SOURCE), 'utf8');
  return {
    name: 'pivot2d:lab',
    enforce: 'pre',
    // Last, to have the last word on styles.
    config: {
      order: 'post',
      handler(config, { mode }) {
        root = config.root ?? '';
        if (mode !== 'lab') return undefined;
        if (!existsSync(inRoot(SOURCE))) {
          throw new Error('This project has no src/lab. `npm run build` builds the game alone.');
        }
        // Each page gets its own style sheet, or the lab's would reach the game.
        const input = [inRoot('index.html'), inRoot(PAGE)];
        return { build: { cssCodeSplit: true, rolldownOptions: { input } } };
      },
    },
    // A page is built where its file is, so the lab's is given a place that it does not have.
    resolveId: (id) => (id === inRoot(PAGE) ? id : undefined),
    load: (id) => (id === inRoot(PAGE) ? html() : undefined),
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const match = /^\/lab(\/|\/index\.html)?(\?.*)?$/.exec(request.url ?? '');
        if (!match || !existsSync(inRoot(SOURCE))) return next();
        const [, slash, query = ''] = match;
        // Without the slash, the page's relative addresses would start one folder too high.
        if (!slash) return void response.writeHead(302, { Location: `/lab/${query}` }).end();
        server
          .transformIndexHtml(`/${PAGE}`, html())
          .then((page) => response.writeHead(200, { 'Content-Type': 'text/html' }).end(page), next);
      });
    },
  };
}
