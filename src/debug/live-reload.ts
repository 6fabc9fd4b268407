// Live editing: when Tiled saves a file, the dev server says so and the map is loaded again in place.
import { locator, type Stage } from '../engine/index.ts';

export function reloadOnSave(stage: Stage): void {
  import.meta.hot?.on('pivot2d:changed', ({ file }: { file: string }) => {
    locator.forget(file);
    void stage.reload();
  });
}
