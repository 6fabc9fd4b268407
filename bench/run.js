// `npm run bench`: times Pivot2D and other Canvas2D engines on the same scenes. See README.md.
import { writeFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { collisionReport } from './collision/report.js';
import { runContest } from './harness/contest.js';
import { canRun, fastestFor, isSlow } from './harness/contestants.js';
import { readOptions, USAGE } from './harness/options.js';
import { describeCast, summaryTable, workloadReport } from './harness/report.js';
import { sortingReport } from './harness/sorting.js';
import { kitReport } from './kit/report.js';
import { specOf, WORKLOADS } from './workloads/index.js';

function optionsOrExit() {
  try {
    return readOptions(process.argv.slice(2));
  } catch (error) {
    console.error(`${error.message}\nUsage: ${USAGE}`);
    process.exit(1);
  }
}

/** Who runs this workload. Contestants asked for by name get every round. */
function fieldFor(spec, { contestants, rounds }) {
  const asked = (contestants ?? spec.contestants).flatMap((name) =>
    name === 'fastest' ? fastestFor(spec) : name,
  );
  const names = asked.filter((name) => canRun(name, spec));
  const once = contestants || rounds === 1 ? [] : names.filter((name) => isSlow(name, spec));
  const skipped = asked.filter((name) => !names.includes(name));
  if (skipped.length > 0) console.log(`Not set up for this workload: ${skipped.join(', ')}.\n`);
  if (once.length > 0) console.log(`Slow, so given the first round only: ${once.join(', ')}.\n`);
  return { names, once };
}

const options = optionsOrExit();
const rows = [];
const faults = [];

for (const name of options.workloads) {
  if (name === 'sorting') {
    console.log(`\n### sorting, seed ${options.seed}\n\n${await sortingReport(options)}`);
    continue;
  }
  if (name === 'collision') {
    console.log(`\n### collision, seed ${options.seed}\n\n${await collisionReport(options)}`);
    continue;
  }
  if (name === 'kit') {
    console.log(`\n### kit\n\n${await kitReport()}`);
    continue;
  }
  const spec = specOf(name, options.seed);
  const pace = ['raf', 'gpu', 'firefox'].map((flag) => (options[flag] ? `, ${flag}` : '')).join('');
  console.log(`\n### ${name}, seed ${spec.seed}${pace}, load average ${loadavg()[0].toFixed(1)}\n`);
  if (spec.kinds) console.log(`${describeCast(spec)}\n`);
  const field = fieldFor(spec, options);
  if (field.names.length === 0) continue;
  const contest = await runContest(spec, field, options);
  if (contest.rows.length > 0) console.log(workloadReport(contest.rows));
  rows.push(...contest.rows);
  faults.push(...contest.faults);
}

const summary = summaryTable(rows, options);
if (summary) console.log(`\n### Summary\n\n${summary}`);
for (const fault of faults) console.error(`\nFAILED ${fault}`);
if (
  faults.length > 0 ||
  (rows.length === 0 && options.workloads.every((name) => name in WORKLOADS))
)
  process.exitCode = 1;
if (options.out) {
  const cpu = `${cpus().length} x ${process.arch}`;
  writeFileSync(options.out, JSON.stringify({ version: 1, cpu, options, rows, faults }, null, 1));
}
