// Installs the dependencies if one is missing, so that a fresh clone needs no separate step.
// Plain JavaScript, because it runs before anything that could compile TypeScript is there.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const names = Object.keys({ ...dependencies, ...devDependencies });

if (names.some((name) => !existsSync(join('node_modules', name, 'package.json')))) {
  console.log('Installing the dependencies. This happens once.');
  // Without --no-save, another version of npm rewrites the lock file, and the clone looks edited.
  execSync('npm install --no-audit --no-fund --no-save', { stdio: 'inherit' });
}
