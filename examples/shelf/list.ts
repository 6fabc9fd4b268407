// Every example, from the simplest. To add one, write its file, list it here, give it a play test in
// tests/examples, and save a picture of 480 x 270 in examples/shelf/pictures.

export interface Example {
  /** Its code is examples/NAME.ts, and its picture is examples/shelf/pictures/NAME.webp. */
  name: string;
  title: string;
  /** The idea that it shows. */
  summary: string;
  /** All that it loads from public/: files and whole folders, as in a starter.json. */
  public: readonly string[];
}

/** By tileset: its image, or the folder of its images, under maps/images. */
const IMAGES = {
  cat: 'characters/cat.png',
  'courtyard-ground': 'courtyard/ground.png',
  'courtyard-props': 'courtyard',
  'courtyard-shadows': 'courtyard/shadows.png',
  bridge: 'village/bridge.png',
  elder: 'characters/elder.png',
  'farm-creatures': 'farm/creatures.png',
  'farm-king': 'farm/king.png',
  'farm-props': 'village',
  'farm-witch': 'farm/witch.png',
  fences: 'village/fences.png',
  'forest-ground': 'forest/ground.png',
  ground: 'village/ground.png',
  hen: 'characters/hen.png',
  player: 'characters/player.png',
  props: 'village',
  'props-atlas': 'village/props-atlas.png',
  sheep: 'characters/sheep.png',
  'trail-ground': 'trail/ground.png',
  'trail-runner': 'trail/runner.png',
  'trail-things': 'trail/things.png',
  villager: 'characters/villager.png',
  'villager-baker': 'characters/villager-baker.png',
  'villager-girl': 'characters/villager-girl.png',
  water: 'village/water.png',
};

const tilesets = (...names: (keyof typeof IMAGES)[]): string[] =>
  names.flatMap((name) => [`maps/tilesets/${name}.tsx`, `maps/images/${IMAGES[name]}`]);

export const EXAMPLES: readonly Example[] = [
  {
    name: 'acorns',
    title: 'Acorns',
    summary: 'The smallest game: a level typed as text, and things to pick up.',
    public: tilesets('ground', 'player', 'trail-things'),
  },
  {
    name: 'bricks',
    title: 'Bricks',
    summary: 'No files at all: art painted in code, and tiles that break.',
    public: [],
  },
  {
    name: 'slimes',
    title: 'Slimes',
    summary: 'Enemies that find their way, and shots at the pointer.',
    public: [
      'maps/farm.tmx',
      'maps/images/farm',
      ...tilesets('farm-creatures', 'farm-king', 'farm-props', 'farm-witch', 'fences', 'ground'),
    ],
  },
  {
    name: 'ladders',
    title: 'Ladders',
    summary: 'Seen from the side: jumps, ladders and wall jumps.',
    public: tilesets('forest-ground', 'trail-ground', 'trail-runner', 'trail-things'),
  },
  {
    name: 'sokoban',
    title: 'Sokoban',
    summary: 'Moves on a grid, undo, and one level after another.',
    public: tilesets('fences', 'ground', 'player', 'props'),
  },
  {
    name: 'roguelike',
    title: 'Roguelike',
    summary: 'A dungeon dug by seeded chance, turns, and fog.',
    public: tilesets('farm-creatures', 'farm-witch', 'ground'),
  },
  {
    name: 'tower-defence',
    title: 'Tower defence',
    summary: 'The mouse, a free camera and routes, on an isometric grid.',
    public: [
      'maps/images/farm/ember.png',
      ...tilesets('courtyard-ground', 'courtyard-props', 'farm-creatures', 'hen'),
    ],
  },
  {
    name: 'stealth',
    title: 'Stealth',
    summary: 'Patrols, line of sight, and lights in the night.',
    public: tilesets('cat', 'farm-creatures', 'ground', 'player'),
  },
  {
    name: 'cutscene',
    title: 'Three barrels',
    summary: 'A cutscene: a script of walks, pans, tweens and dialogue.',
    public: tilesets('elder', 'ground', 'hen', 'player', 'props'),
  },
  {
    name: 'chests',
    title: 'Chests',
    summary: 'Doors between maps, and a game that is saved as you play.',
    public: [
      'maps/courtyard.tmx',
      'maps/village.tmx',
      ...tilesets('courtyard-ground', 'courtyard-props', 'courtyard-shadows'),
      ...tilesets('bridge', 'fences', 'ground', 'props', 'props-atlas', 'water'),
      ...tilesets('cat', 'elder', 'hen', 'player', 'sheep'),
      ...tilesets('villager', 'villager-baker', 'villager-girl'),
    ],
  },
  {
    name: 'world',
    title: 'The valley',
    summary: 'A Tiled world: walk off one map, and into the next.',
    public: ['maps/examples', ...tilesets('ground', 'player', 'props', 'sheep', 'water')],
  },
  {
    name: 'two-players',
    title: 'Football',
    summary: 'Two players, on one keyboard or one touch screen.',
    public: tilesets('farm-witch', 'ground', 'player'),
  },
];
