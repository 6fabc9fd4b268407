// The Vite plugin that makes the page load quickly after a save. The browser would ask again for
// each of the engine's hundreds of files. So an import map gives each an address that holds a hash
// of its code, and the browser may keep what it gets from such an address.
import { join } from 'node:path';
import type { Plugin, ViteDevServer } from 'vite';
import { listFiles } from './map-files.ts';

const FOLDERS = ['src/engine', 'src/kit', 'src/debug'];
const HASH = '?hash=';
const HEADERS = {
  'Content-Type': 'text/javascript',
  'Cache-Control': 'max-age=31536000, immutable',
};

/** The address under which Vite knows a module. */
export const withoutHash = (url: string): string => url.split(HASH)[0];

export const cachedModules = (): Plugin => ({
  name: 'pivot2d:cached-modules',
  apply: 'serve',
  async transformIndexHtml(html, { server }) {
    // Some browsers take only one import map, so a page's own has the right of way.
    if (!server || html.includes('importmap')) return undefined;
    const children = JSON.stringify({ imports: await hashedAddresses(server) });
    return [{ tag: 'script', attrs: { type: 'importmap' }, children }];
  },
  configureServer({ middlewares, environments }) {
    middlewares.use((request, response, next) => {
      const [url, hash] = (request.url ?? '').split(HASH);
      if (!hash) return next();
      const etag = Buffer.from(hash, 'base64url').toString();
      const result = environments.client.moduleGraph.getModuleByEtag(etag)?.transformResult;
      if (!result) {
        // The file has been saved since the page was sent.
        request.url = url;
        return next();
      }
      // The source map is larger than the code, so it is fetched only if a debugger wants it.
      response.writeHead(200, HEADERS).end(`${result.code}\n//# sourceMappingURL=${url}.map`);
    });
  },
});

async function hashedAddresses(server: ViteDevServer): Promise<Record<string, string>> {
  const { root, base } = server.config;
  const paths = FOLDERS.flatMap((folder) =>
    listFiles(join(root, folder)).map((file) => `${folder}/${file}`),
  );
  const addresses: Record<string, string> = {};
  const add = async (path: string): Promise<void> => {
    const etag = (await server.environments.client.transformRequest(`/${path}`))?.etag;
    if (etag) addresses[base + path] = base + path + HASH + Buffer.from(etag).toString('base64url');
  };
  // A file with a mistake keeps its plain address, where the browser is told of the mistake.
  await Promise.allSettled(paths.filter((path) => path.endsWith('.ts')).map(add));
  return addresses;
}
