// tests/commands/docs.test.ts compiles the page's examples, and the members that it names.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as pivot2d from '../../src/pivot2d.ts';

const reference = readFileSync('docs/reference.md', 'utf8');
/** Read from the source, because a type is not there at run time. */
const exportsOf = (path) =>
  [...readFileSync(path, 'utf8').matchAll(/\{([^}]*)\}/g)].flatMap(([, list]) =>
    list.match(/\w+(?=\s*(,|$))/g),
  );
const exported = ['src/engine/index.ts', 'src/kit/index.ts'].flatMap(exportsOf);

/** `Camera`, `new Stage(prepare)` and `rect(x, y)` each name one thing. */
const namesIn = (text) => [...text.matchAll(/`(?:new )?(\w+)(?:\(.*?\))?`/g)].map(([, it]) => it);

test("every export of 'pivot2d' is in the reference", () => {
  expect(exported).toEqual(expect.arrayContaining([...Object.keys(pivot2d), 'Rect', 'MenuItem']));
  const named = namesIn(reference);
  expect(exported.filter((name) => !named.includes(name))).toEqual([]);
});

test("the reference lists no export that 'pivot2d' lacks", () => {
  const tables = reference.match(/^\| Export .*(\n\|.*)+/gm).join('\n');
  const listed = [...tables.match(/^\|[^|]*/gm), ...reference.match(/^### .*/gm)].flatMap(namesIn);
  expect(listed).toEqual(expect.arrayContaining(['Camera', 'Stage', 'rect']));
  expect(listed.filter((name) => !exported.includes(name))).toEqual([]);
});

test('each heading of the reference has an example under it', () => {
  const sections = reference.split(/^(?=##)/m).filter((section) => section.startsWith('###'));
  const bare = sections.filter((section) => !section.includes('```ts'));
  expect(sections.length).toBeGreaterThan(40);
  expect(bare.map((section) => section.split('\n')[0])).toEqual([]);
});
