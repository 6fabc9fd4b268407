// Tells whose a file is, from the name that a learning platform has given it in a download.
import { decode } from '../../work.ts';
import type { Entry } from './entries.ts';

export type Platform = 'Moodle' | 'Canvas' | 'Blackboard' | 'GitHub';

export interface Account {
  platform: Platform;
  /** What the platform calls the student. */
  id: string;
  /** Canvas gives only "munozana" for Ana Muñoz, and GitHub gives nothing. */
  name?: string;
  /** Of one file. Only Canvas tells. */
  isLate?: boolean;
}

/** As in "Ana Muñoz_1234_assignsubmission_file". */
const MOODLE = /^(.+)_(\d+)_assignsubmission_/;
/** As in "munozana_LATE_1234_56789_submission.zip" or "munozana_1234_text.html", but not a date. */
const CANVAS =
  /^([\p{L}\p{M}\d]+?)(_late)?_(?!20\d\d_\d\d?_)(\d+)_(?:\d+_.+|text\.html|link\.html)$/iu;
/** As in "Lab 1_amunoz_attempt_2026-03-01-14-05-59_submission.zip". "attempt" may be translated. */
const BLACKBOARD = /^(.+)_\p{L}+_\d{4}(?:-\d\d){5}(_.+|\.txt)$/u;
/** The first line of the receipt that Blackboard adds, as in "Name: Ana Muñoz (amunoz)". */
const RECEIPT = /^[^:\n]+: *(.+) \((.+)\) *\n/;
const LARGEST_RECEIPT = 100_000;

/** Gives a function that tells the account of any of the `entries` of the folder named `parent`. */
export function accountsIn(
  parent: string,
  entries: Entry[],
): (name: string) => Account | undefined {
  // A name that somebody chose, such as "cs_101_2026_fall.zip", can look like one from Canvas.
  const canvasNames = new Set(entries.flatMap(({ name }) => CANVAS.exec(name)?.[1] ?? []));
  const isCanvas = canvasNames.size > 1 || /submissions/i.test(parent);
  const receipts = receiptsIn(entries);
  return (name) =>
    fromMoodle(name) ??
    fromBlackboard(name, receipts) ??
    fromGitHub(name, parent) ??
    (isCanvas ? fromCanvas(name) : undefined);
}

export const isReceipt = (name: string): boolean => BLACKBOARD.exec(name)?.[2] === '.txt';

function fromMoodle(fileName: string): Account | undefined {
  const [, name, id] = MOODLE.exec(fileName) ?? [];
  return id ? { platform: 'Moodle', id, name } : undefined;
}

function fromCanvas(fileName: string): Account | undefined {
  const [, name, late, id] = CANVAS.exec(fileName) ?? [];
  return id ? { platform: 'Canvas', id, name, isLate: Boolean(late) } : undefined;
}

function fromBlackboard(fileName: string, receipts: Map<string, Account>): Account | undefined {
  const [, start] = BLACKBOARD.exec(fileName) ?? [];
  if (!start) return undefined;
  // A title and a username may both have a "_" in them. Only the receipt tells where one ends.
  return receipts.get(start) ?? { platform: 'Blackboard', id: start.slice(start.indexOf('_') + 1) };
}

/** `gh classroom clone student-repos` writes folders such as "lab-1-submissions/lab-1-amunoz". */
function fromGitHub(fileName: string, parent: string): Account | undefined {
  const [, start] = /^(.+-)submissions(\.zip)?$/.exec(parent) ?? [];
  const isRepository = start && fileName.startsWith(start) && !fileName.includes('.');
  return isRepository ? { platform: 'GitHub', id: fileName.slice(start.length) } : undefined;
}

/** By the start that all of one student's file names share. */
function receiptsIn(entries: Entry[]): Map<string, Account> {
  const receipts = new Map<string, Account>();
  for (const entry of entries) {
    if (!isReceipt(entry.name) || entry.inside || entry.size > LARGEST_RECEIPT) continue;
    const [, start = ''] = BLACKBOARD.exec(entry.name) ?? [];
    const [, name, id] = RECEIPT.exec(decode(entry.bytes())) ?? [];
    if (id) receipts.set(start, { platform: 'Blackboard', id, name: name.normalize() });
  }
  return receipts;
}
