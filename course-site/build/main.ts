// `npm run build:course` writes the course to dist/, as a site that any host can serve.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import settings from '../../course/settings.ts';
import { runOrHelp } from '../../tools/course/asking.ts';
import { checkSettings } from '../../tools/course/grading/settings.ts';
import { PROJECT_FOLDER, UserError } from '../../tools/project/command.ts';
import { writeFolder } from '../../tools/project/files.ts';
import { makeSite } from './site.ts';

const USAGE = `npm run build:course             writes the course's site to dist/
npm run build:course solutions   lets students see an answer after the last hint`;

await runOrHelp(USAGE, async (...words) => {
  const stray = words.find((word) => word !== 'solutions');
  if (stray) throw new UserError(`"${stray}" means nothing to this command.\n\n${USAGE}`);
  checkSettings(settings);
  const hasSolutions = words.length > 0;
  const site = await makeSite(hasSolutions);
  const folder = join(PROJECT_FOLDER, 'dist');
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  writeFolder(folder, site);
  const without = settings.finishedEngine
    ? 'the finished engine, which students can read'
    : 'no solutions';
  console.log(`The course is in ${folder}, with ${hasSolutions ? 'the solutions' : without}.`);
  console.log('Publish that folder on any static host. To try it first: npx vite preview');
});
