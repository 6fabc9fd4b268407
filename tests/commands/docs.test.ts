// Type-checks the code in the game maker's docs, in a project changed just as they say.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';
import { readFolder, setText, writeFolder } from '../../tools/project/files.ts';
import { codeBlocksIn } from '../support/markdown.ts';

/** The things that the examples use without making them, with their types. */
const GIVEN = {
  scene: 'Scene',
  area: 'Area',
  layer: 'Layer',
  stage: 'Stage',
  sprite: 'Sprite',
  frame: 'Frame',
  art: 'Art',
  timers: 'Timers',
  speaker: 'Speaker',
  renderer: 'Renderer',
  camera: 'Camera',
  display: 'Display',
  input: 'Input<string>',
  context: 'CanvasRenderingContext2D',
  entity: 'Entity',
  player: 'Entity',
  enemy: 'Entity',
  guard: 'Entity',
  ball: 'Entity',
  coin: 'Entity',
  raft: 'Entity',
  SHOT: 'Sprite',
  ATLAS: 'string',
  wander: '(entity: Entity) => void',
  x: 'number',
  y: 'number',
  speedX: 'number',
  speedY: 'number',
  seconds: 'number',
};

/** The architecture page quotes the renderer, and a test holds it to that. */
const PAGES = [...readdirSync('docs').map((name) => `docs/${name}`), 'tiled/README.md'].filter(
  (path) => path.endsWith('.md') && path !== 'docs/architecture.md',
);

/** What a block may take for granted, unless it has imports of its own. */
const PREAMBLE = `${importAll('engine')} ${importAll('kit')}
  import { game } from './game/game.ts';
  declare const ${Object.entries(GIVEN).map((pair) => pair.join(': '))};\n`;

function importAll(folder) {
  const lists = readFileSync(`src/${folder}/index.ts`, 'utf8').match(/(?<=\{)[^}]*/g);
  const names = lists.flatMap((list) => list.match(/\w+(?=\s*(,|$))/g));
  return `import { ${names} } from 'pivot2d';`;
}

const read = (page) => readFileSync(page, 'utf8');

/** A block is a whole file, a line for the table of props, or some statements. */
function fileOf(code) {
  if (/^import /m.test(code)) return code;
  const isProp = code.trimEnd().endsWith(',');
  return `${PREAMBLE}{ ${isProp ? `const props: Record<string, Prop> = { ${code} }` : code} }`;
}

/** Each `scene.member` that a page names. In a table, bare names after one have the same owner. */
function membersIn(page) {
  const named = page.match(/(?<=`)\w+(\.\w+)+/g) ?? [];
  const following = [...page.matchAll(/^\| `(\w+)\.([^|]*)/gm)].flatMap(([, owner, cell]) =>
    [...cell.matchAll(/, `(\w+)[`(]/g)].map(([, member]) => `${owner}.${member}`),
  );
  const isFile = (name) => /\.(ts|tsx|png|zip|csv)$/.test(name);
  const isOurs = (owner) => owner in GIVEN || owner === 'game' || owner === 'locator';
  return [...named, ...following].filter((name) => isOurs(name.split('.')[0]) && !isFile(name));
}

function typeErrors(files) {
  // Under node_modules, so that the packages are found and nothing else sees the copy.
  mkdirSync('node_modules/.cache', { recursive: true });
  const folder = mkdtempSync(resolve('node_modules/.cache/docs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFolder(folder, files);
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, folder);
  const sources = [...files.keys()].filter((path) => /^(src\/.*|course\/settings)\.ts$/.test(path));
  const program = ts.createProgram(
    sources.map((path) => join(folder, path)),
    // The preamble imports types and values alike.
    { ...options, pathsBasePath: folder, verbatimModuleSyntax: false, noUnusedLocals: false },
  );
  return ts
    .getPreEmitDiagnostics(program)
    .map(
      ({ file, messageText }) =>
        `${file?.fileName.slice(folder.length + 1)}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
}

test('every code block compiles on the one import, and every member that a page names exists, in a project whose sample has been deleted', () => {
  const files = readFolder('.', (path) =>
    /^(src\/(main|pivot2d|game-id|engine|kit|debug)|course\/(exercise|checking)|tools\/)/.test(
      path,
    ),
  );

  const blocks = PAGES.flatMap((page) =>
    codeBlocksIn(read(page)).flatMap(({ language, code }) =>
      language === 'ts' ? { page, code } : [],
    ),
  );
  expect(new Set(blocks.map(({ page }) => page)).size).toBeGreaterThan(5);
  const deepImports = blocks.filter(({ code }) => /from '.*\/(engine|kit)\//.test(code));
  expect(deepImports).toEqual([]);
  blocks.forEach(({ page, code }, place) => {
    const named = /^\/\/ ((?:src|course)\/\S+)\n/.exec(code)?.[1];
    const path = named && !files.has(named) ? named : `src/${page.replace('/', '-')}-${place}.ts`;
    setText(files, path, fileOf(code));
  });
  const members = PAGES.flatMap((page) => membersIn(read(page)));
  expect(members).toEqual(expect.arrayContaining(['scene.overlays', 'entity.flipY']));
  setText(files, 'src/members.ts', `${PREAMBLE}[${members}];`);
  // One wrong block, to show that mistakes are caught.
  setText(files, 'src/wrong.ts', `${PREAMBLE}scene.spawnn();`);
  expect(typeErrors(files)).toEqual([expect.stringMatching(/^src\/wrong.ts: .*spawnn/)]);
});
