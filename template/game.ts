// What goes into a new game. Where template/game/ has a file, that one is taken. The game also gets
// one starter with its art. Other tools, pictures and packages come only if these need them.
import type { Contents } from '../tools/create/contents.ts';

export const GAME = {
  files: [
    'examples/*.ts',
    'examples/art.zip',
    'index.html',
    'public/icon.png',
    'src/*.ts',
    'src/debug/',
    'src/engine/',
    'src/game/',
    'src/kit/',
    'tests/maps.test.ts',
    'tiled/',
    'tools/play-test/',

    'docs/collision.md',
    'docs/debugging.md',
    'docs/depth.md',
    'docs/first-game.md',
    'docs/play-tests.md',
    'docs/recipes.md',
    'docs/reference.md',
    'docs/sample-game.md',
    'docs/saves.md',
    'docs/sheets.md',
    'docs/tiled.md',

    '.gitattributes',
    '.github/workflows/pages.yml',
    '.gitignore',
    '.npmrc',
    '.prettierignore',
    '.prettierrc',
    '.vscode/',
    'LICENSE',
    'README.md',
    'eslint.config.js',
    'tools/more-plugins.ts',
    'tsconfig.json',
    'vite.config.ts',
    'vitest.config.ts',
  ],
  scripts: {
    start: 'node tools/run.js vite --open',
    test: 'node tools/run.js vitest run',
    lint: 'node tools/run.js eslint .',
    // Few teams run this, so Prettier is fetched only for those who do.
    format: 'npx --yes prettier@3.10.3 --write .',
    typecheck: 'node tools/run.js tsc',
    build: 'node tools/run.js tools/build.ts',
    zip: 'node tools/run.js tools/zip.ts',
    submit: 'node tools/run.js tools/submit.ts',
    sheets: 'node tools/run.js tools/sheets/main.ts',
  },
} satisfies Contents;
