// The Vite plugin for the pages in examples/. Vite serves them by itself; this adds them to the build
// that `npm run build:lab` makes.
import { resolve } from 'node:path';
import type { Plugin } from 'vite';

const PAGES = ['examples/index.html', 'examples/play.html'];

export const examples = (): Plugin => ({
  name: 'pivot2d:examples',
  enforce: 'pre',
  // After the lab's plugin, whose list of pages this adds to.
  config: {
    order: 'post',
    handler({ root = '' }, { mode }) {
      const input = PAGES.map((page) => resolve(root, page));
      return mode === 'lab' ? { build: { rolldownOptions: { input } } } : undefined;
    },
  },
  configureServer(server) {
    // Vite finds a folder's page only if the address ends in a slash.
    server.middlewares.use((request, response, next) => {
      if (request.url === '/examples') response.writeHead(302, { Location: '/examples/' }).end();
      else next();
    });
  },
});
