// Tests run in Node, with no browser. The set-up file gives them a canvas to draw on.
import { defineConfig } from 'vitest/config';
import { oneImport } from './tools/plugin/one-import.ts';

export default defineConfig({
  plugins: [oneImport()],
  test: { setupFiles: ['tests/support/canvas.ts'], testTimeout: 60_000 },
});
