// The student's work as a zip: the one that `npm run submit` writes, and `npm run grade` reads.
import { unzipSync, zipSync } from 'fflate';
import { EXERCISES } from '../../course/index.ts';
import { readStudent, STUDENT_FILE, writeStudent } from '../../tools/project/student.ts';
import { ANSWERS_FILE, readAnswers, writeAnswers } from '../../course/written.ts';
import { element } from '../../src/debug/dom.ts';
import type { Point } from '../../src/engine/index.ts';
import { decode, isWork } from '../../tools/course/work.ts';
import { encode, POST, POST_MAP } from '../assemble.ts';
import type { Bytes, Codes, Snapshot } from '../site.ts';
import { attemptAt, check, codeOf, compiler, isFresh, isHeld, isSolved } from './checker.ts';
import { isTouched, judgeInTurn } from './checker.ts';
import { assembler, handout, storage } from './shell.ts';
import { noteDownload, QUESTIONS, workIn } from './work.ts';

/** The editor's exact texts, with their comments. Format 1. */
const TEXTS_FILE = 'course/site-work.json';
const MEGABYTE = 2 ** 20;
const MOST_BYTES = { zip: 200 * MEGABYTE, work: 30 * MEGABYTE };

export async function downloadWork(): Promise<void> {
  const touched = EXERCISES.map(({ number }) => number).filter(isTouched);
  // All of them, since one answer may use another that has changed.
  for (const number of touched) if (!isHeld(number)) await check(number);
  const snapshot = workIn(storage);
  const texts: Codes = Object.fromEntries(touched.map((number) => [number, codeOf(number)]));
  const isDone = (number: number): boolean => isSolved(number) && isFresh(number);
  const codes: Codes = Object.fromEntries(touched.filter(isDone).map((it) => [it, codeOf(it)]));
  for (const number of touched.filter((it) => !isDone(it))) {
    codes[number] = (await isHarmless(number, codes)) ? codeOf(number) : setAside(number);
  }

  const files = assembler.project(await handout, codes, storage.get('post'));
  const written = new Map(QUESTIONS.map((id) => [id, storage.get(`written ${id}`) ?? '']));
  files.set(ANSWERS_FILE, encode(writeAnswers(EXERCISES, written)));
  if (snapshot.student) files.set(STUDENT_FILE, encode(writeStudent(snapshot.student)));
  const work = Object.fromEntries([...files].filter(([path]) => isWork(path)));
  work[TEXTS_FILE] = encode(JSON.stringify({ version: 1, codes: texts }, null, 2));
  const zip = new Blob([new Uint8Array(zipSync(work))], { type: 'application/zip' });
  element('a', { href: URL.createObjectURL(zip), download: 'submission.zip' }).click();
  noteDownload(snapshot);
}

/** Can it share a file with `others`, and not cost them their marks? */
async function isHarmless(number: number, others: Codes): Promise<boolean> {
  if (isHeld(number)) return false;
  const { verdict } = await judgeInTurn(() => attemptAt(number, codeOf(number), others));
  return verdict.inGame !== 'nothing';
}

/** As a comment inside the starter, where the teacher still sees it. */
function setAside(number: number, code = codeOf(number)): string {
  const { starter } = assembler.slotOf(number);
  const lines = [
    'This attempt is a comment, since it could stop other exercises:',
    ...code.split('\n'),
  ];
  const end = starter.lastIndexOf('}');
  return `${starter.slice(0, end)}${lines.map((line) => `  // ${line}\n`).join('')}}`;
}

/** What the zip holds, whether it comes from here or from a computer. Throws if it holds no work. */
export async function readWork(zip: File): Promise<Snapshot> {
  if (zip.size > MOST_BYTES.zip) throw new Error('It is far too large to be work on this course.');
  const files = filesIn(new Uint8Array(await zip.arrayBuffer()));
  const codes = await (await compiler).extract(files);
  for (const [number, text] of exactTexts(files)) {
    // They are out of date if the work went on at a computer.
    const source = decode(files.get(assembler.slotOf(number).file));
    const isSame = source.includes(text) || source.includes(setAside(number, text));
    if (isSame) codes[number] = text;
  }
  const written = Object.fromEntries(readAnswers(decode(files.get(ANSWERS_FILE))));
  const student = readStudent(decode(files.get(STUDENT_FILE)));
  return { codes, written, student, post: postIn(decode(files.get(POST_MAP))) };
}

/** The project may lie in any folder of the zip. */
function filesIn(zip: Uint8Array): Bytes {
  const pathOf = (name: string): string => name.replaceAll('\\', '/');
  const names: string[] = [];
  try {
    unzipSync(zip, { filter: ({ name }) => names.push(pathOf(name)) < 0 });
  } catch {
    throw new Error('It is not a zip, or it is damaged. Download it again.');
  }
  const landmark = 'src/engine/index.ts';
  const [shortest] = names
    .filter((it) => it.endsWith(landmark))
    .sort((a, b) => a.length - b.length);
  if (!shortest) {
    throw new Error(
      'It holds no exercises. Choose a zip from "Download my work" or from "npm run submit".',
    );
  }
  const top = shortest.slice(0, -landmark.length);
  let total = 0;
  const entries = unzipSync(zip, {
    filter({ name, originalSize }) {
      const path = pathOf(name).slice(top.length);
      if (!pathOf(name).startsWith(top) || !(isWork(path) || path === TEXTS_FILE)) return false;
      if ((total += originalSize) > MOST_BYTES.work) throw new Error(`${path} is too large.`);
      return true;
    },
  });
  return new Map(Object.entries(entries).map(([name, it]) => [pathOf(name).slice(top.length), it]));
}

function exactTexts(files: Bytes): [number, string][] {
  try {
    const { codes } = JSON.parse(decode(files.get(TEXTS_FILE)));
    const texts = EXERCISES.map(({ number }): [number, string] => [number, codes[number]]);
    return texts.filter(([, text]) => typeof text === 'string' && text.trim());
  } catch {
    return [];
  }
}

function postIn(map: string): Point | undefined {
  const post = new DOMParser()
    .parseFromString(map, 'text/xml')
    .querySelector(`objectgroup[name="${POST.layer}"] > object[name="post"]`);
  return post
    ? { x: Number(post.getAttribute('x')), y: Number(post.getAttribute('y')) }
    : undefined;
}

/** The exercises and questions whose work here would be replaced by something else. */
export function clashesWith({ codes, written }: Snapshot): string[] {
  const exercises = EXERCISES.map(({ number }) => number).filter(
    (number) => isTouched(number) && (codes[number] ?? codeOf(number)) !== codeOf(number),
  );
  const questions = QUESTIONS.filter((id) => {
    const here = storage.get(`written ${id}`)?.trim();
    return here && (written[id] ?? here) !== here;
  });
  return [...exercises.map((it) => `exercise ${it}`), ...questions.map((it) => `question ${it}`)];
}
