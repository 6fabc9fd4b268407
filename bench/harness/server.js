// Serves a blank page, lib/, dist/ and, as data/, the files of one workload.
import { EventEmitter, once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { buildSync } from 'esbuild';
import { inBench } from './paths.js';

const PAGE = '<!doctype html><link rel="icon" href="data:,"><body style="margin:0">';
/** For Firefox: a page that fetches code to run, and posts each result as it asks for the next. */
const ORDERS_PAGE = `${PAGE}<script type="module">
  for (let answer; ; ) {
    const code = await (await fetch('/next', { method: 'POST', body: JSON.stringify(answer) })).text();
    answer = await Promise.resolve(code).then(eval).then((value) => ({ value }), (error) => ({ error: String(error) }));
  }
</script>`;
const TYPES = {
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.tmj': 'application/json',
  '.tmx': 'text/xml',
};
/** Cross-origin isolation gives performance.now() its 5 microsecond resolution. */
const ISOLATED = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/** The action scenes import the lab's TypeScript, which a browser cannot read. */
function contentsOf(file) {
  if (!file.endsWith('action-sim.js')) return readFileSync(file);
  const options = { entryPoints: [file], bundle: true, format: 'esm', write: false };
  return buildSync(options).outputFiles[0].text;
}

export async function serve(dataFolder) {
  const folders = { lib: inBench('lib'), dist: inBench('dist'), data: dataFolder };
  const page = new EventEmitter();
  let sendOrder;
  const server = createServer(async (request, response) => {
    const send = (type, body) =>
      response.writeHead(200, { 'content-type': type, ...ISOLATED }).end(body);
    const path = request.url.split('?')[0];
    const [, folder, name] = /^\/(lib|dist|data)\/([\w.-]+)$/.exec(path) ?? [];
    const type = TYPES[extname(path)];
    const file = folder && type && join(folders[folder], name);
    if (path === '/') send('text/html', PAGE);
    else if (path === '/orders') send('text/html', ORDERS_PAGE);
    else if (path === '/next') {
      const answer = await text(request);
      sendOrder = (code) => send('text/plain', code);
      page.emit('ready', answer && JSON.parse(answer));
    } else if (file && existsSync(file)) send(type, contentsOf(file));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close(),
    /** Has the page at /orders run some code. */
    async order(code) {
      if (!sendOrder) await once(page, 'ready');
      sendOrder(code);
      const [{ value, error }] = await once(page, 'ready');
      if (error) throw new Error(error);
      return value;
    },
    forgetPage: () => (sendOrder = undefined),
  };
}
