import { expect, test } from 'vitest';
import { STOCK_EVENTS } from '../../../src/content/stock-events';
import { TERRAINS } from '../../../src/world/land';

test.each(TERRAINS)('%s has a stock table, less than half of it fights', (terrain) => {
  const { entries } = STOCK_EVENTS.find(({ where }) => where.terrains?.includes(terrain));
  expect(entries.filter(({ foes }) => foes).length).toBeLessThan(entries.length / 2);
});
