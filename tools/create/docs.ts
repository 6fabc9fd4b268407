// A new project's docs: the pages that stay, less what they say of absent things, listed in its README.
import { posix } from 'node:path';
import { setText, textOf, type Files } from '../project/files.ts';

const ABSENT_PARTS = /\b(the lab|lab's|the course|exercises?|benchmark)\b|\/lab\/|create-pivot2d/i;
/** In Markdown or in HTML, and not to another site or to a heading of the same page. */
const LINKS = /(?:\]\(|\bsrc=")(?!\w+:)([^)"#]+)/g;

export function trimDocs(files: Files): void {
  const pages = [...files.keys()].filter((path) => /^(docs|tiled)\/.*\.md$/.test(path));
  const { scripts } = JSON.parse(textOf(files, 'package.json'));
  const exists = (target: string): boolean =>
    files.has(target) || [...files.keys()].some((path) => path.startsWith(posix.join(target, '/')));

  for (const page of pages) {
    const isStale = (text: string): boolean =>
      ABSENT_PARTS.test(text) ||
      !linksIn(text, page).every(exists) ||
      [...text.matchAll(/npm run ([\w:]+)/g)].some(([, script]) => !(script in scripts));
    setText(files, page, withoutStale(textOf(files, page), isStale));
  }

  const contents = pages.map(
    (page) => `- [${titleOf(textOf(files, page)) ?? page}](${encodeURI(page)})\n`,
  );
  setText(files, 'README.md', `${textOf(files, 'README.md')}\n## Docs\n\n${contents.join('')}`);

  const linked = new Set([
    ...pages,
    ...pages.flatMap((page) => linksIn(textOf(files, page), page)),
  ]);
  for (const path of files.keys()) {
    if (path.startsWith('docs/') && !linked.has(path)) files.delete(path);
  }
}

function titleOf(page: string): string | undefined {
  return /^# (.*)/m.exec(page)?.[1];
}

/** As paths from the project's folder. */
function linksIn(text: string, page: string): string[] {
  return [...text.matchAll(LINKS)].map(([, link]) => posix.join(posix.dirname(page), link));
}

/** Drops a section whose heading is stale; elsewhere the code block, row, item or sentence. */
function withoutStale(page: string, isStale: (text: string) => boolean): string {
  const trimBlock = (block: string): string => {
    if (!isStale(block)) return block;
    if (block.startsWith('```')) return '';
    const isList = /^(\||- |\d+\. )/.test(block);
    const parts = block.split(isList ? /\n(?! )/ : /(?<=[.?!]\s)(?=[^a-z])/);
    // The rest of a paragraph leans on its first sentence.
    if (!isList && isStale(parts[0])) return '';
    return parts
      .filter((part) => !isStale(part))
      .join(isList ? '\n' : '')
      .trim();
  };
  const sections = page.split(/^(?=## )/m).filter((section) => !isStale(section.split('\n')[0]));
  const blocks = sections.join('').match(/^```[^]*?^```|^.+(\n.+)*/gm) ?? [];
  return `${blocks.map(trimBlock).filter(Boolean).join('\n\n')}\n`;
}
