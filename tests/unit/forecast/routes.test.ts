import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { draftOrders, refuseOrders } from '../../../src/campaign/moves/play';
import { travelOn } from '../../../src/campaign/moves/travel-on';
import { project } from '../../../src/campaign/view/projection';
import { suggestionsOf } from '../../../src/campaign/moves/suggestions';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { undoDecision } from '../../../src/campaign/moves/undo';
import { adopt } from '../../../src/campaign/moves/seating';
import { sampleJourney } from '../../../src/content/sample';
import { seededChance } from '../../../src/dice/seeded';
import { courseAfter } from '../../../src/engine/travel/itinerary';
import { stepCostsIn } from '../../../src/forecast/step-cost';
import { AIMS, planRoute } from '../../../src/forecast/routes';
import { courseAlong, stopsWith, stopsWithDragged } from '../../../src/forecast/waypoints';
import { DIRECTIONS, directionToward, hexToKey, keyToHex, neighbour } from '../../../src/hex/hex';
import { stepsToHexes } from '../../../src/hex/route';
import { RULE_SETS } from '../../../src/rules';
import { hitDice } from '../../../src/rules/hit-dice';
import { redHack } from '../../../src/rules/red-hack';
import { layPath } from '../../../src/world/world';
import { GUIDE, navigator, ORIGIN, uniformLands } from '../support/day';
import { calmRandom } from '../support/random';
import { forecastInputOf } from '../support/forecast-input';
import { OWNER, seatTable, Solo } from '../support/table';
import { runsFor, WITH_PRESETS } from '../support/rule-sets';

function dijkstra(lands, costOf) {
  const [costs, open] = [{ '0,0': 0 }, new Set(Object.keys(lands))];
  while (open.size > 0) {
    const [key] = [...open].toSorted((a, b) => (costs[a] ?? 1e9) - (costs[b] ?? 1e9));
    open.delete(key);
    for (const side of key in costs ? DIRECTIONS : []) {
      const [next, cost] = [
        hexToKey(neighbour(keyToHex(key), side)),
        costs[key] + costOf(keyToHex(key), side),
      ];
      if (cost < (costs[next] ?? Infinity)) costs[next] = cost;
    }
  }
  return costs;
}

const stepCostsFor = (scenario) => {
  const [input, plan] = forecastInputOf(scenario);
  return stepCostsIn(input, input.world, plan);
};

test.each(WITH_PRESETS)(
  '$name: routes cost what a plain Dijkstra finds, on random maps',
  (ruleSet) => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const [chance, lands] = [seededChance(seed), uniformLands({}, 5)];
        const keys = Object.keys(lands);
        for (const key of keys) {
          const terrain =
            key === '0,0' ? 'plains' : ['plains', 'forest', 'swamp', 'lake', 'lake'][chance(5) - 1];
          Object.assign(lands[key], { terrain, danger: [1, 4][chance(2) - 1] });
        }
        layPath(
          lands,
          'road',
          stepsToHexes(
            ORIGIN,
            [0, 0, 0, 0, 0].map(() => chance(3) - 1),
          ),
        );
        const stepCostOf = stepCostsFor({
          ruleSet,
          lands,
          party: [ruleSet.id === 'half-the-fun' ? navigator() : { role: 'leader' }],
        });
        for (const aim of ['quickest', 'safest'] as const) {
          const costOf = (from, side) =>
            stepCostOf(from, side) ? AIMS[aim](stepCostOf(from, side)) : Infinity;
          const cheapest = dijkstra(lands, costOf);
          for (const key of [1, 2, 3, 4, 5, 6].map(() => keys[chance(keys.length) - 1])) {
            const hexes = planRoute([ORIGIN, keyToHex(key)], aim, stepCostOf);
            expect('refusal' in hexes).toBe(!(key in cheapest));
            if ('refusal' in hexes) continue;
            expect(hexToKey(hexes.at(-1))).toBe(key);
            const cost = hexes
              .slice(1)
              .reduce(
                (total, hex, step) => total + costOf(hexes[step], directionToward(hexes[step], hex)),
                0,
              );
            expect(cost).toBeCloseTo(cheapest[key], 9);
          }
        }
      }),
      { numRuns: runsFor(ruleSet, 5) },
    );
  },
  60_000,
);

