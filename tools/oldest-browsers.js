// An ESLint rule: a game may use only what the oldest supported browsers have. TypeScript says which
// part of the browser a name belongs to, and MDN's data says when each browser got it.
import mdn from '@mdn/browser-compat-data' with { type: 'json' };

/** By MDN's names. Edge, and Chrome on Android, go with Chrome. */
export const OLDEST = { chrome: 111, firefox: 115, safari: 16.4, safari_ios: 16.4 };

/** @typedef {import('@mdn/browser-compat-data').Identifier} Feature */

/**
 * @param {string[]} owners The interfaces that may have it, the most exact first.
 * @param {string} name
 * @returns {Feature | undefined}
 */
function findMember(owners, name) {
  const { api, javascript } = mdn;
  const features = owners.map((owner) => {
    const members = api[owner] ?? javascript.builtins[owner.replace(/^Readonly|Constructor$/, '')];
    return members?.[name] ?? members?.[`${name}_static`];
  });
  return features.find(Boolean);
}

/** @param {Feature | undefined} feature */
function browsersWithout(feature) {
  const supports = new Map(Object.entries(feature?.__compat?.support ?? {}));
  return Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const support = supports.get(browser);
    if (!support) return [];
    const has = [support]
      .flat()
      .some(({ version_added: added, flags, prefix, alternative_name }) => {
        const isPlain = !flags && !prefix && !alternative_name;
        return isPlain && parseFloat(String(added).replace('≤', '')) <= oldest;
      });
    return has ? [] : `${browser} ${oldest}`;
  });
}

/** @type {import('eslint').Rule.RuleModule} */
export const oldestBrowsers = {
  meta: { type: 'problem' },
  create(context) {
    /** @type {{ program: import('typescript').Program, getSymbolAtLocation: Function, getTypeAtLocation: Function }} */
    const { program, getSymbolAtLocation, getTypeAtLocation } = context.sourceCode.parserServices;
    return {
      Identifier(node) {
        const { parent, name } = node;
        const member =
          parent.type === 'MemberExpression' && parent.property === node ? parent : undefined;
        const use = member?.parent ?? parent;
        // Types do not run, and code such as `navigator.vibrate?.(50)` allows for the gap.
        if (parent.type.startsWith('TSType')) return;
        if ('optional' in use && use.optional && use.range?.[0] === (member ?? node).range?.[0])
          return;

        const declaration = getSymbolAtLocation(node)?.declarations?.[0];
        if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile()))
          return;
        const object = member?.object;
        const owners = [
          object?.type === 'Identifier' && object.name,
          object && getTypeAtLocation(object).getNonNullableType().symbol?.name,
          declaration.parent.name?.text,
        ].filter(Boolean);
        const { api, javascript } = mdn;
        const feature = member
          ? findMember(owners, name)
          : (api[name] ?? api.Window[name] ?? javascript.builtins[name]);
        const lacking = browsersWithout(feature);
        if (lacking.length === 0) return;
        const message = `${name} is missing in ${lacking.join(', ')}. Use something older, or write ?. after it to allow for that.`;
        context.report({ node, message });
      },
    };
  },
};
