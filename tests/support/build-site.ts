// Builds the course's site by its own command, once for all the test files that use it.
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function buildSite(project) {
  execSync('npm run build:course', { env: { ...process.env, NODE_ENV: undefined } });
  // Other tests build into dist/ too.
  const folder = mkdtempSync(join(tmpdir(), 'pivot2d-built-site-'));
  cpSync('dist', folder, { recursive: true });
  project.provide('site', folder);
  return () => rmSync(folder, { recursive: true });
}
