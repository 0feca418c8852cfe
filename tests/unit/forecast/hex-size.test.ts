import { expect, test } from 'vitest';
import { roleOddsFor } from '../../../src/forecast/advice';
import { stepCostsIn } from '../../../src/forecast/step-cost';
import { hitDice } from '../../../src/rules/hit-dice';
import { redHack } from '../../../src/rules/red-hack';
import { navigator, ORIGIN, playDay, uniformLands } from '../support/day';
import { forecastInputOf } from '../support/forecast-input';

function daysAHex(scenario, terrain) {
  const [input, plan] = forecastInputOf({ ...scenario, lands: uniformLands({ terrain }, 1) });
  return stepCostsIn(input, input.world, plan)(ORIGIN, 0).days;
}

test.each([
  ['Half the Fun', { party: [navigator()] }, 12],
  ['HitDice', { ruleSet: hitDice, party: [{ role: 'leader' }] }, 10],
])('%s: a route prices a mile of each land the same on large hexes', (_, scenario, usual) => {
  for (const terrain of ['swamp', 'desert'])
    for (const hexMiles of [24, 100])
      expect(daysAHex({ ...scenario, hexMiles }, terrain) / hexMiles).toBeCloseTo(
        daysAHex(scenario, terrain) / usual,
      );
});

test('Red Hack: a route prices a hex the same at any size', () => {
  const scenario = { ruleSet: redHack, party: [{ role: 'leader' }] };
  expect(daysAHex({ ...scenario, hexMiles: 6 }, 'swamp')).toBe(daysAHex(scenario, 'swamp'));
});

test.each([
  [12, 1, 0, true],
  [12, 2, 0, false],
  [6, 3, 0, true],
  [6, 4, 0, false],
  [1, 23, 0, true],
  [1, 24, 0, false],
  [24, 1, 12, false],
  [100, 1, 0, false],
])(
  'Half the Fun, fast on %i-mile hexes with %i of road, %i miles along, needs its Navigator: %s',
  (hexMiles, road, miles, needed) => {
    const lands = uniformLands({ danger: 0 }, 1);
    for (let r = 0; r < 30; r++)
      lands[`0,${-r}`] = { ...lands['0,0'], paths: r > road ? {} : { road: r < road ? [0, 3] : [3] } };
    const memory = { public: { offsetR: -miles, offsetIn: '0,0', offsetOver: hexMiles }, secret: {} };
    const scenario = { hexMiles, lands, journey: { memory }, party: [navigator()], orders: { pace: 'fast' } };
    const [input, plan] = forecastInputOf(scenario);
    const previews = roleOddsFor(input, plan).previews(plan.roles);
    const advised = previews.find(({ label }) => label === 'Navigate').why.startsWith('Off the paths');
    expect([advised, !!playDay(scenario).check('navigate/a')]).toEqual([needed, needed]);
  },
);
