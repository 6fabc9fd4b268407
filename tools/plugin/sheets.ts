// The Vite plugin that tells the engine what the project knows, in one JSON file beside the maps.
// In dev that is the class defaults. A build also packs the images into sheets, and lists those.
import { mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin, ResolvedConfig, Rolldown } from 'vite';
import { emptyManifest, MANIFEST_PATH, type Manifest } from '../../src/engine/assets/manifest.ts';
import { pngSize } from '../../src/engine/pixels/png-size.ts';
import { readClasses } from '../../src/engine/tiled/project.ts';
import { counted } from '../sheets/figures.ts';
import { ImageUses } from './image-uses.ts';
import { isDraft, listFiles, listMaps } from './map-files.ts';
import { mentionsIn } from './mentions.ts';
import { GroupPacker } from './pack-group.ts';
import { PublicFolder } from './public-folder.ts';

const SHEET_FOLDER = 'maps/packed';
/** A larger image that only code names, such as a title screen, is better fetched by itself. */
const MAX_SPRITE_SIDE = 512;
const TEXT_FILES = /\.(html?|css|m?js|json|webmanifest|xml|svg|txt|md|csv|ya?ml|fnt|atlas)$/i;
/** The engine and the libraries know no image of the game's, though they spell ".png". */
const NOT_GAME_CODE = /\/(node_modules|src\/engine|tools\/sheets|src\/lab\/sheets)\//;

export function sheets(): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'pivot2d:sheets',
    // Packing is most of any build's work, so the bundler need not warn that a plugin is slow.
    config: () => ({ build: { rolldownOptions: { checks: { bundlerTimings: false } } } }),
    configResolved(resolved) {
      config = resolved;
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        if (request.url !== config.base + MANIFEST_PATH) return next();
        const json = JSON.stringify(manifestWithClasses(config.root));
        response.writeHead(200, {
          'Content-Type': 'application/json',
          'Cache-Control': 'no-cache',
        });
        response.end(json);
      });
    },
    // By now Vite has written the code and copied all of public/.
    async writeBundle({ dir }, bundle) {
      if (!dir || !config.publicDir || resolve(dir) === resolve(config.publicDir)) return;
      const manifest = manifestWithClasses(config.root);
      const code = gameCode(bundle, config.root);
      const uses = await findUses(config.publicDir, code);
      const repacked = addSheets(uses, manifest, config, dir);
      write(dir, MANIFEST_PATH, JSON.stringify(manifest));

      const texts = [code, ...otherTexts(dir, bundle, uses), JSON.stringify(manifest.classes)];
      const removed = removeOriginals(uses, manifest, mentionsIn(texts.join('\n')), dir);
      const images = counted(Object.keys(manifest.images).length, 'image');
      config.logger.info(
        `Packed ${images} into ${counted(manifest.sheets.length, 'sheet')} ` +
          `(${counted(repacked, 'group')} redone), and left out ${counted(removed, 'original')}.`,
      );
    },
  };
}

/** The classes of every Tiled project in tiled/. */
function manifestWithClasses(root: string): Manifest {
  const manifest = emptyManifest();
  for (const file of listFiles(join(root, 'tiled'))) {
    if (!/^[^/]+\.tiled-project$/.test(file)) continue;
    const path = join(root, 'tiled', file);
    Object.assign(manifest.classes, readClasses(readFileSync(path), pathToFileURL(path).href));
  }
  return manifest;
}

function gameCode(bundle: Rolldown.OutputBundle, root: string): string {
  return Object.values(bundle)
    .flatMap((file) => (file.type === 'chunk' ? Object.entries(file.modules) : []))
    .filter(([id]) => !NOT_GAME_CODE.test(id.replaceAll('\\', '/').replace(root, '')))
    .map(([, module]) => module.code)
    .join('\n');
}

async function findUses(publicDir: string, code: string): Promise<ImageUses> {
  const uses = new ImageUses(new PublicFolder(publicDir));
  for (const map of listMaps(publicDir)) if (!isDraft(map)) await uses.addMap(map);
  await uses.addNamedIn(code, (file) => {
    const size = pngSize(readFileSync(join(publicDir, file)));
    return size !== undefined && Math.max(size.width, size.height) <= MAX_SPRITE_SIDE;
  });
  return uses;
}

/** Returns how many groups had changed since the last build. */
function addSheets(
  uses: ImageUses,
  manifest: Manifest,
  config: ResolvedConfig,
  dir: string,
): number {
  const packer = new GroupPacker(config.publicDir, join(config.cacheDir, 'sheets'));
  for (const group of uses.groups()) {
    const { sheets, images } = packer.pack(group);
    for (const [name, image] of images) {
      const numbers = image.sheets.map((number) => manifest.sheets.length + number);
      manifest.images[name] = { ...image, sheets: numbers };
    }
    for (const { name, png, json } of sheets) {
      manifest.sheets.push(`${SHEET_FOLDER}/${name}`);
      write(dir, `${SHEET_FOLDER}/${name}.png`, png);
      write(dir, `${SHEET_FOLDER}/${name}.json`, json);
    }
  }
  packer.prune();
  return packer.repacked;
}

/** Pages, styles and data files, and the properties in Tiled's files. */
function otherTexts(dir: string, bundle: Rolldown.OutputBundle, uses: ImageUses): string[] {
  const isOurs = (file: string): boolean =>
    file === MANIFEST_PATH || file.startsWith(`${SHEET_FOLDER}/`) || bundle[file]?.type === 'chunk';
  const texts = listFiles(dir)
    .filter((file) => TEXT_FILES.test(file) && !isOurs(file) && !uses.tiledFiles.has(file))
    .filter((file) => !isDraft(file) && statSync(join(dir, file)).isFile())
    .map((file) => readFileSync(join(dir, file), 'utf8'));
  return [...texts, ...new Set([...uses.properties].map((one) => JSON.stringify(one)))];
}

/** Takes out of the build each image that the sheets stand in for wholly. Returns how many. */
function removeOriginals(
  uses: ImageUses,
  manifest: Manifest,
  isMentioned: (file: string) => boolean,
  dir: string,
): number {
  const spare = new Set([...uses.images.values()].map(({ file }) => file));
  for (const [name, { file }] of uses.images) {
    // With a transparent colour cleared, the sheets no longer hold the picture as the file has it.
    const isHeld = manifest.images[name]?.complete && manifest.images[file.normalize()]?.complete;
    if (!isHeld || isMentioned(file)) spare.delete(file);
  }
  for (const file of spare) {
    rmSync(join(dir, file), { force: true });
    for (let folder = dirname(file); folder !== '.'; folder = dirname(folder)) {
      if (readdirSync(join(dir, folder)).length > 0) break;
      rmdirSync(join(dir, folder));
    }
  }
  return spare.size;
}

function write(dir: string, file: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(join(dir, file)), { recursive: true });
  writeFileSync(join(dir, file), contents);
}
