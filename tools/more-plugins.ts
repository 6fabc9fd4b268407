// The Vite plugins for what a new game does not have. There, this list is empty.
import type { PluginOption } from 'vite';
import { course } from './course/plugin.ts';
import { starters } from './create/plugin.ts';
import { examples } from './plugin/examples.ts';
import { lab } from './plugin/lab.ts';
import { servedFiles } from './plugin/served-files.ts';

export const morePlugins = (): PluginOption[] => [
  lab(),
  starters(),
  examples(),
  course(),
  servedFiles(),
];
