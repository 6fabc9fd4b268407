// What goes into a student's handout. It also gets the files in template/handout/, at the same
// paths from its top. Other tools, pictures and packages come along only if one of these needs them.
// Nothing here may hold a solution or a key, or lead to a file that does.
import type { Contents } from '../tools/create/contents.ts';
import { GAME } from './game.ts';

export const HANDOUT = {
  files: [
    'examples/*.ts',
    'index.html',
    'public/',
    'src/',
    'tiled/',

    'course/*.ts',
    'course/*/check.ts',
    'course/checking/',
    'course/checklist/',
    // These are started by their paths, so no import leads to them.
    'tools/course/check-process.js',
    'tools/course/check-thread.js',

    'TODO.md',
    'docs/architecture.md',
    'docs/final-project.md',
    'docs/playground.md',
    ...GAME.files.filter((path) => path.startsWith('docs/')),

    '.gitattributes',
    '.github/workflows/exercises.yml',
    // GitHub offers to run only the workflows of the default branch, which `exercises` may be.
    '.github/workflows/course.yml',
    '.gitignore',
    '.npmrc',
    '.prettierrc',
    '.vscode/',
    'LICENSE',
    'vite.config.ts',
  ],
  scripts: {
    start: GAME.scripts.start,
    test: 'node tools/run.js tools/course/commands/check.ts junit',
    check: 'node tools/run.js tools/course/commands/check.ts',
    hint: 'node tools/run.js tools/course/commands/hint.ts',
    reset: 'node tools/run.js tools/course/commands/reset.ts',
    solution: 'node tools/run.js tools/course/commands/solution.ts',
    submit: 'node tools/run.js tools/course/commands/submit.ts',
    typecheck: GAME.scripts.typecheck,
    build: GAME.scripts.build,
    'build:lab': 'node tools/run.js vite build --mode lab',
    zip: GAME.scripts.zip,
    sheets: GAME.scripts.sheets,
    jam: 'node tools/run.js tools/create/jam.ts',
    course: 'node tools/already-a-handout.js course',
    'build:course': 'node tools/already-a-handout.js build:course',
    grade: 'node tools/already-a-handout.js grade',
  },
} satisfies Contents;

/** What `npm run jam` offers in a handout. */
export const HANDOUT_STARTERS = ['adventure', 'blank'];
