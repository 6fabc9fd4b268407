// Finds the students' projects in whatever a teacher has downloaded: folders, zips, zips in zips.
// Zips are read in memory, and only the files that the checks look at are unpacked.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { unzipSync, type Unzipped } from 'fflate';
import { isLitter, type Files } from '../project/files.ts';
import { isWork } from './project.ts';

/** Far above any real project. */
const MOST_BYTES = { file: 20e6, zip: 1e9, project: 200e6 };
const DEEPEST = 12;

/** A project, or the reason why none was found. `name` is its path among the submissions. */
export type Submission = { name: string } & ({ read(): Files } | { problem: string });

/** A file, or a folder or zip. Both functions may throw. */
interface Entry {
  name: string;
  size: number;
  bytes(): Uint8Array;
  inside?(): Entry[];
}

/** One at a time, so that only one student's zip is in memory. */
export function* findSubmissions(path: string): Generator<Submission> {
  const top = onDisk(path);
  const entries = top.inside?.() ?? [];
  if (isProject(entries)) return yield* search(top, top.name, 0);
  for (const entry of entries) {
    if (!/^grades(-\d+)?\.csv$/.test(entry.name)) yield* search(entry, entry.name, 0);
  }
}

function search(entry: Entry, name: string, depth: number): Submission[] {
  if (!entry.inside) return [{ name, problem: 'This is not a zip or a folder.' }];
  const none = { name, problem: 'No project was found: there is no folder src/engine in it.' };
  if (depth > DEEPEST) return [none];
  let entries: Entry[];
  try {
    entries = entry.inside();
  } catch (error) {
    return [{ name, problem: `It cannot be opened: ${(error as Error).message}.` }];
  }

  const here = isProject(entries);
  const below = entries
    .filter((child) => child.inside && !(here && child.name === 'src'))
    .flatMap((child) => search(child, `${name}/${child.name}`, depth + 1));
  const projects = below.filter((found) => 'read' in found);
  // `npm run course FOLDER` can leave a student's project inside the finished one.
  if (here) return [{ name, read: () => readWorkIn(entries) }, ...projects];
  // Several projects make this a group, in which each broken one needs its own row.
  const broken = below.filter((found) => 'problem' in found && found.problem !== none.problem);
  if (projects.length > 1) return below;
  const found = [...projects, ...broken];
  return found.length > 1 ? found : [{ ...(found[0] ?? none), name }];
}

function isProject(entries: Entry[]): boolean {
  const src = entries.find(({ name }) => name === 'src');
  return src?.inside?.().some(({ name }) => name === 'engine') ?? false;
}

function readWorkIn(top: Entry[]): Files {
  const files: Files = new Map();
  let total = 0;
  const read = (entries: Entry[], folder: string): void => {
    for (const entry of entries) {
      const path = folder + entry.name;
      if (entry.inside && !isZip(path)) read(entry.inside(), `${path}/`);
      if (entry.inside || !isWork(path)) continue;
      total += entry.size;
      if (entry.size > MOST_BYTES.file || total > MOST_BYTES.project)
        throw new Error(`${path} is too large`);
      files.set(path, entry.bytes());
    }
  };
  read(top, '');
  return files;
}

const isZip = (name: string): boolean => /\.zip$/i.test(name);
const isWanted = (name: string): boolean => !isLitter(name) && !name.startsWith('.');
const byName = (a: Entry, b: Entry): number =>
  a.name.localeCompare(b.name, 'en', { numeric: true });

function onDisk(path: string): Entry {
  const stats = statSync(path);
  const entry = file(basename(path), stats.size, () => readFileSync(path));
  if (!stats.isDirectory()) return entry;
  const inside = (): Entry[] =>
    readdirSync(path, { withFileTypes: true })
      .filter((child) => isWanted(child.name) && (child.isFile() || child.isDirectory()))
      .map((child) => onDisk(join(path, child.name)))
      .sort(byName);
  return { ...entry, inside };
}

function file(name: string, size: number, bytes: () => Uint8Array): Entry {
  const inside = (): Entry[] => {
    if (size > MOST_BYTES.zip) throw new Error('it is over 1 GB');
    return openZip(bytes());
  };
  return { name, size, bytes, inside: isZip(name) ? inside : undefined };
}

function openZip(zip: Uint8Array): Entry[] {
  const listed: [steps: string[], Entry][] = [];
  const unpack = (wanted: string): Uint8Array =>
    unzipSync(zip, { filter: ({ name }) => name === wanted })[wanted];
  // Each pass reads the whole list of names, which is long if node_modules was zipped too. So the
  // one that makes the list also unpacks what may be work, up to a limit.
  let room = MOST_BYTES.project;
  const unpacked: Unzipped = unzipSync(zip, {
    filter({ name, originalSize }) {
      // Windows PowerShell writes backslashes.
      const steps = name.split(/[\\/]/).filter((step) => step !== '.');
      const last = steps.at(-1);
      if (!last || !steps.every(isWanted)) return false;
      listed.push([
        steps.slice(0, -1),
        file(last, originalSize, () => unpacked[name] ?? unpack(name)),
      ]);
      return steps.some((_, at) => isWork(steps.slice(at).join('/'))) && (room -= originalSize) > 0;
    },
  });
  return asFolders(listed);
}

/** From files with the folders that lead to each, to the entries at the top. */
function asFolders(listed: [steps: string[], Entry][]): Entry[] {
  const files = listed.filter(([steps]) => steps.length === 0).map(([, entry]) => entry);
  const names = new Set(listed.flatMap(([steps]) => steps.slice(0, 1)));
  const folders = [...names].map((name) => ({
    ...file(name, 0, () => new Uint8Array()),
    inside: () =>
      asFolders(
        listed
          .filter(([[first]]) => first === name)
          .map(([steps, entry]) => [steps.slice(1), entry]),
      ),
  }));
  return [...files, ...folders].sort(byName);
}
