// Runs one workload: every contestant, round after round.
import { generate } from '../workloads/generate.js';
import { bundle } from './bundle.js';
import { entryOf, referenceFor } from './contestants.js';
import { blurredDifference, countPixelsOff, saveShot } from './pictures.js';
import { faultOf, figuresOf } from './results.js';
import { serve } from './server.js';
import { drawReference, timeRun } from './session.js';

/** Resolves to each contestant's runs, by name. One that throws is dropped, with a fault. */
async function runRounds(server, spec, { names, once }, options, faults) {
  const runs = new Map(names.map((name) => [name, []]));
  for (let round = 0; round < options.rounds; round++) {
    const playing = [...runs.keys()].filter((name) => round === 0 || !once.includes(name));
    // The order rotates, so that drift falls on everybody.
    const shift = Math.floor((round * playing.length) / options.rounds);
    for (const name of [...playing.slice(shift), ...playing.slice(0, shift)]) {
      try {
        runs
          .get(name)
          .push(await timeRun(server, spec, name, { ...options, withCheck: round === 0 }));
      } catch (error) {
        faults.push(`${spec.name}, ${name}: ${error.message.slice(0, 500)}`);
        runs.delete(name);
      }
    }
  }
  return runs;
}

/** `field` has the contestants' `names`, and those of them that run only `once`. */
export async function runContest(spec, field, options) {
  for (const name of [referenceFor(spec), ...field.names])
    await bundle(entryOf(name, spec), options);
  const server = await serve(await generate(spec));
  const faults = [];
  try {
    const runs = await runRounds(server, spec, field, options, faults);
    const reference =
      runs.get(referenceFor(spec))?.[0].picture ?? (await drawReference(server, spec, options));
    saveShot(`${spec.name}-${referenceFor(spec)}`, reference);
    const rows = [];
    for (const [name, own] of runs) {
      const label = `${spec.name}-${name}`;
      saveShot(label, own[0].picture);
      const row = {
        workload: spec.name,
        name,
        ...figuresOf(own),
        gzipKb: await bundle(entryOf(name, spec), options),
        pixelsOff: countPixelsOff(label, own[0].picture, reference),
        ...(spec.action && {
          blurredOff: blurredDifference(own[0].picture, reference, 16 * spec.zoom),
        }),
      };
      rows.push(row);
      if (faultOf(row)) faults.push(`${spec.name}, ${name}: ${faultOf(row)}`);
    }
    return { rows, faults };
  } finally {
    server.close();
  }
}
