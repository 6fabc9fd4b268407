// Checks exercise 1 at every edge of the view, with the camera moved and zoomed.
import type { isOnCamera as Wanted } from '../../src/engine/math/on-camera.ts';
import { expectType, fail } from '../checking/expect.ts';
import { describe, forEachSighting } from '../checking/sightings.ts';
import type { Bench } from '../exercise.ts';

const BETWEEN_PIXELS =
  ' The camera may stand between pixels, which toScreen and toWorld round away.';

export default function check(isOnCamera: typeof Wanted, bench: Bench): void {
  forEachSighting(bench, (sighting) => {
    const { area, camera, seen } = sighting;
    const said = isOnCamera(area, camera);
    expectType('isOnCamera', said, 'boolean');
    if (said === seen) return;
    const advice = camera.x % 1 || camera.y % 1 ? BETWEEN_PIXELS : '';
    fail(`${describe(sighting, 'tile')}, but isOnCamera said ${said ? 'yes' : 'no'}.${advice}`);
  });
}
