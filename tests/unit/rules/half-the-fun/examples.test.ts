import { describe, expect, test } from 'vitest';
import { bardBonus } from '../../../../src/rules/half-the-fun/duties';
import { averagePartyLevel } from '../../../../src/rules/half-the-fun/terrain';
import { GUIDE, navigator, ORIGIN, playDay } from '../../support/day';

const partyOf = (levels) => ({
  modifiers: [],
  characters: levels.map((level) => ({ kind: 'pc', presence: 'present', stats: { level } })),
});

describe('the worked examples', () => {
  const sixDice = {
    land: { danger: 3 },
    settings: { encounterDice: 6 },
    dice: { 'encounter-dice': [5, 2, 3, 4, 1, 6] },
  };

  test('PV1: the dice name the periods', () => {
    expect(playDay({ ...sixDice, party: [GUIDE] }).scenes.map(({ when }) => when)).toEqual([
      'Afternoon',
      'Evening',
      'Midnight',
    ]);
  });

  test.each([
    [4, ['Afternoon', 'Evening']],
    [3, ['Afternoon', 'Evening', 'Midnight']],
  ])('PV2: a hidden camp rerolls %i', (reroll, periods) => {
    const party = [GUIDE, { role: 'scout', stats: { stealth: 10 } }];
    const day = playDay({ ...sixDice, party, dice: { ...sixDice.dice, 'hidden-camp': reroll } });
    expect(day.scenes.map(({ when }) => when)).toEqual(periods);
  });

  test('PV3: exploration DCs', () => {
    const dcs = [1, 2, 3, 4, 5].map(
      (danger) => playDay({ party: [{ role: 'scout' }], land: { danger } }).check('sneak/a').dc,
    );
    expect(dcs).toEqual([11, 16, 21, 26, 31]);
  });

  test('PV4: average party level', () => {
    expect(
      [
        [3, 4, 4],
        [3, 3, 4, 4],
        [5, 5, 5, 5, 5, 5],
      ].map((levels) => averagePartyLevel(partyOf(levels))),
    ).toEqual([3, 4, 6]);
  });

  test('PV5: weather', () => {
    const weathers = [16, 17, 19, 20].map(
      (weather) => playDay({ party: [GUIDE], dice: { weather } }).journey.memory.secret.weather,
    );
    expect(weathers).toEqual(['normal', 'difficult', 'difficult', 'extreme']);
  });

  test.each([
    ['slow', false, [0, 0, 1, 1]],
    ['fast', false, [1, 1, 2, 2]],
    ['fast', true, [1, 2, 2, 2]],
  ])('PV6: %s pace, inspired: %s', (pace, inspired, hexes) => {
    const party = [GUIDE, ...(inspired ? [{ role: 'inspiration' }] : [])];
    const covered = (travel) =>
      [1, 2, 3, 4].map(
        (face) => 0 - playDay({ party, orders: { pace, travel }, dice: { pace: face } }).journey.position.r,
      );
    expect(covered('foot')).toEqual(hexes);
    expect(covered('mount')).toEqual(hexes.map((count) => count + 1));
  });

  // Levels 7, 3, 3 and 3 keep the APL at 4.
  const bardDay = (dice) =>
    playDay({
      orders: { pace: 'fast' },
      party: [
        navigator(8, { navigationTools: true, level: 3 }),
        { role: 'inspiration', stats: { level: 7, bard: true, diplomacy: 9, perform: 10 } },
        { role: 'forager', stats: { level: 3, survival: 20 } },
        { stats: { level: 3 } },
      ],
      dice: { weather: 17, 'rally/b': 6, 'perform/b': 5, 'encounter-dice': [2, 5, 6], pace: 2, ...dice },
    });

  test('PV7: a whole fast day', () => {
    const day = bardDay({ 'navigate/a': 8 });
    for (const id of ['rally/b', 'perform/b', 'navigate/a'])
      expect(day.check(id)).toMatchObject({ total: 15, passed: true });
    expect(day.check('navigate/a').modifiers.map(({ amount }) => amount)).toEqual([8, 4, -4, -4, 3]);
    expect(day.scenes.map(({ when }) => when)).toEqual(['Afternoon']);
    expect(day.journey).toMatchObject({ position: { q: 0, r: -2 }, lost: false, supplies: { rations: 16 } });
    expect(day.check('forage/c')).toBeUndefined();
  });

  test('PV8: the same day, lost', () => {
    const day = bardDay({ 'navigate/a': 7, 'stray/0': 1, 'stray/1': 4 });
    expect(day.check('navigate/a')).toMatchObject({ total: 14, passed: false, shows: 'nothing' });
    expect(day.journey).toMatchObject({ position: ORIGIN, believed: { q: 0, r: -2 }, lost: true });
  });

  test.each([
    [false, 'slow', 17, true],
    [false, 'normal', 13, false],
    [false, 'fast', undefined, false],
    [true, 'slow', 21, true],
    [true, 'normal', 17, true],
    [true, 'fast', 13, false],
  ])('PV9: foraging, generous: %s, at a %s pace', (generousForaging, pace, total, fed) => {
    const party = [GUIDE, { role: 'forager', stats: { survival: 6 } }];
    const day = playDay({
      party,
      settings: { generousForaging },
      orders: { pace },
      dice: { 'forage/b': 11 },
    });
    expect(day.check('forage/b')?.total).toBe(total);
    expect(day.journey.supplies.rations).toBe(fed ? 20 : 16);
  });

  test.each([
    [15, 16, true],
    [14, 15, undefined],
  ])('PV10: exploring with a %i', (face, total, explored) => {
    const party = [{ role: 'watch', stats: { survival: 4, perception: 10 } }];
    const day = playDay({ party, orders: { activity: 'explore' }, dice: { 'explore/a': face } });
    expect(day.check('explore/a').total).toBe(total);
    expect(day.check('explore/a').modifiers.map(({ amount }) => amount)).toEqual([10, -5, -4]);
    expect(day.chart.known['0,0'].explored).toBe(explored);
  });

  test('PV11: naturals do not decide skill checks', () => {
    const passes = (survival, face, navigationDc) =>
      playDay({
        party: [navigator(survival)],
        land: { details: { navigationDc } },
        dice: { 'navigate/a': face },
      }).check('navigate/a').passed;
    expect([passes(15, 1, 16), passes(2, 20, 25)]).toEqual([true, false]);
  });

  test('PV12: extreme weather', () => {
    const party = [{ stats: { fortitude: 12 } }, { stats: { fortitude: 2 } }, GUIDE];
    const { notes } = playDay({
      party,
      dice: { weather: 20, 'weather/a': 1, 'weather/b': 8, 'weather/c': 9, 'weather/d': 9 },
    });
    expect(notes).toContain('leaves A exhausted');
    expect(notes).toContain('leaves B fatigued');
  });

  test('PV13: a forced march', () => {
    const day = playDay({
      party: [{ stats: { constitution: 2 } }, { stats: { constitution: 2 } }, GUIDE],
      orders: { pace: 'fast' },
      choices: { 'forced-march': true },
      dice: { pace: 1, 'forced-march': 4, 'march/a': 13, 'march/b': 14 },
    });
    expect(day.journey.position.r).toBe(-2);
    expect([day.conditions('a'), day.conditions('b')]).toEqual([['Fatigued'], []]);
  });

  test.each([
    [18, 'came out well', 4],
    [13, 'filling, and no more', undefined],
    [12, 'everyone is nauseated', undefined],
  ])('PV14: a DC 18 recipe with a total of %i', (total, told, tempHp) => {
    const party = [GUIDE, { role: 'forager', stats: { survival: 10, trainedCook: true } }];
    const day = playDay({ party, choices: { recipe: 'stew' }, dice: { 'cook/b': total } });
    expect(day.notes).toContain(told);
    expect(day.journey.health.a.tracks.tempHp).toBe(tempHp);
  });

  test.each([
    [16, '10 HP and 2 to each damaged ability for A'],
    [15, '5 HP and 1 to each damaged ability for A'],
  ])('PV15: a Chaplain’s total of %i', (total, told) => {
    const party = [
      { stats: { level: 5 } },
      { role: 'chaplain', stats: { divineCaster: true, religion: 0 } },
      GUIDE,
    ];
    expect(playDay({ party, dice: { 'bless/b': total } }).notes).toContain(told);
  });

  test('PV16: the bard’s bonus', () => {
    expect([1, 3, 6, 7, 11, 15, 19].map(bardBonus)).toEqual([2, 2, 2, 3, 4, 5, 6]);
  });

  test.each([
    ['fast', 'foot', 3, 18],
    ['fast', 'foot', 2, 12],
    ['slow', 'foot', 1, 6],
    ['slow', 'mount', 2, 18],
  ])('PV17: miles at a %s pace by %s with a %i', (pace, travel, face, miles) => {
    expect(
      playDay({
        party: [GUIDE],
        settings: { distance: 'miles' },
        orders: { pace, travel },
        dice: { pace: face },
      }).miles,
    ).toBe(miles);
  });

  test('PV18: hunger', () => {
    const first = playDay({ party: [navigator(40, { constitution: 1 })], journey: { supplies: {} } });
    const third = first.next().next();
    expect(third.check('hunger/a')).toBeUndefined();
    const fourth = third.next({ dice: { 'hunger/a': 9 } });
    expect(fourth.check('hunger/a')).toMatchObject({ dc: 10, passed: true });
    const fifth = fourth.next({ dice: { 'hunger/a': 9, 'hunger/harm/a': 4 } });
    expect(fifth.check('hunger/a')).toMatchObject({ dc: 11, passed: false });
    expect(fifth.journey.health.a.tracks.nonlethal).toBe(4);
    expect(fifth.notes).toContain('A takes 4 nonlethal damage from hunger, and is fatigued');
  });
});
