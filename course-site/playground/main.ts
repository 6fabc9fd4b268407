// Where the playground starts. It opens what the address names, and gives each button its work.
import { element } from '../../src/debug/dom.ts';
import { listOf } from '../../tools/course/words.ts';
import { REPORT_FILE } from '../../tools/project/game-zip.ts';
import { encode } from '../assemble.ts';
import { byId, handout, notify, storage } from '../page/shell.ts';
import { askForName } from '../page/signature.ts';
import { ArtBrowser } from './art.ts';
import { filesIn, place, type Dropped } from './drop.ts';
import {
  checkLimits,
  GAME_FILE,
  isCode,
  isProjectFile,
  isSame,
  isText,
  LIMITS,
  LIMITS_TEXT,
} from './project.ts';
import { newProject, sizesOf, sizeText } from './project.ts';
import { showShelf, TEMPLATES } from './shelf.ts';
import { Workspace } from './workspace.ts';
import { readLink, readZip, writeLink, writeZip } from './zips.ts';
import '../page/page.css';
import '../page/code.css';
import './playground.css';

/** A zip from `npm run submit` has the art twice, and its sheets as well. */
const MOST_ZIP_BYTES = 4 * LIMITS.bytes;
const MOST_FILES_NAMED = 4;

const workspace = new Workspace();
const { store, runner, editor } = workspace;
const art = new ArtBrowser();

/** Storage can be slow. A drop waits for the project that is opening, and so does the next address. */
let opening = Promise.resolve();
const route = (): void => void (opening = opening.then(openAddress));

/** The address names a link, a template or a project. Without one, the last project opens. */
async function openAddress(): Promise<void> {
  const [kind, name] = location.hash.slice('#'.length).split('=');
  let trouble = '';
  try {
    if (kind === 'share') return openLink();
  } catch (error) {
    trouble = `The link cannot be opened. ${(error as Error).message}. Ask for it again.`;
  }
  const id = kind === 'project' ? name : kind ? undefined : (await store.list())[0]?.id;
  const stored = id && (await store.load(id));
  const { title, code } = TEMPLATES.find((it) => it.name === name) ?? TEMPLATES[0];
  if (stored) workspace.open(stored, 'store');
  else workspace.open(newProject(title, new Map([[GAME_FILE, encode(code)]])), 'template');
  if (kind === 'project' && !stored) {
    trouble =
      'That project is not in this browser. To send one to somebody, use Share or Download.';
  }
  if (trouble) notify('link', trouble);
}

function go(hash: string): void {
  history.pushState(null, '', location.pathname + hash);
  route();
}

function openLink(): void {
  workspace.open(readLink(location.hash), 'link');
  const keep = element('button', {}, 'Keep a copy');
  keep.onclick = () => workspace.write(new Map());
  notify(
    'link',
    'This game was shared with you. It becomes a project of yours when you change it.',
    'good',
    keep,
  );
}

function named(paths: string[]): string {
  const names = paths.slice(0, MOST_FILES_NAMED).map((path) => path.replace('public/', ''));
  return listOf(
    paths.length > names.length ? [...names, `${paths.length - names.length} more`] : names,
  );
}

function share(): void {
  const { hash, leftOut } = writeLink(workspace.project);
  const field = byId<HTMLInputElement>('link');
  field.value = new URL(hash, location.href).href;
  byId('left-out').textContent =
    leftOut.length > 0
      ? `Your art is too large for a link, so it lacks ${named(leftOut)}. To send those too, use Download.`
      : '';
  byId('copied').textContent = '';
  byId<HTMLDialogElement>('sharing').showModal();
  field.select();
  void copyLink();
}

async function copyLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(byId<HTMLInputElement>('link').value);
    byId('copied').textContent = 'It is copied.';
  } catch {
    byId('copied').textContent = 'Press Ctrl+C to copy it.';
  }
}

/** Only a zip for the teacher has the student's name in it: the other may be published. */
async function download(isForTeacher: boolean): Promise<void> {
  if (isForTeacher && !(await askForName())) return;
  const student = isForTeacher ? storage.get('student') : undefined;
  const [open, downloaded] = [workspace.project, Date.now()];
  const project = { ...open, files: new Map(open.files) };
  const compiled = await runner.compile(project.files, false);
  const zip = writeZip(project, await handout, compiled, student);
  const words = (student ? `project ${student.name}` : project.title).match(/[\p{L}\p{M}\d]+/gu);
  const name = `${words?.join('-') ?? 'game'}.zip`;
  const href = URL.createObjectURL(new Blob([new Uint8Array(zip)], { type: 'application/zip' }));
  element('a', { href, download: name }).click();
  if (open === workspace.project) workspace.keep({ downloaded });

  const done = `${name} (${sizeText(zip.length)}) is among your downloads.`;
  const { mistake } = compiled;
  const warnings = [
    mistake && `It will not play until you mend line ${mistake.line} of ${mistake.file}.`,
    !mistake &&
      runner.hasFailed &&
      'The game had an error when it last ran, and will have it there too.',
    student && !project.files.has(REPORT_FILE) && `You have not written in ${REPORT_FILE} yet.`,
  ].filter(Boolean);
  const advice = student ? 'Hand in that file.' : 'It plays on itch.io, and opens here again.';
  notify('zip', `${done} ${warnings.join(' ') || advice}`, warnings.length > 0 ? 'bad' : 'good');
}

