// Builds the bare pages, runs every benchmark or those that `-g` names, and prints the results.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { runPlaywright } from '../e2e/support/playwright.mjs';

const ORDER = [
  'start',
  'gm-start',
  'start-large',
  'roll',
  'camp-large',
  'pan',
  'forecast',
  'memory',
  'brush',
  'edit-row',
  'import-table',
  'import-key',
  'search',
  'go-back',
  'suggest-roles',
];
const args = process.argv.slice(2);

await build({ configFile: 'tests/bench/bare/vite.config.ts', logLevel: 'error' });
const folder = mkdtempSync(join(tmpdir(), 'hexfare-bench-'));
const file = join(folder, 'results.jsonl');
writeFileSync(file, '');
const status = runPlaywright(['--project=bench', ...args.filter((arg) => arg !== '--json')], {
  settings: { BENCH_RESULTS: file },
  stdout: 2,
});
const results = readFileSync(file, 'utf8')
  .split('\n')
  .filter(Boolean)
  .map((line) => JSON.parse(line))
  .map((result) => ({ ...result, ratio: Number((result.measured / result.baseline).toFixed(2)) }))
  .toSorted((a, b) => ORDER.indexOf(a.name) - ORDER.indexOf(b.name));
rmSync(folder, { recursive: true });

const figure = (amount, unit) => `${Number(amount.toPrecision(3))} ${unit}`;
if (args.includes('--json'))
  console.log(JSON.stringify(results.map(({ name, ratio, limit }) => ({ name, ratio, limit }))));
else
  console.table(
    Object.fromEntries(
      results.map(({ name, measured, baseline, unit, ratio, limit }) => [
        name,
        {
          median: figure(measured, unit),
          baseline: figure(baseline, unit),
          ratio,
          limit,
          holds: ratio <= limit,
        },
      ]),
    ),
  );
process.exit(status);
