// Checks exercise 4 with a crowd around each camera.
import type { Camera } from '../../src/engine/math/camera.ts';
import type { collectOnCamera as Wanted } from '../../src/engine/render/cull.ts';
import { expect, fail, fixedRect, refuse } from '../checking/expect.ts';
import {
  describe,
  randomCamera,
  randomSighting,
  SIGHTINGS,
  standInForIsOnCamera,
  type Sighting,
} from '../checking/sightings.ts';
import type { Bench } from '../exercise.ts';

export default function check(collectOnCamera: typeof Wanted, bench: Bench): void {
  standInForIsOnCamera(bench);
  for (const camera of new Set(SIGHTINGS.map((sighting) => sighting.camera))) {
    checkCrowd(
      collectOnCamera,
      camera,
      SIGHTINGS.filter((it) => it.camera === camera),
    );
  }
  bench.forAll(150, (dice) => {
    const camera = randomCamera(dice);
    checkCrowd(
      collectOnCamera,
      camera,
      dice.list(0, 10, () => randomSighting(dice, camera)),
    );
  });
  bench.forAll(1, (dice) => {
    const camera = randomCamera(dice);
    const spots = dice.list(200, 200, () => randomSighting(dice, camera));
    const crowd = Array.from({ length: dice.whole(1, 2) * 15 }, () => spots);
    checkCrowd(collectOnCamera, camera, crowd.flat());
  });
}

function checkCrowd(collectOnCamera: typeof Wanted, camera: Camera, sightings: Sighting[]): void {
  const entities = Object.freeze(sightings.map(({ area }) => Object.freeze({ bounds: area })));
  const earlier = { bounds: fixedRect(0, 0, 1, 1) };
  const out = [earlier];
  collectOnCamera(entities, camera, out);
  expect(out.shift() === earlier, '`out` already held an entity, and it is gone. Only add to it.');
  expect(
    out.length > 0 || sightings.filter(({ seen }) => seen).length < 2,
    'Some entities are on camera, but `out` is still empty. Push them onto the array that you were given.',
  );

  const counts = new Map(entities.map((entity) => [entity, 0]));
  for (const entity of out) {
    const count = counts.get(entity);
    if (count === undefined) {
      refuse(
        '`out` holds something that is not one of the entities. Push the entity itself, not its bounds or a copy.',
      );
    }
    counts.set(entity, count + 1);
  }
  sightings.forEach((sighting, at) => {
    const times = counts.get(entities[at]) ?? 0;
    if (times === Number(sighting.seen)) return;
    const outcome = ['left out', 'collected'][times] ?? `collected ${times} times`;
    const place = entities.length > 1 ? ` It is entity ${at + 1} of ${entities.length}.` : '';
    fail(`${describe(sighting, 'tree')}, but it was ${outcome}.${place}`);
  });
}
