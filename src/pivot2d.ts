// The one import for games, as 'pivot2d': every name of the engine and of the kit.
// tsconfig.json gives that name to TypeScript, and tools/plugin/one-import.ts gives it to Vite.
export * from './engine/index.ts';
export * from './kit/index.ts';
