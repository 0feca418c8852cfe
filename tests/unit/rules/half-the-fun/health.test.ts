import { describe, expect, test } from 'vitest';
import { linesOf } from '../../../../src/campaign/view/stories';
import { addSightings, BLANK_CHART } from '../../../../src/world/chart';
import { GUIDE, navigator, ORIGIN, playDay, uniformLands } from '../../support/day';

const TOWN = {
  id: 'town',
  name: 'Town',
  kind: 'town',
  tier: 'landmark',
  notes: '',
  description: '',
} as const;
const having = (id, conditions, tracks = {}) => ({ health: { [id]: { conditions, tracks } } });
const fever = (step) => ({
  id: 'diseased/Fever',
  kind: 'diseased',
  name: 'Fever',
  days: null,
  state: { dc: 17, ability: 'Con', showsOn: 0, step },
});
const DOWN = { id: 'down', kind: 'down', name: 'Down', days: null };
const stepOf = ({ journey }) =>
  journey.health.b.conditions.find(({ kind }) => kind === 'diseased')?.state.step;
const save = (face) => ({ dice: { 'Fever/b': face } });
const ill = (step, scenario = {}) =>
  playDay({ party: [GUIDE, { stats: { fortitude: 2 } }], journey: having('b', [fever(step)]), ...scenario });

describe('p47: a disease', () => {
  test('PV20: a pass is a step better, a miss a step worse', () => {
    const first = ill(2, save(15));
    const second = first.next(save(3));
    const third = second.next({ ...save(13), orders: { activity: 'stay' } });
    const fourth = third.next(save(20));
    expect([first, second, third, fourth].map(stepOf)).toEqual([1, 2, 1, undefined]);
  });

  test('that the GM gives by hand runs its course from step 1, at the DC in the table', () => {
    const journey = having('b', [{ id: 'diseased', kind: 'diseased', name: 'Disease', days: null }]);
    const night = (face, more = {}) => ill(0, { journey, dice: { 'diseased/b': face }, ...more });
    const harder = { numbers: { targets: { byHand: { amount: 20 } } } };
    expect([night(11), night(11).next({ dice: { 'diseased/b': 12 } })].map(stepOf)).toEqual([2, 1]);
    expect([night(12).conditions('b'), stepOf(night(12, harder))]).toEqual([[], 2]);
  });

  test('is not said to worsen once it is at its last step', () => {
    expect(ill(5, save(2)).notes).toContain('B is still ill with Fever');
  });

  test('is helped by a blessing', () => {
    const party = [
      GUIDE,
      { stats: { fortitude: 2 } },
      { role: 'chaplain', stats: { divineCaster: true, religion: 0 } },
    ];
    const after = (face) => stepOf(ill(2, { party, dice: { 'Fever/b': 13, 'bless/c': face } }));
    expect([after(16), after(15)]).toEqual([1, 3]);
  });

  test('can be cured in a town, and nowhere else', () => {
    const cured = { ...save(2), choices: { 'Fever/b': true } };
    const land = { sites: [TOWN] };
    expect([ill(3, { ...cured, land }), ill(3, { ...save(2), land }), ill(3, cured)].map(stepOf)).toEqual([
      undefined,
      4,
      4,
    ]);
  });

  test('can threaten just one traveller', () => {
    const day = playDay({
      party: [GUIDE],
      entries: [{ effect: { kind: 'disease', values: { exposes: 'one' } } }],
      dice: { 'encounter-dice': [1, 6, 6], exposed: 3, 'save/c': 2 },
    });
    expect([day.asked.filter((id) => id.includes('/save/')).length, day.conditions('c')]).toEqual([
      1,
      ['Fever'],
    ]);
  });
});

