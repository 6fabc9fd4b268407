// What the dev server gives to whoever asks.
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';

async function serve(host) {
  const server = await createServer({
    logLevel: 'silent',
    server: { host, port: 0, watch: null, preTransformRequests: false },
    optimizeDeps: { noDiscovery: true },
  });
  onTestFinished(() => server.close());
  return server;
}

test('it listens on 127.0.0.1, where a dev container forwards its port', async () => {
  const server = await serve(undefined);
  await server.listen();
  expect(server.httpServer.address().address).toBe('127.0.0.1');
});

test('opened to the room, it gives the game and the lab, and no key, test or notes', async () => {
  const server = await serve(true);
  // The settings are those of `--host`, but the test itself stays on this computer.
  await new Promise((resolve) => server.httpServer.listen(0, '127.0.0.1', resolve));
  const statusOf = async (path) =>
    (await fetch(`http://127.0.0.1:${server.httpServer.address().port}/${path}`)).status;

  for (const path of ['', 'lab/', 'shooter.html', 'src/main.ts', 'maps/village.tmx']) {
    expect(await statusOf(path), path).toBe(200);
  }
  const key = 'course/01-is-on-camera/answers.ts';
  const secrets = [
    key,
    `${key}?raw`,
    `@fs/${process.cwd()}/${key}`,
    'tests/course/support.ts',
    'TODO.md',
  ];
  for (const path of secrets) expect(await statusOf(path), path).toBe(403);
});
