import { describe, expect, test } from 'vitest';
import { editNumber, editTerrainNumber, resetTerrainNumbers } from '../../../src/campaign/moves/numbers';
import { setOut } from '../../../src/campaign/moves/play';
import { editRegion, removeTerrain } from '../../../src/campaign/moves/regions';
import { WorldHistory } from '../../../src/campaign/moves/world-history';
import { migrate } from '../../../src/campaign/record/migrate';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { amended } from '../../../src/campaign/record/record';
import { partyForecastInput, trueForecastInput } from '../../../src/campaign/view/forecast-inputs';
import { project } from '../../../src/campaign/view/projection';
import type { SampleRules } from '../../../src/content/rule-set-names';
import { sampleJourney } from '../../../src/content/sample';
import { lookUp } from '../../../src/engine/runner/lookup';
import { playThrough, turnFrom } from '../../../src/engine/runner/run';
import { worldOf } from '../../../src/forecast/guess';
import { stepCostsIn } from '../../../src/forecast/step-cost';
import { keyToHex } from '../../../src/hex/hex';
import { ruleSetNamed } from '../../../src/rules';
import { ORIGIN, uniformLands } from '../support/day';
import { figuresFor, northward } from '../support/forecast-input';
import { calmRandom } from '../support/random';
import { OWNER, Solo } from '../support/table';

const RULES = ['half-the-fun', 'red-hack', 'hit-dice'] as const;
const ASH = { id: 'ash', name: 'Ash waste', base: 'plains', colour: '#8a8a8e', glyph: 'volcano' };
const IN_ASH = { own: 'ash', ownName: 'ash waste' };

/** Plains, of which those at least `from` hexes north are changed. */
function start(rules: SampleRules, change: object, { from = -99, region = {}, d20 = 0, values = {} } = {}) {
  const [sample, calm] = [sampleJourney(rules), calmRandom()];
  const random = { ...calm, chance: (sides: number) => ({ 20: d20, 100: 100 })[sides] || calm.chance(sides) };
  const lands = uniformLands({ terrain: 'plains', danger: 0 }, 9);
  for (const [key, land] of Object.entries(lands)) if (-keyToHex(key).r >= from) Object.assign(land, change);
  const regions = [{ id: 'north', name: 'The North', ...region }];
  const world = { ...sample.world, lands, tables: [], terrains: [ASH], regions };
  const scenario = { ...sample, lore: [], world, orders: { course: { heading: 0 }, values } };
  return new Solo(random, newCampaign(scenario, OWNER, random));
}
const phoneInput = ({ game }: Solo) => partyForecastInput(project(game), game.record.party.members);
const planOf = ({ game }: Solo) => ({
  orders: game.record.party.orders,
  roles: Object.fromEntries(game.record.party.members.map(({ id, role }) => [id, role])),
});

describe('a region’s climate', () => {
  const inNorth = (rules: SampleRules, region: object, more = {}) =>
    start(rules, { region: 'north' }, { region, d20: 14, ...more });
  const weatherOf = (solo: Solo) => solo.game.run.turn.journey.memory.secret.weather;

  test.each([
    [undefined, 14, 'normal'],
    ['temperate', 16, 'normal'],
    ['cold', 14, 'difficult'],
    ['hot', 14, 'normal'],
    ['hot', 19, 'extreme'],
  ])('Half the Fun: %s on a %i is %s, and a phone reckons so too', (climate, d20, weather) => {
    for (const known of [true, undefined]) {
      const solo = inNorth('half-the-fun', { climate, known }, { d20 });
      const [input, ruleSet] = [phoneInput(solo), ruleSetNamed('half-the-fun')];
      const turn = turnFrom(ruleSet, structuredClone(input));
      playThrough(ruleSet.roleOdds(turn), (request) => {
        if (request.kind === 'orders') return planOf(solo);
        if (request.kind === 'dice') return input.dawn[request.id];
        return lookUp({ world: worldOf(input), chart: input.chart }, request);
      });
      expect([weatherOf(solo), turn.journey.memory.secret.weather]).toEqual([weather, weather]);
      expect(input.climate).toBe((known && climate) ?? null);
    }
  });

  test.each([
    [undefined, 'wind'],
    ['cold', 'snow'],
    ['hot', 'heat'],
  ])('Red Hack: bad weather in a %s spring', (climate, kind) => {
    const solo = inNorth('red-hack', { climate }, { d20: 12 }).finishDay();
    expect(solo.game.record.turn.start.memory.public.weatherKind).toBe(kind);
  });

  test('follows an edit in the morning, and is fixed once the party has set out', () => {
    const become = (climate) => editRegion('north', (region) => ({ ...region, climate }));
    const solo = inNorth('half-the-fun', {}).play(become('cold'));
    expect(weatherOf(solo)).toBe('difficult');
    expect(weatherOf(solo.play(setOut, become('hot')))).toBe('difficult');
    expect(weatherOf(solo.finishDay())).toBe('normal');
  });

  test.each(RULES)('%s: tells a lost party nothing of where it is', (rules) => {
    const views = ['cold', 'hot'].map((climate) => {
      const solo = inNorth(rules, { climate, known: true }, { from: 3 });
      const lost = { ...solo.game.record.turn.start, lost: true, position: { q: 0, r: -5 } };
      solo.play(({ record }) => amended(record, { turn: { start: lost } }));
      return [project(solo.game), project(solo.finishDay().game).journal];
    });
    expect(views[0]).toEqual(views[1]);
  });

  test('slows the GM’s forecast of a boat that is bound for it, and not a phone’s', () => {
    const [mild, cold] = ['temperate', 'cold'].map((climate) => {
      const solo = start(
        'half-the-fun',
        { paths: { river: [0, 3] } },
        { region: { climate }, values: { travel: 'boat' } },
      );
      for (let r = -2; r > -9; r--) solo.game.record.world.lands[`0,${r}`].region = 'north';
      const extreme = ruleSetNamed('half-the-fun').numbers.weather.columns[1];
      solo.play(editNumber('weather', 'cold', extreme, 13));
      const plan = { ...planOf(solo), orders: { ...planOf(solo).orders, course: northward(8) } };
      return {
        days: figuresFor(trueForecastInput(solo.game), plan, 100).days.value,
        phone: phoneInput(solo),
      };
    });
    expect(cold.days).toBeGreaterThan(mild.days + 1);
    expect(cold.phone).toEqual(mild.phone);
  });
});

