// The page at /examples/: a card for each example, or with ?name=sokoban, that game and its source.
import { element } from '../../src/debug/dom.ts';
import { EXAMPLES, type Example } from './list.ts';

const SOURCES = import.meta.glob<string>('../*.ts', {
  eager: true,
  query: '?raw',
  import: 'default',
});
const PICTURES = import.meta.glob<string>('./pictures/*', { eager: true, import: 'default' });
/** Each group's name is a class in shelf.css. */
const TOKEN =
  /(?<comment>\/\/.*|\/\*[^]*?\*\/)|(?<string>'[^'\n]*'|"[^"\n]*"|`[^`]*`)|\b(?<keyword>async|await|const|continue|else|export|for|from|function|if|import|let|new|of|return|type|void)\b|\b(?<number>\d[\d.]*)/g;

const sourceOf = ({ name }: Example): string => SOURCES[`../${name}.ts`].trimEnd();

function showShelf(): void {
  const lead =
    'Each is a whole game in one short file. Play it, read it, and copy it into your own.';
  document.body.append(
    element('header', {}, element('h1', {}, 'Pivot2D examples'), element('p', {}, lead)),
    element('main', { className: 'cards' }, ...EXAMPLES.map(card)),
  );
}

function card(example: Example): HTMLElement {
  const { name, title, summary } = example;
  const length = element('small', {}, `${sourceOf(example).split('\n').length} lines`);
  return element(
    'a',
    { href: `?name=${name}` },
    element('img', { src: PICTURES[`./pictures/${name}.webp`], alt: '' }),
    element('h2', {}, title, length),
    element('p', {}, summary),
  );
}

function showExample(example: Example): void {
  const { name, title } = example;
  const address = `play.html?name=${name}`;
  const frame = element('iframe', { src: address, title, allow: 'fullscreen; gamepad' });
  // The keys go to the game from the start.
  frame.onload = () => frame.contentWindow?.focus();
  const path = element('span', { className: 'comment' }, `// examples/${name}.ts\n`);
  document.title = `${title}: a Pivot2D example`;
  document.body.className = 'example';
  document.body.append(
    element(
      'header',
      {},
      element('a', { href: './' }, '← Examples'),
      element('h1', {}, title),
      element('a', { href: address }, 'Fill the window'),
    ),
    frame,
    element('pre', { tabIndex: 0, ariaLabel: 'Source' }, path, ...coloured(sourceOf(example))),
  );
}

function coloured(source: string): (Node | string)[] {
  const parts: (Node | string)[] = [];
  let end = 0;
  for (const { 0: text, index, groups = {} } of source.matchAll(TOKEN)) {
    const className = Object.keys(groups).find((kind) => groups[kind]);
    parts.push(source.slice(end, index), element('span', { className }, text));
    end = index + text.length;
  }
  return [...parts, source.slice(end)];
}

const wanted = new URLSearchParams(location.search).get('name');
const chosen = EXAMPLES.find(({ name }) => name === wanted);
if (chosen) showExample(chosen);
else showShelf();
