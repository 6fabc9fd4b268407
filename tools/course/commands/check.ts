// `npm run check`: the progress list. `npm run check 3`: one exercise.
import { appendFileSync, watchFile, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { styleText } from 'node:util';
import type { Exercise, Progress, SetExercise } from '../../../course/exercise.ts';
import { EXERCISES, PARTS } from '../../../course/index.ts';
import { inPoints } from '../../../course/points.ts';
import { PROJECT_FOLDER, runCommand } from '../../project/command.ts';
import { exerciseNamed, isHandout, ON_MAIN, runOrHelp } from '../asking.ts';
import { Checker } from '../checker.ts';
import { catchUp } from '../catch-up.ts';
import { readProject } from '../own-project.ts';
import type { Project } from '../project.ts';
import { isSolved, junitOf, summaryOf, tableOf } from '../results.ts';
import { indent, wrap } from '../words.ts';

const USAGE = `npm run check        lists your progress, and fails unless all is solved
npm run check 3      checks one exercise
npm run check watch  checks again at each save
npm run check junit  also writes junit.xml, for an autograder`;

const checker = new Checker();

function colored(color: 'green' | 'yellow' | 'bold', text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(color, text) : text;
}

/** Plain signs, because an old Windows console has no ticks. */
function lineFor({ number, title, weight }: SetExercise, progress: Progress): string {
  const line = `${String(number).padStart(2)}. ${title} (${inPoints(weight)})`;
  return isSolved(progress) ? colored('green', `[x] ${line}`) : `[ ] ${line}`;
}

function detailsOf({ number, name, show }: Exercise, progress: Progress): string {
  const { place, message, printed, notes } = progress;
  const parts = isSolved(progress)
    ? [wrap(`Solved. In the game: ${show.look}`, 76)]
    : [
        `${name}, in ${place}`,
        colored('yellow', wrap(message, 76)),
        `Stuck? npm run hint ${number}`,
      ];
  for (const note of notes) parts.push(wrap(`Note: ${note}`, 76));
  if (printed.length > 0) parts.push(`Your code printed:\n${indent(printed.join('\n'))}`);
  return `\n${indent(parts.join('\n\n'), '    ')}`;
}

function listOf(all: Progress[], work: Project): string {
  const lines = PARTS.flatMap(({ title, exercises }) => [
    title,
    ...exercises.map((exercise) => lineFor(exercise, all[EXERCISES.indexOf(exercise)])),
    '',
  ]);
  lines.push(summaryOf(all, work));
  const next = all.findIndex((progress) => !isSolved(progress));
  const notes = all.flatMap((progress, at) => (at === next ? [] : progress.notes));
  for (const note of new Set(notes)) lines.push('', wrap(`Note: ${note}`, 80));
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

async function report(only: SetExercise | undefined, withFiles = false): Promise<string> {
  const work = readProject();
  const all = await checker.checkEach(only ? [only] : EXERCISES, work);
  process.exitCode = all.every(isSolved) ? 0 : 1;
  if (only) return `${lineFor(only, all[0])}\n${detailsOf(only, all[0])}\n`;
  if (withFiles) {
    writeFileSync(join(PROJECT_FOLDER, 'junit.xml'), junitOf(all));
    const summary = process.env.GITHUB_STEP_SUMMARY;
    if (summary) appendFileSync(summary, `## ${summaryOf(all, work)}\n\n${tableOf(all)}`);
  }
  return `${listOf(all, work)}\n`;
}

function watch(only: SetExercise | undefined): void {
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
  for (const path of readProject().files.keys())
    watchFile(join(PROJECT_FOLDER, path), { interval: 300 }, onSave);
  onSave();
}

await runOrHelp(USAGE, async (...words) => {
  const [number] = words.filter((word) => !/^-*(watch|junit)$/.test(word));
  const only = number === undefined ? undefined : exerciseNamed(number, 'check');
  const has = (option: string): boolean => words.some((word) => word.endsWith(option));
  catchUp();
  if (has('watch')) watch(only);
  else console.log(await report(only, has('junit')));
});
