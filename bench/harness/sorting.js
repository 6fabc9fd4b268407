// Times each sort rule at three sizes. contestants/sorting.js is the half in the browser.
import { bundle } from './bundle.js';
import { inBench } from './paths.js';
import { settle } from './probes.js';
import { table } from './report.js';
import { serve } from './server.js';
import { FLAGS, withPage } from './session.js';

const RULES = ['none', 'y', 'own', 'box'];
const COUNTS = [100, 1000, 10_000];

export async function sortingReport(options) {
  await bundle('sorting', options);
  const server = await serve(inBench('data'));
  try {
    return await withPage(server.url, 'sorting', FLAGS, async (page, browser) => {
      await settle(browser);
      const records = [];
      for (const rule of RULES) {
        const record = { rule };
        for (const count of COUNTS) {
          const settings = JSON.stringify({ rule, count, seed: options.seed });
          const { sort, draw } = await page.evaluate(
            `import('/dist/sorting.js').then((module) => module.default(${settings}))`,
          );
          record[`${count}: sort ms`] = sort.toPrecision(2);
          record[`${count}: draw ms`] = draw.toPrecision(2);
        }
        records.push(record);
      }
      return table(records);
    });
  } finally {
    server.close();
  }
}
