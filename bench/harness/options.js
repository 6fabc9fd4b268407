// Reads the command line.
import { parseArgs } from 'node:util';
import { WORKLOADS } from '../workloads/index.js';
import { CONTESTANTS } from './contestants.js';

export const USAGE =
  'npm run bench [workloads|drawing|all] [contestants|fastest] [rounds=3] [budget=3000] [seed=0] [out=FILE] [before=FOLDER] [raf] [gpu] [firefox] [profile]';

/** The workloads in which Pivot2D has a rival. */
const DRAWING = Object.keys(WORKLOADS).filter((name) => !['forest10', 'calm-still'].includes(name));

const OPTIONS = {
  rounds: { type: 'string', default: '3' },
  budget: { type: 'string', default: '3000' },
  seed: { type: 'string', default: '0' },
  before: { type: 'string' },
  out: { type: 'string' },
  raf: { type: 'boolean' },
  gpu: { type: 'boolean' },
  firefox: { type: 'boolean' },
  profile: { type: 'boolean' },
};

function wholeNumber(values, name, least) {
  if (/^\d+$/.test(values[name]) && Number(values[name]) >= least) return Number(values[name]);
  throw new Error(`${name} must be a whole number from ${least} up, not "${values[name]}".`);
}

function pick(list, known, kind) {
  if (list === undefined || list === 'all') return undefined;
  // PowerShell hands a,b over as "a b".
  const names = [...new Set(list.split(/[, ]/))];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return names;
  throw new Error(`There is no ${kind} "${unknown}". Choose from: ${known.join(', ')}.`);
}

/** npm keeps an option with dashes for itself unless `--` comes first, and leaves it here. */
const keptByNpm = () =>
  Object.entries(OPTIONS).flatMap(([name, { type }]) => {
    const value = process.env[`npm_config_${name}`];
    if (!value) return [];
    return type === 'boolean' ? name : `${name}=${value}`;
  });

/** Options need no dashes. `contestants` is undefined when each workload should take its own. */
export function readOptions(words) {
  const withDashes = (word) => (Object.hasOwn(OPTIONS, word.split('=')[0]) ? `--${word}` : word);
  const args = [...keptByNpm(), ...words].map(withDashes);
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (positionals.length > 2)
    throw new Error(`"${positionals[2]}" is not an option. Join names with commas.`);
  const workloads = [...Object.keys(WORKLOADS), 'sorting', 'collision', 'kit'];
  const asked = pick(positionals[0], [...workloads, 'drawing'], 'workload') ?? workloads;
  const contestants = pick(positionals[1], [...CONTESTANTS, 'fastest'], 'contestant');
  if (contestants?.includes('before') && !values.before)
    throw new Error('The contestant "before" needs before=FOLDER: another checkout of Pivot2D.');
  return {
    ...values,
    workloads: asked.flatMap((name) => (name === 'drawing' ? DRAWING : name)),
    contestants,
    rounds: wholeNumber(values, 'rounds', 1),
    budget: wholeNumber(values, 'budget', 1),
    seed: wholeNumber(values, 'seed', 0),
  };
}