describe.each([
  ['half-the-fun', 'navigation', 35, 'DC 35'],
  ['red-hack', 'traversal', 19, 'Traversal 19'],
  ['hit-dice', 'cost', 20, 'Cost 20'],
] as const)('%s: an own terrain', (rules, id, value, shown) => {
  const ruleSet = ruleSetNamed(rules);
  const column = ruleSet.numbers.terrain.columns.find((each) => each.id === id);
  const harden = editTerrainNumber('ash', column, value);
  const described = ({ game }: Solo) =>
    JSON.stringify(ruleSet.describeLand(game.record.world.lands['0,0'], game.run.turn));

  test('plays and is forecast as its base would be with the same numbers', () => {
    const [own, base, plain] = [
      start(rules, IN_ASH, { d20: 8 }),
      start(rules, {}, { d20: 8 }),
      start(rules, {}, { d20: 8 }),
    ];
    expect(described(own)).toBe(described(plain));
    own.play(harden);
    base.play(editNumber('terrain', 'plains', column, value));
    expect(described(own)).toContain(shown);
    const [days, daysAsBase, plainDays] = [own, base, plain].map((solo) => {
      const input = trueForecastInput(solo.game);
      return stepCostsIn(input, input.world, planOf(solo))(ORIGIN, 0).days;
    });
    expect(days).toBe(daysAsBase);
    expect(days).toBeGreaterThan(plainDays);
    const [after, asBase, usual] = [own, base, plain].map(
      (solo) => solo.finishDay().finishDay().game.record.turn.start,
    );
    expect(after).toEqual(asBase);
    expect(after).not.toEqual(usual);
  });

  test('keeps its numbers in storage, loses them when removed or reset, and has them back on Undo', () => {
    const [solo, history] = [start(rules, IN_ASH).play(harden), new WorldHistory()];
    expect(migrate(JSON.parse(JSON.stringify(solo.game.record)))).toEqual(solo.game.record);
    for (const move of [removeTerrain('ash'), resetTerrainNumbers]) {
      expect(solo.play(history.record('Edit', move)).game.run.turn.numbers.terrain.ash).toBeUndefined();
      expect(described(solo.play(history.undo))).toContain(shown);
    }
    expect(() => editTerrainNumber('ash', column, 99)(solo.game, solo.random)).toThrow(
      'must be a whole number',
    );
  });

  test('is not on the phones until it is drawn, and then with no number of a secret table', () => {
    const [far, plain] = [start(rules, IN_ASH, { from: 6 }).play(harden), start(rules, {})];
    expect(project(far.game)).toEqual(project(plain.game));
    expect(project(far.play(setOut).game)).toEqual(project(plain.play(setOut).game));
    const near = start(rules, IN_ASH).play(harden);
    const { numbers, legend } = project(near.game).table;
    expect(legend.terrains).toEqual([ASH]);
    expect(numbers).toEqual(ruleSet.numbers.terrain.secret ? {} : { terrain: { ash: { [id]: value } } });
    expect(worldOf(phoneInput(near)).lands['0,0'].own).toBe('ash');
    for (const [, text] of Object.values(ruleSet.reference))
      if (typeof text !== 'string') expect(text(near.game.run.turn)).not.toContain('undefined');
  });
});
