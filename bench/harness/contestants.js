// Who the contestants are. A name is a file of contestants/, or `file:variant`.
const VARIANTS = {
  floor: ['canvas', 'atlas', 'bitmapatlas', 'alpha'],
  naive: [],
  loop: [],
  pivot2d: ['tmj', 'tmx', 'plain', 'culled', 'nochunks', 'overlay'],
  before: [],
  kontra: ['depthsort'],
  phaser: ['tuned'],
  pixi: ['tuned'],
  littlejs: [],
  melonjs: ['pertile'],
  excalibur: [],
};

export const CONTESTANTS = Object.entries(VARIANTS).flatMap(([file, variants]) => [
  file,
  ...variants.map((variant) => `${file}:${variant}`),
]);

/** Too slow to set any of the figures to beat, so a default run gives them one round. */
const SLOW = ['naive', 'phaser', 'pixi', 'littlejs', 'melonjs', 'excalibur'];
export const isSlow = (name, spec) => !spec.action && SLOW.includes(name);

export const fileOf = (name) => name.split(':')[0];
export const isOurs = (name) => ['pivot2d', 'before'].includes(fileOf(name));
export const isPeer = (name) => !isOurs(name) && !['floor', 'naive', 'loop'].includes(fileOf(name));

/** The file that plays this workload, from contestants/. */
export const entryOf = (name, spec) => (spec.action ? 'action/' : '') + fileOf(name);
/** Who draws the picture that the others are held to. */
export const referenceFor = (spec) => (spec.action ? 'loop' : 'naive');

/** Pivot2D, and those who set the figure to beat. */
export const fastestFor = ({ action, kind }) =>
  action
    ? ['pivot2d', 'loop', 'pixi']
    : ['pivot2d', 'pixi:tuned', ...(kind === 'side-on' ? ['phaser:tuned'] : [])];

/** Is this contestant set up for this workload? */
export const canRun = (name, { contestants, tooBigFor }) =>
  name !== tooBigFor &&
  (isOurs(name) || contestants.includes(name) || contestants.includes(fileOf(name)));
