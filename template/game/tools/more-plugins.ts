// Vite plugins of your own can go in this list.
import type { PluginOption } from 'vite';

export const morePlugins = (): PluginOption[] => [];
