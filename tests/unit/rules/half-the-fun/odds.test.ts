import { describe, expect, test } from 'vitest';
import { faces, GUIDE, mean, navigator, playDay, uniformLands } from '../../support/day';
import { seededRandom } from '../../support/random';

const pairs = faces(4).flatMap((pace) => faces(4).map((reroll) => ({ pace, 'forced-march': reroll })));

describe('exact odds, over every face of the dice', () => {
  test.each([
    ['normal', false, false, [1, 2, 12, 24]],
    ['slow', false, false, [0.5, 1.5, 9, 21]],
    ['fast', false, false, [1.5, 2.5, 15, 27]],
    ['fast', true, false, [1.75, 2.75, 16.5, 28.5]],
    ['normal', false, true, [1.5, 2.5, 15, 27]],
    ['slow', false, true, [0.75, 1.75, 10.5, 22.5]],
    ['fast', false, true, [1.75, 2.75, 16.5, 28.5]],
    ['fast', true, true, [1.9375, 2.9375, 17.625, 29.625]],
  ])('mean distance: %s, inspired: %s, forced: %s', (pace, inspired, forced, expected) => {
    const party = [GUIDE, ...(inspired ? [{ role: 'inspiration' }] : [])];
    const miles = (distance, travel) =>
      mean(
        pairs.map(
          (dice) =>
            playDay({
              party,
              dice,
              settings: { distance },
              orders: { pace, travel },
              choices: { 'forced-march': forced },
            }).miles,
        ),
      );
    expect([
      miles('hexes', 'foot') / 12,
      miles('hexes', 'mount') / 12,
      miles('miles', 'foot'),
      miles('miles', 'mount'),
    ]).toEqual(expected);
  });

  test.each([
    ['lost at DC 15', 'navigate', {}, {}, false, [0.1, 0.3, 0.5]],
    ['lost at DC 25', 'navigate', { navigationDc: 25 }, {}, false, [0.6, 0.8, 1]],
    ['fed', 'forage', {}, {}, true, [0.7, 0.5, 0]],
    ['fed, generously', 'forage', {}, { generousForaging: true }, true, [0.9, 0.7, 0.5]],
  ])('Survival +8 is %s', (_, check, details, settings, outcome, expected) => {
    const party = [{ role: check === 'forage' ? 'forager' : 'navigator', stats: { survival: 8 } }];
    const share = (pace) =>
      mean(
        faces(20).map(
          (face) =>
            +(
              playDay({
                party,
                settings,
                land: { details },
                orders: { pace },
                dice: { [`${check}/a`]: face },
              }).check(`${check}/a`)?.passed === outcome
            ),
        ),
      );
    expect(['slow', 'normal', 'fast'].map(share)).toEqual(expected);
  });

  test.each([
    ['slow', 5 / 3],
    ['normal', 5 / 2],
  ])('mean days to explore DC 17 at a %s pace', (pace, days) => {
    const party = [{ role: 'watch', stats: { survival: 8, level: 8 } }];
    const found = faces(20).map(
      (face) =>
        +playDay({ party, orders: { activity: 'explore', pace }, dice: { 'explore/a': face } }).check(
          'explore/a',
        ).passed,
    );
    expect(1 / mean(found)).toBeCloseTo(days, 9);
  });

  test.each([
    [1, 53 / 216],
    [2, 17 / 27],
    [3, 9 / 8],
    [4, 46 / 27],
    [5, 505 / 216],
  ])('three dice at Danger %i, with a hidden camp', (danger, expected) => {
    const [party, lands] = [[GUIDE, { role: 'scout', stats: { stealth: 40 } }], uniformLands({ danger }, 2)];
    // Each die only triggers or does not, so two faces with their weights stand for all six.
    const sides = [
      [1, danger / 6],
      [6, 1 - danger / 6],
    ];
    let total = 0;
    for (const [a, pa] of sides)
      for (const [b, pb] of sides)
        for (const [c, pc] of sides)
          for (const [again, pr] of sides) {
            total +=
              pa *
              pb *
              pc *
              pr *
              playDay({ party, lands, dice: { 'encounter-dice': [a, b, c], 'hidden-camp': again } }).scenes
                .length;
          }
    expect(total).toBeCloseTo(expected, 9);
  });

  test.each([
    [1, 841 / 1296],
    [2, 124 / 81],
    [3, 41 / 16],
    [4, 298 / 81],
    [5, 6265 / 1296],
  ])('six dice at Danger %i', (danger, hidden) => {
    const lands = uniformLands({ danger }, 2);
    const meanWith = (party) => {
      let total = 0;
      for (let pattern = 0; pattern < 128; pattern++) {
        const thrown = faces(7).map((die) => (pattern & (1 << (die - 1)) ? 1 : 6));
        const weight = thrown.reduce(
          (product, face) => product * (face === 1 ? danger / 6 : 1 - danger / 6),
          1,
        );
        const dice = { 'encounter-dice': thrown.slice(0, 6), 'hidden-camp': thrown[6] };
        total += weight * playDay({ party, lands, dice, settings: { encounterDice: 6 } }).scenes.length;
      }
      return total;
    };
    expect(meanWith([GUIDE])).toBeCloseTo(danger, 9);
    expect(meanWith([GUIDE, { role: 'scout', stats: { stealth: 40 } }])).toBeCloseTo(hidden, 9);
  });

  test('a lost step goes the intended way 1 time in 6', () => {
    const ends = faces(6).map(
      (face) => playDay({ party: [navigator(-20)], dice: { 'stray/0': face } }).journey,
    );
    expect(new Set(ends.map(({ position }) => JSON.stringify(position))).size).toBe(6);
    expect(
      ends.filter(({ position, believed }) => position.q === believed.q && position.r === believed.r),
    ).toHaveLength(1);
  });
});

test('Con 12 makes 12 thirst checks on the second dry day, for about 28.35 damage', () => {
  const { chance } = seededRandom(7);
  const scenario = {
    size: 1,
    party: [{ stats: { constitution: 1 } }],
    lands: uniformLands({ danger: 0 }, 1),
    settings: { water: true },
    orders: { activity: 'stay' },
    chance,
    journey: { health: { a: { conditions: [], tracks: { daysDry: 1 } } } },
  };
  expect(playDay(scenario).events).toContainEqual(
    expect.objectContaining({ result: expect.stringMatching(/of 12 missed, at \+1 against DC 10 to 21/) }),
  );
  // The standard deviation is 7, so 1,500 days have an error of 0.18.
  expect(
    Math.abs(mean(faces(1500).map(() => playDay(scenario).journey.health.a.tracks.nonlethal ?? 0)) - 28.35),
  ).toBeLessThan(0.6);
});
