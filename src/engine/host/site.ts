// Where the files of public/ are, from whichever page of the game and on whichever host.

/** What the build writes into each page, as the global `pivot2dBuild`. */
export interface Build {
  /** It changes when any file or script of the game does. */
  id: string;
  /** The way from the page to the folder that public/ became. */
  root: string;
  /** By path under public/, the address of this build's copy. It changes when the file does. */
  files: Record<string, string | undefined>;
}

/** Undefined under `npm start`. */
export const build = (): Build | undefined => (globalThis as { pivot2dBuild?: Build }).pivot2dBuild;

function siteRoot(): string {
  return new URL(build()?.root ?? import.meta.env?.BASE_URL ?? '.', document.baseURI).href;
}

/** The URL that a path in game code names. It starts from public/, or with ../ from the page. */
export function siteUrl(path: string): string {
  if (/^(https?|data|blob|file):/i.test(path)) return new URL(path).href;
  const escaped = path.replaceAll('\\', '/').replace(/#|%(?![\da-f]{2})/gi, encodeURIComponent);
  // Vite gives an imported file a path from the top of the host, with the site's folder in it.
  const onHost = new URL(escaped.replace(/^\/*/, '/'), siteRoot()).href;
  if (path.startsWith('/') && onHost.startsWith(siteRoot())) return onHost;
  // The dev server also answers to "/a.png" and "public/a.png", so a build has to as well.
  const inPublic = escaped.replace(/^[./]*public\/|^\/+/, '');
  return new URL(`./${inPublic}`, inPublic.startsWith('../') ? document.baseURI : siteRoot()).href;
}

/** The reverse of `siteUrl`: 'maps/a b.tmx'. A URL outside public/ stays whole. */
export function publicPath(url: string): string {
  return unescaped(url).replace(unescaped(siteRoot()), '').normalize();
}

export function unescaped(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url; // It has a stray % sign.
  }
}

/** The address of this build's copy of a file. Undefined in dev, or if the build has none. */
export function builtUrl(url: string): string | undefined {
  const address = build()?.files[publicPath(url)];
  return address && siteRoot() + address;
}

/** What to fetch for a file of public/, so that a browser never uses an older build's copy. */
export function fileUrl(path: string): string {
  const url = siteUrl(path);
  return builtUrl(url) ?? url;
}