test('a step is priced at the rules’ own rates', () => {
  const days = (scenario) => stepCostsFor(scenario)(ORIGIN, 0).days;
  const calm = { settings: { weather: false }, party: [GUIDE] };
  expect(stepCostsFor(calm)(ORIGIN, 0)).toEqual({ days: 1, troubles: 1 });
  expect(days({ ...calm, orders: { pace: 'slow' } })).toBe(2);
  expect(days({ ...calm, orders: { pace: 'fast', travel: 'mount' } })).toBeCloseTo(1 / 2.5);
  // Lost on three days in ten, and then going nowhere in particular.
  expect(Math.abs(1 / days({ ...calm, party: [navigator()] }) - 0.7)).toBeLessThan(0.08);
  const stats = { str: 12, dex: 12, con: 12, int: 30, wis: 12, cha: 12 };
  expect(
    Math.abs(
      1 / days({ ruleSet: redHack, party: [{ role: 'leader', stats }], land: { terrain: 'forest' } }) - 0.581,
    ),
  ).toBeLessThan(0.1);
  expect(
    Math.abs(10 / days({ ruleSet: hitDice, party: [{ role: 'leader' }, { role: 'guide' }] }) - 10.06),
  ).toBeLessThan(1.5);
});

test('the quickest route crosses a dangerous hex that the safest goes around', () => {
  const lands = uniformLands({ danger: 1 }, 4);
  lands['0,-1'].danger = 5;
  const stepCostOf = stepCostsFor({ lands, party: [GUIDE] });
  const keys = (aim) => planRoute([ORIGIN, { q: 0, r: -2 }], aim, stepCostOf).map(hexToKey);
  expect(keys('quickest')).toEqual(['0,0', '0,-1', '0,-2']);
  expect(keys('safest')).toHaveLength(4);
  expect(keys('safest')).not.toContain('0,-1');
  expect(planRoute([ORIGIN, { q: 0, r: -9 }, ORIGIN], 'safest', stepCostOf).refusal).toMatch(
    /no way to waypoint 1/,
  );
  expect(planRoute([ORIGIN, { q: 0, r: -5000 }], 'safest', stepCostOf).refusal).toMatch(/at most 1000 hexes/);
});

test('a waypoint joins the leg that it belongs to', () => {
  const [a, b, c] = [
    { q: 0, r: -3 },
    { q: 3, r: -3 },
    { q: 2, r: -4 },
  ];
  const route = stepsToHexes(ORIGIN, [0, 0, 0, 2, 2, 2]);
  expect(stopsWith(ORIGIN, [a, b], c)).toEqual([a, c, b]);
  expect(stopsWithDragged([a, b], route, route[1], c)).toEqual([c, a, b]);
  expect(stopsWithDragged([a, b], route, route[4], c)).toEqual([a, c, b]);
  expect(stopsWithDragged([a, b], route, b, c)).toEqual([a, c]);
});

function onThePlain(rules = 'half-the-fun', lands = uniformLands({ terrain: 'plains', danger: 0 }, 8)) {
  const random = calmRandom();
  const sample = sampleJourney(rules);
  const characters = sample.characters.map((each) => ({
    ...each,
    stats: { ...each.stats, str: 18, int: 18, cha: 18 },
  }));
  return new Solo(
    random,
    newCampaign(
      {
        ...sample,
        characters,
        supplies: { rations: 500 },
        lore: [],
        world: { ...sample.world, lands, tables: [] },
      },
      OWNER,
      random,
    ),
  );
}

function walk(solo) {
  for (let turns = 0; turns < 200 && !refuseOrders(solo.game); turns++) solo.finishDay();
  const {
    history: { finished },
    turn,
  } = solo.game.record;
  return [...finished, turn]
    .map(({ start }) => hexToKey(start.position))
    .filter((key, index, all) => key !== all[index - 1]);
}