describe('p50: down and dead', () => {
  test('the last step of a disease asks the GM, and a step better gets them up', () => {
    const fallen = ill(4, save(2));
    expect([fallen.scenes[0].title, fallen.conditions('b')]).toEqual([
      'B is at death’s door',
      ['Fever', 'Down'],
    ]);
    const carried = fallen.next(save(20));
    expect([carried.miles, carried.conditions('b')]).toEqual([6, ['Fever']]);
    expect(carried.notes).toContain('Carrying B');
  });

  test('the dead neither eat nor save', () => {
    const next = ill(4, { ...save(2), endings: [{ ending: 'dead' }] }).next();
    expect([next.journey.supplies.rations, next.asked]).toEqual([13, ['navigate/a']]);
  });

  test.each([
    [9, ['Starving', 'Down']],
    [10, ['Starving']],
    [null, ['Starving']],
  ])('10 nonlethal damage with %s hit points', (hitPoints, conditions) => {
    const day = playDay({
      party: [navigator(40, { hitPoints })],
      journey: { supplies: {}, ...having('a', [], { daysUnfed: 3, nonlethal: 4 }) },
      dice: { 'hunger/a': 1 },
    });
    expect(day.conditions('a')).toEqual(conditions);
    expect(day.next({ orders: { fed: true } }).conditions('a')).toEqual([]);
  });

  test('one whom the GM put down holds no role, keeps no watch, does not cook, and stays down', () => {
    const day = playDay({
      party: [
        { role: 'watch', stats: { trainedCook: true } },
        GUIDE,
        { role: 'forager', stats: { survival: 20 } },
      ],
      journey: having('a', [DOWN]),
      dice: { 'encounter-dice': [6, 1, 6], awake: 1 },
    });
    expect([day.check('watch/a'), day.fact('Awake')[0], day.conditions('a')]).toEqual([
      undefined,
      'B',
      ['Down'],
    ]);
    expect(day.offered).not.toContain('recipe');
  });

  test('a night in which everybody dies still ends', () => {
    const day = playDay({
      size: 1,
      party: [navigator(40, { hitPoints: 1 })],
      settings: { water: true },
      journey: { supplies: {}, ...having('a', [], { daysUnfed: 3, daysDry: 3 }) },
      dice: { 'hunger/a': 1, 'encounter-dice': [6, 1, 1] },
      endings: [{ ending: 'dead' }],
    });
    expect([day.journey.day, day.conditions('a')]).toEqual([2, ['Starving', 'Dead']]);
  });
});

describe('cooking', () => {
  const party = [GUIDE, { role: 'forager', stats: { survival: 20, trainedCook: true, perception: 40 } }];

  test('p32: after a spoiled meal whoever is awake notices nothing', () => {
    const night = (face) =>
      playDay({
        party,
        choices: { recipe: 'stew' },
        entries: [{ foes: { stealth: 0 } }],
        dice: { 'cook/b': face, 'encounter-dice': [6, 1, 6], awake: 2 },
      });
    expect([night(12).fact('Awake'), night(12).fact('Party surprised')]).toEqual([
      'B, too nauseated to notice anything',
      'Yes',
    ]);
    expect(night(13).fact('Party surprised')).toMatch(/^No/);
  });

  test('p33: the GM’s own recipe', () => {
    const numbers = { recipes: { pie: { name: 'Eel pie', dc: 12, benefit: 'level', text: 'Swim +2' } } };
    const day = playDay({ party, numbers, choices: { recipe: 'pie' }, dice: { 'cook/b': 12 } });
    expect(day.check('cook/b')).toMatchObject({ dc: 12, passed: true });
    expect(day.journey.health.a).toMatchObject({ tracks: { tempHp: 4 }, conditions: [{ note: 'Swim +2' }] });
  });

  test('p48: a lost party that expects farmland cooks no forage, wherever it is', () => {
    const told = (truly) => {
      const lands = uniformLands({ terrain: 'farmland', danger: 0 });
      lands['0,3'].terrain = truly;
      return playDay({
        party: party.slice(1),
        lands,
        chart: addSightings(BLANK_CHART, lands, [{ lesson: 'seen', hex: ORIGIN, radius: 1 }]),
        journey: { position: { q: 0, r: 3 }, lost: true },
        orders: { activity: 'stay' },
        choices: { recipe: 'plain' },
      }).events.flatMap((event) => linesOf(event, {}));
    };
    expect(told('forest')).toEqual(told('farmland'));
  });
});
