// Formats the results as Markdown: a table per workload, and the closing summary.
import { screenOf } from '../lib/geometry.js';
import { WORKLOADS } from '../workloads/index.js';
import { isPeer } from './contestants.js';

/** Three significant digits, or a dash for what was not measured. */
const figure = (value) => (Number.isFinite(value) ? String(Number(value.toPrecision(3))) : '-');
const times = (value, base) => (Number.isFinite(value / base) ? `${figure(value / base)}x` : '-');
const named = (rows, name) => rows.find((row) => row.name === name);
const pixelsOf = ({ width, height }) => width * height;
const countsWrites = (row) => WORKLOADS[row.workload].kind === 'side-on';

/** `records` are objects whose keys are the headings. */
export function table(records) {
  const lines = [
    Object.keys(records[0]),
    ...records.map((record) => Object.values(record).map(String)),
  ];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  const pad = (cell, column) => cell.padEnd(widths[column]);
  return lines.map((line) => `| ${line.map(pad).join(' | ')} |`).join('\n');
}

export function workloadReport(rows) {
  const records = rows.map((row) => ({
    contestant: row.name,
    'median ms': figure(row.medianMs),
    'rounds min-max': `${figure(Math.min(...row.roundsMs))}-${figure(Math.max(...row.roundsMs))}`,
    mean: figure(row.meanMs),
    p99: figure(row.p99Ms),
    'JS ms': figure(row.jsMs),
    ...(row.threadMs && { 'main thread ms': figure(row.threadMs) }),
    'no-draw ms': figure(row.noDrawMs),
    'x floor': figure(row.medianMs / named(rows, 'floor')?.medianMs),
    frames: row.frames,
    'first frame ms': figure(row.firstMs),
    'heap MB': figure(row.heapMb),
    'cache MB': figure(row.cacheMb),
    'RSS MB': figure(row.rssMb),
    'gzip kB': figure(row.gzipKb),
    calls: row.calls,
    ...(countsWrites(row) && { 'writes a pixel': figure(row.writes) }),
    missing: row.visible === undefined ? '-' : `${row.missing}/${row.visible}`,
    misordered: row.misordered ?? '-',
    '% px off': figure((100 * row.pixelsOff) / pixelsOf(screenOf(WORKLOADS[row.workload]))),
    ...('blurredOff' in row && { 'blurred off': figure(row.blurredOff) }),
  }));
  const profiles = rows.filter((row) => row.hot).map((row) => `- ${row.name}: ${row.hot}`);
  return [table(records), ...profiles].join('\n\n');
}

export function describeCast({ actors, kinds, pictures }) {
  const sides = kinds.map(({ width }) => width);
  const range = `${Math.min(...sides)} to ${Math.max(...sides)} px`;
  return `${actors} sprites of ${kinds.length} kinds, ${range}, with ${pictures} pictures each.`;
}

/** Twice as fast where the fastest rival needs over 3 ms, and elsewhere within 0.3 ms of it. */
const meetsAim = (ours, rival) => (rival > 3 ? ours * 2 <= rival : ours <= rival + 0.3);

function summaryOf(ours, rows, key) {
  const [peer] = rows.filter((row) => isPeer(row.name)).sort((a, b) => a[key] - b[key]);
  const [loop, before, culled] = ['loop', 'before', 'pivot2d:culled'].map((it) => named(rows, it));
  const rival = Math.min(peer?.[key] ?? Infinity, loop?.[key] ?? Infinity);
  return {
    workload: ours.workload,
    ms: figure(ours[key]),
    'best peer': peer ? `${figure(peer[key])} ${peer.name}` : '-',
    loop: figure(loop?.[key]),
    ratio: times(rival, ours[key]),
    aim: rival === Infinity ? '-' : meetsAim(ours[key], rival) ? 'met' : 'missed',
    p99: figure(ours.p99Ms),
    "rival's p99": figure((loop ?? peer)?.p99Ms),
    'cache MB': figure(ours.cacheMb),
    'RSS MB': figure(ours.rssMb),
    "rival's RSS": figure((loop ?? peer)?.rssMb),
    before: figure(before?.[key]),
    culled: figure(culled?.[key]),
  };
}

/** A row for each workload that Pivot2D ran, without the columns that are empty. */
export function summaryTable(rows, { gpu }) {
  const rowsOf = (workload) => rows.filter((row) => row.workload === workload);
  const records = rows
    .filter((row) => row.name === 'pivot2d')
    .map((ours) => summaryOf(ours, rowsOf(ours.workload), gpu ? 'threadMs' : 'medianMs'));
  const isUsed = ([heading]) => records.some((record) => record[heading] !== '-');
  const trimmed = records.map((record) =>
    Object.fromEntries(Object.entries(record).filter(isUsed)),
  );
  return records.length > 0 ? table(trimmed) : undefined;
}
