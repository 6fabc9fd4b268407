// The fields in which a teacher marks, in a page. Each change is kept in the browser at once.
import { sum } from '../../../../course/points.ts';
import { element } from '../../../../src/debug/dom.ts';
import { markup, type Markup } from '../../markup.ts';
import { Marks, MARKS_FILE, type Item } from './marks.ts';

const QUICK_MARKS = [
  { share: 0, sign: '✗', title: 'No points' },
  { share: 0.5, sign: '½', title: 'Half of the points' },
  { share: 1, sign: '✓', title: 'All the points' },
];

export class Marking {
  readonly marks = new Marks();
  /** False if the browser has refused to keep a mark. */
  #isKept = true;
  /** The text of the marks file that the teacher has. */
  #saved: string;
  onChange = (): void => {};
  readonly #prefix: string;
  /** Those that have fields, by key. */
  readonly #items = new Map<string, Item>();
  /** What the field that is being typed in held before. Points that are out of range leave it so. */
  #shareBefore: number | undefined;

  /** `saved` is the text of a marks file. Pages with the same `classId` share their marks. */
  constructor(classId: string, saved: string) {
    this.#prefix = `pivot2d-marks/1 ${classId} `;
    this.#saved = saved;
    this.marks.read(saved);
    addEventListener('beforeunload', (event) => {
      if (!this.#isKept && this.status()) event.preventDefault();
    });
    this.#load();
    addEventListener('storage', () => {
      this.#load();
      this.onChange();
    });
    document.addEventListener('focusin', ({ target }) => {
      const item = this.#itemAt(target as HTMLElement);
      this.#shareBefore = item && this.marks.of(item).share;
    });
    document.addEventListener('input', ({ target }) => this.#onInput(target as HTMLInputElement));
    document.addEventListener('click', ({ target }) => this.#onClick(target as HTMLElement));
  }

  /** Empty while the marks file has every mark. */
  status(): string {
    if (this.marks.write() === this.#saved) return '';
    return this.#isKept
      ? `Your marks are kept in this browser. For a safe copy, save ${MARKS_FILE}.`
      : `This browser cannot keep your marks. Save ${MARKS_FILE} before you close it.`;
  }

  save(): void {
    this.#saved = this.marks.write();
    download(MARKS_FILE, this.#saved);
    this.onChange();
  }

  setMaximum(points: number): void {
    this.marks.setMaximum(points);
    this.#keep('maximum', this.marks.write([]));
  }

  /** The points and a comment. `label` says what they are for, to a screen reader. */
  fields(item: Item, label: string): Markup {
    this.#items.set(item.key, item);
    const buttons = QUICK_MARKS.map(
      ({ share, sign, title }) =>
        markup`<button tabindex="-1" value="${share}" title="${title}">${sign}</button>`,
    );
    const points = markup`${buttons}<input type="number" min="0" max="${item.weight}" step="any" aria-label="Points for ${label}"> of ${item.weight}`;
    return markup`<div class="fields" data-key="${item.key}">${item.weight > 0 && points}
<input type="text" placeholder="Comment for the student" aria-label="Comment on ${label}">
<span class="refused" role="alert">These points are not saved. Give a number from 0 to ${item.weight}.</span>
<span class="outdated">The work has changed since you marked it.</span></div>`;
  }

  /**
   * Shows the marks in all the fields of the page, except the one that is being typed in.
   * `changed` has the items whose own share has changed since their fields were made.
   */
  fill(changed: Item[] = []): void {
    for (const item of changed) this.#items.set(item.key, item);
    for (const fields of document.querySelectorAll<HTMLElement>('.fields')) {
      const item = this.#itemAt(fields);
      if (!item) continue;
      const { share, comment = '' } = this.marks.of(item);
      const pointsFor = (part?: number): string =>
        part === undefined ? '' : String(sum([part * item.weight]));
      for (const input of fields.querySelectorAll('input')) {
        if (input.type === 'number') input.placeholder = pointsFor(item.share);
        if ((input === document.activeElement && document.hasFocus()) || !input.validity.valid)
          continue;
        input.value = input.type === 'number' ? pointsFor(share) : comment;
      }
      for (const button of fields.querySelectorAll('button')) {
        button.ariaPressed = String(Number(button.value) === share);
      }
      fields.classList.toggle('is-outdated', this.marks.isOutdated(item));
    }
  }

  #itemAt(target: HTMLElement): Item | undefined {
    return this.#items.get(target.closest<HTMLElement>('.fields')?.dataset.key ?? '');
  }

  #onInput(input: HTMLInputElement): void {
    const item = this.#itemAt(input);
    if (!item) return;
    if (input.type === 'text') return this.#set(item, { comment: input.value });
    const share = input.value === '' ? undefined : input.valueAsNumber / item.weight;
    this.#set(item, { share: input.validity.valid ? share : this.#shareBefore });
  }

  /** A second click takes the mark back, unless the work has changed: then it confirms the mark. */
  #onClick(target: HTMLElement): void {
    const item = this.#itemAt(target);
    if (!item || !(target instanceof HTMLButtonElement)) return;
    const share = Number(target.value);
    const isTakenBack = share === this.marks.of(item).share && !this.marks.isOutdated(item);
    for (const input of target.parentElement?.querySelectorAll('input') ?? []) {
      input.blur();
      input.value = '';
    }
    this.#set(item, { share: isTakenBack ? undefined : share });
  }

  #set(item: Item, change: Parameters<Marks['set']>[1]): void {
    this.marks.set(item, change);
    this.#keep(item.key, this.marks.write([item.key]));
  }

  /** Each mark has its own entry, so that two tabs never put back each other's old marks. */
  #keep(key: string, json: string): void {
    try {
      localStorage.setItem(this.#prefix + key, json);
    } catch {
      this.#isKept = false;
    }
    this.onChange();
  }

  #load(): void {
    try {
      for (const [name, json] of Object.entries<string>(localStorage)) {
        if (name.startsWith(this.#prefix)) this.marks.read(json);
      }
    } catch {
      this.#isKept = false;
    }
  }
}

export function download(name: string, contents: string | Uint8Array): void {
  const blob = new Blob([typeof contents === 'string' ? contents : new Uint8Array(contents)]);
  element('a', { href: URL.createObjectURL(blob), download: name }).click();
}
