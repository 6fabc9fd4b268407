// Bundles a contestant with its engine into dist/, once a run.
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { build } from 'vite';
import { isOurs } from './contestants.js';
import { inBench } from './paths.js';

const ENGINE = 'src/engine/index.ts';
const sizes = new Map();

/** A peer is one file, with nothing left to load on demand. */
function bundlePeer(file, name, minify) {
  buildSync({
    absWorkingDir: inBench(),
    entryPoints: { [name]: `contestants/${file}.js` },
    outdir: 'dist',
    bundle: true,
    format: 'esm',
    minify,
    conditions: ['production'],
    legalComments: 'none',
    logLevel: 'error',
  });
  return [`${name}.js`];
}

/** Pivot2D is built by Vite, as a game is. Returns the files that load at once. */
async function bundleOurs(file, name, minify, checkout = inBench('..')) {
  const { output } = await build({
    root: inBench(),
    configFile: false,
    base: './',
    logLevel: 'error',
    resolve: {
      alias: [{ find: /^.*\/src\/engine\/index\.ts$/, replacement: resolve(checkout, ENGINE) }],
    },
    build: {
      minify,
      emptyOutDir: false,
      modulePreload: false,
      rolldownOptions: {
        input: { [name]: inBench('contestants', `${file.replace('before', 'pivot2d')}.js`) },
        preserveEntrySignatures: 'allow-extension',
        output: {
          topLevelVar: false,
          entryFileNames: '[name].js',
          chunkFileNames: '[name]-[hash].js',
        },
      },
    },
  });
  const entry = output.find(({ isEntry }) => isEntry);
  return [entry.fileName, ...entry.imports];
}

/** Resolves to the gzipped size in kB. A profile needs function names, so is not minified. */
export async function bundle(file, { profile, before }) {
  if (!sizes.has(file)) {
    const make = isOurs(basename(file)) ? bundleOurs : bundlePeer;
    const checkout = basename(file) === 'before' ? before : undefined;
    const files = await make(file, file.replace('/', '-'), !profile, checkout);
    const sizeOf = (path) => gzipSync(readFileSync(inBench('dist', path)), { level: 9 }).length;
    sizes.set(file, files.reduce((sum, path) => sum + sizeOf(path), 0) / 1000);
  }
  return sizes.get(file);
}
