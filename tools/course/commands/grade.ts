// `npm run grade FOLDER` runs this project's checks on every submission. It writes the marks as
// grades.csv, a report in which the teacher marks the rest, and a feedback file for each student.
// Final projects get a gallery instead.
import { existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { OUT_OF } from '../../../course/points.ts';
import settings from '../../../course/settings.ts';
import { typedPath, UserError } from '../../project/command.ts';
import { writeFolder } from '../../project/files.ts';
import { runOrHelp } from '../asking.ts';
import { kindsOfWorkIn } from '../grading/gallery/game-projects.ts';
import { writeGallery } from '../grading/gallery/write.ts';
import { ownStamp, readMarks, unusedPaths } from '../grading/gradebook/folder.ts';
import type { Marks } from '../grading/gradebook/marks.ts';
import { fingerprintOf, Grader } from '../grading/grader.ts';
import { readKeys } from '../grading/keys.ts';
import { likePairs } from '../grading/likeness.ts';
import { feedbackFiles } from '../grading/report/feedback.ts';
import { gradesCsv } from '../grading/report/grades-csv.ts';
import { reportOf, STYLE } from '../grading/report/write.ts';
import { markedButAbsent, notesOnMarks, scoreOf, TOTAL } from '../grading/report/score.ts';
import { gradeClass, type Row } from '../grading/rows.ts';
import { readProject } from '../own-project.ts';
import { checkSettings } from '../grading/settings.ts';
import { listOf } from '../words.ts';

const USAGE = `npm run grade "../class 2B"

Marks each student's work in that folder, or in one big zip. Writes grades.csv, report.html and the
folder feedback there, and keeps earlier ones. course/settings.ts has the points.
For final projects it writes gallery.html, with the rubric of docs/final-project.md.
To take in marks that were saved on another computer, name those files after the folder.`;

await runOrHelp(USAGE, async (name, ...marksFiles) => {
  if (!name || !marksFiles.every((file) => /\.json$/i.test(file))) {
    throw new UserError('Name one folder of submissions, as in: npm run grade "../class 2B"');
  }
  const path = typedPath(name);
  if (!existsSync(path)) throw new UserError(`There is no folder or zip at ${path}.`);
  checkSettings(settings);
  const folder = statSync(path).isDirectory() ? path : dirname(path);
  const { marks, strangers } = readMarks(folder, ownStamp(), marksFiles.map(typedPath));
  const classId = fingerprintOf(folder, settings.title);
  const { hasGames, hasExercises } = kindsOfWorkIn(path);
  if (hasExercises || !hasGames) await gradeExercises(path, folder, classId, marks);
  if (hasGames) {
    const gallery = await writeGallery(path, folder, classId, marks);
    console.log(`\nTo play and mark the final projects, open:\n\n  ${gallery}`);
  }
  for (const file of strangers) {
    console.log(
      `\n${file} was NOT used. It comes from no report of this project's, so a student may have ` +
        `handed it in. Only if you know that it is yours or a colleague's, run:\n\n  npm run grade "${path}" "${file}"`,
    );
  }
});

async function gradeExercises(
  path: string,
  folder: string,
  classId: string,
  marks: Marks,
): Promise<void> {
  const ours = readProject();
  const keys = await readKeys(ours);

  const rows = await gradeClass(path, new Grader(ours, classId), (place) =>
    console.log(`Checked ${place}`),
  );
  if (rows.length === 0) throw new UserError(`${path} holds no submissions.`);
  console.log(`\n${rows.map((row) => linesFor(row, marks)).join('\n')}`);
  const absent = markedButAbsent(rows, marks);
  if (absent.length > 0) {
    console.log(
      `\nYour marks for ${listOf(absent)} were NOT used, since no row here is known by that. ` +
        'To use them, grade the work in the form in which you marked it: a platform knows a student by its own id.',
    );
  }

  const [csv, report, feedback] = unusedPaths(folder, ['grades.csv', 'report.html', 'feedback']);
  writeFileSync(csv, gradesCsv(rows, marks));
  const pages = [...feedbackFiles(rows, marks, STYLE)];
  writeFolder(feedback, new Map(pages.map(([file, html]) => [file, Buffer.from(html)])));
  const pairs = likePairs(rows, keys);
  writeFileSync(
    report,
    await reportOf({ classId, folder, rows, keys, pairs, savedMarks: marks.write() }),
  );
  console.log(`\nStudents: ${rows.length}. Wrote ${csv}\n  and ${feedback}`);
  console.log(
    `To mark written answers, and to save files for Moodle or Canvas, open:\n\n  ${report}`,
  );
}

/** The same figures as in grades.csv, with what the teacher may have to act on. */
function linesFor(row: Row, marks: Marks): string {
  const { exercises, points } = scoreOf(row, marks);
  const figures =
    points === undefined
      ? 'not marked'
      : `${marks.pointsOf(...exercises)} of ${OUT_OF.exercises} for the exercises, ${points} of ${TOTAL} in all`;
  const notes = [row.problem ?? [], notesOnMarks(row, marks), row.student.remarks].flat();
  return [`${row.student.name}: ${figures}`, ...notes].join('\n  ');
}
