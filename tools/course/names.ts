// The names that a top-level statement declares, imports and exports, and those that it uses.
import ts from 'typescript';
import type { Statement } from './statements.ts';

/** One name of an import or an export list. `theirs` may also be "default", or "*" for all. */
export interface Binding {
  ours: string;
  theirs: string;
  from?: string;
}

/** In code that does not parse, such as `export fucntion name(`: the word before a bracket or `=`. */
const NAME_IN_BROKEN = /^(?:\w+\s+){1,3}([\w$]+)\s*[(<={:]/;

export function declaredBy(statement: Statement): string[] {
  const { node, code, isBroken } = statement;
  if (isBroken) return NAME_IN_BROKEN.exec(code)?.slice(1) ?? [];
  if (ts.isVariableStatement(node)) {
    return node.declarationList.declarations.flatMap(({ name }) => namesIn(name));
  }
  // A function with no body is the signature of an overload.
  const isValue =
    (ts.isFunctionDeclaration(node) && node.body) ||
    ts.isClassDeclaration(node) ||
    ts.isEnumDeclaration(node);
  if (isValue) return namesIn(ts.getNameOfDeclaration(node as ts.Declaration));
  return importedBy(statement).map(({ ours }) => ours);
}

/** Types are left out, here and in `exportedBy`. */
export function importedBy({ node, isBroken }: Statement): Binding[] {
  if (isBroken || !ts.isImportDeclaration(node) || !node.importClause) return [];
  const { name, namedBindings: list } = node.importClause;
  if (ts.isTypeOnlyImportDeclaration(node.importClause)) return [];
  const from = (node.moduleSpecifier as ts.StringLiteral).text;
  const bindings = name ? [{ ours: name.text, theirs: 'default', from }] : [];
  if (!list) return bindings;
  if (ts.isNamespaceImport(list)) return [...bindings, { ours: list.name.text, theirs: '*', from }];
  const named = list.elements
    .filter(({ isTypeOnly }) => !isTypeOnly)
    .map(({ name, propertyName = name }) => ({ ours: name.text, theirs: propertyName.text, from }));
  return [...bindings, ...named];
}

export function exportedBy(statement: Statement): Binding[] {
  const { node, code, isBroken } = statement;
  if (isBroken || !ts.isExportDeclaration(node)) {
    if (/^export\s+default\b/.test(code)) return [{ ours: 'default', theirs: 'default' }];
    const names = /^export\s/.test(code) ? declaredBy(statement) : [];
    return names.map((name) => ({ ours: name, theirs: name }));
  }
  const from = (node.moduleSpecifier as ts.StringLiteral | undefined)?.text;
  const list = node.exportClause;
  if (node.isTypeOnly) return [];
  if (!list) return [{ ours: '*', theirs: '*', from }];
  if (ts.isNamespaceExport(list)) return [{ ours: '*', theirs: list.name.text, from }];
  return list.elements
    .filter(({ isTypeOnly }) => !isTypeOnly)
    .map(({ name, propertyName = name }) => ({ ours: propertyName.text, theirs: name.text, from }));
}

/** Does it do something as its file loads, and declare nothing? A call or a loop does. */
export function isAction({ node, isBroken }: Statement): boolean {
  const { FirstStatement, LastStatement, Block } = ts.SyntaxKind;
  const isStep = (node.kind >= FirstStatement && node.kind <= LastStatement) || node.kind === Block;
  return isStep && !isBroken && !ts.isVariableStatement(node);
}

const used = new WeakMap<Statement, ReadonlySet<string>>();

/** The values that it takes from outside itself: its free variables. */
export function usedBy(statement: Statement): ReadonlySet<string> {
  const names = used.get(statement) ?? freeVariables(statement);
  used.set(statement, names);
  return names;
}

function freeVariables({ node: root, isBroken }: Statement): Set<string> {
  if (isBroken || ts.isImportDeclaration(root)) return new Set();
  if (ts.isExportDeclaration(root) && root.moduleSpecifier) return new Set();
  const scopes = new Map<ts.Node, Set<string>>();
  const references: ts.Identifier[] = [];
  function visit(node: ts.Node): void {
    if (ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node)) return;
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    if (ts.isIdentifier(node) && isReference(node)) references.push(node);
    const scope = scopeOf(node);
    if (scope) {
      const names = scopes.get(scope) ?? new Set();
      scopes.set(scope, names);
      for (const name of namesIn(ts.getNameOfDeclaration(node as ts.Declaration))) names.add(name);
    }
    ts.forEachChild(node, visit);
  }
  visit(root);
  const isLocal = (name: ts.Identifier): unknown =>
    ts.findAncestor(name, (around) => scopes.get(around)?.has(name.text) ?? false);
  return new Set(references.filter((name) => !isLocal(name)).map(({ text }) => text));
}

/** Not the name of a property, nor a name where it is declared. */
function isReference(name: ts.Identifier): boolean {
  const parent: ts.Node & { name?: ts.Node; propertyName?: ts.Node } = name.parent;
  if (ts.isExportSpecifier(parent)) return name === (parent.propertyName ?? parent.name);
  if (ts.isShorthandPropertyAssignment(parent)) return true;
  return name !== parent.name && name !== parent.propertyName;
}

/** If `node` declares names: the part of the code in which they hold. */
function scopeOf(node: ts.Node): ts.Node | undefined {
  if (ts.isFunctionExpression(node) || ts.isClassExpression(node)) return node;
  if (ts.isParameter(node)) return node.parent;
  const isVariable = ts.isVariableDeclaration(node);
  if (isVariable && ts.isCatchClause(node.parent)) return node.parent;
  if (isVariable && !(node.parent.flags & ts.NodeFlags.BlockScoped)) {
    return ts.findAncestor(node, ts.isFunctionLike) ?? node.getSourceFile();
  }
  if (!isVariable && !ts.isFunctionDeclaration(node) && !ts.isClassDeclaration(node)) return;
  return ts.findAncestor(
    node.parent,
    (it) =>
      ts.isBlock(it) ||
      ts.isCaseBlock(it) ||
      ts.isSourceFile(it) ||
      ts.isIterationStatement(it, false),
  );
}

/** A name, or all those of a pattern such as `{ x, y }`. */
function namesIn(name: ts.Node | undefined): string[] {
  if (!name) return [];
  if (ts.isIdentifier(name)) return [name.text];
  if (!ts.isObjectBindingPattern(name) && !ts.isArrayBindingPattern(name)) return [];
  return name.elements.flatMap((element) =>
    ts.isBindingElement(element) ? namesIn(element.name) : [],
  );
}
