// A broken map stops a build only if the game could load it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build, createLogger } from 'vite';
import { expect, test } from 'vitest';
import { sheets } from '../../tools/plugin/sheets.ts';
import { GOOD_MAP, projectFolder } from '../tiled/project-folder.ts';
import { tmx } from '../tiled/support.ts';

const doorTo = (name) =>
  tmx(`<properties><property name="map" type="file" value="${name}"/></properties>`);

function project(code, files = {}) {
  const { root, config } = projectFolder({
    '../../src/names.ts': `load('maps/a.tmx'); ${code}`,
    'level2.tmx': GOOD_MAP.slice(0, -20),
    'half.tsx': '<tileset',
    ...files,
  });
  const warnings = [];
  const customLogger = { ...createLogger('silent'), warn: (text) => warnings.push(text) };
  const plugins = [...config.plugins, sheets()];
  return { root, warnings, build: () => build({ ...config, customLogger, plugins }) };
}

test.each([
  ['nothing names it', '', {}],
  ['only a comment names it', "// load('maps/level2.tmx');", {}],
  ['only its finished neighbour is used', "load('maps/level1.tmx');", { 'level1.tmx': GOOD_MAP }],
  ['only an unused map has a door to it', '', { 'b.tmx': doorTo('level2.tmx') }],
])('a broken map is named in a warning, and left out, if %s', async (_, code, files) => {
  const { root, warnings, build } = project(code, files);
  await build();
  expect(warnings.join()).toMatch(/level2\.tmx[^]*cut short/);
  expect(warnings.join()).toContain('half.tsx');
  const shipped = ['a.tmx', 'level2.tmx', 'half.tsx'].filter((name) =>
    existsSync(join(root, 'dist/maps', name)),
  );
  expect(shipped).toEqual(['a.tmx']);
});

test.each([
  ['its path', 'load("/maps/Level2.tmx");', {}],
  ['its name alone', "const START = 'level2'; load(`maps/${START}.tmx`);", {}],
  ['a template', 'load(`maps/level${number}.tmx`);', {}],
  ['a sum of strings', "load('maps/' + 'level' + number + '.tmx');", {}],
  ['two doors in a row', '', { 'a.tmx': doorTo('b.tmx'), 'b.tmx': doorTo('./level2.tmx') }],
  ['a list of levels', '', { '../levels.json': '["maps/level2.tmx"]' }],
  ["a world's pattern", '', { 'all.world': '{ "patterns": [{ "regexp": "l.*(\\\\d)" }] }' }],
])('a broken map fails the build if it is reached by %s', async (_, code, files) => {
  await expect(project(code, files).build()).rejects.toThrow(/level2\.tmx[^]*cut short/);
});
