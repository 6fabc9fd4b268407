// Installs a folder's packages, unless they are all there, up to date and made for this system.
// Plain JavaScript, because it runs before anything that could compile TypeScript is there.
import { spawnSync } from 'child_process';
import { existsSync, readFileSync, rmSync } from 'fs';
import { join } from 'path';
import { stop } from './machine.js';

const LOCK = 'package-lock.json';

/**
 * Empty if the file is missing or damaged.
 * @param {string} path
 */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8').trim());
  } catch {
    return {};
  }
}

/** @param {Record<string, object>} manifest */
const usesOf = (manifest) => ({ ...manifest.dependencies, ...manifest.devDependencies });

/**
 * The version that each folder of node_modules should hold.
 * @param {string} project
 */
function wantedVersions(project) {
  const uses = Object.entries(usesOf(readJson(join(project, 'package.json'))));
  const { '': root = {}, ...locked } = readJson(join(project, LOCK)).packages || {};
  /** @type {Record<string, string>} */
  const lockedUses = usesOf(root);
  // After package.json is edited by hand, the lock file no longer says what to expect.
  if (uses.some(([name, version]) => lockedUses[name] !== version)) {
    return uses.map(([name, version]) => [`node_modules/${name}`, version]);
  }
  return Object.entries(locked)
    .filter(([, { optional }]) => !optional)
    .map(([folder, { version }]) => [folder, version]);
}

/**
 * Is the package there, with its commands, and with its compiled part for this system?
 * @param {string} project
 * @param {string[]} wanted
 */
function isInstalled(project, [folder, version]) {
  const found = readJson(join(project, folder, 'package.json'));
  const isExact = /^\d+\.\d+\.\d+$/.test(version);
  if (!found.name || (isExact && found.version !== version)) return false;

  /** @param {string} path */
  const has = (path) =>
    ['', folder].some((owner) => existsSync(join(project, owner, 'node_modules', path)));
  const compiled = Object.keys(found.optionalDependencies || {}).filter((name) =>
    name.includes(`${process.platform}-${process.arch}`),
  );
  const isTopLevel = folder === `node_modules/${found.name}`;
  const commands = isTopLevel && typeof found.bin === 'object' ? Object.keys(found.bin) : [];
  const ending = process.platform === 'win32' ? '.cmd' : '';
  return (
    (compiled.length === 0 || compiled.some(has)) &&
    commands.every((command) => has(`.bin/${command}${ending}`))
  );
}

/** @param {string} project */
function runNpm(project) {
  // Without --no-save, another version of npm rewrites the lock file, and the clone looks edited.
  const save = existsSync(join(project, LOCK)) ? '--no-save' : '';
  const command = `npm install --no-audit --no-fund --include=dev --include=optional ${save}`;
  if (spawnSync(command, { cwd: project, shell: true, stdio: 'inherit' }).status === 0) return;
  stop('The install failed, and npm says why above. Check that you are online, and try again.');
}

/** @param {string} project A folder with a package.json. */
export function install(project) {
  // npm writes this file last, so an install that was interrupted has none.
  const isFinished = () => existsSync(join(project, 'node_modules/.package-lock.json'));
  const isSound = () =>
    isFinished() && wantedVersions(project).every((wanted) => isInstalled(project, wanted));
  // pnpm, Yarn and Bun lay node_modules out in their own ways.
  const isNpm = (process.env.npm_config_user_agent || 'npm').startsWith('npm');
  if (!isNpm || isSound()) return;

  console.log('Installing the dependencies. This happens once.');
  // What is there is kept if npm can mend it, so that being offline does not cost a working install.
  if (isFinished()) runNpm(project);
  if (isSound()) return;
  rmSync(join(project, 'node_modules'), { recursive: true, force: true, maxRetries: 5 });
  runNpm(project);
}
