import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { oddsOfHits } from '../../../src/dice/odds';
import { seededChance } from '../../../src/dice/seeded';
import { roleOddsFor, waysOf } from '../../../src/forecast/advice';
import { searchRoles, worthOf } from '../../../src/forecast/role-search';
import { halfTheFun } from '../../../src/rules/half-the-fun';
import { hitDice } from '../../../src/rules/hit-dice';
import { redHack } from '../../../src/rules/red-hack';
import { faces, mean, navigator, playDay } from '../support/day';
import { forecastInputOf } from '../support/forecast-input';
import { runsFor, WITH_RANDOM_RULES } from '../support/rule-sets';
import { suggestRoles } from '../support/suggest-roles';

function chanceOf(label, scenario) {
  const [input, plan] = forecastInputOf(scenario);
  return roleOddsFor(input, plan)
    .previews(plan.roles)
    .find((each) => each.label === label)?.chance;
}

/** Plays the day with every combination of faces of these d20s. */
function shareOf(scenario, [die, ...others], passed) {
  if (!die) return Number(passed(playDay(scenario)));
  return mean(
    faces(20).map((face) =>
      shareOf({ ...scenario, dice: { ...scenario.dice, [die]: face } }, others, passed),
    ),
  );
}

describe('the chances are exact', () => {
  test.each([
    ['slow', 0.9, 0.4, 0.7, 0.9, 0.5, 0],
    ['normal', 0.7, 0.2, 0.5, 0.7, 1, 0],
    ['fast', 0.5, 0, 0, 0.5, 1, 0.5],
  ])('Half the Fun at a %s pace', (pace, ...exact) => {
    const day = { party: [navigator(), { role: 'forager', stats: { survival: 8 } }], orders: { pace } };
    const chances = [
      chanceOf('Navigate', day),
      chanceOf('Navigate', { ...day, land: { terrain: 'desert' } }),
      chanceOf('Forage', day),
      chanceOf('Forage', { ...day, settings: { generousForaging: true } }),
      chanceOf('Full distance', day),
      chanceOf('Extra distance', day),
    ];
    expect(chances).toEqual(exact.map((chance) => expect.closeTo(chance, 9)));
  });

  test('Half the Fun: a boat covers no distance in extreme weather', () => {
    const day = {
      land: { terrain: 'lake' },
      orders: { travel: 'boat', pace: 'fast' },
      dice: { weather: 20 },
    };
    expect([chanceOf('Full distance', day), chanceOf('Extra distance', day)]).toEqual([0, 0]);
  });

  test('Half the Fun, with a bard and a helper, equals playing every die', () => {
    const party = [
      navigator(4),
      navigator(1),
      { role: 'inspiration', stats: { bard: true, perform: 6, level: 7 } },
    ];
    const day = { party, land: { danger: 0 }, dice: { weather: 17 } };
    const played = shareOf(day, ['navigate/a', 'navigate/b', 'perform/c'], ({ journey }) => !journey.lost);
    expect(chanceOf('Navigate', day)).toBeCloseTo(played, 9);
  }, 60_000);

  test('Half the Fun, in weather that may exhaust the Scout', () => {
    const day = { party: [{ role: 'scout', stats: { stealth: 6, fortitude: 2 } }], dice: { weather: 20 } };
    const played = shareOf(day, ['sneak/a', 'weather/a'], ({ check }) => check('sneak/a').passed);
    expect(chanceOf('Cover the tracks', day)).toBeCloseTo(played, 9);
  });

  test('Red Hack, with a second try, equals playing every die', () => {
    const party = [
      { role: 'leader', stats: { wis: 9 } },
      { role: 'scouting', stats: { wis: 12 } },
      { role: 'foraging', stats: { wis: 12 } },
    ];
    const day = { ruleSet: redHack, party, land: { terrain: 'forest' as const } };
    expect(chanceOf('No encounter', day)).toBeCloseTo(
      shareOf(day, ['travel-0/a', 'scouting-0/b'], ({ turn }) => !turn.tally.encounters),
      9,
    );
    expect(chanceOf('Forage', day)).toBeCloseTo(
      shareOf(day, ['forage/c'], ({ turn }) => !!turn.tally.foraged),
      9,
    );
  });

  test.each([
    [1, [0.5, 0.0833, 0.0139, 0.0023, 0.0004]],
    [4, [0.9375, 0.7292, 0.434, 0.1968, 0.0716]],
    [6, [0.9844, 0.9062, 0.7305, 0.4932, 0.2758]],
  ])('HitDice with %i dice', (count, exact) => {
    const atLeast = [1, 2, 3, 4, 5].map((hits) =>
      oddsOfHits({ count, sides: 6, scoring: { hitsFrom: 4 } }, hits).at(-1),
    );
    expect(atLeast).toEqual(exact.map((chance) => expect.closeTo(chance, 3)));
  });

  test('HitDice, with a Guide, a Lookout and a Mountaineer', () => {
    const day = {
      ruleSet: hitDice,
      party: ['leader', 'guide', 'gatherer', 'lookout', 'mountaineer'].map((role) => ({ role })),
    };
    expect(chanceOf('Gather', day)).toBeCloseTo(0.5998, 3);
    // Hills are Difficulty 3, or 2 if the Mountaineer makes that.
    expect(chanceOf('Travel', day)).toBeCloseTo(
      0.434 * (1 - (1 - 0.7292) ** 2) + 0.566 * (1 - 0.566 ** 2),
      3,
    );
  });
});

