import { describe, expect, test } from 'vitest';
import { partyForecastInput, trueForecastInput } from '../../../src/campaign/view/forecast-inputs';
import { currentRoles } from '../../../src/campaign/record/record';
import { project } from '../../../src/campaign/view/projection';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { roleOddsFor } from '../../../src/forecast/advice';
import { stepCostsIn } from '../../../src/forecast/step-cost';
import { worldOf } from '../../../src/forecast/guess';
import { report } from '../../../src/forecast/report';
import { hitDice } from '../../../src/rules/hit-dice';
import { redHack } from '../../../src/rules/red-hack';
import { TERRAINS } from '../../../src/world/land';
import { GUIDE, navigator, uniformLands } from '../support/day';
import { calmRandom, seededRandom } from '../support/random';
import { figuresFor, forecastInputOf, northward } from '../support/forecast-input';
import { OWNER, Solo } from '../support/table';
import { sampleUnder, WITH_PRESETS } from '../support/rule-sets';
import { suggestRoles } from '../support/suggest-roles';

const forecast = (scenario, trips?, seed?) => figuresFor(...forecastInputOf(scenario), trips, seed);
const isWithin = ({ value, error }, exact) => Math.abs(value - exact) <= error;
const expectWithin = (estimate, exact) =>
  expect(isWithin(estimate, exact), `${JSON.stringify(estimate)} of ${exact}`).toBe(true);
const CALM = { weather: false };
const ROAD = { paths: { road: [0, 3] } };

describe('Half the Fun lands within its stated error of the exact odds', () => {
  test('a slow pace makes half a hex a day', () => {
    const { days, usual, arrivals } = forecast({
      settings: CALM,
      party: [GUIDE],
      orders: { pace: 'slow' },
      course: northward(3),
    });
    expectWithin(days, 6);
    // Three heads by the nth toss: 1/8 by the third, and past nine in ten at the ninth.
    expect(usual).toEqual([3, 9]);
    expect(arrivals.slice(0, 2)).toEqual([0, 0]);
  });

  test('a fast pace makes two hexes half of the time', () => {
    expectWithin(
      forecast({ settings: CALM, party: [GUIDE], orders: { pace: 'fast' }, course: northward(2) }).days,
      1.5,
    );
  });

  test.each([
    [6, 1, 1],
    [6, 3, 3],
    [3, 2, 1],
    [3, 5, 2.5],
  ])('%i encounter dice at Danger %i', (encounterDice, danger, aDay) => {
    const figures = forecast(
      { settings: { ...CALM, encounterDice }, land: { ...ROAD, danger }, course: northward(4) },
      300,
    );
    expect(figures.usual).toEqual([4, 4]);
    expectWithin(figures.encounters, 4 * aDay);
  });

  test('a hidden camp', () => {
    const party = [{ role: 'scout', stats: { stealth: 40 } }];
    expectWithin(
      forecast({ settings: CALM, party, land: ROAD, course: northward(1) }, 2000).encounters,
      17 / 27,
    );
  });

  test.each([
    ['slow', 0.1],
    ['normal', 0.3],
    ['fast', 0.5],
  ])('getting lost in a day at a %s pace', (pace, chance) => {
    // Mounts cover the one hex on any die.
    const scenario = {
      settings: CALM,
      party: [navigator()],
      orders: { pace, travel: 'mount' },
      course: northward(1),
    };
    expectWithin(forecast(scenario).lost, chance);
  });

  test('rations for nine trips in ten, with a Forager who feeds the party on half the days', () => {
    const party = [{ role: 'forager', stats: { survival: 8 } }];
    const { rations, fed } = forecast({ settings: CALM, party, land: ROAD, course: northward(8) }, 1000);
    // Of 8 days, 5 or fewer go unfed in 219 of 256 trips, and 6 or fewer in 247. Four eat, and have 20 in hand.
    expect(rations).toBe(4 * 6);
    expectWithin(fed, 219 / 256);
  });

  test('one day in twenty has weather that wears the party out', () => {
    expectWithin(forecast({ land: ROAD, course: northward(1) }, 2000).wornOut, 0.05);
  });

  test('weather that has been rolled is not rolled again', () => {
    expect(forecast({ land: ROAD, course: northward(1), dice: { weather: 20 } }, 50).wornOut.value).toBe(1);
  });

  test('a forced march gains half a hex a day, and costs a check', () => {
    const [input, plan] = forecastInputOf({
      settings: CALM,
      size: 1,
      land: { ...ROAD, danger: 1 },
      course: northward(2),
    });
    const { days, wornOut } = figuresFor(input, { ...plan, hurry: true });
    expectWithin(days, 1.5);
    // Alone, the party's level counts as 3: DC 10, which +0 misses on nine faces. The fatigue lasts through day 2.
    expectWithin(wornOut, 9 / 20);
  });

  test('the stated error holds about 99 times in 100', () => {
    const scenario = {
      settings: CALM,
      party: [navigator()],
      orders: { travel: 'mount' },
      course: northward(1),
      lands: uniformLands({}, 8),
    };
    const runs = Array.from({ length: 150 }, (_, seed) => forecast(scenario, 40, seed));
    expect(runs.filter(({ lost }) => isWithin(lost, 0.3)).length).toBeGreaterThanOrEqual(146);
    expect(Math.max(...runs.map(({ lost }) => lost.error))).toBeLessThan(0.25);
  });
});

