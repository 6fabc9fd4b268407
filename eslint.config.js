import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { oldestBrowsers } from './tools/oldest-browsers.js';

/** Each folder of the engine may import only the ones after it. */
const ENGINE = 'fast render load scene depth collision assets tiled host pictures math'.split(' ');

const GAME_SOURCE = ['src/**/*.ts', 'starters/**/*.ts', 'examples/**/*.ts'];
const ALL_SOURCE = [...GAME_SOURCE, 'tools/**/*.ts', 'course*/**/*.ts'];

const forbidImports = (files, regex, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

export default defineConfig(
  // Tiled's .tsx files are XML, not TypeScript.
  globalIgnores(['**/dist', '**/*.tsx', 'public', 'tiled', 'bench/data', 'template/*/']),
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ALL_SOURCE,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: GAME_SOURCE,
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { pivot2d: { rules: { 'oldest-browsers': oldestBrowsers } } },
    rules: { 'pivot2d/oldest-browsers': 'error' },
  },
  {
    files: ALL_SOURCE,
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.js'],
      'import-x/resolver-next': [createNodeResolver({ tsconfig: { configFile: 'tsconfig.json' } })],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      // `import { type A }` still loads the file, but the rule above takes it for a type's import.
      '@typescript-eslint/no-import-type-side-effects': 'error',
    },
  },
  {
    files: ['tools/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'CallExpression[callee.name=/^readdir/] Property[key.name=/^(withFileTypes|recursive)$/]',
          message: 'This loses files in a synced folder such as OneDrive. Use listFolder.',
        },
      ],
    },
  },
  forbidImports(
    ['src/*.ts', 'src/game/**', 'starters/**'],
    '/lab/|/engine/(?!index)',
    'Import the engine through its index.ts, and never the lab.',
  ),
  forbidImports(
    ['src/kit/**'],
    '/lab/|/engine/(?!index)|^pivot2d$',
    "The kit is a part of 'pivot2d', so it imports the engine through engine/index.ts.",
  ),
  forbidImports(
    ['src/debug/**', 'src/lab/**'],
    '/engine/(?!index|inspect)|\\.\\./lab/',
    'Import the engine through its index.ts or inspect.ts.',
  ),
  forbidImports(
    ['src/engine/index.ts', 'src/engine/inspect.ts'],
    '/fast/|^\\.\\./',
    'Only renderer.ts imports fast/, and the engine imports nothing outside itself.',
  ),
  ENGINE.map((folder, place) =>
    forbidImports(
      [`src/engine/${folder}/**`],
      `\\.\\./(${['index', 'inspect', 'renderer', 'game', 'kit', 'debug', 'lab', ...ENGINE.slice(0, place)].join('|')})[/.]|^pivot2d$`,
      `Imports run downward: ${ENGINE.join(' > ')}.`,
    ),
  ),
);
