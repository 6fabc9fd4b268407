import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const reference = readFileSync('docs/reference.md', 'utf8');
const exported = [...readFileSync('src/engine/index.ts', 'utf8').matchAll(/\{([^}]*)\}/g)].flatMap(
  ([, list]) => list.match(/\w+(?=\s*(,|$))/g),
);

test('every export of the engine is in the reference', () => {
  expect(exported).toEqual(expect.arrayContaining(['loadScene', 'Rect', 'Sound']));
  expect(exported.filter((name) => !reference.includes(`\`${name}\``))).toEqual([]);
});

test('the reference lists no export that the engine lacks', () => {
  const tables = reference.match(/^\| Export .*(\n\|.*)+/gm).join('\n');
  const listed = tables
    .match(/^\|[^|]*|^###.*/gm)
    .flatMap((cell) => cell.match(/(?<=`)\w+(?=`)/g) ?? []);
  expect(listed).toContain('Camera');
  expect(listed.filter((name) => !exported.includes(name))).toEqual([]);
});
