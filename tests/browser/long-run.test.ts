// The sample game, left running: what it holds at the end is what it held once it had warmed up.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { openGame } from '../support/play.ts';

// As it ships, without the debug tools.
const browser = useBrowser({ vite: { define: { 'import.meta.env.DEV': false } } });
const SMALL = { viewport: { width: 128, height: 96 } };
/** Bytes of data. A leak of 4 bytes a frame, or of 800 a map, is more. */
const HEAP_SLACK = 400_000;

/** From a heap snapshot: how many scenes and entities are reachable, and the bytes of code. */
async function readHeap(session) {
  let text = '';
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => (text += chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes, strings } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, name, size] = ['type', 'name', 'self_size'].map((it) => fields.indexOf(it));
  const found = { scenes: 0, entities: 0, codeBytes: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const kind = types[type][nodes[at + type]];
    if (kind === 'code') found.codeBytes += nodes[at + size];
    if (kind !== 'object') continue;
    found.scenes += strings[nodes[at + name]] === 'Scene';
    found.entities += strings[nodes[at + name]] === 'Entity';
  }
  return found;
}

/** What is still alive after a collection, a second of play after the last removal. */
async function measure(page) {
  await page.evaluate(() => {
    // What was spawned last is gone within the first half second.
    for (let frame = 0; frame < 30 + 60; frame++) window.advance(1);
  });
  const session = await page.context().newCDPSession(page);
  const count = async (type) => {
    const { result } = await session.send('Runtime.evaluate', {
      expression: `${type}.prototype`,
      objectGroup: 'counted',
    });
    const { objects } = await session.send('Runtime.queryObjects', {
      prototypeObjectId: result.objectId,
      objectGroup: 'counted',
    });
    await session.send('Runtime.releaseObjectGroup', { objectGroup: 'counted' });
    return Number(/\d+/.exec(objects.description));
  };
  const live = {
    canvases: (await count('HTMLCanvasElement')) + (await count('OffscreenCanvas')),
    bitmaps: await count('ImageBitmap'),
  };
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const { decodedBytes, pinnedBytes, fileBytes, requests, decodes } = await page.evaluate(
    `import('/src/engine/index.ts').then(({ locator }) => locator.stats)`,
  );
  const cache = { decodedBytes, pinnedBytes, fileBytes, requests, decodes };
  const { codeBytes, ...reachable } = await readHeap(session);
  // The browser compiles each function once it has run often enough: a megabyte over 500 maps.
  const heap = usedSize + backingStorageSize - codeBytes;
  const inScene = await page.evaluate('game.stage.scene.allEntities.length');
  return { heap, live, reachable, inScene, cache };
}

function expectFlat(before, after) {
  expect(after.cache).toEqual(before.cache);
  for (const { reachable, inScene } of [before, after]) {
    expect(reachable).toEqual({ scenes: 1, entities: inScene });
  }
  // These depend on where the camera has just been.
  expect(after.live.canvases).toBeLessThanOrEqual(before.live.canvases + 4);
  expect(after.live.bitmaps).toBeLessThanOrEqual(before.live.bitmaps + 20);
  expect(after.heap - before.heap).toBeLessThan(HEAP_SLACK);
}

