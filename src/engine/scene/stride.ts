// Interpolation: where an entity ended its last step, and how far it came in that step. A frame that
// falls between two steps draws it part of the way back. All is in object pixels.

/** A longer step than this is a jump to another place, and is not smoothed. */
const LONGEST_STRIDE = 48;
/** A mover is filed in the grid with this much room, so that most of its steps need no filing. */
const LEEWAY = 32;

interface Place {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export class Stride {
  x = 0;
  y = 0;
  z = 0;
  dx = 0;
  dy = 0;
  dz = 0;
  /** Whether the entity is in its scene's list of those that move. */
  isTracked = false;
  /** Where it stood when it was last filed in the grid. */
  readonly #filed = { x: NaN, y: NaN, z: NaN };

  start({ x, y, z }: Place): void {
    this.x = x;
    this.y = y;
    this.z = z;
    this.isTracked = true;
  }

  /** Ends a step at `place`. Returns whether the step was too long for the room it was filed with. */
  end(place: Place): boolean {
    const length = distance(place, this);
    const isSmooth = length > 0 && length <= LONGEST_STRIDE;
    this.dx = isSmooth ? place.x - this.x : 0;
    this.dy = isSmooth ? place.y - this.y : 0;
    this.dz = isSmooth ? place.z - this.z : 0;
    this.start(place);
    this.isTracked = isSmooth;
    return length > LEEWAY / 2;
  }

  /** Returns the room that the grid must leave around it, to find it wherever it is drawn. */
  file({ x, y, z }: Place): number {
    this.#filed.x = x;
    this.#filed.y = y;
    this.#filed.z = z;
    return Math.ceil(Math.abs(this.dx) + Math.abs(this.dy) + Math.abs(this.dz) + 1.5 * LEEWAY) | 0;
  }

  isNearFiled(place: Place): boolean {
    return distance(place, this.#filed) <= LEEWAY;
  }
}

function distance(entity: Place, { x, y, z }: Place): number {
  return Math.abs(entity.x - x) + Math.abs(entity.y - y) + Math.abs(entity.z - z);
}
