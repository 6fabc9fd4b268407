// The Vite plugin that checks every map and tileset under public/. A broken one that the game uses
// fails the build, and in dev shows on the error overlay. One that nothing uses gets a warning, and
// does not ship. The plugin also tells the running game when a file is saved.
import { readFileSync, rmSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import type { Plugin, ResolvedConfig, ViteDevServer, WebSocketClient } from 'vite';
import { pathOf } from '../../src/engine/tiled/errors.ts';
import { checkFile, isTileset, type Verdict } from './check-file.ts';
import { DRAFTS, isDraft, listFiles, listMaps } from './map-files.ts';
import { PublicFolder } from './public-folder.ts';
import { usedAmong } from './used-files.ts';

const NAME = 'pivot2d:check-maps';
const WATCHED =
  /\.(tmx|tmj|tsx|tsj|tx|tj|json|xml|tiled-project|png|jpe?g|gif|webp|avif|bmp|ico|svg)$/i;
/** Editors save in several steps. This long after the last one, the file is taken to be whole. */
const SETTLE_MS = 60;

interface Fault {
  /** The map or tileset that cannot be loaded. */
  file: string;
  /** Names the file that is to blame, which may be another one. */
  message: string;
  isUsed: boolean;
}

/** Does the build leave this file of public/ out? Ask after the build has started. */
export function isLeftOut(config: ResolvedConfig, file: string): boolean {
  const plugin = config.plugins.find(({ name }) => name === NAME);
  return isDraft(file) || (plugin?.api.unfinished.has(file) ?? false);
}

export function checkMaps(): Plugin {
  let config: ResolvedConfig;
  const api = { unfinished: new Set<string>() };
  return {
    name: NAME,
    api,
    configResolved(resolved) {
      config = resolved;
    },
    configureServer(server) {
      serveAwkwardNames(server);
      watchMaps(server);
    },
    async buildStart() {
      if (config.command !== 'build') return;
      const faults = await findFaults(config, new Map(), (file) => !isDraft(file));
      const fatal = faults.filter(({ isUsed }) => isUsed);
      if (fatal.length > 0) this.error({ message: describe(fatal), stack: '' });
      if (faults.length > 0) config.logger.warn(describeUnused(faults));
      api.unfinished = new Set(faults.map(({ file }) => file));
    },
    writeBundle({ dir }) {
      // Vite has copied all of public/ by now.
      if (!dir || resolve(dir) === resolve(config.publicDir)) return;
      const drafts = listFiles(dir).filter(isDraft);
      const folders = new Set(drafts.map((file) => file.slice(0, DRAFTS.length)));
      for (const folder of folders) rmSync(join(dir, folder), { recursive: true });
      for (const file of api.unfinished) rmSync(join(dir, file), { force: true });
    },
  };
}

/** Fills in `verdicts` as it goes. */
async function findFaults(
  { publicDir, root }: ResolvedConfig,
  verdicts: Map<string, Verdict>,
  isWanted: (file: string) => boolean,
): Promise<Fault[]> {
  const folder = new PublicFolder(publicDir);
  const files = [...listMaps(publicDir), ...[...folder.files].filter(isTileset)];
  const faults: Fault[] = [];
  let used: Set<string> | undefined;
  for (const file of files.filter(isWanted)) {
    const verdict = verdicts.get(file) ?? (await checkFile(folder, file));
    verdicts.set(file, verdict);
    if (!verdict.error) continue;
    used ??= usedAmong(files, folder, root);
    const message = `public/${folder.find(verdict.error.url) ?? file}\n  ${verdict.error.message}`;
    faults.push({ file, message, isUsed: used.has(file) });
  }
  return faults;
}

/** Each message once, however many maps its fault breaks. */
const messagesOf = (faults: Fault[]): string[] => [...new Set(faults.map((it) => it.message))];

function describe(faults: Fault[]): string {
  return ['Some Tiled files need mending.', ...messagesOf(faults)].join('\n\n');
}

function describeUnused(faults: Fault[]): string {
  const files = faults.map(({ file }) => `public/${file}`).join(', ');
  const heading = `Warning: a build leaves out what is unfinished and not used: ${files}`;
  return `${[heading, ...messagesOf(faults)].join('\n\n')}\n`;
}

/** Web hosts serve a file with # or ? in its name, but Vite's own server does not find it. */
function serveAwkwardNames({ middlewares, config }: ViteDevServer): void {
  middlewares.use(({ url = '' }, response, next) => {
    const file = pathOf(url.split('?')[0]).slice(1);
    if (!/[#?]/.test(file) || !listFiles(config.publicDir).includes(file)) return next();
    response.end(readFileSync(join(config.publicDir, file)));
  });
}

function watchMaps(server: ViteDevServer): void {
  const { logger } = server.config;
  const verdicts = new Map<string, Verdict>();
  let shown = '';
  let warned = '';
  let checking = Promise.resolve();

  const showOn = (client: WebSocketClient): void => {
    // Any update closes the overlay. It goes first even when there is none to close, since Vite
    // reloads the page if the very first update finds one open.
    client.send({ type: 'update', updates: [] });
    if (shown) client.send({ type: 'error', err: { message: shown, stack: '', plugin: NAME } });
  };

  const check = async (saved: string, filesCameOrWent: boolean): Promise<void> => {
    for (const [file, { used, error }] of verdicts) {
      if (filesCameOrWent || error || used.has(saved)) verdicts.delete(file);
    }
    // A draft, or a file that nothing uses, is on the overlay only while it is being worked on.
    const isWanted = (file: string): boolean => !isDraft(file) || file === saved;
    const faults = await findFaults(server.config, verdicts, isWanted);
    const urgent = faults.filter(({ file, isUsed }) => isUsed || file === saved);
    const others = faults.filter((fault) => !urgent.includes(fault));
    const warning = others.length > 0 ? describeUnused(others) : '';
    if (warning && warning !== warned) logger.warn(warning);
    warned = warning;

    if (urgent.length === 0 && !shown) return;
    shown = urgent.length > 0 ? describe(urgent) : '';
    if (shown) logger.error(shown, { timestamp: true });
    server.ws.clients.forEach(showOn);
  };
  const queueCheck = (saved: string, filesCameOrWent: boolean): void => {
    checking = checking
      .then(() => check(saved, filesCameOrWent))
      .catch((error: unknown) => logger.error(`Could not check the maps: ${String(error)}`));
  };

  server.ws.on('vite:client:connect', (_data, client) => {
    if (shown) showOn(client);
  });
  // Saved code may have begun to use a broken map, or stopped using it.
  server.watcher.on('change', (path) => {
    if ((shown || warned) && /\.[jt]s$/.test(path)) queueCheck('', false);
  });
  // A game asks for this when only a new page can show a change. Vite then warns it of the reload.
  server.ws.on('pivot2d:reload', (_data, client) => client.send({ type: 'full-reload' }));
  onSave(server, (file, isNewOrGone) => {
    server.ws.send('pivot2d:changed', { file });
    // The game's request for the file goes first.
    setTimeout(queueCheck, SETTLE_MS, file, isNewOrGone);
  });
  queueCheck('', false);
}

/** Calls back once for each save, with the file's path from public/. */
function onSave(server: ViteDevServer, saved: (file: string, isNewOrGone: boolean) => void): void {
  const timers = new Map<string, NodeJS.Timeout>();
  server.watcher.on('all', (event, path) => {
    const file = relative(server.config.publicDir, path).replaceAll(sep, '/');
    if (!WATCHED.test(file) || (file.startsWith('../') && !file.endsWith('.tiled-project'))) return;
    clearTimeout(timers.get(file));
    timers.set(file, setTimeout(saved, SETTLE_MS, file, event !== 'change'));
  });
}
