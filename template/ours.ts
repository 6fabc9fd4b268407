// The rest of Pivot2D's own files and scripts, which game.ts does not list. Anything that neither
// list has was added by the owner of a fork, and `npm run jam` brings it along.

const TEST_FOLDERS =
  'assets browser collision commands course create debug depth examples fixtures host kit lab load math ' +
  'pictures play-test project render scene starters support tiled';

export const OUR_FILES = [
  'bench/',
  'course/',
  'course-site/',
  'examples/',
  'public/maps/examples/',
  'src/course/',
  'src/lab/',
  'starters/',
  'template/',
  ...TEST_FOLDERS.split(' ').map((name) => `tests/${name}/`),

  'tools/build.ts',
  'tools/chromium.ts',
  'tools/compare/',
  'tools/course/',
  'tools/create/',
  'tools/firefox.ts',
  'tools/itch-limits.ts',
  'tools/oldest-browsers.js',
  'tools/plugin/',
  'tools/project/',
  'tools/run.js',
  'tools/sheets/',
  'tools/submit.ts',
  'tools/zip.ts',

  'CHANGELOG.md',
  'TODO.md',
  'docs/architecture.md',
  'docs/course-site.md',
  'docs/course.md',
  'docs/developing.md',
  'docs/final-project.md',
  'docs/images/',
  'docs/new-project.md',
  'docs/performance.md',
  'docs/playground.md',
  'docs/teaching.md',

  '.ci/',
  '.github/workflows/ci.yml',
  '.github/workflows/course.yml',
  '.github/workflows/exercises.yml',
  '.npmignore',
  '*.tgz',
  '*.zip',

  // A handout's own, and what its commands write.
  '.devcontainer/',
  'ANSWERS.md',
  'backups/',
  'junit.xml',
  'public/maps/images/lawn.png',
  'public/maps/images/margins.png',
  'public/maps/lawn.tmx',
  'public/maps/margins.tmx',
  'student.json',
  'tools/already-a-handout.js',
];

export const OUR_SCRIPTS = (
  'bench build:course build:lab check compare course grade hint jam prepare reset solution ' +
  'submit test:browser test:commands test:slow'
).split(' ');
