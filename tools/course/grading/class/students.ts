// Sorts all that was found in a class's folder into one row for each student. When in doubt it makes
// two rows, because a row too many is seen at once, and a student who is left out is not.
import type { Signature } from '../../../project/student.ts';
import { listOf } from '../../words.ts';
import type { Student } from '../gradebook/marks.ts';
import { groupBy } from '../group-by.ts';
import { isArchive, isZip } from './entries.ts';
import { isOwnZipName, isSamePerson, nameIn, nameOf, stemOf } from './names.ts';
import { isReceipt, type Account } from './platforms.ts';
import type { Place } from './submissions.ts';

const MOST_FILES_NAMED = 5;

/** A project that has been read. */
export interface Copy {
  signature?: Signature;
  /** Copies with the same files have the same one. */
  fingerprint: string;
}

export interface Find<Project extends Copy> extends Place {
  project?: Project;
  problem?: string;
}

export interface HandIn<Project extends Copy> {
  student: Student;
  /** Each project that the student handed in, with its path. Later attempts come later. */
  copies: { path: string; project: Project }[];
  /** Why there is none, if that is known. */
  problem?: string;
}

/** One student's finds, and the file or folder that holds them. */
interface Group<Project extends Copy = Copy> {
  path: string[];
  finds: Find<Project>[];
}

/** `className` names a project that is the class's folder itself. */
export function sortByStudent<Project extends Copy>(
  finds: Find<Project>[],
  className: string,
): HandIn<Project>[] {
  const byAccount = groupBy(finds, ({ account }) => account && keyOf(account));
  const groups = [...byAccount].flatMap(([key, some]) => {
    if (!key) return split(some, 0);
    const { path } = some.find(({ project }) => project) ?? some[0];
    return { path, finds: some };
  });
  const handIns = groups.map((group) => handInOf(group, className));
  tellNamesakesApart(handIns);
  return handIns.sort((a, b) =>
    a.student.name.localeCompare(b.student.name, 'en', { numeric: true }),
  );
}

const keyOf = ({ platform, id }: Account): string => `${platform} ${id}`;
const signerOf = ({ signature }: Pick<Copy, 'signature'>): string | undefined =>
  signature && `${signature.name} ${signature.id}`.trim().toLowerCase();
const projectsIn = <Project extends Copy>(finds: Find<Project>[]): Project[] =>
  finds.flatMap(({ project }) => project ?? []);

/** All of `finds` lie in one folder or zip, which is `depth` steps below the class's. */
function split<Project extends Copy>(finds: Find<Project>[], depth: number): Group<Project>[] {
  if (finds.length === 1 || (depth > 0 && belongToOneStudent(finds, depth))) {
    return [{ path: finds[0].path.slice(0, Math.max(depth, 1)), finds }];
  }
  const byEntry = groupBy(finds, ({ path }) => path.at(depth));
  const below = [...byEntry.values()].flatMap((some) => split(some, depth + 1));
  // Zips come first, so that each folder can join the one zip that it was extracted from.
  const isZipped = ({ path }: Group): boolean => isZip(path.at(-1) ?? '');
  const groups: Group<Project>[] = [];
  for (const group of [...below.filter(isZipped), ...below.filter((it) => !isZipped(it))]) {
    const original = groups.find((other) => isCopyOf(other, group, depth));
    if (original) original.finds.push(...group.finds);
    else groups.push(group);
  }
  return groups;
}

/** Is this one student's folder, and not that of a class or a group? */
function belongToOneStudent(finds: Find<Copy>[], depth: number): boolean {
  const copies = finds.filter(({ project }) => project);
  const isProjectItself = copies.some(({ path }) => path.length === depth);
  const archiveOf = ({ path }: Place): string | undefined => path.slice(depth).find(isArchive);
  const withProjects = new Set(copies.map(archiveOf));
  // An archive with no project in it may be all that another student has handed in.
  const others = new Set(finds.map(archiveOf).filter((it) => it && !withProjects.has(it)));
  if (copies.length === 0) return others.size <= 1;
  if (others.size > 0 && !isProjectItself) return false;

  const signers = projectsIn(copies).map(signerOf);
  if (new Set(signers.filter(Boolean)).size > 1) return false;
  if (copies.length === 1 || signers.every(Boolean)) return true;
  // A working folder, and the zip that was made from it.
  const zips = copies.flatMap((copy) => archiveOf(copy) ?? []);
  return (
    copies.length === 2 && zips.length === 1 && (isProjectItself || /^submission/i.test(zips[0]))
  );
}

