import { fillIn } from '../../../src/engine/fields';
import { Forecast } from '../../../src/forecast/forecast';
import type { Outset, Plan } from '../../../src/forecast/outset';
import { courseAlong } from '../../../src/forecast/report';
import { stepsToHexes } from '../../../src/hex/route';
import { halfTheFun } from '../../../src/rules/half-the-fun';
import { addSightings, BLANK_CHART } from '../../../src/world/chart';
import { ORIGIN, type Scenario, uniformLands } from './day';

/** The morning of the day that `playDay` would play, for a forecast. */
export function outsetOf(scenario: Scenario): [Outset, Plan] {
  const {
    ruleSet = halfTheFun,
    party = [],
    size = Math.max(4, party.length),
    course = { heading: 0 },
  } = scenario;
  const characters = Array.from({ length: size }, (_, index) => {
    const id = 'abcdefgh'[index];
    const stats = fillIn(ruleSet.stats, { level: 4, ...party[index]?.stats });
    return {
      id,
      name: id.toUpperCase(),
      kind: 'pc',
      presence: 'present',
      modifiers: [],
      ...party[index],
      stats,
    };
  });
  const [settings, lands] = [
    fillIn(ruleSet.settings, scenario.settings),
    scenario.lands ?? uniformLands(scenario.land, 14),
  ];
  const journey = {
    day: 1,
    position: ORIGIN,
    believed: ORIGIN,
    lost: false,
    supplies: { rations: 20 },
    health: {},
    memory: {},
    ...scenario.journey,
  };
  const outset = {
    rules: ruleSet.id,
    settings,
    terrain: scenario.terrain ?? {},
    pointy: false,
    party: { characters, modifiers: [] },
    journey,
    dawn: Object.fromEntries(Object.entries(scenario.dice ?? {}).map(([id, faces]) => [id, [faces].flat()])),
    chart: addSightings(BLANK_CHART, lands, [
      { lesson: 'visited', hex: ORIGIN },
      { lesson: 'seen', hex: ORIGIN, radius: 1 },
    ]),
    world: { lands, tables: scenario.tables ?? [] },
  } as Outset;
  const roles = Object.fromEntries(characters.flatMap(({ id, role }) => (role ? [[id, role]] : [])));
  return [outset, { roles, orders: { course, values: fillIn(ruleSet.orders(settings), scenario.orders) } }];
}

export const northward = (hexes: number) => courseAlong(stepsToHexes(ORIGIN, Array(hexes).fill(0)), false);

export function figuresFor(outset: Outset, plan: Plan, trips = 600, seed = 1) {
  const forecast = new Forecast(outset, plan, seed);
  for (let trip = 0; trip < trips && !forecast.done; trip++) forecast.sharpen();
  return forecast.figures();
}