/** Runs in the page. `equip(scene)` gives a scene the kit's things, and `ran` counts what they do. */
async function addKit() {
  const kit = await window.kit;
  const { addLabel, cutscene, drawGroundCircle, Night, onClick, onHover, paintSprite } = kit;
  const { Particles, Platformer, showMenu } = kit;
  const { game } = window;
  const ran = (window.ran = { particles: 0, lights: 0, pauses: 0, bodies: 0, bumps: 0 });
  Object.assign(ran, { underlays: 0, teleports: 0, clicks: 0, cutscenes: 0, menus: 0 });
  window.equip = ({ scene, player }) => {
    const night = new Night(scene);
    const sparks = new Particles(scene, { life: 0.2, fade: true, blend: 'lighter' });
    const box = (x, y) =>
      scene.spawn(player.sprite, { x, y, className: 'box', body: { width: 8, height: 8 } });
    // Off the map, where nothing else is in its way.
    const post = box(-500, -500);
    return {
      night,
      /** A painted prize is double-clicked, and walks away in a cutscene. Then a menu opens and closes. */
      async award() {
        const prize = scene.spawn(paintSprite(24, 24, 'gold'), { solid: false });
        prize.teleport(player.x, player.y + 12);
        ran.teleports += prize.teleported;
        const ring = { x: prize.x, y: prize.y, radius: 20 };
        scene.underlays.push(
          (context) => (ran.underlays++, drawGroundCircle(context, scene, ring)),
        );
        onHover(game, prize, () => {});
        const stops = [prize, scene].map((target) => onClick(game, target, () => ran.clicks++));
        const { canvas } = game.display;
        const mouse = {
          pointerId: 1,
          pointerType: 'mouse',
          clientX: 64,
          clientY: 48,
          bubbles: true,
        };
        const click = ['pointerdown', 'pointerup'];
        for (const type of ['pointermove', ...click, ...click, 'pointerleave']) {
          const buttons = Number(type === 'pointerdown');
          canvas.dispatchEvent(new PointerEvent(type, { ...mouse, buttons }));
          window.advance(1);
        }
        stops[1]();
        scene.underlays.pop();

        let isOver = false;
        const away = { x: prize.x + 2, y: prize.y };
        const script = ({ walkTo, tween }) =>
          Promise.all([walkTo(prize, away), tween(prize, { z: 4 }, 0.03)]);
        void cutscene(game, script).then(() => ((isOver = true), ran.cutscenes++));
        for (let frames = 0; !isOver && frames < 60; frames++) {
          window.advance(1);
          for (let turns = 0; turns < 20; turns++) await undefined;
        }
        const items = [{ icon: prize.sprite }, { label: 'Volume', value: () => 0.5, change() {} }];
        showMenu(game, { items, live: true, onClose: () => ran.menus++ });
        window.advance(1);
        game.close();
        prize.remove();
      },
      /** A body with a lamp and a label lands on a crate. The post is left touching another. */
      drop() {
        const [crate, hero, wall] = [box(-400, -500), box(-400, -508), box(post.x + 8, post.y)];
        const body = new Platformer(hero, { onLand: () => ran.bodies++ });
        hero.onUpdate((seconds) => body.update(seconds));
        post.move(1, 0);
        ran.bumps += post.contacts[0]?.other === wall;
        addLabel(game, hero, 'Hero');

        const torch = scene.spawn(player.sprite, { x: player.x, y: player.y, solid: false });
        // A light's colour is read only when it is stamped on the light map.
        Object.defineProperty(night.add(torch), 'color', { get: () => (ran.lights++, 'gold') });
        sparks.burst(player, 3);
        ran.particles += sparks.count;
        scene.timers.after(0.1, () => [crate, hero, wall, torch].forEach((it) => it.remove()));
      },
    };
  };
  window.pausedFrame = () => {
    const { time } = game.stage.scene;
    game.paused = true;
    window.advance(1);
    game.paused = false;
    ran.pauses += game.stage.scene.time === time;
  };
}

async function open() {
  const { page, errors } = await openGame(browser, '?map=village', SMALL);
  await page.evaluate(`void (window.kit = import('/src/pivot2d.ts'))`);
  await page.evaluate(addKit);
  return { page, errors };
}

async function expectKitRan(page, times) {
  for (const [name, count] of Object.entries(await page.evaluate('ran'))) {
    expect(count, name).toBeGreaterThanOrEqual(times);
  }
}

/** Runs in the page. The player drifts all over the map, leaving short-lived things behind. */
async function roam(frames) {
  const { scene, player } = window.game.stage;
  const { night, drop, award } = (window.equipped ??= window.equip({ scene, player }));
  for (let frame = 0; frame < frames; frame++) {
    player.x = scene.bounds.width * (0.5 + 0.3 * Math.sin((frame * Math.PI) / 2500));
    player.y = scene.bounds.height * (0.5 + 0.3 * Math.sin((frame * Math.PI) / 1250));
    if (frame % 5 === 0) {
      const spawned = scene.spawn(player.sprite, { x: player.x + 20, y: player.y });
      spawned.onUpdate(() => spawned.y++);
      scene.timers.after(0.2, () => spawned.remove());
    }
    night.darkness = frame % 200 < 3 ? 1 : 0;
    if (frame % 200 === 0) drop();
    if (frame % 200 === 2) window.pausedFrame();
    if (frame % 200 === 100) await award();
    // For a while the zoom is different in every frame.
    const closeness = frame % 1000 < 20 ? 1 + (frame % 1000) / 17 : 1;
    Object.assign(window.game.follower, { wholeZoom: false, closeness });
    window.advance(1);
    // The browser needs a turn to paint what was drawn, and to collect.
    if (frame % 250 === 0) await new Promise((resume) => setTimeout(resume));
  }
}

