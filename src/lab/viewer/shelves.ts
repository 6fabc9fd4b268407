// Decides whose the dropped files are. Maps get a shelf each. Other files go to the map that is
// open, or else they wait for the next maps.
import type { Drop } from './drop.ts';
import { folderOf } from './paths.ts';
import { Shelf } from './shelf.ts';

export class Shelves {
  /** Those of the last drop that had maps. */
  all: Shelf[] = [];
  #withoutMaps: Drop[] = [];

  /** `open` is the shelf of the map that is being looked at. Returns the one to open now. */
  add(drop: Drop, open?: Shelf): Shelf | undefined {
    if (drop.maps.length === 0) {
      this.#withoutMaps.push(drop);
      open?.supply(drop);
      return open;
    }
    const waiting = this.#withoutMaps.filter((it) => !this.all.some((shelf) => shelf.uses(it)));
    const first = drop.maps.find((map) => map === open?.map) ?? drop.maps[0];
    // Maps in other folders may be other people's.
    const earlierFor = (map: string): Drop[] => (folderOf(map) === folderOf(first) ? waiting : []);
    this.all = drop.maps.map((map) => new Shelf(map, drop, earlierFor(map)));
    this.#withoutMaps = [];
    return this.all[drop.maps.indexOf(first)];
  }
}
