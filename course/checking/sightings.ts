// Things that a camera does or does not see. Exercises 1, 2 and 4 are all checked with these.
import { Camera } from '../../src/engine/math/camera.ts';
import { overlaps, type Rect } from '../../src/engine/math/rect.ts';
import type { Bench } from '../exercise.ts';
import { SIXTEENTH, type Dice } from './dice.ts';
import { fixedRect, guarded, refuse, show } from './expect.ts';

export interface Sighting {
  camera: Camera;
  area: Rect;
  seen: boolean;
  /** Ends the sentence "This tile ...". */
  truth: string;
}

type Row = [x: number, y: number, width: number, height: number, seen: boolean, truth: string];

export function cameraWith(fields: Partial<Camera>): Camera {
  return guarded(Object.assign(new Camera(), { width: 320, height: 180 }, fields), 'The camera');
}

function from(place: Partial<Camera>, rows: Row[]): Sighting[] {
  const camera = cameraWith(place);
  return rows.map(([x, y, width, height, seen, truth]) => {
    return { camera, area: fixedRect(x, y, width, height), seen, truth };
  });
}

export const SIGHTINGS = [
  ...from({}, [
    [100, 80, 16, 16, true, 'is in the middle of the screen'],
    [500, 80, 16, 16, false, 'is far off to the right'],
    [-100, 80, 16, 16, false, 'is far off to the left'],
    [100, 200, 16, 16, false, 'is below the screen'],
    [100, -100, 16, 16, false, 'is above the screen'],
    [-8, 80, 16, 16, true, 'is half on screen'],
    [312, 80, 16, 16, true, 'is half on screen'],
    [100, -8, 16, 16, true, 'is half on screen'],
    [100, 172, 16, 16, true, 'is half on screen'],
    [-16, 80, 16, 16, false, 'only touches the left edge'],
    [320, 80, 16, 16, false, 'only touches the right edge'],
    [100, -16, 16, 16, false, 'only touches the top edge'],
    [100, 180, 16, 16, false, 'only touches the bottom edge'],
    [-63, 40, 64, 32, true, 'is wide, and shows its last column'],
    [40, -95, 64, 96, true, 'is tall, and shows its last row'],
    [-70, 40, 64, 96, false, 'ends left of the screen'],
    [40, -40, 64, 32, false, 'ends above the screen'],
    [-50, -50, 500, 400, true, 'covers the whole screen'],
    [-50, 60, 500, 16, true, 'runs right across the screen'],
  ]),
  ...from({ x: 1000, y: -500 }, [
    [1100, -420, 16, 16, true, 'is in the middle of the screen'],
    [100, -420, 16, 16, false, 'is left of the screen'],
    [1100, -600, 16, 16, false, 'is above the screen'],
    [1100, -300, 16, 16, false, 'is below the screen'],
    [1319.5, -320.5, 16, 16, true, 'just shows in the corner'],
  ]),
  ...from({ x: 200, y: 100, zoom: 2 }, [
    [350, 180, 16, 16, true, 'shows in the corner'],
    [370, 120, 16, 16, false, 'is past the right edge at this zoom'],
    [220, 200, 16, 16, false, 'is past the bottom edge at this zoom'],
    [190, 90, 16, 16, true, 'shows in the corner'],
    [180, 120, 16, 16, false, 'is left of the screen'],
  ]),
  ...from({ zoom: 0.5 }, [[600, 340, 16, 16, true, 'is on screen at this zoom']]),
];

export function randomCamera(dice: Dice): Camera {
  return cameraWith({
    x: dice.fraction(-100_000, 100_000),
    y: dice.fraction(-100_000, 100_000),
    width: 320 + dice.anySize(-300, 3600),
    height: 180 + dice.anySize(-160, 2000),
    zoom: dice.oneIn(3) ? dice.whole(1, 4) : 1 + dice.anySize(-14, 112) * SIXTEENTH,
  });
}

/** A rectangle of this size. Across and down, it starts or ends near an edge of `view`. */
export function rectNear(dice: Dice, view: Rect, width: number, height: number): Rect {
  function along(start: number, length: number, size: number): number {
    const end = start + Math.floor(length / SIXTEENTH) * SIXTEENTH;
    return dice.pick([start, start - size, end]) + dice.nudge(dice.pick([2, 2, 100, 100_000]));
  }
  return fixedRect(
    along(view.x, view.width, width),
    along(view.y, view.height, height),
    width,
    height,
  );
}

export function randomSighting(dice: Dice, camera: Camera): Sighting {
  const [width, height] = [16 + dice.fraction(-15, 5000), 16 + dice.fraction(-15, 5000)];
  const area = rectNear(dice, camera.view, width, height);
  const seen = overlaps(area, camera.view);
  return {
    camera,
    area,
    seen,
    truth: seen ? 'is at least partly on screen' : 'does not reach into the screen',
  };
}

/** The chosen sightings, and then random ones. */
export function forEachSighting(bench: Bench, test: (sighting: Sighting) => void): void {
  SIGHTINGS.forEach(test);
  bench.forAll(800, (dice) => test(randomSighting(dice, randomCamera(dice))));
}

export function describe({ camera, area, truth }: Sighting, thing: string): string {
  const { x, y, width, height, zoom } = camera;
  return (
    `The camera is at x=${x}, y=${y}, with a ${width}x${height} canvas and zoom ${zoom}. ` +
    `A ${area.width}x${area.height} ${thing} at x=${area.x}, y=${area.y} ${truth}`
  );
}

/** Answers the calls of isOnCamera, so that exercise 1 need not be solved. */
export function standInForIsOnCamera(bench: Bench, onAsked?: (area: Rect) => void): void {
  bench.standIn(1, (area: Rect | undefined, camera: Camera | undefined): boolean => {
    if (typeof area?.width !== 'number') {
      refuse(`isOnCamera takes a Rect and then the camera, but it was first given ${show(area)}.`);
    }
    if (!(camera instanceof Camera)) {
      refuse(`isOnCamera takes the camera after the Rect, but it was given ${show(camera)}.`);
    }
    onAsked?.(area);
    return overlaps(area, camera.view);
  });
}
