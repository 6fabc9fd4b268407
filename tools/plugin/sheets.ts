// The Vite plugin that tells the engine what the project knows. In dev it serves the manifest. In a
// build it also writes the files of built-files.ts, and puts their addresses into each page.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin, ResolvedConfig, Rolldown } from 'vite';
import { emptyManifest, MANIFEST_PATH, type Manifest } from '../../src/engine/assets/manifest.ts';
import type { Build } from '../../src/engine/host/site.ts';
import { IMAGE_FILE } from '../../src/engine/tiled/files.ts';
import { readClasses } from '../../src/engine/tiled/project.ts';
import { buildFiles, type BuiltFiles } from './built-files.ts';
import { isDraft, listFiles } from './map-files.ts';
import { hashOf, versioned } from './public-folder.ts';

export function sheets(): Plugin {
  let config: ResolvedConfig;
  let building: Promise<BuiltFiles> | undefined;
  const built = (bundle: Rolldown.OutputBundle): Promise<BuiltFiles> =>
    (building ??= buildFiles(config, projectManifest(config), bundle));
  /** The way to the top of the site from a page or a style sheet, by its path in the build. */
  const rootFrom = (file: string): string =>
    config.base === './'
      ? `${posix.relative(posix.dirname(`/${file}`), '/') || '.'}/`
      : config.base;
  return {
    name: 'pivot2d:sheets',
    config: () => ({
      build: {
        rolldownOptions: {
          // Packing is most of any build's work, so the bundler need not warn that a plugin is slow.
          checks: { bundlerTimings: false },
          optimization: { inlineConst: { mode: 'all', pass: 2 } },
          // GitHub Pages drops files whose names start with _, as a hash may.
          output: { topLevelVar: false, chunkFileNames: 'assets/part-[hash].js' },
          // A file of the engine or the kit that a game does not use is left out whole.
          treeshake: {
            moduleSideEffects: [{ test: /[\\/]src[\\/](engine|kit)[\\/]/, sideEffects: false }],
          },
        },
        // A game is one script, and has nothing to preload.
        modulePreload: false,
      },
      experimental: {
        // The fonts and images that a page or a style sheet takes from public/ are updated too.
        renderBuiltUrl(file, { type, hostId, hostType }) {
          const path = join(config.publicDir, file);
          if (type !== 'public' || hostType === 'js' || !existsSync(path)) return undefined;
          // For a style sheet, `hostId` lacks the folder that it will be in.
          const host = hostType === 'css' ? posix.join(config.build.assetsDir, 'style') : hostId;
          return rootFrom(host) + versioned(file, readFileSync(path));
        },
      },
    }),
    configResolved(resolved) {
      config = resolved;
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        if (request.url !== config.base + MANIFEST_PATH) return next();
        const json = JSON.stringify(projectManifest(config));
        response.writeHead(200, {
          'Content-Type': 'application/json',
          'Cache-Control': 'no-cache',
        });
        response.end(json);
      });
    },
    buildStart() {
      building = undefined;
    },
    async transformIndexHtml(_html, { bundle, path }) {
      if (!bundle || !config.publicDir) return [];
      const files = (await built(bundle)).addresses;
      // The names of the scripts hold hashes of their contents.
      const id = hashOf([JSON.stringify(files), ...Object.keys(bundle).sort()]);
      const build: Build = { id, root: rootFrom(path), files };
      const json = JSON.stringify(build).replaceAll('<', '\\u003c');
      return [{ tag: 'script', children: `window.pivot2dBuild=${json}`, injectTo: 'head' }];
    },
    // By now Vite has written the code and copied all of public/.
    async writeBundle({ dir }, bundle) {
      if (!dir || !config.publicDir || resolve(dir) === resolve(config.publicDir)) return;
      const { added, report } = await built(bundle);
      for (const [file, bytes] of added) {
        mkdirSync(dirname(join(dir, file)), { recursive: true });
        writeFileSync(join(dir, file), bytes);
      }
      config.logger.info(report);
    },
  };
}

/** The manifest before any packing: the images, and the classes of each project in tiled/. */
export function projectManifest({
  root,
  publicDir,
  command,
}: Pick<ResolvedConfig, 'root' | 'publicDir' | 'command'>): Manifest {
  const manifest = emptyManifest();
  for (const file of listFiles(join(root, 'tiled'))) {
    if (!/^[^/]+\.tiled-project$/.test(file)) continue;
    const path = join(root, 'tiled', file);
    Object.assign(manifest.classes, readClasses(readFileSync(path), pathToFileURL(path).href));
  }
  const files = listFiles(publicDir).filter((file) => command === 'serve' || !isDraft(file));
  if (files.some((file) => /\.world$/i.test(file))) {
    manifest.mapFiles = files.filter((file) => /\.(tmx|tmj|json|xml)$/i.test(file));
  }
  return { ...manifest, imageFiles: files.filter((file) => IMAGE_FILE.test(file)) };
}
