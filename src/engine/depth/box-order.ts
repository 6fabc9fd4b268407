// Exact order for boxes. "Behind" is not transitive, so no sort can find it. Instead each sprite
// is drawn after the overlapping ones that are behind it. Where those form a cycle, the screen
// is halved until it breaks: within one column of pixels, boxes that are apart have no cycle.
import { empty } from '../math/arrays.ts';
import { overlaps, rect, union, type Rect } from '../math/rect.ts';
import { boxesIntersect, isBehind, outlinesMeet, wayBehind } from './box.ts';
import type { DrawItem, DrawList } from './draw-list.ts';
import type { Neighbours } from './neighbours.ts';

class Node {
  item: DrawItem;
  /** What must be drawn first. */
  readonly behind: Node[] = [];
  /** What should be, if that makes no cycle: boxes that intersect this one have no right order. */
  readonly leaning: Node[] = [];
  /** For the search: when it was reached (0: not yet), and the earliest node that it leads to. */
  reached = 0;
  earliest = 0;

  constructor(item: DrawItem) {
    this.item = item;
  }
}

export class BoxOrder {
  readonly #list: DrawList;
  readonly #pool: Node[] = [];
  readonly #nodes: Node[] = [];

  constructor(list: DrawList) {
    this.#list = list;
  }

  /** Reorders `items`, which come sorted by depth: that order stays wherever boxes do not care. */
  sort(items: DrawItem[], neighbours: Neighbours): void {
    const nodes = empty(this.#nodes);
    for (const item of items) {
      const node = (this.#pool[nodes.length] ??= new Node(item));
      node.item = item;
      empty(node.behind);
      empty(node.leaning);
      nodes.push(node);
    }
    for (const node of nodes) for (const at of neighbours.of(node.item)) link(node, nodes[at]);

    empty(items);
    for (const group of findCycles(nodes)) {
      if (group instanceof Node) items.push(group.item);
      else this.#addCycle(group, areaOf(group), items);
    }
  }

  /** Adds the parts of `nodes` that lie in `area`, in order. */
  #addCycle(nodes: Node[], area: Rect, out: DrawItem[]): void {
    const inside = nodes.filter((node) => overlaps(node.item, area));
    for (const group of findCycles(inside, area)) {
      if (group instanceof Node) {
        this.#list.addPart(group.item, area, out);
      } else if (area.width <= 1) {
        for (const node of group) this.#list.addPart(node.item, area, out);
      } else {
        const half = Math.floor(area.width / 2);
        this.#addCycle(group, rect(area.x, area.y, half, area.height), out);
        this.#addCycle(group, rect(area.x + half, area.y, area.width - half, area.height), out);
      }
    }
  }
}

/** Notes whether `node` goes before `other`. */
function link(node: Node, other: Node): void {
  const a = node.item.box;
  const b = other.item.box;
  // If each is behind the other, on different axes, they pass corner to corner and hide nothing.
  if (isBehind(a, b)) {
    if (!isBehind(b, a)) other.behind.push(node);
  } else if (wayBehind(a, b) < wayBehind(b, a) && boxesIntersect(a, b)) {
    other.leaning.push(node);
  }
}

/** A pixel shows what lies under its centre. */
function meetIn({ x, width }: Rect, a: Node, b: Node): boolean {
  return outlinesMeet(a.item.box, b.item.box, x + 0.5, x + width - 0.5);
}

function areaOf(nodes: Node[]): Rect {
  return nodes.reduce((area, node) => union(area, node.item, area), rect());
}

/**
 * Tarjan's search for strongly connected components. Gives the nodes back to front, with those
 * that form a cycle together in an array. Links to nodes outside `nodes` are ignored, because an
 * earlier search has finished with them. `within` keeps only the links that must hold there.
 */
function findCycles(nodes: Node[], within?: Rect): (Node | Node[])[] {
  const groups: (Node | Node[])[] = [];
  const open: Node[] = [];
  let count = 0;

  function follow(node: Node, links: Node[]): void {
    for (const next of links) {
      if (within && !meetIn(within, node, next)) continue;
      if (next.reached === 0) visit(next);
      node.earliest = Math.min(node.earliest, next.earliest);
    }
  }
  function visit(node: Node): void {
    node.reached = node.earliest = ++count;
    const start = open.push(node) - 1;
    follow(node, node.behind);
    if (!within) follow(node, node.leaning);
    if (node.earliest < node.reached) return;
    for (let at = start; at < open.length; at++) open[at].earliest = FINISHED;
    groups.push(start === open.length - 1 ? node : open.slice(start));
    while (open.length > start) open.pop();
  }

  for (const node of nodes) node.reached = 0;
  for (const node of nodes) if (node.reached === 0) visit(node);
  return groups;
}

/** Later than any node is reached. */
const FINISHED = 2 ** 29;
