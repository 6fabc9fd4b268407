// A project as a zip: the download, which tools/project/game-zip.ts describes, and the share link.
import { unzipSync, zipSync } from 'fflate';
import { MANIFEST_PATH } from '../../src/engine/assets/manifest.ts';
import type { Build } from '../../src/engine/host/site.ts';
import { markup, trusted } from '../../tools/course/markup.ts';
import { decode } from '../../tools/course/work.ts';
import { ABOUT_FILE, readAbout, REPORT_FILE } from '../../tools/project/game-zip.ts';
import { SOURCE_FOLDER, writeAbout } from '../../tools/project/game-zip.ts';
import { STUDENT_FILE, writeStudent, type Signature } from '../../tools/project/student.ts';
import { encode } from '../assemble.ts';
import type { Compiled } from '../compiler/game-compiler.ts';
import { servedFiles } from '../player/served.ts';
import type { Bytes } from '../site.ts';
import { checkLimits, GAME_FILE, isCode, isProjectFile, isSame, MAIN_FILE } from './project.ts';
import { newProject, sizesOf, totalOf, type Project } from './project.ts';

/** Format 1: this, and then a zip of the project's files in base64url. Later releases must read it. */
export const LINK_START = '#share=1.';
/** Art goes into a link only if there is this little of it. Many programs cut a longer link. */
const MOST_LINKED_BYTES = 24_000;
const BUILT_MANIFEST = 'scripts/pivot2d.json';
/** Tells the engine where a download has its files. */
const BUILD: Build = {
  id: '',
  root: `${SOURCE_FOLDER}public/`,
  files: { [MANIFEST_PATH]: `../../${BUILT_MANIFEST}` },
};

/** `shared` has the page and the sample's art. Only for handing in is there a `student`. */
export function writeZip(
  { title, files }: Project,
  shared: Bytes,
  { modules, main }: Compiled,
  student?: Signature,
): Uint8Array {
  const own = new Map([...sampleFor(files, shared), ...files]);
  const source = new Map([
    ...own,
    [MAIN_FILE, encode(main)],
    [ABOUT_FILE, encode(writeAbout(title))],
  ]);
  if (student) source.set(STUDENT_FILE, encode(writeStudent(student)));

  const zip: Record<string, Uint8Array> = {};
  for (const [path, bytes] of source) zip[SOURCE_FOLDER + path] = bytes;
  // The game loads its art from the source, so that the zip holds each file once.
  const manifest = `public/${MANIFEST_PATH}`;
  zip[BUILT_MANIFEST] = servedFiles(own).get(manifest) ?? new Uint8Array();

  const imports: Record<string, string> = {};
  for (const [at, [name, code]] of Object.entries(modules).entries()) {
    imports[name] = `./scripts/part-${at}.js`;
    zip[imports[name].slice('./'.length)] = encode(code);
  }
  zip['index.html'] = encode(gamePage(decode(shared.get('index.html')), title, imports));
  return zipSync(zip);
}

/** The sample's folders that the project names. A path may be put together as the game runs. */
function sampleFor(files: Bytes, shared: Bytes): Bytes {
  const code = [...files].flatMap(([path, bytes]) => (isCode(path) ? decode(bytes) : [])).join();
  const isUsed = (path: string): boolean => {
    const [top, folder, name] = path.split('/');
    return top === 'tiled' || (top === 'public' && (!name || code.includes(`${folder}/`)));
  };
  return new Map([...shared].filter(([path]) => isUsed(path)));
}

