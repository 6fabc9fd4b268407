// What must be true of a computer before anything can be installed or started on it. Plain
// JavaScript that even an old Node can read, because that is one of the things it reports.

/**
 * Why this version of Node will not do, if it will not. Keep it in step with `engines` in package.json.
 * @param {string} version
 */
export function nodeFault(version) {
  const [major, minor] = version.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19))
    return undefined;
  return (
    `This needs Node 20.19, or 22.13 or later, and you have ${version}.\n` +
    'Install the LTS version from https://nodejs.org, open a new terminal, and try again.'
  );
}

/**
 * Why a project cannot run from this folder, if it cannot. Vite reads # and ? as parts of an
 * address, and on Windows npm's launchers end a command at &.
 * @param {string} folder
 * @param {string} platform
 */
export function folderFault(folder, platform) {
  const signs = platform === 'win32' ? /[#?&]/ : /[#?]/;
  const name = folder.split(/[/\\]/).find((part) => signs.test(part));
  if (!name) return undefined;
  return (
    `The tools cannot work in ${folder}, because of the ${name.match(signs)} in "${name}".\n` +
    'Rename that folder, or use one somewhere else, and try again.'
  );
}

/**
 * Ends the command with a message, if there is one.
 * @param {string | undefined} message
 */
export function stop(message) {
  if (!message) return;
  console.error(`\n${message}\n`);
  process.exit(1);
}
