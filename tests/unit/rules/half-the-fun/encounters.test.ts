import { describe, expect, test } from 'vitest';
import { GUIDE, navigator, ORIGIN, playDay } from '../../support/day';

const WATCH = { role: 'watch', stats: { perception: 5 } };
const byDay = (entry, scenario = {}) =>
  playDay({
    party: [GUIDE, WATCH],
    entries: [entry].flat(),
    ...scenario,
    dice: { 'encounter-dice': [1, 6, 6], ...scenario.dice },
  });
const byNight = (entry, scenario = {}) =>
  byDay(entry, { ...scenario, dice: { 'encounter-dice': [6, 1, 6], ...scenario.dice } });
const effect = (kind, values = {}) => ({ effect: { kind, values } });

describe('a scene', () => {
  const pack = { text: '2d4+1 wolves, 1D6×10 feet apart.', foes: { stealth: 6, perception: 2 } };

  test('says how many, how far and who is surprised', () => {
    const day = byDay(pack, {
      dice: { 'text/0': [1, 2], 'text/1': 5, distance: [3, 4], stealth: 15, perception: 7 },
    });
    expect(day.scenes[0].text).toBe('Four wolves, 50 feet apart.');
    expect(['How many', 'How far', 'On watch'].map((label) => day.fact(label))).toEqual([
      '4',
      '70 ft',
      'B, Perception 20',
    ]);
    expect([day.fact('Party surprised'), day.fact('Foes surprised')]).toEqual([
      'Yes: their Stealth is 21',
      'Yes: their Perception of 9 misses 10',
    ]);
    expect(byDay(pack, { dice: { stealth: 14 } }).fact('Party surprised')).toMatch(/^No/);
  });

  test('leaves surprise to the GM without a Watch or the foes’ numbers', () => {
    expect(byDay(pack, { party: [GUIDE] }).fact('Party surprised')).toMatch(/^Your call/);
    expect(byDay({ foes: {} }).fact('Foes surprised')).toBe('Your call: their Perception against 10');
  });

  test('gives foes the worse of two rolls against a Scout, and −4 against a slow party', () => {
    const day = byDay(pack, {
      party: [GUIDE, { role: 'scout' }],
      orders: { pace: 'slow' },
      dice: { perception: [20, 9] },
    });
    expect(day.fact('Foes surprised')).toContain('Perception of 7 misses 19');
  });

  test('starts within 150 ft in bad weather', () => {
    expect(byDay(pack, { dice: { weather: 17 } }).fact('How far')).toBe('150 ft');
  });

  test('at night has one PC awake, in the dark, unasked, and the night’s text', () => {
    const day = byNight(
      { ...pack, night: { text: 'Eyes.' } },
      { orders: { pace: 'slow' }, dice: { awake: 2, watch: 10, 'watch/b': 1 } },
    );
    expect([day.scenes[0].text, day.fact('Awake')]).toEqual(['Eyes.', 'B, Perception 7']);
    expect(day.asked).toEqual(['navigate/a', 'watch/b']);
    expect(
      byNight({ ...pack, night: { text: 'Eyes.' } }, { choices: { 'evening or midnight': 'evening' } })
        .scenes[0].text,
    ).toContain('wolves');
  });

  test('follows a sub-table', () => {
    expect(byDay([{ table: 'ruins' }, { name: 'A shrine' }]).scenes[0]).toMatchObject({
      title: 'A shrine',
      draws: { length: 2 },
    });
  });
});

describe('endings', () => {
  test('Camp here ends the march', () => {
    expect(byDay({}, { endings: [{ ending: 'camp' }] }).journey.position).toEqual(ORIGIN);
  });

  test('Flee moves one hex, and no farther', () => {
    expect(byDay({}, { endings: [{ flee: 3 }] }).journey).toMatchObject({
      position: { q: 0, r: 1 },
      believed: { q: 0, r: 1 },
    });
  });

  test('Change orders keeps the dice, and foraging goes by the faster pace', () => {
    const day = byDay(
      {},
      {
        party: [GUIDE, { role: 'forager' }],
        newOrders: { pace: 'slow', travel: 'mount' },
        endings: [{ ending: 'orders' }],
      },
    );
    expect([day.miles, day.check('forage/b').total, day.asked]).toEqual([24, 11, ['navigate/a', 'forage/b']]);
  });

  test('Change orders can turn the day to exploring', () => {
    const day = byDay({}, { newOrders: { activity: 'explore' }, endings: [{ ending: 'orders' }] });
    expect([day.journey.position, day.check('explore/b').total]).toEqual([ORIGIN, 11]);
  });

  test('saves called for come back to the scene', () => {
    const day = byDay(
      {},
      { endings: [{ saves: { save: 'will', dc: 30, characters: ['b', 'c'] } }], dice: { 'will/b': 20 } },
    );
    expect([day.fact('B', 1), day.fact('C', 1), day.fact('A', 1)]).toEqual([
      'Will save 20 against DC 30: passed',
      'Will save 15 against DC 30: failed',
      undefined,
    ]);
  });
});

