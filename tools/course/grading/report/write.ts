// Writes report.html: one file that holds its data, script and style, and opens with no network.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import settings from '../../../../course/settings.ts';
import { markup, trusted, type Markup } from '../../markup.ts';
import type { Key } from '../keys.ts';
import type { Pair } from '../likeness.ts';
import type { Row } from '../rows.ts';
import { page } from './parts.ts';

export interface Report {
  /** The same for each report on one class, so that a new report finds the marks in the browser. */
  classId: string;
  /** Where the marks file belongs. */
  folder: string;
  rows: Row[];
  keys: Record<number, Key>;
  pairs: Pair[];
  /** The text of a marks file. */
  savedMarks: string;
}

export const STYLE = readFileSync(new URL('./report.css', import.meta.url), 'utf8');

/** The script at `entry`, with all that it imports, for a page. */
export async function bundlePage(entry: URL): Promise<{ script: string; style: string }> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(entry)],
    bundle: true,
    minify: true,
    outfile: 'page.js',
    write: false,
    define: { 'import.meta.env': '{}' },
  });
  const [script, style = ''] = outputFiles.map(({ text }) => text);
  return { script, style };
}

/** No tag can begin in the data, so nothing that a student wrote can end its element. */
export function dataScript(data: object): Markup {
  const json = JSON.stringify(data).replace(/<(?=[/!a-z])/gi, '\\u003c');
  return markup`<script type="application/json" id="data">${trusted(json)}</script>`;
}

export async function reportOf(report: Report): Promise<string> {
  const { script } = await bundlePage(new URL('./main.ts', import.meta.url));
  const body = markup`<nav></nav><main><noscript>This report needs JavaScript.</noscript></main>
${dataScript(report)}
<script>${trusted(script)}</script>`;
  const hash = createHash('sha256').update(script).digest('base64');
  return page(`Report: ${settings.title}`, STYLE, body, hash);
}
