// The Vite plugin that tells the debug panel and `?map=` which maps the project has.
import type { Plugin } from 'vite';
import { listMaps } from './map-files.ts';

export function mapList(): Plugin {
  return {
    name: 'pivot2d:map-list',
    configureServer({ middlewares, config }) {
      middlewares.use(`${config.base}__maps`, (_request, response) => {
        response.setHeader('Content-Type', 'application/json');
        response.end(JSON.stringify(listMaps(config.publicDir)));
      });
    },
    generateBundle() {
      const { mode, publicDir } = this.environment.config;
      if (mode !== 'lab') return;
      const source = JSON.stringify(listMaps(publicDir));
      this.emitFile({ type: 'asset', fileName: '__maps', source });
    },
  };
}
