// Turns a contestant's runs into one row of figures, and says what is wrong with its picture.
import { isOurs } from './contestants.js';

const MOST_BLURRED_OFF = 3;

const quantile = (values, share) =>
  values.toSorted((first, second) => first - second)[Math.ceil(share * values.length) - 1];
const median = (values) => quantile(values, 0.5);

export function figuresOf(runs) {
  const frames = runs.flatMap((run) => run.total);
  const roundsMs = runs.map((run) => median(run.total));
  const typical = (read) => median(runs.map(read));
  return {
    medianMs: median(roundsMs),
    roundsMs,
    meanMs: frames.reduce((sum, ms) => sum + ms) / frames.length,
    p99Ms: quantile(frames, 0.99),
    jsMs: typical((run) => median(run.js)),
    noDrawMs: typical((run) => median(run.noDraw)),
    threadMs: typical((run) => run.threadMs),
    frames: frames.length,
    firstMs: typical((run) => run.firstMs),
    heapMb: typical((run) => run.heapMb),
    cacheMb: typical((run) => run.cacheMb),
    rssMb: typical((run) => run.rssMb),
    hot: runs[0].hot,
    browser: runs[0].browser,
    ...runs[0].facts,
  };
}

/** Peers are judged by their drawImage log, since their ties and zoom differ; Pivot2D by pixels. */
export function faultOf({ name, sizeOk, missing, misordered, pixelsOff, blurredOff }) {
  if (!sizeOk) return 'its canvas has the wrong size';
  if (missing || misordered) return `${missing} sprites are missing and ${misordered} misordered`;
  if (blurredOff > MOST_BLURRED_OFF)
    return `its picture is ${blurredOff.toFixed(1)} from the loop's: see bench/shots/`;
  if (blurredOff === undefined && isOurs(name) && pixelsOff > 0)
    return `${pixelsOff} pixels differ from naive's: see bench/shots/`;
  return undefined;
}
