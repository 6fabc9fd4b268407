// Builds the playground. Its engine is the handout's, unless the teacher has asked for the finished one.
import settings from '../../course/settings.ts';
import { EXAMPLES } from '../../examples/shelf/list.ts';
import * as pivot2d from '../../src/pivot2d.ts';
import { markup } from '../../tools/course/markup.ts';
import { Project } from '../../tools/course/project.ts';
import { isListed, only } from '../../tools/create/contents.ts';
import { textOf, type Files } from '../../tools/project/files.ts';
import { encode } from '../assemble.ts';
import { withStyle } from '../frame.ts';
import { NO_NAVIGATION } from '../player/messages.ts';
import type { PlaygroundSite, Template } from '../playground/project.ts';
import type { Site } from '../site.ts';
import { pageOf, zip, zipScript } from './parts.ts';
import { Scripts } from './scripts.ts';

/** What every project has without holding it: the engine's source, the page, and the sample's art. */
const SHARED = [
  'src/pivot2d.ts',
  'src/engine/',
  'src/kit/',
  'index.html',
  'public/',
  'tiled/*.tiled-project',
];

/** `addAsset` puts a file into the site, and gives its address. */
export async function playgroundPage(
  finished: Files,
  handout: Files,
  course: Site,
  addAsset: (name: string, bytes: Uint8Array) => string,
): Promise<string> {
  const files = settings.finishedEngine ? finished : handout;
  const scripts = new Scripts(new Project(files));
  const [page, inside, engine, release] = await Promise.all([
    scripts.bundle('playground/main.ts'),
    scripts.bundle('player/inside.ts'),
    scripts.bundleModule('playground/engine-dev.ts', true),
    scripts.bundleModule('playground/engine.ts', false),
  ]);
  // The handout lacks some art that the examples need. Where both have a file, it may be a solution.
  const shared = only(finished, (path) => isListed(SHARED, path));
  for (const [path, bytes] of shared) shared.set(path, files.get(path) ?? bytes);

  const examples = EXAMPLES.map(({ name, title, summary }): Template => {
    const picture = `examples/shelf/pictures/${name}.webp`;
    return {
      name,
      title,
      summary,
      code: textOf(finished, `examples/${name}.ts`),
      picture: addAsset(picture, finished.get(picture) ?? new Uint8Array()),
    };
  });
  const blank: Template = {
    name: 'blank',
    title: 'New game',
    summary: 'A player in a room, with a title and a pause menu.',
    code: textOf(finished, 'starters/blank/game/index.ts'),
  };
  const data: PlaygroundSite = {
    revision: course.revision,
    slots: [],
    lessons: [],
    templates: [blank, ...examples],
    engineNames: Object.keys(pivot2d),
    assets: {
      ...course.assets,
      project: addAsset('playground.zip', zip(shared)),
      game: addAsset('player.zip', zipScript(withStyle(inside))),
      engine: addAsset('engine-dev.zip', zipScript(withStyle(engine))),
      release: addAsset('engine.zip', zipScript(release.script)),
    },
  };
  const head = markup`<meta http-equiv="Content-Security-Policy" content="${NO_NAVIGATION}">
<link rel="stylesheet" href="${addAsset('playground.css', encode(page.style))}">
<script defer src="${addAsset('playground.js', encode(page.script))}"></script>
<body>`;
  return pageOf('Pivot2D playground', head, 'playground/body.html', data, '../');
}
