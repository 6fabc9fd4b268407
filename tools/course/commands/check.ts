// `npm run check`: the progress list. `npm run check 3`: one exercise.
// With the word `watch`, it checks again at each save.
import { watchFile } from 'node:fs';
import { join } from 'node:path';
import { styleText } from 'node:util';
import type { Exercise, Progress } from '../../../course/exercise.ts';
import { EXERCISES, LAST_OF_PART_ONE } from '../../../course/index.ts';
import { PROJECT_FOLDER, runCommand } from '../../project/command.ts';
import { Checker } from '../checker.ts';
import { progressOf } from '../progress.ts';
import { exerciseNamed, isHandout, ON_MAIN, readWork } from '../project.ts';
import { indent, wrap } from '../source.ts';

const checker = new Checker();

function colored(color: 'green' | 'yellow' | 'bold', text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(color, text) : text;
}

const isSolved = ({ state }: Progress): boolean => state === 'solved';

/** Plain signs, because an old Windows console has no ticks. */
function lineFor({ number, title }: Exercise, progress: Progress): string {
  const line = `${String(number).padStart(2)}. ${title}`;
  return isSolved(progress) ? colored('green', `[x] ${line}`) : `[ ] ${line}`;
}

function detailsOf({ number, name, show }: Exercise, progress: Progress): string {
  const { place, message, printed } = progress;
  const parts = isSolved(progress)
    ? [wrap(`Solved. In the game: ${show.look}`, 76)]
    : [
        `${name}, in ${place}`,
        colored('yellow', wrap(message, 76)),
        `Stuck? npm run hint ${number}`,
      ];
  if (printed.length > 0) parts.push(`Your code printed:\n${indent(printed.join('\n'))}`);
  return `\n${indent(parts.join('\n\n'), '    ')}`;
}

function listOf(all: Progress[]): string {
  const lines = EXERCISES.map((exercise, at) => lineFor(exercise, all[at]));
  lines.splice(LAST_OF_PART_ONE, 0, '', 'Part two, in any order');
  lines.unshift('Part one');
  lines.push('', `${all.filter(isSolved).length} of ${all.length} solved.`);
  const next = all.findIndex((progress) => !isSolved(progress));
  if (next >= 0) {
    const { number, title } = EXERCISES[next];
    lines.push(
      '',
      colored('bold', `Next: ${number}. ${title}`),
      detailsOf(EXERCISES[next], all[next]),
    );
  } else if (!isHandout()) {
    lines.push(ON_MAIN);
  }
  return lines.join('\n');
}

async function report(only: Exercise | undefined): Promise<string> {
  const all = await progressOf(only ? [only] : EXERCISES, readWork(), checker);
  process.exitCode = all.every(isSolved) ? 0 : 1;
  return only ? `${lineFor(only, all[0])}\n${detailsOf(only, all[0])}\n` : `${listOf(all)}\n`;
}

function watch(only: Exercise | undefined): void {
  let latest = 0;
  const again = async (): Promise<void> => {
    const turn = ++latest;
    const text = await report(only);
    if (turn !== latest) return;
    console.clear();
    console.log(`${text}\nWatching for saves. Ctrl+C stops.`);
  };
  const onSave = (): void => void runCommand(again);
  // Polling survives editors that save by swapping one file for another.
  for (const path of readWork().keys())
    watchFile(join(PROJECT_FOLDER, path), { interval: 300 }, onSave);
  onSave();
}

await runCommand(async (...words) => {
  const [number] = words.filter((word) => !/^-*watch$/.test(word));
  const only = number === undefined ? undefined : exerciseNamed(number, 'check');
  if (words.some((word) => word.endsWith('watch'))) watch(only);
  else console.log(await report(only));
});