test('Red Hack: on a level road in summer, one day’s odds', () => {
  const party = [{ role: 'leader', stats: { str: 12, dex: 12, con: 12, int: 12, wis: 12, cha: 12 } }];
  const scenario = {
    ruleSet: redHack,
    party,
    settings: { season: 'summer' },
    land: { terrain: 'plains' as const, ...ROAD },
    orders: { travel: 'mount' },
    course: northward(1),
  };
  const { usual, encounters, lost } = forecast(scenario, 1500);
  expect([usual, lost.value]).toEqual([[1, 1], 0]);
  // WIS 12 + 3 against 2 passes on 3 to 15, and on 20.
  expectWithin(encounters, 6 / 20);
});

test('HitDice: a long road at 23.48 miles a day, with an event on one turn in twelve', () => {
  const party = [{ role: 'leader', stats: { travel: 4 } }];
  const { days, encounters } = forecast({ ruleSet: hitDice, party, land: ROAD, course: northward(12) }, 60);
  // Arrival is counted in whole days, which adds up to one.
  expect(days.value + days.error).toBeGreaterThan(120 / 23.48);
  expect(days.value - days.error).toBeLessThan(120 / 23.48 + 1);
  // Six turns a day, less those of the last day that come after arriving.
  expect(encounters.value - encounters.error).toBeLessThan(days.value / 2);
  expect(encounters.value + encounters.error).toBeGreaterThan((days.value - 1) / 2);
});

test('a journey that may never arrive is reported so', () => {
  const figures = forecast(
    { settings: CALM, party: [navigator(0)], land: { terrain: 'desert' }, course: northward(9) },
    30,
  );
  expect(figures.neverArrives.value).toBeGreaterThan(0.9);
  expect(figures).toMatchObject({ rations: null, mostDays: 138, lost: { value: 1 } });
});

describe.each(WITH_PRESETS)('$id', (ruleSet) => {
  /** The sample after two quiet days, and then with every secret drawn afresh from `seed`. */
  function campaign(seed) {
    const random = calmRandom();
    const { record } = new Solo(random, newCampaign(sampleUnder(ruleSet), OWNER, random))
      .finishDay()
      .finishDay().game;
    const { chance } = seededRandom(seed);
    const lands = Object.fromEntries(
      Object.entries(record.world.lands).map(([key, land]) => {
        const terrain = record.party.chart.known[key] ? land.terrain : TERRAINS[chance(14) - 1];
        const details = {
          navigationDc: chance(30),
          resourceDc: chance(30),
          wild: chance(2) === 1,
          difficult: chance(2) === 1,
        };
        // To the old-school rules, any Danger above 0 is the same.
        const danger = (chance(6) - 1) * +(ruleSet.id !== 'old-school' || seed > 1);
        return [key, { ...land, terrain, details, danger }];
      }),
    );
    const { columns, secret } = ruleSet.numbers.terrain;
    const terrain = secret ? { plains: { [columns[0].id]: chance(9) } } : {};
    const start = {
      ...record.turn.start,
      memory: { ...record.turn.start.memory, secret: { stalker: `SECRET ${seed}`, 'lore 1,1': seed } },
    };
    return new Solo(random, {
      ...record,
      rules: { ...record.rules, numbers: { terrain } },
      world: { ...record.world, lands, tables: record.world.tables.slice(chance(5)) },
      turn: { ...record.turn, start },
    }).game;
  }

  function findings(input, game) {
    const plan = { orders: game.record.party.orders, roles: currentRoles(game.record) };
    const steps = report(
      input,
      plan,
      { stops: [{ q: -2, r: -3 }], withOdds: true },
      stepCostsIn(input, worldOf(input), plan),
    );
    const [read] = [1, 2, 3, 4].map(() => steps.next().value);
    const roleOdds = roleOddsFor(input, plan);
    return [
      read(),
      roleOdds.previews(plan.roles),
      suggestRoles(roleOdds, input.party.characters.slice(0, 3), plan.roles),
    ];
  }

  test('two campaigns that differ only in secrets give phones the same routes, forecast and advice', () => {
    const games = [1, 2, 3].map(campaign);
    const [first, ...others] = games.map((game) =>
      findings(partyForecastInput(project(game), game.record.party.members), game),
    );
    expect(first[0].routes[0].figures[0].trips).toBe(4);
    for (const other of others) expect(other).toEqual(first);
    expect(JSON.stringify(games.map(project))).not.toContain('SECRET');
    expect(findings(trueForecastInput(games[0]), games[0])).not.toEqual(
      findings(trueForecastInput(games[1]), games[1]),
    );
  }, 60_000);
});
