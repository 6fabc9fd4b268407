// Makes page elements. Strings become text, never markup, so names from a map are safe in them.
// This file imports nothing: the course's checklist must show even while the engine is broken.

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Text in which `names` are shown as code. */
export function prose(text: string): (HTMLElement | string)[] {
  return text.split('`').map((part, at) => (at % 2 === 1 ? element('code', {}, part) : part));
}

/** Leaves the page alone if nothing has changed, so that a reader can select the text. */
export function showIfChanged(parent: HTMLElement, children: HTMLElement[]): void {
  const text = children.map((child) => child.textContent).join('');
  if (parent.textContent !== text) parent.replaceChildren(...children);
}
