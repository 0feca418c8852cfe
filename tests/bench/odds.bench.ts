import type { Page } from '@playwright/test';
import { PHONE } from '../e2e/support/devices';
import { quantile, report, slow, test } from './support';

const RULE_SETS = ['half-the-fun', 'red-hack', 'hit-dice'];
const SAMPLES = 5;

async function samplesOf(page: Page, url: string) {
  await slow([page], 1);
  await page.goto(url);
  // Once to warm up.
  await page.evaluate(() => window.sample());
  await slow([page]);
  const samples = [];
  while (samples.length < SAMPLES) samples.push(await page.evaluate(() => window.sample()));
  return {
    measured: samples.map(({ measured }) => measured),
    baseline: samples.map(({ baseline }) => baseline),
  };
}

for (const [name, limit, unit] of [
  ['forecast', 250, 'µs'],
  ['suggest-roles', 6, 'ms'],
] as const)
  test(name, async ({ launch, server }) => {
    const { page } = await launch(PHONE);
    const results = [];
    for (const rules of RULE_SETS) {
      const samples = await samplesOf(page, `${server.url}bare/${name}.html?${rules}`);
      const [time, against] = [quantile(samples.measured, 0.5), quantile(samples.baseline, 0.5)];
      console.log(`${name}, ${rules}: ${time.toFixed(0)} ${unit}, ratio ${(time / against).toFixed(1)}`);
      results.push({ ...samples, time });
    }
    const [slowest] = results.toSorted((a, b) => b.time - a.time);
    report(name, limit, unit, slowest.measured, slowest.baseline);
  });
