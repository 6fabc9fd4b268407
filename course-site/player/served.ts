// The two lists that the dev server would make for a game, made from files in memory.
import { emptyManifest, MANIFEST_PATH } from '../../src/engine/assets/manifest.ts';
import { IMAGE_FILE } from '../../src/engine/tiled/files.ts';
import { readClasses } from '../../src/engine/tiled/project.ts';
import type { Bytes } from '../site.ts';

const PUBLIC = 'public/';

/** The files of public/, with the manifest and the debug panel's list of maps. */
export function servedFiles(project: Bytes): Bytes {
  const files = new Map([...project].filter(([path]) => path.startsWith(PUBLIC)));
  const paths = [...files.keys()].map((path) => path.slice(PUBLIC.length)).sort();
  const manifest = {
    ...emptyManifest(),
    imageFiles: paths.filter((path) => IMAGE_FILE.test(path)),
    mapFiles: paths.filter((path) => /\.(tmx|tmj|json|xml)$/i.test(path)),
  };
  for (const [path, bytes] of project) {
    if (!path.endsWith('.tiled-project')) continue;
    Object.assign(manifest.classes, readClasses(bytes, `file:///${path}`));
  }
  const jsonOf = (value: unknown): Uint8Array => new TextEncoder().encode(JSON.stringify(value));
  files.set(PUBLIC + MANIFEST_PATH, jsonOf(manifest));
  files.set(`${PUBLIC}__maps`, jsonOf(paths.filter((path) => /\.tm[xj]$/i.test(path))));
  return files;
}
