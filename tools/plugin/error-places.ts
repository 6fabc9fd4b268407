// The Vite plugin that tells the error panel which line of the game's source an error came from.
import { SourceMap, type SourceMapPayload, type SourceMapping } from 'node:module';
import type { Plugin, ViteDevServer } from 'vite';
import { withoutHash } from './cached-modules.ts';

/** One call in a stack, in any browser: it ends with a URL, a line and a column. */
const CALL = /https?:\/\/[^/\s]+(\/\S*):(\d+):(\d+)\)?$/gm;
const LIBRARY = /^\/@vite\/|\/node_modules\//;
const ENGINE = /\/src\/(engine|kit|debug)\//;

export function errorPlaces(): Plugin {
  return {
    name: 'pivot2d:error-places',
    // A game's page gets the panel before its own code runs, which may fail at its first line.
    transformIndexHtml(html, { server }) {
      if (!server || !html.includes('<canvas id="view"')) return undefined;
      const panel = JSON.stringify(`${server.config.base}src/engine/host/error-panel.ts`);
      const children = `import { showUncaughtErrors } from ${panel}; showUncaughtErrors();`;
      return [{ tag: 'script', attrs: { type: 'module' }, children, injectTo: 'head' }];
    },
    configureServer(server) {
      server.ws.on('pivot2d:find-place', (question, client) => {
        const stack = String(question?.stack);
        void placeOf(stack, question?.name, server)
          .catch(() => '')
          .then((place) => client.send('pivot2d:place', { stack, place }));
      });
    },
  };
}

/**
 * The latest call in the game's own code. If the stack has none, the latest in the engine, unless
 * the fault is a map's: that error names its own place.
 */
async function placeOf(stack: string, name: unknown, server: ViteDevServer): Promise<string> {
  const calls = [...stack.matchAll(CALL)].filter(([, url]) => !LIBRARY.test(url));
  const call =
    calls.find(([, url]) => !ENGINE.test(url)) ?? (name === 'MapError' ? undefined : calls.at(0));
  if (!call) return '';
  const [, url, line, column] = call;
  const path = decodeURI(withoutHash(url)).replace(server.config.base, '/');
  const module = await server.environments.client.moduleGraph.getModuleByUrl(path);
  const map = module?.transformResult?.map as SourceMapPayload | null | undefined;
  // Source maps count from 0. A script that is served as it was written has no map.
  const [row, character] = [Number(line) - 1, Number(column) - 1];
  const entry: Partial<SourceMapping> = map?.mappings
    ? new SourceMap(map).findEntry(row, character)
    : {};
  const sourceLine = entry.originalLine ?? row;
  const code = map?.sourcesContent?.[0]?.split('\n')[sourceLine]?.trim();
  const file = path.slice(1).replace(/\?.*/, '');
  return `in ${file}, line ${sourceLine + 1}${code ? `:\n  ${code}` : ''}`;
}