test.each(WITH_RANDOM_RULES)(
  '$name: the suggested roles are worth as much as the best of every assignment',
  (ruleSet) => {
    const roles = [
      undefined,
      ...ruleSet.roles.filter(({ sets, id }) => !sets && !id.startsWith('wanderer')).map(({ id }) => id),
    ];
    const everyAssignment = ([id, ...others]) =>
      id
        ? everyAssignment(others).flatMap((rest) =>
            roles.map((role) => (role ? { ...rest, [id]: role } : rest)),
          )
        : [{}];
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const chance = seededChance(seed);
        const pick = (list) => list[chance(list.length) - 1];
        const valueFor = (field) =>
          field.type === 'switch'
            ? chance(3) === 1
            : field.type === 'number'
              ? chance(ruleSet === hitDice ? 7 : 16)
              : field.initial;
        const size = chance(ruleSet === hitDice ? 3 : 4);
        const party = Array.from({ length: size }, () => ({
          role: pick(roles),
          stats: Object.fromEntries(ruleSet.stats.map((field) => [field.id, valueFor(field)])),
        }));
        const land = {
          terrain: pick(['plains', 'forest', 'hills', 'swamp', 'desert']),
          danger: chance(5) - 1,
          paths: pick([{}, { road: [0, 3] }]),
        };
        const orders = { pace: pick(['slow', 'normal', 'fast']), travel: pick(['foot', 'mount']) };
        const [input, plan] = forecastInputOf({
          ruleSet,
          party,
          size,
          land,
          orders,
          journey: { supplies: { rations: chance(30) } },
        });
        const roleOdds = roleOddsFor(input, plan);
        const best = Math.max(
          ...everyAssignment(input.party.characters.map(({ id }) => id)).map((each) =>
            worthOf(roleOdds, each),
          ),
        );
        expect(worthOf(roleOdds, suggestRoles(roleOdds, input.party.characters, plan.roles))).toBeCloseTo(
          best,
          8,
        );
      }),
      { numRuns: runsFor(ruleSet, 20) },
    );
  },
  60_000,
);

describe.each([halfTheFun, redHack, hitDice])('$name, with a large party', (ruleSet) => {
  function crowd(size: number, seed: number) {
    const chance = seededChance(seed);
    const numbers = ruleSet.stats.filter(({ type }) => type === 'number');
    const [input, plan] = forecastInputOf({ ruleSet, party: [{ role: 'leader' }], size: 1 });
    const [first] = input.party.characters;
    input.party.characters = Array.from({ length: size }, (_, index) => ({
      ...first,
      id: index ? `extra-${index}` : first.id,
      stats: {
        ...first.stats,
        ...Object.fromEntries(numbers.map(({ id }) => [id, chance(ruleSet === hitDice ? 7 : 16)])),
      },
    }));
    return [roleOddsFor(input, plan), input.party.characters, plan.roles] as const;
  }

  test('no one change or swap would gain, and nobody changes for nothing', () => {
    fc.assert(
      fc.property(fc.integer({ min: 9, max: 14 }), fc.nat(), (size, seed) => {
        const [roleOdds, party, current] = crowd(size, seed);
        const best = suggestRoles(roleOdds, party, current);
        const gainOf = (changed) => {
          const roles = Object.entries({ ...best, ...changed }).filter(([, role]) => role);
          return worthOf(roleOdds, Object.fromEntries(roles)) - worthOf(roleOdds, best);
        };
        const canTake = (character, role) => !role || roleOdds.rolesFor(character).includes(role);
        expect(roleOdds.allows(best)).toBe(true);
        for (const one of party) {
          for (const role of [...roleOdds.rolesFor(one), undefined])
            expect(gainOf({ [one.id]: role })).toBeLessThan(1e-6);
          for (const other of party.filter(
            (each) => canTake(one, best[each.id]) && canTake(each, best[one.id]),
          ))
            expect(gainOf({ [one.id]: best[other.id], [other.id]: best[one.id] })).toBeLessThan(1e-6);
          if (best[one.id] !== current[one.id]) expect(gainOf({ [one.id]: current[one.id] })).toBeLessThan(0);
        }
      }),
      { numRuns: 4 },
    );
  }, 60_000);

  test('thirty are cast in a few thousand tries, with a pause after each and no answer until the end', () => {
    const progress = [];
    for (const read of searchRoles(...crowd(30, 1))) progress.push(read());
    expect(progress.length).toBeLessThan(5000);
    expect(progress.map(({ tried, roles }) => [tried, roles])).toEqual(
      progress.map((_, index) => [index, undefined]),
    );
  }, 60_000);
});

