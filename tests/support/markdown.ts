// Reads the parts of a Markdown page that tests check.

export const codeBlocksIn = (page) =>
  [...page.matchAll(/^ *```(\w*)\n([^]*?)^ *```/gm)].map(([, language, code]) => ({
    language,
    code,
  }));

/** The targets of links to other files, without any #heading. */
export const linksIn = (page) =>
  [...page.matchAll(/\]\((?!\w+:)([^)#]+)/g)].map(([, target]) => target);
