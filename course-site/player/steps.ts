// Prepares a game's own code for the sandbox, where inside.ts stops a loop that never ends.
import { joinAtLines, statementsOf } from '../../tools/course/statements.ts';
import { withSteps } from '../../tools/course/steps.ts';
import { STEP_HOOK } from './messages.ts';

/** Lines keep their numbers. */
export function withGameSteps(source: string): string {
  return joinAtLines(
    statementsOf(source).map((it) => ({ line: it.line, code: withSteps(it, STEP_HOOK) })),
  );
}