test('the best tracker does not navigate when only she can feed a hungry party', () => {
  const party = [{ stats: { survival: 14 } }, { stats: { survival: 10, navigationTools: true } }];
  const [input, plan] = forecastInputOf({ party, size: 2, journey: { supplies: { rations: 0 } } });
  const advise = (fixed?) =>
    suggestRoles(roleOddsFor(input, plan), input.party.characters, fixed ?? {}, fixed);
  expect(advise()).toEqual({ a: 'forager', b: 'navigator' });
  expect(advise({ a: 'navigator' })).toEqual({ a: 'navigator', b: 'forager' });
});

test('each travel action goes to whoever does it best, and one that nobody can take is left out', () => {
  const party = [{ role: 'leader' }, { stats: { wis: 16 } }, { stats: { dex: 17, wis: 14 } }];
  const ways = waysOf(...forecastInputOf({ ruleSet: redHack, party, size: 3 }));
  expect(ways.map(({ label, roles, current }) => [label, roles, current])).toEqual([
    ['No actions', { a: 'leader' }, true],
    ['Foraging', { a: 'leader', b: 'foraging' }, false],
    ['Extra Breaks', { a: 'leader', b: 'extra-breaks' }, false],
    ['Scouting', { a: 'leader', c: 'scouting' }, false],
  ]);
});

test('someone is kept navigating on a road, since roles carry over; off it, having nobody is pointed out', () => {
  const party = [{ stats: { survival: 8 } }, { stats: { survival: 8 } }, {}, {}];
  const [input, plan] = forecastInputOf({ party, land: { paths: { road: [0, 3] }, danger: 0 } });
  expect(Object.values(suggestRoles(roleOddsFor(input, plan), input.party.characters, {}))).toContain(
    'navigator',
  );
  const warnings = (land) =>
    roleOddsFor(...forecastInputOf({ party, land }))
      .previews({})
      .filter(({ warning }) => warning);
  expect([warnings({ paths: { road: [0, 3] } }).length, warnings({}).length]).toEqual([0, 1]);
});

test('HitDice: nobody is made a Guide along a road, where only the Leader rolls', () => {
  const hero = fc.record({
    role: fc.constantFrom('leader', 'guide', 'scout', 'lookout', 'porter'),
    stats: fc.record({
      travel: fc.nat(6),
      battle: fc.nat(3),
      perception: fc.nat(3),
      speed: fc.integer({ min: 2, max: 5 }),
    }),
  });
  fc.assert(
    fc.property(
      fc.array(hero, { minLength: 2, maxLength: 3 }),
      fc.nat(2),
      fc.boolean(),
      (party, danger, fed) => {
        const land = { paths: { road: [0, 3] }, danger };
        const [input, plan] = forecastInputOf({
          ruleSet: hitDice,
          party,
          size: party.length,
          land,
          orders: { fed },
        });
        const roles = suggestRoles(roleOddsFor(input, plan), input.party.characters, plan.roles);
        expect(
          Object.keys(roles).filter((id) => roles[id] === 'guide' && plan.roles[id] !== 'guide'),
        ).toEqual([]);
      },
    ),
    { numRuns: 15 },
  );
});

test.each([
  [[0, 3], ['a'], /^On this way only the Leader’s/],
  [[2, 5], ['a', 'b'], /^The party is leaving the road/],
])(
  'HitDice: going north from a road that runs by sides %j, the advice says whose Travel counts',
  (road, who, why) => {
    const party = [{ role: 'leader' }, { role: 'guide' }];
    const [input, plan] = forecastInputOf({ ruleSet: hitDice, party, size: 2, land: { paths: { road } } });
    expect(roleOddsFor(input, plan).previews(plan.roles)[0]).toMatchObject({
      who,
      why: expect.stringMatching(why),
    });
  },
);
