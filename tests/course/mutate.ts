// Makes mutants of a function: copies that each differ from it by one small change.
import ts from 'typescript';

/** Each operator or name may become any other of its group. */
const GROUPS = `< <= > >=, === !==, + -, * / %, && ||, += -= =, ??= =, ++ --, true false,
  floor ceil round trunc, min max, x y, width height, depth order, row column, rows columns,
  left right top bottom, a b, area hole, area cut, margin spacing, tileWidth tileHeight,
  largest cellSize, toLevel fromLevel level, top pivotY, minX minY minZ maxX maxY maxZ,
  continue break, push unshift`
  .split(',')
  .map((group) => group.trim().split(/\s+/));

/** What a number may pass through on its way, in an answer that is right only for some. */
const NARROWINGS = ['Math.round(@)', 'Math.abs(@)', '(@ % 256)', 'Math.min(@, 1000)'];

export function mutantsOf(code) {
  const file = ts.createSourceFile('file.ts', code, ts.ScriptTarget.Latest, true);
  const mutants = new Map();
  function add(node, text) {
    const [start, end] = [node.getStart(), node.end];
    const line = code.slice(code.lastIndexOf('\n', start) + 1, code.indexOf('\n', start)).trim();
    const change = `"${node.getText().slice(0, 40)}" to "${text.slice(0, 40)}" in: ${line}`;
    mutants.set(code.slice(0, start) + text + code.slice(end), { change, line });
  }
  function visit(node) {
    if (ts.isTypeNode(node)) return;
    const text = node.getText();
    for (const other of GROUPS.filter((group) => group.includes(text)).flat()) add(node, other);
    if (ts.isNumericLiteral(node)) {
      for (const by of [-1, 1]) add(node, `(${Number(text) + by})`);
    } else if (ts.isBinaryExpression(node) && !ts.isExpressionStatement(node.parent)) {
      for (const side of [node.left, node.right]) add(node, `(${side.getText()})`);
      if (/^[-+*/]$/.test(node.operatorToken.getText())) {
        for (const by of ['- 1', '+ 1']) add(node, `(${text} ${by})`);
        for (const form of NARROWINGS) add(node, form.replace('@', `(${text})`));
      }
    } else if (ts.isIfStatement(node) || ts.isConditionalExpression(node)) {
      const test = node.expression ?? node.condition;
      for (const other of ['true', 'false', `!(${test.getText()})`]) add(test, other);
    } else if (ts.isCallExpression(node) && node.arguments.length > 0) {
      for (const given of node.arguments) add(node, `(${given.getText()})`);
    }
    if (ts.isExpressionStatement(node) || ts.isReturnStatement(node)) add(node, ';');
    for (const child of node.getChildren()) visit(child);
  }
  visit(file.statements[0].body);
  mutants.delete(code);
  return [...mutants].map(([mutant, about]) => ({ code: mutant, ...about }));
}