/** Is `other` an extracted copy, a second download or a later version of `zip`? Both are in the folder at `depth`. */
function isCopyOf(zip: Group, other: Group, depth: number): boolean {
  const [[a], [b]] = [projectsIn(zip.finds), projectsIn(other.finds)];
  if (!a || !b || zip.path.length !== depth + 1 || !isZip(zip.path[depth])) return false;
  if (other.path.length === depth) return a.fingerprint === b.fingerprint;
  if (other.path.length > depth + 1) return false;
  const [zipName, otherName] = [zip.path[depth], other.path[depth]];
  if (a.signature && b.signature) {
    const areOwn = isOwnZipName(zipName, a.signature) && isOwnZipName(otherName, b.signature);
    return signerOf(a) === signerOf(b) && (areOwn || stemOf(zipName) === stemOf(otherName));
  }
  return zipName.slice(0, -'.zip'.length) === otherName;
}

function handInOf<Project extends Copy>(
  { path, finds }: Group<Project>,
  className: string,
): HandIn<Project> {
  const textOf = (steps: string[]): string => steps.join('/') || className;
  const copies = finds.flatMap((it) =>
    it.project ? { path: textOf(it.path), project: it.project } : [],
  );
  const signature = projectsIn(finds).findLast((it) => it.signature)?.signature;
  const { account } = finds[0];
  const submission = textOf(path);
  const name = nameOf(account, signature) ?? nameIn(path.at(-1) ?? className);

  const remarks: string[] = [];
  if (signature && !isSamePerson(name, signature.name)) {
    remarks.push(`The name in the work is ${signature.name}.`);
  }
  const late = finds.flatMap((it) => (it.account?.isLate ? textOf(it.path) : []));
  if (late.length > 0) remarks.push(`Handed in late: ${listOf(late.slice(0, MOST_FILES_NAMED))}.`);
  const rest = finds
    .flatMap((it) => (it.project ? [] : textOf(it.path)))
    .filter((it) => !isReceipt(it) && it !== submission);
  const named = rest.slice(0, MOST_FILES_NAMED);
  if (rest.length > named.length) named.push(`${rest.length - named.length} more`);
  if (named.length > 0) remarks.push(`Handed in, but not marked: ${listOf(named)}.`);

  // The key must be the same in a later download, in which files may be named or numbered anew.
  const key = account ? keyOf(account) : (signerOf({ signature }) ?? `File ${submission}`);
  const givenId = signature?.id ?? '';
  const id = account?.id ?? givenId;
  return {
    student: { key, name, id, givenId, platform: account?.platform, submission, remarks },
    copies,
    problem: finds.find(({ problem }) => problem)?.problem,
  };
}

/** Rows whose work gives the same name and number are pointed out, and keep their marks apart. */
function tellNamesakesApart(handIns: HandIn<Copy>[]): void {
  const signerIn = ({ copies }: HandIn<Copy>): string | undefined =>
    copies.map(({ project }) => signerOf(project)).findLast(Boolean);
  for (const [signer, namesakes] of groupBy(handIns, signerIn)) {
    if (!signer || namesakes.length === 1) continue;
    for (const [at, { student }] of namesakes.entries()) {
      const others = namesakes.toSpliced(at, 1).map((it) => it.student.submission);
      student.remarks.push(
        `The work gives the same name as ${listOf(others.slice(0, MOST_FILES_NAMED))}.`,
      );
      if (at > 0 && !student.platform) student.key += ` ${student.submission}`;
    }
  }
}
