// Guesses whether anything but a map might ask for an image: a style sheet, an <img>, or code that
// puts its name together. A wrong "yes" only makes the upload larger, so every doubt means yes.
import { posix } from 'node:path';

/** The end of a name that may be joined to something else, as in `${hero}-face.png`. */
const NAME_ENDINGS = /(?<=[}'"`])[^\s}'"`/]*\.png/gi;
/** Any word, with what closes it if that is a quote or a gap in a template. */
const WORDS = /([^\s(}'"`$]+)(['"`$])?/g;

/** `text` is everything that could hold a name. The test takes a path under public/. */
export function mentionsIn(text: string): (file: string) => boolean {
  const plain = text.normalize().replaceAll('\\/', '/');
  const endings = [...new Set(plain.match(NAME_ENDINGS))];
  // The start of a name that may be joined to something else, as in 'images/face-' + mood.
  const openPaths = [...plain.matchAll(WORDS)].filter(([, word, end]) => end && word.includes('/'));
  const starts = [...new Set(openPaths.map(([, word]) => word))]
    .map((start) => `/${start.replace(/^[./]+/, '')}`)
    // These begin the paths of maps just as well. An image's would need one of the endings too.
    .filter((start) => start !== '/' && start !== '/maps/');

  return (file) => {
    const path = `/${file.normalize()}`;
    const name = posix.basename(path);
    return (
      [name, encodeURI(name), encodeURIComponent(name)].some((form) => plain.includes(form)) ||
      endings.some((ending) => name.endsWith(ending)) ||
      starts.some((start) => path.includes(start))
    );
  };
}
