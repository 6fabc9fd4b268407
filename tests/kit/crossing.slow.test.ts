// The edges of a world cannot be felt: a player moves as it would in the same level as one map.
import { playTest } from 'pivot2d/test';
import { expect, test, vi } from 'vitest';
import { png } from '../support/files.ts';
import { seeded } from '../support/random.ts';

const [TILE, SIDE, MAPS] = [16, 8, 3];
const [WALL, LEDGE] = [2, 3];

/** Floors, steps, pits and one-way ledges, in a closed room. */
function randomLevel(random) {
  const width = SIDE * MAPS;
  return Array.from({ length: SIDE }, (_, row) =>
    Array.from({ length: width }, (_, column) => {
      if (row % (SIDE - 1) === 0 || column % (width - 1) === 0) return WALL;
      if (column < 3 || row < 4) return 0;
      return random.chance(0.2) ? (row === 4 ? LEDGE : WALL) : 0;
    }),
  );
}

const mapOf = (rows, hasPlayer) => `
  <map orientation="orthogonal" width="${rows[0].length}" height="${SIDE}" tilewidth="16" tileheight="16">
    <tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="t.png"/>
      <tile id="2"><properties><property name="oneWay" type="bool" value="true"/></properties></tile>
    </tileset>
    <layer name="walls" class="solid" width="${rows[0].length}" height="${SIDE}"><data encoding="csv">${rows}</data></layer>
    <objectgroup>${hasPlayer ? '<object id="1" type="player" gid="1" x="20" y="60"/>' : ''}</objectgroup>
  </map>`;

function filesOf(level) {
  const maps = Array.from({ length: MAPS }, (_, at) => ({
    fileName: `${at}.tmx`,
    x: at * SIDE * TILE,
    y: 0,
  }));
  const parts = maps.map(({ fileName }, at) => {
    const rows = level.map((row) => row.slice(at * SIDE, (at + 1) * SIDE));
    return [`w/${fileName}`, mapOf(rows, at === 0)];
  });
  return {
    ...Object.fromEntries(parts),
    'w/all.world': { maps },
    'w/whole.tmx': mapOf(level, true),
    'w/t.png': png(48, 16, () => [9, 9, 9, 255]),
  };
}

async function start(source, options) {
  const log = [];
  const play = await playTest(async () => {
    const { Game, MOVES, Platformer } = await import('pivot2d');
    const game = new Game({ controls: { ...MOVES, jump: ['Space'] } });
    const { input } = game;
    game.onScene((scene) =>
      scene.define('player', (player) => {
        player.body = { width: 12, height: 14 };
        const body = new Platformer(player, {
          onJump: () => log.push('jump'),
          onLand: () => log.push('land'),
        });
        const left = (parseInt(scene.map.url.split('/').at(-1)) || 0) * SIDE * TILE;
        player.onUpdate((seconds) => {
          body.update(seconds, { run: input.axis('left', 'right'), jump: input.held('jump') });
          log.push([left + player.x, player.y].map((it) => Math.round(it * 10 + 0.123)).join());
        });
      }),
    );
    game.start(source);
  }, options);
  return { play, log };
}

test('runs and jumps over the edges of a world go as they do in one map', async () => {
  let crossings = 0;
  for (let seed = 0; seed < 4; seed++) {
    const files = filesOf(randomLevel(seeded(seed)));
    const logs = [];
    for (const source of ['w/whole.tmx', 'w/all.world']) {
      const { play, log } = await start(source, { files });
      play.game.stage.onCrossing(() => crossings++);
      const random = seeded(seed);
      for (let turn = 0; turn < 60; turn++) {
        const isOutward = random.chance(turn < 30 ? 0.85 : 0.15);
        play.holdOnly([isOutward ? 'right' : 'left', random.chance(0.5) && 'jump']);
        await play.wait(random.real(0.05, 0.4));
      }
      logs.push(log);
    }
    expect(logs[1], `seed ${seed}`).toEqual(logs[0]);
  }
  expect(crossings).toBeGreaterThan(8);
});

test('a stalled door offers Retry after its first try, and Retry acts at once', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const files = filesOf(randomLevel(seeded(0)));
  const { play } = await start('w/whole.tmx', { files, allowErrors: true });
  play.network = 'stalled';
  void play.game.stage.goTo('w/0.tmx');
  // More often than there are tries, so Retry must start them anew.
  for (let press = 0; press < 4; press++) {
    await play.until('Retry', 5.1);
    await play.wait(1);
    if (press === 3) play.network = 'online';
    await play.click('Retry');
    expect(play.text()).toBe('');
  }
  await play.until(() => play.game.stage.url === 'w/0.tmx', 0.1);
});
