// Makes every loop and function of a statement report a step, so that code which never ends can be
// stopped. Lines keep their numbers. `Hooks` in course/exercise.ts is the other half.
import ts from 'typescript';
import type { Statement } from './statements.ts';

/** Adds `text` at a place in the statement. */
type Insertion = [place: number, text: string];

/** `hook` is the function that each step calls. */
export function withSteps(
  { node: root, code, start }: Statement,
  hook = 'pivot2dCourse.step',
): string {
  const insertions: Insertion[] = [];
  function visit(node: ts.Node): void {
    const isLoop = ts.isIterationStatement(node, false);
    const body = isLoop ? node.statement : ts.isFunctionLike(node) && 'body' in node && node.body;
    if (!body) return ts.forEachChild(node, visit);

    const step = `${hook}(${start + body.pos - root.getStart()})`;
    const [open, close] = isLoop ? [`{${step};`, '}'] : [`(${step},`, ')'];
    const isBlock = ts.isBlock(body);
    insertions.push([body.getStart() + Number(isBlock), isBlock ? `${step};` : open]);
    ts.forEachChild(node, visit);
    if (!isBlock) insertions.push([body.end, close]);
  }
  visit(root);

  // Insertions at the same place keep the order in which they were made.
  let [result, done] = ['', 0];
  for (const [place, text] of insertions.sort(([a], [b]) => a - b)) {
    result += code.slice(done, place - root.getStart()) + text;
    done = place - root.getStart();
  }
  return result + code.slice(done);
}
