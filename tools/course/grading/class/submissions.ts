// Walks through whatever a teacher has downloaded (folders, zips, and zips in zips), and finds the
// projects in it. Everything else is reported too, so that nobody is left out in silence.
import type { Files } from '../../../project/files.ts';
import { isArchive, onDisk, type Entry } from './entries.ts';
import { accountsIn, type Account } from './platforms.ts';

const DEEPEST = 12;
const NOT_A_ZIP = 'Only a zip or a folder can be opened.';
/** What `grade` and its report write, also as a browser numbers it, and the teacher's class lists. */
const TEACHERS_FILE =
  /^(.*\.csv|(report|gallery|marks|feedback)[-\d ()]*\.(html|json)|gallery[-\d]*|feedback[-\d ()]*(\.zip)?)$/i;
const PART_OF_PROJECT =
  /^(\..*(?<!\.zip)|src|public|course|course-site|docs|tools|tests|tiled|starters|template|examples|bench|backups|dist|LICENSE|.*\.(md|json|ts|js|xml)|index\.html)$/i;

/** Where something lies in the class's folder. */
export interface Place {
  /** The names that lead to it. It is empty for the class's folder itself. */
  path: string[];
  account?: Account;
}

/** A project, or something else. Without a `problem`, that is a plain file or an empty folder. */
export type Submission = Place & Contents;
export interface Contents {
  read?(): Files;
  problem?: string;
}

/** Tells whether a folder with these entries is the kind of project that is being marked. */
export type Recognizer = (entries: Entry[]) => Contents | undefined;

/** It gives one at a time, so that only one student's zip is in memory. */
export function findSubmissions(path: string, recognize: Recognizer): Generator<Submission> {
  return search(onDisk(path), { path: [] }, recognize);
}

function* search(entry: Entry, place: Place, recognize: Recognizer): Generator<Submission> {
  if (!entry.inside || place.path.length > DEEPEST) {
    return yield isArchive(entry.name) ? { ...place, problem: NOT_A_ZIP } : place;
  }
  let entries: Entry[];
  let contents: Contents | undefined;
  let accountOf: (name: string) => Account | undefined;
  try {
    entries = entry.inside();
    contents = recognize(entries);
    accountOf = accountsIn(entry.name, entries);
  } catch (error) {
    return yield { ...place, problem: `It cannot be opened: ${(error as Error).message}.` };
  }

  const isTop = place.path.length === 0;
  if (contents || (entries.length === 0 && !isTop)) yield { ...place, ...contents };
  // A project may hold others: somebody may have extracted one zip into the class's folder.
  const isProject = entries.some(({ name }) => name === 'src');
  if (contents && !isProject) return;
  for (const child of entries) {
    const account = place.account ?? accountOf(child.name);
    const isNewStudent = account !== place.account;
    if (!isNewStudent && contents && PART_OF_PROJECT.test(child.name)) continue;
    if (!isNewStudent && isTop && TEACHERS_FILE.test(child.name)) continue;
    yield* search(child, { path: [...place.path, child.name], account }, recognize);
  }
}
