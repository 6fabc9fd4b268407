// The Vite plugins that a handout has beside those of every game.
import type { PluginOption } from 'vite';
import { course } from './course/plugin.ts';
import { lab } from './plugin/lab.ts';
import { servedFiles } from './plugin/served-files.ts';

export const morePlugins = (): PluginOption[] => [lab(), course(), servedFiles()];
