// Makes the site's files. All of the student's side comes from the handout, which has no solutions.
import { readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import ts from 'typescript';
import { EXERCISES } from '../../course/index.ts';
import settings from '../../course/settings.ts';
import { MANIFEST_PATH } from '../../src/engine/assets/manifest.ts';
import { OPTIONS } from '../../tools/course/diagnostics.ts';
import { isMaterial, makeHandout } from '../../tools/course/handout.ts';
import { markup } from '../../tools/course/markup.ts';
import { Project } from '../../tools/course/project.ts';
import type { Found } from '../../tools/course/source.ts';
import { isWork } from '../../tools/course/work.ts';
import { hashOf } from '../../tools/plugin/public-folder.ts';
import { PROJECT_FOLDER } from '../../tools/project/command.ts';
import { readFolder, setText, textOf, type Files } from '../../tools/project/files.ts';
import { encode, isReadable } from '../assemble.ts';
import { withStyle } from '../frame.ts';
import type { Site, Slot } from '../site.ts';
import { buildLab } from './lab.ts';
import { Lessons } from './lessons.ts';
import { pageOf, zip, zipScript } from './parts.ts';
import { playgroundPage } from './playground.ts';
import { Scripts } from './scripts.ts';

export async function makeSite(hasSolutions: boolean): Promise<Files> {
  const finished = readFolder(PROJECT_FOLDER, isMaterial);
  const handout = makeHandout(finished);
  const project = new Project(handout);
  const scripts = new Scripts(project);
  const site = await buildLab(handout, scripts);

  /** Its name changes with its contents, so that a browser never mixes two builds. */
  function addAsset(name: string, bytes: Uint8Array): string {
    const { name: stem, ext } = posix.parse(name);
    const path = `assets/${stem}-${hashOf([bytes]).slice(0, 8)}${ext}`;
    site.files.set(path, bytes);
    return path;
  }
  const [page, game, compiler, checks, solved] = await Promise.all([
    scripts.bundle('page/main.ts'),
    scripts.bundle('sandbox/game.ts'),
    scripts.bundle('compiler/worker.ts'),
    scripts.bundleChecks(),
    scripts.bundle('sandbox/solved.ts'),
  ]);
  const assets: Site['assets'] = {
    project: addAsset('project.zip', zip(projectFiles(handout, site.files))),
    types: addAsset('types.zip', zip(libraries())),
    compiler: addAsset('compiler.zip', zipScript(compiler.script)),
    checks: addAsset('checks.zip', zipScript(checks.script)),
    game: addAsset('game.zip', zipScript(withStyle(game))),
  };
  const revision = hashOf([encode(assets.project + assets.compiler + assets.checks)]);
  site.addFirstScript(addAsset('solved.js', encode(solved.script)), revision);

  const picture = (path: string): string => addAsset(path, finished.get(path) ?? new Uint8Array());
  const lessons = new Lessons(handout, picture);
  const style = addAsset('page.css', encode(page.style));
  for (const [path, html] of lessons.guides(style)) setText(site.files, path, html);
  site.files.set('handout.zip', zip(handout));

  const solutions = hasSolutions ? new Project(finished) : undefined;
  const slots = EXERCISES.map(({ number }) => slotOf(number, project, solutions));
  const data: Site = { revision, assets, slots, lessons: lessons.all() };
  const village = posix.basename(picture('docs/images/village.png'));
  const head = markup`<link rel="stylesheet" href="${style}">
<script defer src="${addAsset('page.js', encode(page.script))}"></script>
<body style="--village: url(${village})">`;
  setText(site.files, 'index.html', pageOf(settings.title, head, 'page/body.html', data));
  const playground = await playgroundPage(finished, handout, data, addAsset);
  setText(site.files, 'playground/index.html', playground);
  return site.files;
}

function slotOf(number: number, handout: Project, solutions: Project | undefined): Slot {
  const { file, start, line, code, comments } = handout.functions.get(number) as Found;
  const lines = comments.slice(comments.lastIndexOf('/**')).trim().split('\n');
  const about = lines
    .map((it) => it.trim().slice('* '.length))
    .slice(1, -1)
    .filter((it) => !it.startsWith('@exercise'))
    .join(' ');
  const solution = solutions?.functions.get(number)?.code;
  return { number, file, start, line, about, starter: code, solution };
}

/** What is handed in, and what the dev server would give the game. */
function projectFiles(handout: Files, built: Files): Files {
  const files = new Map(
    [...handout].filter(([path]) => isWork(path) || isReadable(path) || path.startsWith('public/')),
  );
  // With no packed sheets, the student's own functions cut and trim each picture.
  const manifest = { ...JSON.parse(textOf(built, MANIFEST_PATH)), sheets: [], images: {} };
  setText(files, `public/${MANIFEST_PATH}`, JSON.stringify(manifest));
  setText(files, 'public/__maps', textOf(built, '__maps'));
  return files;
}

/** The types of the language and of the browser. */
function libraries(): Files {
  const folder = dirname(ts.getDefaultLibFilePath(OPTIONS));
  const names = new Set(OPTIONS.lib);
  const files: Files = new Map();
  for (const name of names) {
    const text = readFileSync(join(folder, name), 'utf8');
    setText(files, name, text);
    const { libReferenceDirectives } = ts.preProcessFile(text);
    for (const { fileName } of libReferenceDirectives) names.add(`lib.${fileName}.d.ts`);
  }
  return files;
}
