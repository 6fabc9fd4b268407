// Compares the paths of files that someone has given with the paths that a map names.

/** Paths that differ only in letter case, or in how an accent is stored, come out the same. */
export function plain(path: string): string {
  return `/${path.normalize().toLowerCase()}`;
}

/** With a slash at its end, or empty. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** How many names two paths have in common, counted from the file's own towards the top. */
export function likeness(one: string, other: string): number {
  const [a, b] = [one, other].map((path) => plain(path).split('/').filter(Boolean).reverse());
  const differsAt = a.findIndex((name, at) => name !== b[at]);
  return differsAt < 0 ? a.length : differsAt;
}
