// The Vite plugin that keeps a built game small. It swaps the parts of libraries that the game's
// maps can never reach for empty stand-ins, since a bundler cannot tell that they are unused.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { isDraft, listMaps } from './map-files.ts';

const PREFIX = '\0slim:';

/**
 * By the name under which fast-xml-parser imports them. The engine reads numbers itself, and
 * Tiled defines no entities: the DOCTYPE line of its oldest files only has to be stepped over.
 * The browser already knows how to decode the standard ones.
 */
const XML_EXTRAS: Partial<Record<string, string>> = {
  strnum: 'export default (text) => text;',
  'is-unsafe': 'export const isUnsafe = () => true, HTML = [], XML = [];',
  '@nodable/entities': `export const XML = {}, CURRENCY = {}, COMMON_HTML = {}, ENTITY_ACTION = {};
    export class EntityDecoder {
      reset() {}
      setXmlVersion() {}
      addInputEntities() {}
      decode(text) {
        return text.replace(/&#?\\w+;/g, (entity) =>
          new DOMParser().parseFromString('<pre>.' + entity, 'text/html').body.textContent.slice(1));
      }
    }`,
  './DocTypeReader.js': `export default class {
    setXmlVersion() {}
    readDocType(text, start) {
      const [doctype] = /^[^>[]*(\\[[^]*?\\]\\s*)?>/.exec(text.slice(start));
      return { entities: {}, i: start + doctype.length - 1 };
    }
  }`,
};

const NO_ZSTD = `throw new Error(
  'This build cannot read zstd maps, as public/ held none. Put the map there and build again.');`;

export function slim(): Plugin {
  let needsZstd = true;
  return {
    name: 'pivot2d:slim',
    apply: 'build',
    enforce: 'pre',
    // With these, code that is loaded on demand has nothing to preload.
    config: () => ({ build: { modulePreload: false, cssCodeSplit: false } }),
    configResolved({ publicDir, build }) {
      // Pages other than the game, such as a map viewer, may be given any map.
      const isGameOnly = !build.rolldownOptions.input && !build.lib;
      needsZstd = !isGameOnly || hasZstdMap(publicDir);
    },
    resolveId(name, importer) {
      const isXmlExtra = XML_EXTRAS[name] && importer?.includes('/fast-xml-parser/');
      return isXmlExtra || (name === 'fzstd' && !needsZstd) ? PREFIX + name : undefined;
    },
    load(id) {
      if (id === '\0vite/preload-helper.js')
        return 'export const __vitePreload = (load) => load();';
      return id.startsWith(PREFIX) ? (XML_EXTRAS[id.slice(PREFIX.length)] ?? NO_ZSTD) : undefined;
    },
    // Switching on numbered entities also brings in tables of HTML's, which XML does not have.
    transform: {
      filter: { id: /fast-xml-parser/ },
      handler: (code) => ({
        code: code.replace('...COMMON_HTML, ...CURRENCY', '...XML'),
        map: null,
      }),
    },
  };
}

function hasZstdMap(publicDir: string): boolean {
  return listMaps(publicDir).some(
    (map) => !isDraft(map) && readFileSync(join(publicDir, map)).includes('zstd'),
  );
}
