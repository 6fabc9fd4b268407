// What the course's page and the playground are both built with.
import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { markup, trusted, type Markup } from '../../tools/course/markup.ts';
import type { Files } from '../../tools/project/files.ts';
import { encode } from '../assemble.ts';
import type { Site } from '../site.ts';

/** `bodyFile` is a path from course-site/. The page's script finds `data` in page/shell.ts. */
export function pageOf(
  title: string,
  head: Markup,
  bodyFile: string,
  data: Site,
  top = '',
): string {
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>${top && markup`<base href="${top}">`}
<link rel="icon" href="icon.png">
${head}
${trusted(readFileSync(new URL(`../${bodyFile}`, import.meta.url), 'utf8'))}
<script type="application/json" id="site">${trusted(JSON.stringify(data).replaceAll('<', '\\u003c'))}</script>
`.text;
}

/** With a fixed date, the same files always make the same zip. */
export const zip = (files: Files): Uint8Array =>
  zipSync(Object.fromEntries(files), { mtime: new Date(2000, 0, 1) });

/** For `fetchScript`. A script is a third as large in a zip, and many hosts compress nothing. */
export const zipScript = (script: string): Uint8Array =>
  zip(new Map([['script.js', encode(script)]]));
