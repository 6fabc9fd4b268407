import { defineConfig } from 'vite';
import { morePlugins } from './tools/more-plugins.ts';
import { cachedModules } from './tools/plugin/cached-modules.ts';
import { checkMaps } from './tools/plugin/check-maps.ts';
import { devAddress } from './tools/plugin/dev-address.ts';
import { errorPlaces } from './tools/plugin/error-places.ts';
import { exampleArt } from './tools/plugin/example-art.ts';
import { mapList } from './tools/plugin/map-list.ts';
import { oneImport } from './tools/plugin/one-import.ts';
import { sheets } from './tools/plugin/sheets.ts';
import { topLevelNames } from './tools/plugin/top-level-names.ts';

export default defineConfig({
  // Relative URLs, so that the build plays from any folder of any host.
  base: './',
  // Otherwise a missing map comes back as index.html.
  appType: 'mpa',
  plugins: [
    oneImport(),
    cachedModules(),
    exampleArt(),
    checkMaps(),
    devAddress(),
    errorPlaces(),
    mapList(),
    sheets(),
    topLevelNames(),
    morePlugins(),
  ],
});
