// The Vite plugin that keeps a teacher's or a student's own files from the room. With `--host`, any
// phone on the network can ask the dev server for a file, and Vite would give it the whole project:
// answer keys, grades and written answers too. This allows only the pages and what they import.
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';

const FOR_PAGES = ['src', 'starters', 'examples', 'course/checklist', 'node_modules'];
/** The browser tests load their own scripts. */
const FOR_THIS_COMPUTER = ['tests', 'tools'];

export const servedFiles = (): Plugin => ({
  name: 'pivot2d:served-files',
  apply: 'serve',
  config({ root = '.', server }) {
    const isLocal = !server?.host || ['localhost', '127.0.0.1', '::1'].includes(`${server.host}`);
    const pages = readdirSync(root).filter((name) => name.endsWith('.html'));
    const allowed = [...pages, ...FOR_PAGES, ...(isLocal ? FOR_THIS_COMPUTER : [])];
    return { server: { fs: { allow: allowed.map((path) => resolve(root, path)) } } };
  },
});