/**
 * Runs in the page. Each map is drawn, and gets a visitor that is never removed. Some trips go by
 * way of a level that is made in code, and some are a walk over the edge of a map in a world.
 */
async function travel(switches) {
  const { stage } = window.game;
  const { createScene, paintSprite } = await window.kit;
  function typedLevel() {
    const player = { entity: paintSprite(8, 8, 'red'), className: 'player' };
    const legend = { '#': { wall: paintSprite(16, 24, 'gray') }, '@': player };
    const floor = paintSprite(16, 16, 'green');
    return createScene({ rows: ['###', '#@#'], legend, floor, tileSize: 16 });
  }
  async function walkInto(url) {
    stage.player.teleport(stage.scene.bounds.width + 40, 100);
    for (let steps = 0; stage.url !== url && steps < 5000; steps++) {
      stage.update(1 / 60);
      await new Promise((resume) => setTimeout(resume));
    }
  }
  for (let trip = 1; trip <= switches; trip++) {
    const url = `maps/${['village', 'courtyard', 'forest', 'meadow'][trip % 4]}.tmx`;
    if (trip % 10 === 1) {
      await stage.goTo(typedLevel);
      stage.update(0.25);
      window.advance(1);
      if (stage.source !== typedLevel) throw new Error('Did not arrive in the typed level.');
    }
    await (trip % 20 === 3 ? walkInto(url) : stage.goTo(url));
    stage.update(0.25);
    if (stage.url !== url) throw new Error(`Did not arrive in ${url}.`);
    stage.scene.spawn(stage.player.sprite, { x: stage.player.x, y: stage.player.y });
    // Every fifth, so that each of the four maps has its turn.
    const equipped = trip % 5 === 0 ? window.equip(stage) : undefined;
    equipped?.drop();
    window.advance(1);
    if (equipped) window.pausedFrame();
    await equipped?.award();
  }
}

/** The composer reads a picture back once, when it first meets it. That could be at any time. */
const READ_TEXTURES = `(async () => {
  const { Texture } = await import('/src/engine/fast/composer/texture.ts');
  const { flipped } = await import('/src/engine/pictures/copies.ts');
  const { map, art } = game.stage.scene;
  for (const frame of map.tilesets.flatMap((tileset) => [...art.tilesOf(tileset).values()])) {
    for (const it of [frame, flipped(frame, { a: -1, b: 0, c: 0, d: 1 })])
      it.keep(Texture, () => new Texture(it));
  }
})()`;

test('100,000 frames with spawning and removing leave memory flat', async () => {
  const { page, errors } = await open();
  await page.evaluate(roam, 20_000);
  await page.evaluate(READ_TEXTURES);
  const before = await measure(page);
  await page.evaluate(roam, 100_000);
  expectFlat(before, await measure(page));
  await expectKitRan(page, 500);
  expect(await page.evaluate('game.stage.scene.time')).toBeGreaterThan(120_000 / 60);
  expect(errors).toEqual([]);
}, 600_000);

test('500 map switches leave memory flat', async () => {
  const { page, errors } = await open();
  const forest = readFileSync('public/maps/forest.tmx', 'utf8');
  const [columns, side] = [/ width="(\d+)"/, /tilewidth="(\d+)"/].map((it) => it.exec(forest)[1]);
  const maps = [
    { fileName: 'forest.tmx', x: 0, y: 0 },
    { fileName: 'meadow.tmx', x: columns * side, y: 0 },
  ];
  await page.route('**/maps/two.world', (route) => route.fulfill({ json: { maps } }));
  await page.evaluate(`game.stage.addWorld('maps/two.world')`);
  for (const trips of [1, 2, 3, 4]) {
    await page.evaluate(travel, trips);
    await page.evaluate(READ_TEXTURES);
  }
  // The font keeps a picture of each letter, and some first show after a pause such as this.
  await page.evaluate(travel, 20);
  await measure(page);
  await page.evaluate(travel, 20);
  const before = await measure(page);
  await page.evaluate(travel, 500);
  expectFlat(before, await measure(page));
  await expectKitRan(page, 100);
  expect(errors).toEqual([]);
}, 600_000);
