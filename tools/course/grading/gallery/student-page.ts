// Turns the page that a student wrote about a game into HTML. Any HTML in it stays text.
import { posix } from 'node:path';
import { Marked } from 'marked';
import { unescaped } from '../../../../src/engine/host/site.ts';
import type { Files } from '../../../project/files.ts';
import { REPORT_FILE } from '../../../project/game-zip.ts';
import { markup } from '../../markup.ts';
import { decode } from '../../work.ts';

/** Empty if there is no page. */
export function studentPage(files: Files): string {
  const marked = new Marked({
    tokenizer: {
      html: () => undefined,
      tag: () => undefined,
      // Markdown allows no space in a picture's name, but screenshots have them.
      link(source) {
        const [raw, text, href] = /^!\[([^\]]*)\]\(([^()<>"\n]+)\)/.exec(source) ?? [];
        return raw ? { type: 'image', raw, text, href, title: null, tokens: [] } : false;
      },
    },
    renderer: {
      link: ({ href, text }) => markup`${text}${href !== text && ` (${href})`}`.text,
      image({ href, text }) {
        const bytes = pictureNamed(href, files);
        if (!bytes) return markup`<i>(The picture ${href} was not handed in.)</i>`.text;
        // A browser tells a picture's real type from its first bytes.
        const src = `data:image/png;base64,${Buffer.from(bytes).toString('base64')}`;
        return markup`<img src="${src}" alt="${text}" title="${text}">`.text;
      },
    },
  });
  return marked.parse(decode(files.get(REPORT_FILE)), { async: false });
}

/** The playground puts a dropped screenshot into public/, so the name alone is enough. */
function pictureNamed(href: string, files: Files): Uint8Array | undefined {
  const path = posix.normalize(unescaped(href)).normalize();
  const isNamesake = (other: string): boolean =>
    posix.basename(other).toLowerCase() === posix.basename(path).toLowerCase();
  return (
    files.get(path) ?? files.get(`public/${path}`) ?? [...files].find(([it]) => isNamesake(it))?.[1]
  );
}
