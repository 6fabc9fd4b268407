// Type-checks the code in the game maker's docs, in a project changed just as they say.
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';
import { readFolder, setText, writeFolder } from '../../tools/project/files.ts';
import { codeBlocksIn } from '../support/markdown.ts';

/** What a block may take for granted, unless its first line names a file of its own. */
const PREAMBLE = `import { ease, Sprite, TileLayer } from './engine/index.ts';
  import type { Entity, Scene, Speaker } from './engine/index.ts';
  declare const scene: Scene, entity: Entity, speaker: Speaker;\n`;

const read = (page) => readFileSync(`docs/${page}.md`, 'utf8');

function typeErrors(files) {
  // Under node_modules, so that the packages are found and nothing else sees the copy.
  mkdirSync('node_modules/.cache', { recursive: true });
  const folder = mkdtempSync(resolve('node_modules/.cache/docs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFolder(folder, files);
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, folder);
  const sources = [...files.keys()].filter((path) => path.endsWith('.ts'));
  const program = ts.createProgram(
    sources.map((path) => join(folder, path)),
    options,
  );
  return ts
    .getPreEmitDiagnostics(program)
    .map(
      ({ file, messageText }) =>
        `${file?.fileName.slice(folder.length + 1)}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
}

test('every code block compiles, with the part of the sample that the reader keeps', () => {
  const kept = read('first-game')
    .match(/In `src\/game`, keep ([^]*?) delete/)[1]
    .match(/[\w-]+\.ts/g);
  const isKept = (path) => kept.includes(path.replace('src/game/', ''));
  const files = readFolder('.', (path) => /^src\/(main|engine|debug)/.test(path) || isKept(path));

  for (const page of ['first-game', 'recipes', 'reference']) {
    const blocks = codeBlocksIn(read(page)).filter(({ language }) => language !== 'sh');
    expect(blocks.length).toBeGreaterThan(1);
    blocks.forEach(({ code }, place) => {
      const named = /^\/\/ (src\/\S+)\n/.exec(code)?.[1];
      const path = named && !files.has(named) ? named : `src/${page}-${place}.ts`;
      setText(files, path, named ? code : PREAMBLE + code);
    });
  }
  // One wrong block, to show that mistakes are caught.
  setText(files, 'src/wrong.ts', `${PREAMBLE}scene.spawnn();`);
  expect(typeErrors(files)).toEqual([expect.stringMatching(/^src\/wrong.ts: .*spawnn/)]);
});
