// Demo: levels, the triggers that change them, and the colliders in force.
import { drawColliders } from '../../debug/collision-overlay.ts';
import { drawTriggers, labelLevel, middleOf } from '../../debug/map-overlays.ts';
import { boundsOf, cornersOf, overlaps, type Point } from '../../engine/index.ts';
import { pivotOf, solidsIn } from '../../engine/inspect.ts';
import { Walks } from '../kit/crowd.ts';
import type { Demo } from '../kit/lab.ts';
import { lookAt } from '../kit/pane.ts';
import { around, find, loadMap } from '../kit/scenes.ts';
import { numberSetting } from '../kit/settings.ts';

/** How far the villager paces from the middle of the deck, in pixels, and in how many seconds. */
const PACING = { pixels: 36, seconds: 1.6 };

export const bridge: Demo = {
  id: 'bridge',
  title: 'The bridge',
  summary: 'Over and under, on one spot.',
  text: `Two walkers can share x and y, one on the deck and one beneath. So each has a level, which
    decides the order of drawing and which pink colliders apply. The dashed triggers on the ramps
    change it. Drag the player across, or turn back halfway.`,
  exercises: [10],

  async start(lab) {
    const scene = await loadMap('village');
    const [player, walker] = ['player', 'bridge-walker'].map((name) => find(scene, name));
    const ramps = scene.areas.filter((area) => area.properties.toLevel !== undefined);
    const span = boundsOf(ramps.flatMap(cornersOf));
    const middle = middleOf(span);
    // The game hides an animal under the deck. Here it would be a wall that nobody can see.
    for (const other of scene.entities) {
      const isCreature = other.sprite.animations.has('walk-left');
      const isInTheWay = overlaps(other.bounds, around(middle, span.width, 120));
      if (isCreature && isInTheWay && other !== player && other !== walker) other.remove();
    }
    const [walks, home] = [new Walks(walker.sprite), walker.x];
    walker.solid = false;
    lab.beforeFrame(() => {
      const phase = lab.time / PACING.seconds;
      walker.x = home + PACING.pixels * Math.sin(phase);
      walker.sprite = walks.towards({ x: Math.cos(phase), y: 0 });
    });

    const range = { min: -300, max: 300, step: 0.25 };
    const x = numberSetting('x', 0, range).watch((value) => (player.x = middle.x + value));
    const y = numberSetting('y', 44, range).watch((value) => (player.y = middle.y + value));
    const level = numberSetting('level', 0, { min: 0, max: 1 }).watch(
      (value) => (player.level = value),
    );
    const put = (to: Point, onLevel: number): void => {
      [x.value, y.value] = [to.x, to.y];
      level.value = player.level = onLevel;
    };

    const flat = lab.controls.choice('flat', 'With no levels, all are', '0', {
      0: 'under',
      1: 'over',
    });
    const colliders = lab.controls.toggle('colliders', 'Colliders', true);
    const triggers = lab.controls.toggle('triggers', 'Triggers', true);
    lab.controls.buttons({
      'Into the lane': () => put({ x: 0, y: 44 }, 0),
      'To the ramp': () => put({ x: -span.width / 2 - 12, y: 6 }, 0),
    });

    for (const [title, hasLevels] of [
      ['Off: one level for all', false],
      ['On: a level each', true],
    ] as const) {
      let shown = { player: 0, walker: 0 };
      lab.addPane({
        title,
        scene,
        aim: lookAt(around({ x: middle.x, y: middle.y + 6 }, 180, 126)),
        // The two have their true levels back as soon as the frame is drawn.
        draw({ renderer, camera }) {
          const own = [player.level, walker.level];
          if (!hasLevels) player.level = walker.level = Number(flat.value);
          renderer.draw(scene, camera);
          shown = { player: player.level, walker: walker.level };
          [player.level, walker.level] = own;
        },
        after(view) {
          if (colliders.value) drawColliders(view, shown.player);
          if (!hasLevels) return;
          if (triggers.value) drawTriggers(view);
          labelLevel(view, walker);
        },
        figures: ({ camera }) => ({
          "player's level": shown.player,
          "villager's level": shown.walker,
          'colliders in force': solidsIn(scene, camera.view, shown.player).length,
        }),
      });
    }
    lab.askAbout = () => middleOf(walker.bounds);
    lab.addHandle({
      label: 'player',
      at: () => pivotOf(player),
      move(to) {
        player.move(to.x - pivotOf(player).x, to.y - pivotOf(player).y);
        put({ x: player.x - middle.x, y: player.y - middle.y }, player.level);
      },
    });
  },
};
