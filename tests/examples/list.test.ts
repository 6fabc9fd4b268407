import { existsSync, readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { EXAMPLES } from '../../examples/shelf/list.ts';

test('the list has every example', () => {
  const files = readdirSync('examples').filter((file) => file.endsWith('.ts'));
  expect(EXAMPLES.map(({ name }) => `${name}.ts`).sort()).toEqual(files.sort());
});

test.each(EXAMPLES)('$name is short, stands alone, and has its files', (example) => {
  const source = readFileSync(`examples/${example.name}.ts`, 'utf8');
  const imports = ts.preProcessFile(source).importedFiles.map(({ fileName }) => fileName);
  expect(new Set(imports)).toEqual(new Set(['pivot2d']));
  expect(source.trimEnd().split('\n').length).toBeLessThanOrEqual(150);

  const picture = `examples/shelf/pictures/${example.name}.webp`;
  const files = [picture, ...example.public.map((path) => `public/${path}`)];
  expect(files.filter((path) => !existsSync(path))).toEqual([]);
  expect(readFileSync('docs/recipes.md', 'utf8')).toContain(`../examples/${example.name}.ts`);
});
