// Checks exercise 2 with tiles of many sizes.
import type { shouldDrawTile as Wanted } from '../../src/engine/render/cull.ts';
import { expectType, fail, showRect } from '../checking/expect.ts';
import { describe, forEachSighting, standInForIsOnCamera } from '../checking/sightings.ts';
import type { Bench } from '../exercise.ts';

export default function check(shouldDrawTile: typeof Wanted, bench: Bench): void {
  forEachSighting(bench, (sighting) => {
    const { area, camera, seen } = sighting;
    let asked = area;
    standInForIsOnCamera(bench, (it) => (asked = it));
    const said = shouldDrawTile(area.x, area.y, area.width, area.height, camera);
    expectType('shouldDrawTile', said, 'boolean');
    if (said === seen) return;
    const advice =
      showRect(asked) === showRect(area)
        ? ''
        : ` isOnCamera was asked about a rectangle of ${showRect(asked)}, but no picture has that place and size.`;
    fail(`${describe(sighting, 'tile')}, but shouldDrawTile said ${said ? 'yes' : 'no'}.${advice}`);
  });
}
