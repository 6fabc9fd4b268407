// Tests run in Node, with no browser. docs/play-tests.md shows how to write one.
import { defineConfig } from 'vitest/config';
import { oneImport } from './tools/plugin/one-import.ts';

export default defineConfig({
  plugins: [oneImport()],
  test: { testTimeout: 60_000 },
});
