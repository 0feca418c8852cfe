import { expect, type Page } from '@playwright/test';
import { button, expectDay, expectLinked } from '../e2e/support/table';
import { freshCampaign, PLAYERS } from './campaigns';
import { seatedAt } from './seating';
import { devTools, playUntil, report, test } from './support';

const DAYS = 500;

/** The bytes that a heap snapshot files under compiled code: bytecode, machine code and what V8 keeps to make them. */
async function compiledCode(page: Page) {
  const [tools, chunks] = [await devTools(page), []];
  const collect = ({ chunk }) => chunks.push(chunk);
  tools.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await tools.send('HeapProfiler.takeHeapSnapshot');
  tools.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (types[type][nodes[at + type]] === 'code') bytes += nodes[at + size];
  return bytes;
}

/** In megabytes, once the sealed copy and the forecast are done. Taking the snapshot collects the garbage. */
async function heapOf(page: Page) {
  await page.waitForTimeout(4000);
  const code = await compiledCode(page);
  const tools = await devTools(page);
  await tools.send('HeapProfiler.collectGarbage');
  return ((await tools.send('Runtime.getHeapUsage')).usedSize - code) / 1e6;
}

test('memory', async ({ launch, server }) => {
  const { gm, phones } = await seatedAt(launch, server.url, await freshCampaign(), PLAYERS.slice(0, 1));
  const { page } = gm;
  await page.evaluate(playUntil, { lastDay: DAYS });
  await expectDay(page, DAYS + 1);
  const measured = await heapOf(page);
  await page.reload();
  await expect(button(page, '1 of 1 linked')).toBeVisible();
  await expectLinked(phones[0].page);
  report('memory', 1.2, 'MB', [measured], [await heapOf(page)]);
});
