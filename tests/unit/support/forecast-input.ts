import { fillIn } from '../../../src/engine/contract/fields';
import { Forecast } from '../../../src/forecast/forecast';
import type { ForecastInput, Plan } from '../../../src/forecast/input';
import { courseAlong } from '../../../src/forecast/waypoints';
import { stepsToHexes } from '../../../src/hex/route';
import { castOf, chartFrom, ORIGIN, type Scenario, uniformLands } from './day';
import { fileOf } from './rule-sets';

/** The morning of the day that `playDay` would play, for a forecast. */
export function forecastInputOf(scenario: Scenario): [ForecastInput, Plan] {
  const { ruleSet, travellers, roles, start, settings, season } = castOf(scenario);
  const {
    course = { heading: 0 },
    lands = uniformLands(scenario.land, 14),
    terrain = {},
    tables = [],
    dice = {},
  } = scenario;
  const input = {
    rules: ruleSet.id,
    file: fileOf(ruleSet),
    settings,
    numbers: { terrain, ...scenario.numbers },
    season,
    pointy: false,
    hexMiles: scenario.hexMiles,
    party: { characters: travellers, modifiers: [] },
    journey: start,
    dawn: Object.fromEntries(Object.entries(dice).map(([id, faces]) => [id, [faces].flat()])),
    chart: chartFrom(lands),
    world: { lands, tables },
  };
  return [input, { roles, orders: { course, values: fillIn(ruleSet.orders(settings), scenario.orders) } }];
}

export const northward = (hexes: number) => courseAlong(stepsToHexes(ORIGIN, Array(hexes).fill(0)), false);

export function figuresFor(input: ForecastInput, plan: Plan, trips = 600, seed = 1) {
  const forecast = new Forecast(input, plan, seed);
  for (let trip = 0; trip < trips && !forecast.done; trip++) forecast.sharpen();
  return forecast.figures();
}
