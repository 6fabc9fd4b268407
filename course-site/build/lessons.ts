// The handout's TODO.md as the site's lessons, and the guides that it links to as pages of their own.
import { posix } from 'node:path';
import { Marked, type Token } from 'marked';
import { EXERCISES } from '../../course/index.ts';
import { sectionsOf, type Section } from '../../tools/course/lessons.ts';
import { markup, trusted } from '../../tools/course/markup.ts';
import { textOf, type Files } from '../../tools/project/files.ts';
import { isReadable, POST } from '../assemble.ts';
import { PLAY_PAGE, type Lesson } from '../site.ts';

const LESSONS = 'TODO.md';
const PLAYGROUND_GUIDE = 'docs/playground.md';
const DEV_SERVER = 'http://localhost:5173/';

const PLACING = `**Then the map.** Click on the grass in the game, near the statue. That adds a
rectangle named \`post\`, of class \`static\`, to the map's layer \`things\`. Click again to move it.`;

const CARRYING_ON = `## Hand in, and carry on

**Download my work**, at the top of this page, gives the zip that you hand in.
Then <a href="${PLAY_PAGE}" target="_blank">play the whole game</a>, which now runs on your functions,
or make a game of your own in <a href="playground/" target="_blank">the playground</a>.

To go on with it on your own computer, install [Node.js](https://nodejs.org) and unzip
<a href="handout.zip" download>the exercises' folder</a>. Unzip your work into that folder, and let it
replace the files there.

`;

export class Lessons {
  readonly #handout: Files;
  readonly #addPicture: (path: string) => string;
  /** The playground's, and those that some page has linked to so far. */
  readonly #guides = new Set([PLAYGROUND_GUIDE]);

  /** `addPicture` puts a file into the site, and gives its address. */
  constructor(handout: Files, addPicture: (path: string) => string) {
    this.#handout = handout;
    this.#addPicture = addPicture;
  }

  /** The tour, each exercise, and the end. */
  all(): Lesson[] {
    const sections = sectionsOf(textOf(this.#handout, LESSONS)).filter(({ only }) => !only);
    const first = sections.findIndex(({ exercise }) => exercise);
    const last = sections.findLastIndex(({ exercise }) => exercise);
    const joined = (some: Section[]): string => some.map(({ markdown }) => markdown).join('');
    // The section before the first exercise is the heading of its part.
    const tour = joined(sections.slice(0, first - 1));
    const end = CARRYING_ON + joined(sections.slice(last + 1));
    const exercises = EXERCISES.map(({ number, title }) => {
      const markdown = joined(sections.filter(({ exercise }) => exercise === number));
      const html = this.#render(LESSONS, markdown, (tokens) => forSite(tokens, number));
      return { id: String(number), title: `${number}. ${title}`, html };
    });
    return [
      { id: 'tour', label: 'Tour', title: 'A tour of a frame', html: this.#render(LESSONS, tour) },
      ...exercises,
      { id: 'end', label: 'End', title: 'What comes next', html: this.#render(LESSONS, end) },
    ];
  }

  /** By path in the site. */
  guides(style: string): Map<string, string> {
    this.all();
    const pages = new Map<string, string>();
    for (const path of this.#guides) {
      const markdown = textOf(this.#handout, path);
      const page = markup`<!doctype html>
<html lang="en" class="guide">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${sectionsOf(markdown)[0].title}</title>
<link rel="icon" href="${from(path, 'icon.png')}">
<link rel="stylesheet" href="${from(path, style)}">
<main class="prose">${trusted(this.#render(path, markdown))}</main>
`;
      pages.set(pageOf(path), page.text);
    }
    return pages;
  }

  #render(page: string, markdown: string, edit = (tokens: Token[]) => tokens): string {
    const pathOf = (href: string): string => posix.join(posix.dirname(page), href);
    const marked: Marked = new Marked({
      renderer: {
        image: ({ href, text }) => {
          const src = from(page, this.#addPicture(pathOf(href)));
          return markup`<a href="${src}" target="_blank" class="picture"><img src="${src}" alt="${text}"></a>`
            .text;
        },
        link: ({ href, tokens }) => {
          const words = trusted(new marked.Parser(marked.defaults).parseInline(tokens));
          const to = href.startsWith('http')
            ? href.replace(DEV_SERVER, from(page, './'))
            : this.#addressOf(page, href);
          if (!to) return words.text;
          const target = to.startsWith('#') ? '_self' : '_blank';
          return markup`<a href="${to}" target="${target}">${words}</a>`.text;
        },
      },
    });
    return marked.parser(edit(marked.lexer(markdown)));
  }

  /** Undefined for a file that the site does not have. The page opens #src/… in its reader. */
  #addressOf(page: string, href: string): string | undefined {
    const [name, anchor = ''] = href.split('#');
    const path = posix.join(posix.dirname(page), name);
    if (!name || !this.#handout.has(path)) return undefined;
    if (isReadable(path) && page === LESSONS) return `#${path}:${anchor.slice('L'.length)}`;
    if (!path.startsWith('docs/') || !path.endsWith('.md')) return undefined;
    this.#guides.add(path);
    return from(page, pageOf(path));
  }
}

const pageOf = (path: string): string => `${path.slice(0, -'.md'.length)}.html`;
const from = (page: string, path: string): string =>
  '../'.repeat(page.split('/').length - 1) + path;

/** Without the paragraph about commands, and with a click in place of Tiled. */
function forSite(all: Token[], number: number): Token[] {
  const tokens = all.filter(({ raw }) => !raw.startsWith('**Check:**'));
  if (number !== POST.exercise) return tokens;
  const start = tokens.findIndex(({ raw }) => raw.startsWith('**Then the map.**'));
  const end = tokens.findIndex(({ type }, at) => at > start && type === 'table');
  if (start < 0 || end < 0) return [...tokens, ...new Marked().lexer(PLACING)];
  return tokens.toSpliced(start, end - start, ...new Marked().lexer(PLACING));
}
