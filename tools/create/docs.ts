// A new project's docs: the pages that its README links to, less what it says of absent things.
import { posix } from 'node:path';
import { setText, textOf, type Files } from '../project/files.ts';

const ABSENT_PARTS = /\b(the lab|lab's|the course|exercises?|benchmark)\b|\/lab\/|create-pivot2d/i;
/** In Markdown or in HTML, and not to another site or to a heading of the same page. */
const LINKS = /(?:\]\(|\bsrc=")(?!\w+:)([^)"#]+)/g;

export function trimDocs(files: Files): void {
  const isPage = (path: string): boolean => path.endsWith('.md');
  const dropUnlinked = (pages: string[], isOptional: (path: string) => boolean): void => {
    const linked = new Set(pages.flatMap((page) => linksIn(textOf(files, page), page)));
    for (const path of files.keys()) if (isOptional(path) && !linked.has(path)) files.delete(path);
  };

  dropUnlinked(['README.md'], (path) => path.startsWith('docs/') && isPage(path));
  const pages = [...files.keys()].filter(isPage);
  const { scripts } = JSON.parse(textOf(files, 'package.json'));
  const exists = (target: string): boolean =>
    files.has(target) || [...files.keys()].some((path) => path.startsWith(posix.join(target, '/')));

  for (const page of pages.filter((path) => /^(docs|tiled)\//.test(path))) {
    const isStale = (text: string): boolean =>
      ABSENT_PARTS.test(text) ||
      !linksIn(text, page).every(exists) ||
      [...text.matchAll(/npm run ([\w:]+)/g)].some(([, script]) => !(script in scripts));
    setText(files, page, withoutStale(textOf(files, page), isStale));
  }
  dropUnlinked(pages, (path) => path.startsWith('docs/') && !isPage(path));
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
    return parts
      .filter((part) => !isStale(part))
      .join(isList ? '\n' : '')
      .trim();
  };
  const sections = page.split(/^(?=## )/m).filter((section) => !isStale(section.split('\n')[0]));
  const blocks = sections.join('').match(/^```[^]*?^```|^.+(\n.+)*/gm) ?? [];
  return `${blocks.map(trimBlock).filter(Boolean).join('\n\n')}\n`;
}
