import { defineConfig } from 'vitest/config';
import { overSource } from './tools/create/plugin.ts';
import { playTests } from './tools/play-test/plugin.ts';
import { oneImport } from './tools/plugin/one-import.ts';

/** Long random runs and builds. `npm test` leaves them to `npm run test:slow`. */
const SLOW = ['tests/**/*.slow.test.ts', 'starters/{platformer,shooter}/**/*.test.ts'];
const IN_NODE = {
  isolate: false,
  setupFiles: ['fresh-start', 'canvas', 'whole-course'].map((name) => `tests/support/${name}.ts`),
  sequence: { setupFiles: 'list' } as const,
  testTimeout: 60_000,
};
/** These use the course's site, which is built once for all of them. */
const SITE = 'tests/browser/{course-site,playground}.test.ts';
// One file at a time, since loading a page keeps two cores busy.
const IN_BROWSER = { fileParallelism: false, testTimeout: 180_000, hookTimeout: 180_000 };
const plugins = [oneImport(), overSource(), playTests()];

export default defineConfig({
  test: {
    // By default Vitest leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      {
        plugins,
        test: {
          ...IN_NODE,
          name: 'unit',
          include: ['{tests,src,starters,examples}/**/*.test.ts'],
          exclude: ['tests/browser/**', 'tests/commands/**', ...SLOW],
        },
      },
      { plugins, test: { ...IN_NODE, name: 'slow', include: SLOW, testTimeout: 300_000 } },
      {
        test: {
          ...IN_BROWSER,
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          exclude: [SITE],
        },
      },
      {
        test: {
          ...IN_BROWSER,
          name: 'site',
          include: [SITE],
          globalSetup: 'tests/support/build-site.ts',
        },
      },
      {
        test: {
          name: 'commands',
          include: ['tests/commands/**/*.test.ts'],
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
