// Play tests: a real game runs in Node, with simulated time and seeded chance. Tests import this
// file as 'pivot2d/test'. docs/play-tests.md describes it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { PlayTest, type PlayOptions } from './play-test.ts';

export type { Place } from './places.ts';
export type { Finger, PlayOptions, PlayTest } from './play-test.ts';

const PICTURES = 'test-results';
const LONGEST_LOG = 40;

/** There is one set of globals, so one game runs at a time. */
let running: PlayTest<unknown> | undefined;

/**
 * Starts a game afresh, and waits until it has loaded. `load` imports the game. If what it gives
 * has a function `start`, that is called. The game runs until the test ends or another one starts.
 */
export async function playTest<Module>(
  load: () => Module | Promise<Module>,
  options: PlayOptions = {},
): Promise<PlayTest<Module>> {
  await running?.close();
  const play = new PlayTest(load, options);
  running = play;
  onTestFinished(async ({ task }) => {
    if (running !== play) return;
    running = undefined;
    const error = task.result?.errors?.[0];
    if (error) error.message += `\n\n${reportOn(play, `${task.file.name} ${task.name}`)}`;
    await play.close();
  });
  await play.reload();
  return play;
}

/** Says what was pressed, and saves a picture of the screen. */
function reportOn(play: PlayTest<unknown>, testName: string): string {
  const name = testName.replace(/[^\p{Letter}\d]+/gu, '-').slice(-120);
  const path = `${PICTURES}/${name}`;
  mkdirSync(PICTURES, { recursive: true });
  const lines = [`The play test, with seed ${play.seed}, did this:`];
  if (play.log.length > LONGEST_LOG) {
    writeFileSync(`${path}.txt`, play.log.join('\n'));
    lines.push(`(The whole list is in ${path}.txt)`);
  }
  lines.push(...play.log.slice(-LONGEST_LOG));
  try {
    play.picture(`${path}.png`);
    lines.push(`The screen after ${play.seconds.toFixed(2)} s is in ${path}.png`);
  } catch (error) {
    lines.push(`No picture could be taken: ${String(error)}`);
  }
  return lines.join('\n');
}
