// Works out what a build adds to its copy of public/: sprite sheets, Tiled files as JSON, and the
// manifest. Each file also gets an address that changes with its contents, so that a browser keeps
// what an update left alone and never mixes two builds.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runnerImport, type ResolvedConfig, type Rolldown } from 'vite';
import { MANIFEST_PATH, type Manifest } from '../../src/engine/assets/manifest.ts';
import type { Build } from '../../src/engine/host/site.ts';
import { counted } from '../sheets/figures.ts';
import { builtTiledFile } from './built-tiled.ts';
import { isTileset } from './check-file.ts';
import { isLeftOut } from './check-maps.ts';
import { checkPaths, pathsIn } from './code-paths.ts';
import { ImageUses } from './image-uses.ts';
import { listMaps } from './map-files.ts';
import type * as Packing from './pack-group.ts';
import { hashOf, PublicFolder, versioned } from './public-folder.ts';

const FOLDER = 'maps/packed';

export interface BuiltFiles {
  /** By path in the build. */
  added: Map<string, Uint8Array>;
  addresses: Build['files'];
  /** One line for the log. */
  report: string;
}

export async function buildFiles(
  config: ResolvedConfig,
  manifest: Manifest,
  bundle: Rolldown.OutputBundle,
): Promise<BuiltFiles> {
  const { publicDir } = config;
  const folder = new PublicFolder(publicDir);
  const uses = new ImageUses(folder);
  for (const map of listMaps(publicDir)) if (!isLeftOut(config, map)) await uses.addMap(map);
  checkPaths(bundle, folder, config);
  await uses.addNamed(pathsIn(bundle, config.root));

  const added = new Map<string, Uint8Array>();
  const report = await addSheets(uses, manifest, config, added);

  const addresses: Build['files'] = Object.fromEntries([...added.keys()].map((at) => [at, at]));
  // Hosts ignore a query. With a new name, a tab from before an update cannot get a newer map.
  const addJson = (file: string, json: Uint8Array): void => {
    const address = `${FOLDER}/${hashOf([json])}.json`;
    added.set(address, json);
    addresses[file.normalize()] = address;
  };
  for (const file of folder.files) {
    if (isLeftOut(config, file)) continue;
    const bytes = folder.read(file);
    if (uses.tiledFiles.has(file) || isTileset(file)) addJson(file, await builtTiledFile(bytes));
    else addresses[file.normalize()] = versioned(file, bytes);
  }
  const manifestFile = new TextEncoder().encode(JSON.stringify(manifest));
  addJson(MANIFEST_PATH, manifestFile);
  // For a page that the build did not write, and for a game with a `readFile` of its own.
  added.set(MANIFEST_PATH, manifestFile);
  // Without this file, GitHub Pages drops every file and folder whose name starts with _.
  const shipped = [...folder.files, ...Object.keys(bundle)];
  if (shipped.some((path) => /(^|\/)_/.test(path))) added.set('.nojekyll', new Uint8Array());
  return { added, addresses, report };
}

async function addSheets(
  uses: ImageUses,
  manifest: Manifest,
  config: ResolvedConfig,
  added: BuiltFiles['added'],
): Promise<string> {
  const { GroupPacker } = await loadPacker();
  const packer = new GroupPacker(config.publicDir, join(config.cacheDir, 'sheets'));
  for (const group of uses.groups()) {
    const { sheets, images } = packer.pack(group);
    for (const [name, image] of images) {
      const numbers = image.sheets.map((number) => manifest.sheets.length + number);
      manifest.images[name] = { ...image, sheets: numbers };
    }
    for (const { name, png, json } of sheets) {
      manifest.sheets.push(`${FOLDER}/${name}`);
      added.set(`${FOLDER}/${name}.png`, png);
      added.set(`${FOLDER}/${name}.json`, json);
    }
  }
  packer.prune();
  const images = counted(Object.keys(manifest.images).length, 'image');
  const sheets = counted(manifest.sheets.length, 'sheet');
  return `Packed ${images} into ${sheets} (${counted(packer.repacked, 'group')} redone).`;
}

/**
 * The packer uses code that students edit. Were it imported with Vite's configuration, a syntax
 * error there would stop the dev server, so it is loaded only when a build needs it.
 */
async function loadPacker(): Promise<typeof Packing> {
  const path = fileURLToPath(new URL('./pack-group.ts', import.meta.url));
  return (await runnerImport<typeof Packing>(path)).module;
}