/** A project's own index.html, with these modules in place of Vite's. */
function gamePage(html: string, title: string, imports: Record<string, string>): string {
  const page = new DOMParser().parseFromString(html, 'text/html');
  page.title = title;
  const fromDisk = markup`<h1>This game needs a web server</h1>
<p>Upload the zip to itch.io as an HTML project, or choose Open a zip in the playground.</p>`;
  Object.assign(page.getElementById('from-disk') ?? {}, { innerHTML: fromDisk.text });
  page.querySelector('link[rel="icon"]')?.setAttribute('href', `${BUILD.root}icon.png`);
  const importMap = trusted(JSON.stringify({ imports }).replaceAll('<', '\\u003c'));
  const scripts = markup`<script>window.pivot2dBuild = ${trusted(JSON.stringify(BUILD))};</script>
<script type="importmap">${importMap}</script>
<script type="module" src="${imports.main}"></script>`;
  page.querySelector('script[type="module"]')?.remove();
  page.body.insertAdjacentHTML('beforeend', scripts.text);
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}

/** The project may lie in any folder of the zip. Files that are the sample's are left out. */
export function readZip(zip: Uint8Array, shared: Bytes, fallbackTitle = 'Game'): Project {
  const pathOf = (name: string): string => name.replaceAll('\\', '/').normalize();
  const sizes = new Map<string, number>();
  try {
    unzipSync(zip, { filter: ({ name, originalSize }) => !sizes.set(pathOf(name), originalSize) });
  } catch {
    throw new Error('It is damaged, or a part of it is missing');
  }
  const [landmark] = [...sizes.keys()]
    .filter((path) => `/${path}`.endsWith(`/${GAME_FILE}`))
    .sort((a, b) => a.length - b.length);
  if (!landmark)
    throw new Error(`It has no ${GAME_FILE}. Choose a zip from Download, or from "npm run submit"`);
  const top = landmark.slice(0, -GAME_FILE.length);
  const inside = (name: string): string => (name.startsWith(top) ? name.slice(top.length) : '');
  const isWanted = (path: string): boolean => isProjectFile(path) || path === ABOUT_FILE;

  // This is only a first look, which keeps a huge zip from being unpacked.
  const listed = [...sizes].map(([name, size]): [string, number] => [inside(name), size]);
  const isNew = (path: string, size: number): boolean =>
    path === ABOUT_FILE ? size > 1000 : shared.get(path)?.length !== size;
  checkLimits(listed.filter(([path, size]) => isWanted(path) && isNew(path, size)));

  const entries = unzipSync(zip, { filter: ({ name }) => isWanted(inside(pathOf(name))) });
  const files = new Map(Object.entries(entries).map(([name, it]) => [inside(pathOf(name)), it]));
  const title = files.has(ABOUT_FILE) ? readAbout(decode(files.get(ABOUT_FILE))) : fallbackTitle;
  files.delete(ABOUT_FILE);
  for (const [path, bytes] of files) if (isSame(bytes, shared.get(path))) files.delete(path);
  return newProject(title, files);
}

/** `leftOut` has the art that did not fit. The report is never shared. */
export function writeLink({ title, files }: Project): { hash: string; leftOut: string[] } {
  const art = sizesOf(files).filter(([path]) => !isCode(path) && path !== REPORT_FILE);
  const leftOut = totalOf(art) > MOST_LINKED_BYTES ? art.map(([path]) => path) : [];
  const linked = [...files].filter(([path]) => path !== REPORT_FILE && !leftOut.includes(path));
  const about = { [ABOUT_FILE]: encode(writeAbout(title)) };
  const zip = zipSync({ ...Object.fromEntries(linked), ...about }, { level: 9 });
  const base64 = btoa(Array.from(zip, (byte) => String.fromCharCode(byte)).join(''));
  const text = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return { hash: LINK_START + text, leftOut };
}

export function readLink(hash: string): Project {
  if (!hash.startsWith(LINK_START)) throw new Error('It was made by a later release of Pivot2D');
  let text = '';
  try {
    text = atob(hash.slice(LINK_START.length).replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    // `readZip` says that it is damaged.
  }
  return readZip(
    Uint8Array.from(text, (sign) => sign.charCodeAt(0)),
    new Map(),
  );
}
