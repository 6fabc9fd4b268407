// Tests run in Node, with no browser. docs/play-tests.md shows how to write one.
import { defineConfig } from 'vitest/config';
import { playTests } from './tools/play-test/plugin.ts';
import { exampleArt } from './tools/plugin/example-art.ts';
import { oneImport } from './tools/plugin/one-import.ts';

export default defineConfig({
  plugins: [oneImport(), exampleArt(), playTests()],
  test: { testTimeout: 60_000 },
});