describe('effects', () => {
  test.each([
    ['fast', 12],
    ['normal', 0],
    ['slow', 0],
  ])('hard going at a %s pace', (pace, miles) => {
    expect(
      byDay(effect('slowGoing'), { orders: { pace }, dice: { pace: pace === 'normal' ? 2 : 4 } }).miles,
    ).toBe(miles);
  });

  test('a dismissed entry does nothing', () => {
    expect(byDay(effect('slowGoing'), { dice: { pace: 1 }, endings: [{ ending: 'dismiss' }] }).miles).toBe(
      12,
    );
  });

  test.each([
    [11, 10, true],
    [11, 11, false],
    [12, 10, false],
  ])('a mirage: Will %i, navigation die %i', (will, face, lost) => {
    const day = byDay(effect('mirage'), { party: [navigator(8)], dice: { will, 'navigate/a': face } });
    expect([day.journey.lost, day.asked]).toEqual([lost, ['navigate/a']]);
  });

  test('a disease is caught in secret, shows, worsens, and is thrown off', () => {
    const fever = effect('disease', { name: 'Blear', dc: 14, onset: '1d3', ability: 'Wis' });
    const caught = byDay(fever, { dice: { 'save/b': 13, 'onset/b/0': 1 } });
    expect(caught.asked.filter((id) => id.includes('/save/'))).toHaveLength(4);
    expect([caught.journey.health.b.conditions[0].secret, caught.conditions('a')]).toEqual([true, []]);
    const shows = caught.next();
    expect([shows.check('watch/b').total, shows.journey.health.b.conditions[0].secret]).toEqual([20, false]);
    const worse = shows.next({ dice: { 'Blear/b': 2 } }).next();
    expect([worse.check('watch/b').total, worse.conditions('b')]).toEqual([18, ['Blear']]);
    expect(worse.next().conditions('b')).toEqual([]);
  });

  test('a trap is spotted, or calls for saves', () => {
    expect(byDay(effect('trap', { spot: 20 })).fact('Effect')).toContain('B spots it');
    const sprung = byDay(effect('trap', { spot: 21, dc: 16 }));
    expect([sprung.scenes[1].text, sprung.fact('A', 1)]).toEqual([
      'It deals 12 damage.',
      'Reflex save 15 against DC 16: failed',
    ]);
  });

  test('a lair is tracked only if the party tries', () => {
    const hounds = effect('lair', { holds: '1d4 bones.' });
    expect(byDay(hounds).scenes).toHaveLength(1);
    expect(byDay(hounds, { choices: { lair: true } }).scenes[1].text).toBe('4 bones.');
  });

  test('guides put a lost party right and show it the land', () => {
    const day = byDay(effect('guides'), { party: [] });
    expect([day.journey.lost, day.journey.position, day.chart.known['0,2'].terrain]).toEqual([
      false,
      { q: 0, r: -1 },
      'hills',
    ]);
  });

  test('plants are counted by the dice in their text', () => {
    expect(byDay({ text: '2d6 plums', ...effect('provisions') }).journey.supplies.rations).toBe(28);
  });

  test('a stalker that is only driven off comes back', () => {
    const again = { entries: [], dice: { 'encounter-dice': [1, 1, 1] } };
    const day = byDay({ name: 'Kite', ...effect('stalker', { joins: 'It stoops.' }) }).next({
      ...again,
      choices: { 'travel day/stalker': true },
    });
    expect([0, 1, 2].map((scene) => !!day.fact('Joining in', scene))).toEqual([true, true, false]);
  });

  test('a stalker joins the next encounter that is played, and only that', () => {
    const again = { entries: [], dice: { 'encounter-dice': [1, 1, 1] }, endings: [{ ending: 'dismiss' }] };
    const day = byDay({ name: 'Kite', ...effect('stalker', { joins: 'It stoops.' }) })
      .next()
      .next(again);
    expect([0, 1, 2].map((scene) => day.fact('Joining in', scene))).toEqual([
      'Kite. It stoops.',
      'Kite. It stoops.',
      undefined,
    ]);
  });
});
