// Checks exercise 3: the table against the image's own pixels, and then the map.
import { boundsOf, contains, rect, type Point } from '../../src/engine/math/rect.ts';
import type { Fields } from '../../src/engine/tiled/fields.ts';
import { findFault, xmlToFields } from '../../src/engine/tiled/xml.ts';
import type { namedProps as Wanted } from '../../src/game/props.ts';
import { expect, expectRect, fail, show, showRect } from '../checking/expect.ts';
import type { Bench } from '../exercise.ts';

const OTHER_PROPS = ['well', 'lamp', 'signpost'];
/** How many pixels the pivot may be from the middle of the post's foot. */
const PIVOT_LEEWAY = 4;

const MAP = 'public/maps/meadow.tmx';
/** Nearly all of the map's objects. They cannot be the post, and take long to read. */
const PLAIN_TILE = /<object id="\d+" gid="\d+"(?: (?:x|y|width|height)="[\d.-]+"){2,4}\/>/g;

export default function check(namedProps: typeof Wanted, { files, pictures }: Bench): void {
  checkTable(namedProps(), pictures);
  checkMap(readXml(files, MAP), files);
}

function checkTable(table: ReturnType<typeof Wanted>, pictures: Bench['pictures']): void {
  for (const name of [...OTHER_PROPS, 'post']) {
    expect(
      table[name],
      `The table has no entry named ${name}. It has: ${Object.keys(table).join(', ')}.`,
    );
  }
  const { image, rect: part, pivot } = table.post;
  expect(
    image === table.well.image,
    `The post is in the same image as the well, not in ${show(image)}.`,
  );
  const atlas = pictures[`public/${image}`];
  expect(atlas, `The file public/${image} is missing. The check needs it, and the map.`);
  expectRect("The post's rect", part);

  const post: Point[] = [];
  for (let y = 0; y < atlas.height; y++) {
    for (let x = 0; x < atlas.width; x++) {
      if (atlas.data[(y * atlas.width + x) * 4 + 3] < 255) continue;
      const owner = OTHER_PROPS.find((name) => contains(table[name].rect, x, y));
      if (!owner) post.push({ x, y });
      else if (contains(part, x, y))
        fail(`The rect, ${showRect(part)}, takes in some of the ${owner}.`);
    }
  }
  const missed = post.find(({ x, y }) => !contains(part, x, y));
  if (missed)
    fail(
      `The rect, ${showRect(part)}, leaves out the post's pixel at x=${missed.x}, y=${missed.y}.`,
    );
  expect(
    contains(
      rect(0, 0, atlas.width + 1, atlas.height + 1),
      part.x + part.width,
      part.y + part.height,
    ) && part.y >= 0,
    `The rect, ${showRect(part)}, sticks out of the image, which is ${atlas.width}x${atlas.height}.`,
  );

  const { x, y, width, height } = boundsOf(post);
  const foot = { x: x + width / 2 - part.x, y: y + height - part.y };
  expect(
    pivot?.x >= 0 && pivot.x <= part.width && pivot.y >= 0 && pivot.y <= part.height,
    `The pivot, ${show(pivot)}, is outside the post. Measure it from the top-left of the post's own rect.`,
  );
  expect(
    Math.abs(pivot.y - foot.y) <= PIVOT_LEEWAY,
    `The pivot is ${pivot.y} pixels from the top, which is not where the post meets the ground.`,
  );
  expect(
    Math.abs(pivot.x - foot.x) <= PIVOT_LEEWAY,
    `The pivot is ${pivot.x} pixels from the left, which is not under the middle of the post.`,
  );
}

function readXml(files: Bench['files'], path: string): Fields {
  const text = files[path]?.replace(PLAIN_TILE, '');
  expect(text, `The map cannot be read. ${path} is missing or empty.`);
  const fault = findFault(text);
  if (fault) fail(`The map cannot be read. ${path}, line ${fault.line}: ${fault.msg}`);
  return xmlToFields(text);
}

const listIn = (parent: Fields, name: string): Fields[] => (parent[name] ?? []) as Fields[];

function layersIn(group: Fields): Fields[] {
  return listIn(group, 'layers').flatMap((layer) => [layer, ...layersIn(layer)]);
}

/** An object that was made from a template has the template's fields, unless it has its own. */
function withTemplate(object: Fields, files: Bench['files']): Fields {
  const path = `public/maps/${object.template}`;
  if (!path.endsWith('.tx') || !files[path]) return object;
  return { ...(readXml(files, path).object as Fields), ...object };
}

function checkMap(map: Fields, files: Bench['files']): void {
  const objects = layersIn(map).flatMap((layer) =>
    listIn(layer, 'objects').map((it): Fields => ({
      ...withTemplate(it, files),
      layer: layer.name,
    })),
  );
  const posts = objects.filter(({ name }) => name === 'post');
  const post = posts.find(({ layer }) => layer === 'things') ?? posts.at(0);
  const alike = objects.find(({ name }) => String(name).trim().toLowerCase() === 'post');
  expect(
    post || !alike,
    `The object in the map is named ${show(alike?.name)}. It must be "post", as in the table.`,
  );
  expect(
    post,
    'The table is right. Now the meadow needs an object named post. Place it as the lesson shows.',
  );

  expect(
    post.layer === 'things',
    `The post is in the layer ${show(post.layer)}, so it is not sorted with the player. Move it to the layer "things".`,
  );
  expect(
    !post.gid,
    'The post in the map is a tile. Draw a rectangle instead, so that the table gives it its picture.',
  );
  const className = post.type ?? post.class ?? '';
  expect(
    className === 'static',
    `The post in the map has the class ${show(className)}. Give it the class (in older Tiled: type) "static".`,
  );
  expect(post.visible !== '0', 'The post in the map is hidden. Tick its Visible box.');
  const [x, y] = [Number(post.x ?? 0), Number(post.y ?? 0)];
  const width = Number(map.width) * Number(map.tilewidth);
  const height = Number(map.height) * Number(map.tileheight);
  expect(contains(rect(0, 0, width, height), x, y), `The post, at x=${x}, y=${y}, is off the map.`);
}
