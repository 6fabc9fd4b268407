#!/usr/bin/env node
// The `create-pivot2d` command. Plain JavaScript, because Node 20 cannot run TypeScript unaided.
import { register } from 'tsx/esm/api';

// A tsconfig.json in the user's folder has nothing to do with this code.
register({ tsconfig: false });
await import('./create.ts');
