// The student's work as a whole: what it is now, what it has replaced, and whether it is downloaded.
import { EXERCISES } from '../../course/index.ts';
import { ALL_QUESTIONS } from '../../course/written.ts';
import { element } from '../../src/debug/dom.ts';
import type { Snapshot } from '../site.ts';
import { courseAt, foldersWithWork, Storage } from '../storage.ts';
import { codeOf, isTouched } from './checker.ts';
import { assembler, notify, storage } from './shell.ts';

export const QUESTIONS = ALL_QUESTIONS.map(({ id }) => id);
/** For each exercise and each question. */
const MOST_EARLIER_TEXTS = 20;

export function workIn(place: Storage): Snapshot {
  const codes = EXERCISES.map(({ number }) => [number, place.get(`code ${number}`)]);
  const written = QUESTIONS.map((id) => [id, place.get(`written ${id}`)]);
  return {
    codes: Object.fromEntries(codes.filter(([, text]) => text !== undefined)),
    written: Object.fromEntries(written.filter(([, text]) => text)),
    post: place.get('post'),
    student: place.get('student'),
  };
}

const isEmpty = ({ codes, written, post }: Snapshot): boolean =>
  !post && Object.keys({ ...codes, ...written }).length === 0;

export function noteDownload(work: Snapshot): void {
  storage.set('downloaded', JSON.stringify(work));
}

/** Empty while nothing would be lost with this browser's storage. */
export function whyDownload(): string {
  const [work, downloaded] = [workIn(storage), storage.get('downloaded')];
  if (isEmpty(work) || JSON.stringify(work) === downloaded) return '';
  return downloaded ? 'Changed since your last download' : 'Not downloaded yet';
}

/** `of` is an exercise's number or a question's id. Newest first. */
export const earlierTexts = (of: number | string): string[] =>
  [storage.get(`earlier ${of}`) ?? []].flat();

export function keepEarlier(of: number | string, text: string): void {
  const texts = [...new Set([text, ...earlierTexts(of)])];
  storage.set(`earlier ${of}`, texts.slice(0, MOST_EARLIER_TEXTS));
}

export function replaceCode(number: number, code: string): void {
  if (code === codeOf(number)) return;
  if (isTouched(number)) keepEarlier(number, codeOf(number));
  storage.set(`code ${number}`, code === assembler.slotOf(number).starter ? undefined : code);
}

export function replaceAnswer(id: string, answer: string): void {
  const before = storage.get(`written ${id}`);
  if (before && before !== answer) keepEarlier(id, before);
  storage.set(`written ${id}`, answer);
}

/** Only adds and replaces: work here on what `work` has not begun is kept. */
export function takeIn({ codes, written, post, student }: Snapshot): void {
  for (const { number } of EXERCISES) replaceCode(number, codes[number] ?? codeOf(number));
  for (const id of QUESTIONS) if (written[id]) replaceAnswer(id, written[id]);
  if (post) storage.set('post', post);
  storage.set('student', storage.get('student') ?? student);
}

/**
 * For a site that has moved. Work under an earlier name of this course's folder is taken in at once.
 * Any other folder may be another course, so the student is asked.
 */
export function lookForWork(onFound: () => void): void {
  const here = courseAt(new URL('.', location.href).pathname);
  const folders = foldersWithWork().sort(new Intl.Collator('en', { numeric: true }).compare);
  const isNew = isEmpty(workIn(storage)) && !EXERCISES.some((it) => earlierTexts(it.number)[0]);
  if (!isNew) return;
  const own = folders.filter((folder) => courseAt(folder) === here);
  for (const folder of own) takeIn(workIn(new Storage(folder)));
  if (own.length > 0) return;
  for (const folder of folders) {
    const bring = element('button', {}, 'Bring it here');
    bring.onclick = () => {
      takeIn(workIn(new Storage(folder)));
      bring.parentElement?.remove();
      onFound();
    };
    notify(`work in ${folder}`, `This browser has work from ${decodeURI(folder)}`, 'good', bring);
  }
}
