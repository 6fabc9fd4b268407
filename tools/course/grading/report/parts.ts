// The pieces of HTML that the report and the feedback files share. All that students wrote is text.
import { isAnswer } from '../../../../course/written.ts';
import { markup, trusted, type Markup } from '../../markup.ts';
import type { Result } from '../grader.ts';

/** In characters. A student's own file has the rest. */
const LONGEST_TEXT = 20_000;

const shortened = (text: string): string =>
  text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}\n(The rest is not shown.)` : text;

/** Shows `names` as code. */
export const prose = (text: string): Markup[] =>
  text
    .split('`')
    .map((part, at) => (at % 2 === 1 ? markup`<code>${part}</code>` : markup`${part}`));

export const classOf = ({ state }: Result): string => state.replaceAll(' ', '-');
export const tag = (result: Result): Markup =>
  markup`<span class="tag ${classOf(result)}">${result.state}</span>`;
export const codeBlock = (code: string): Markup => markup`<pre>${shortened(code)}</pre>`;

/** The code, after the reason why it fails. */
export function attempt({ message, code, lineNumbers }: Result): Markup {
  const lines = shortened(code)
    .split('\n')
    .map((line, at) => markup`<span data-line="${lineNumbers[at] || ''}">${line}\n</span>`);
  return markup`${message && markup`<p class="problem">${prose(shortened(message))}</p>`}${code && markup`<pre>${lines}</pre>`}`;
}

export function written(text: string): Markup {
  return markup`<p class="written">${shortened(text)} ${!isAnswer(text) && markup`<span class="tag">not answered</span>`}</p>`;
}

/** A page that can load nothing. It can run only the script with `scriptHash`, if there is one. */
export function page(title: string, style: string, body: Markup, scriptHash?: string): string {
  const scripts = scriptHash && `; script-src 'sha256-${scriptHash}'`;
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'${scripts}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${trusted(style)}</style></head>
<body>${body}</body></html>\n`.text;
}