describe('following a route', () => {
  test.each(RULE_SETS)(
    '$name: the party enters every hex of it in order, even where it crosses itself',
    ({ id }) => {
      fc.assert(
        fc.property(fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 1, maxLength: 6 }), (steps) => {
          const hexes = stepsToHexes(ORIGIN, steps);
          const solo = onThePlain(id).play(draftOrders({ course: courseAlong(hexes, false) }));
          const walked = walk(solo);
          expect(refuseOrders(solo.game)).toMatch(/has arrived/);
          expect(walked.at(-1)).toBe(hexToKey(hexes.at(-1)));
          // On sub-hexes one turn may pass through a whole hex.
          if (id !== 'hit-dice') expect(walked).toEqual(hexes.map(hexToKey));
          for (const hex of hexes)
            expect(solo.game.record.party.chart.known[hexToKey(hex)].visited).toBe(true);
        }),
        { numRuns: 25, examples: [[[0, 3]], [[0, 0, 3]], [[0, 1, 3]], [[0, 1, 4, 5]]] },
      );
    },
  );

  test('Travel on follows it, and undoing a camp goes back along it', () => {
    const course = courseAlong(stepsToHexes(ORIGIN, [0, 1, 4, 5]), false);
    const solo = onThePlain().play(draftOrders({ course }), travelOn(2));
    expect([
      solo.game.record.turn.start.position,
      solo.game.record.party.orders.course.route.reached,
    ]).toEqual([{ q: 1, r: -2 }, 2]);
    solo.play(undoDecision, undoDecision);
    expect([solo.phase, solo.game.record.party.orders.course.route.reached]).toEqual(['orders', 1]);
    expect(walk(solo)).toEqual(course.route.hexes.map(hexToKey));
  });

  test('a lake on what was blank paper is gone around', () => {
    const lands = uniformLands({ terrain: 'plains', danger: 0 }, 8);
    lands['0,-2'].terrain = 'lake';
    const solo = onThePlain('half-the-fun', lands).play(
      draftOrders({ course: courseAlong(stepsToHexes(ORIGIN, [0, 0, 0, 0]), true) }),
    );
    expect(walk(solo).slice(-2)).toEqual(['0,-3', '0,-4']);
  });

  test('a party that finds it had strayed takes the route up where it is nearest', () => {
    const course = courseAlong(stepsToHexes(ORIGIN, [0, 0, 0, 0]), false);
    const strayed = [1, 2, 3].map((step) => ({
      lesson: 'visited' as const,
      hex: { q: 1, r: 0 },
      drawnAt: { q: 0, r: -step },
    }));
    expect(courseAfter(course, strayed).route.reached).toBe(3);
    expect(
      courseAfter(course, [...strayed, { lesson: 'way-found' }, { lesson: 'visited', hex: { q: 1, r: 0 } }])
        .route.reached,
    ).toBe(0);
  });

  test('phones see the GM’s route as far as their map goes, and their own whole', () => {
    const hexes = stepsToHexes(ORIGIN, [0, 1, 0, 5]);
    const shown = (byPlayers) =>
      project(onThePlain().play(draftOrders({ course: courseAlong(hexes, byPlayers) })).game).today.orders
        .course;
    expect(shown(false)).toEqual({ destination: hexes[4], route: { hexes: hexes.slice(0, 2), reached: 0 } });
    expect(shown(true).route.hexes).toEqual(hexes);
  });

  test('a phone proposes a route; a broken one is dropped; suggesting a pace keeps the GM’s route whole', async () => {
    const { referee, phones, sync } = await seatTable(['wren']);
    const suggest = async (course, roles?) => {
      phones[0].player.suggest(referee.view.today.turn, { course, values: { pace: 'fast' } }, roles);
      await sync();
      return suggestionsOf(referee.game.record);
    };
    const hexes = stepsToHexes(ORIGIN, [0, 0, 0, 0, 0]);
    expect(await suggest(courseAlong([hexes[0], hexes[3]], true))).toEqual([]);
    expect((await suggest(courseAlong(hexes, true), { wren: 'king' }))[0].roles).toBeUndefined();
    await referee.play(adopt((await suggest(courseAlong(hexes, true), { wren: 'scout' }))[0]));
    expect(referee.game.record.party.orders).toMatchObject({
      course: courseAlong(hexes, true),
      values: { pace: 'fast' },
    });
    expect(referee.game.record.party.members.map(({ role }) => role)).toEqual([
      null,
      null,
      'scout',
      null,
      null,
    ]);
    await referee.play(draftOrders({ course: courseAlong(hexes, false) }));
    expect((await suggest(referee.view.today.orders.course))[0].orders.course).toEqual(
      courseAlong(hexes, false),
    );
  });
});
