// The maps around the current one in a Tiled world. They are loaded ahead, so that the player can
// walk into one without a wait.
import type { Locator } from '../assets/locator.ts';
import { publicPath, siteUrl } from '../host/site.ts';
import { contains, grown, overlaps, rect, type Point, type Rect } from '../math/rect.ts';
import type { Entity } from '../scene/entity.ts';
import type { Scene } from '../scene/scene.ts';
import { loadScene } from './load-scene.ts';
import { copyWalls } from './neighbour-walls.ts';
import { readWorld, type WorldMap } from './read-world.ts';

/** A map that is next to the current one. */
export interface Neighbour {
  path: string;
  /** Its rectangle, in the world pixels of the current map. */
  area: Rect;
}

/** A neighbour's scene: on its way, and then here. */
interface Preload {
  loading: Promise<Scene>;
  scene?: Scene;
}

export class Neighbours {
  readonly #locator: Locator;
  /** The paths of the .world files. */
  readonly worlds = new Set<string>();
  /** By path. */
  readonly #preloads = new Map<string, Preload>();
  /** The addresses of the maps whose walls each scene has been given. */
  readonly #joined = new WeakMap<Scene, Set<string>>();
  #around: Neighbour[] = [];
  #scene: Scene | undefined;

  constructor(locator: Locator) {
    this.#locator = locator;
  }

  /** From now on, the maps of this world have neighbours. Gives the path of its first map. */
  async addWorld(path: string): Promise<string> {
    const [first] = await readWorld(path, this.#locator);
    this.worlds.add(path);
    return first.path;
  }

  /** Starts to load the maps around a scene, and lets go of all others. */
  async surround(scene: Scene | undefined): Promise<void> {
    this.#scene = scene;
    this.#around = [];
    const worlds = await Promise.all([...this.worlds].map((it) => readWorld(it, this.#locator)));
    if (scene !== this.#scene) return;
    this.#around = scene ? worlds.flatMap((maps) => neighboursOf(scene, maps)) : [];
    if (scene) scene.neighbours = this.#around.map(({ area }) => area);
    const paths = this.#around.map(({ path }) => path);
    for (const path of this.#preloads.keys()) if (!paths.includes(path)) this.#drop(path);
    for (const path of paths) if (!this.#preloads.has(path)) this.#preload(path);
    this.#copyWalls();
  }

  /** Gives `scene` the nearest walls of `neighbour`, unless it has them. */
  join(scene: Scene, neighbour: Scene, corner: Point): void {
    const joined = this.#joined.get(scene) ?? new Set();
    const url = siteUrl(neighbour.map.url);
    if (!joined.has(url)) copyWalls(scene, neighbour, corner);
    this.#joined.set(scene, joined.add(url));
  }

  /** Lets go of what was loaded ahead, since its files may have been edited. */
  forget(): void {
    for (const path of this.#preloads.keys()) this.#drop(path);
  }

  /** The neighbour that the middle of the player's body is in, if that has left the current map. */
  enteredBy(player: Entity): Neighbour | undefined {
    if (this.#around.length === 0) return undefined;
    const { scene, middle } = player;
    const point = scene.projection.objectToWorld(middle.x, middle.y);
    if (isOnMap(scene, point)) return undefined;
    return this.#around.find(({ path, area }) => {
      const next = this.#preloads.get(path)?.scene;
      if (!next) return contains(area, point.x, point.y);
      return isOnMap(next, { x: point.x - area.x, y: point.y - area.y });
    });
  }

  /** Hands over the scene that was loaded ahead for a map, if there is one. */
  take(path: string): Promise<Scene> | undefined {
    const preload = this.#preloads.get(path);
    this.#preloads.delete(path);
    return preload?.loading;
  }

  #preload(path: string): void {
    const preload: Preload = { loading: loadScene(path, { locator: this.#locator }) };
    this.#preloads.set(path, preload);
    preload.loading.then(
      (scene) => {
        preload.scene = scene;
        this.#copyWalls();
      },
      // The map is tried again when the player walks into it. Only then is an error shown.
      () => this.#preloads.get(path) === preload && this.#preloads.delete(path),
    );
  }

  #copyWalls(): void {
    for (const { path, area } of this.#around) {
      const neighbour = this.#preloads.get(path)?.scene;
      if (this.#scene && neighbour) this.join(this.#scene, neighbour, area);
    }
  }

  #drop(path: string): void {
    this.take(path)?.then(
      (scene) => scene.dispose(),
      () => {},
    );
  }
}

/** The maps that touch the scene's own, also at a corner. None if the world does not hold it. */
function neighboursOf(scene: Scene, maps: readonly WorldMap[]): Neighbour[] {
  const ownPath = scene.map.url && publicPath(siteUrl(scene.map.url));
  const own = maps.find(({ path }) => path === ownPath);
  if (!own) return [];
  const { bounds } = scene;
  const reach = grown(bounds, 1);
  return maps.flatMap(({ path, x, y, width, height }) => {
    const area = rect(x - own.x, y - own.y, width || bounds.width, height || bounds.height);
    // A world gives the origin of an infinite map, whose chunks may also lie left of and above that.
    const [left, up] = scene.map.infinite ? [area.width, area.height] : [0, 0];
    // A map of unknown size may reach any distance to the right and down.
    const [right, down] = [width || Infinity, height || Infinity];
    const mayCover = rect(area.x - left, area.y - up, left + right, up + down);
    return path !== ownPath && overlaps(mayCover, reach) ? { path, area } : [];
  });
}

/** An isometric map is a diamond, so the cell under the point decides. */
function isOnMap({ map, projection, bounds }: Scene, { x, y }: Point): boolean {
  if (map.infinite || !projection.isometric) return contains(bounds, x, y);
  const cell = projection.worldToCell(x, y);
  return contains(rect(0, 0, map.width, map.height), cell.x, cell.y);
}
