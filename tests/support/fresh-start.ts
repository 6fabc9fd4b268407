// One worker runs many test files, so that each package is loaded only once. This runs before each
// file, and takes away what the file before it left: our own modules with their state, and stubs.
import { vi } from 'vitest';

vi.useRealTimers();
vi.unstubAllGlobals();
vi.unstubAllEnvs();
vi.clearAllMocks();
vi.resetModules();
