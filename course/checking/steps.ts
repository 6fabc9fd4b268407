// Measures work with no clock, so that a slow computer and a fast one agree.
import { Session } from 'node:inspector';

/**
 * Has V8 count how often each block of code runs. Call it before the code first runs. The function
 * that comes back gives the count of the busiest block since it was last called.
 */
export function startCountingSteps(): () => number {
  const session = new Session();
  session.connect();
  session.post('Profiler.enable');
  session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
  return () => {
    let most = 0;
    // Within one thread, the answer comes before `post` returns.
    session.post('Profiler.takePreciseCoverage', (_error, { result }) => {
      const blocks = result.flatMap((script) => script.functions).flatMap((it) => it.ranges);
      most = Math.max(...blocks.map((block) => block.count));
    });
    return most;
  };
}