/** It becomes a new project, so it replaces nothing. */
async function openZip(zip: File): Promise<void> {
  if (zip.size > MOST_ZIP_BYTES) throw new Error(LIMITS_TEXT.slice(0, -1));
  const project = readZip(
    new Uint8Array(await zip.arrayBuffer()),
    await handout,
    zip.name.slice(0, -'.zip'.length),
  );
  if ((await store.list()).some(({ title }) => title === project.title))
    project.title += ' (from a zip)';
  history.pushState(null, '', location.pathname);
  workspace.open(project, 'template');
  workspace.keep({ downloaded: Date.now() });
  notify('zip', `Opened ${zip.name} as a new project.`, 'good');
}

async function addFiles(dropped: Dropped): Promise<void> {
  const sample = await handout;
  const { files } = workspace.project;
  const added = await place(dropped, files, sample);
  const replaced = [...added].filter(
    ([path, bytes]) => files.has(path) && !isSame(bytes, files.get(path)),
  );
  const question = `Replace ${named(replaced.map(([path]) => path))}?`;
  if (files !== workspace.project.files || (replaced.length > 0 && !confirm(question))) return;
  if ([...added].every(([path, bytes]) => isSame(bytes, files.get(path)))) {
    return notify('files', `The project has ${named([...added.keys()])} already.`, 'good');
  }
  workspace.write(added);
  void workspace.showFile(editor.path);
  const paths = [...added.keys()];
  const advice = paths.every(isText) ? '' : ' Click a file in the list for the code that loads it.';
  notify('files', `Added ${named(paths)}.${advice}`, 'good');
}

async function take(dropped: Dropped): Promise<void> {
  if (dropped.size === 0) return;
  await opening;
  const zip = [...dropped.values()].find(({ name }) => /\.zip$/i.test(name));
  try {
    await (zip ? openZip(zip) : addFiles(dropped));
  } catch (error) {
    const what = zip ? `${zip.name} was not opened` : 'Nothing was added';
    notify(zip ? 'zip' : 'files', `${what}. ${(error as Error).message}.`);
  }
}

function addCodeFile(): void {
  const name = prompt('The name of the new file', 'enemy.ts')?.trim();
  if (!name) return;
  if (name.toLowerCase() === REPORT_FILE.toLowerCase())
    return void workspace.showFile(REPORT_FILE, 1);
  const path = `src/game/${name}${name.includes('.') ? '' : '.ts'}`;
  const { files } = workspace.project;
  // On Windows and macOS, two names that differ only in letter case are one file.
  const existing = [...files.keys()].find((it) => it.toLowerCase() === path.toLowerCase());
  try {
    if (!isProjectFile(path) || !isCode(path))
      throw new Error(`A file of code cannot be named ${name}. Try a name such as enemy.ts`);
    checkLimits([...sizesOf(files), [path, 0]]);
    if (!existing) workspace.write(new Map([[path, new Uint8Array()]]));
    void workspace.showFile(existing ?? path, 1);
  } catch (error) {
    notify('files', `${(error as Error).message}.`);
  }
}

const browse = async (path?: string): Promise<void> =>
  art.open(workspace.project.files, await handout, editor.path === REPORT_FILE, path);
const CLICKS: Record<string, () => unknown> = {
  'to-editor': () => editor.focus(),
  'to-game': () => runner.focus(),
  projects: () =>
    showShelf(store, workspace.project.id, go, (id) => id === workspace.project.id && go('')),
  open: () => byId('zip').click(),
  share,
  copy: copyLink,
  download: () => download(false),
  'hand-in': () => download(true),
  'new-file': addCodeFile,
  'add-art': () => byId('chosen').click(),
  browse: () => browse(),
  restart: () => workspace.run(true),
  enlarge: () => (byId('enlarge').ariaPressed = String(byId('columns').classList.toggle('large'))),
};
addEventListener('click', ({ target }) =>
  CLICKS[(target as Element).closest('button')?.id ?? '']?.(),
);
addEventListener('keydown', (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.key.toLowerCase() !== 's') return;
  event.preventDefault();
  if (!event.repeat) void workspace.run();
});
addEventListener('popstate', route);
addEventListener('beforeunload', (event) => {
  if ([...store.unsaved.values()].some((it) => it.changed > (it.downloaded ?? 0)))
    event.preventDefault();
});

// A frame would swallow the drop, so a sheet covers the page while files are dragged over it.
const sheet = byId('drop');
addEventListener(
  'dragenter',
  ({ dataTransfer }) => (sheet.hidden = !dataTransfer?.types.includes('Files')),
);
sheet.ondragleave = sheet.onpointermove = () => void (sheet.hidden = true);
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  sheet.hidden = true;
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  void filesIn(event.dataTransfer).then(take);
});
for (const input of [byId<HTMLInputElement>('zip'), byId<HTMLInputElement>('chosen')]) {
  input.onchange = () => {
    void take(new Map([...(input.files ?? [])].map((file) => [file.name, file])));
    input.value = '';
  };
}

const title = byId<HTMLInputElement>('title');
title.oninput = () => workspace.keep({ title: title.value.trim() || 'Game', changed: Date.now() });
workspace.onChooseArt = (path) => void browse(path);
art.onInsert = (code) => editor.insert(code);
store.onFailure = () =>
  notify(
    'storage',
    'This browser is not keeping your work: its storage is blocked or full. Use Download before you close this page.',
  );
storage.watch(() => workspace.showState());
byId('size').title = LIMITS_TEXT;
byId('not-started').remove();
route();
