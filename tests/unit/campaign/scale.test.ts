import { describe, expect, test } from 'vitest';
import { setOut } from '../../../src/campaign/moves/play';
import { changeScale } from '../../../src/campaign/moves/scale';
import { migrate } from '../../../src/campaign/record/migrate';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { partyForecastInput, trueForecastInput } from '../../../src/campaign/view/forecast-inputs';
import { project } from '../../../src/campaign/view/projection';
import type { SampleRules } from '../../../src/content/rule-set-names';
import { sampleJourney } from '../../../src/content/sample';
import { seededChance } from '../../../src/dice/seeded';
import { edited } from '../../../src/engine/state/edits';
import { simulate } from '../../../src/forecast/simulate';
import { parseSetup } from '../../../src/formats/setup';
import { bearing, distance } from '../../../src/hex/hex';
import { distanceName, type Scale, scaleToMiles } from '../../../src/hex/scale';
import { ruleSetNamed } from '../../../src/rules';
import { ORIGIN, uniformLands } from '../support/day';
import { figuresFor, northward } from '../support/forecast-input';
import { calmRandom } from '../support/random';
import { OWNER, Solo } from '../support/table';

const miles = (size: number): Scale => ({ size, unit: 'miles' });
const TEN_KM: Scale = { size: 10, unit: 'km' };
const ROAD = { terrain: 'plains', danger: 0, paths: { road: [0, 3] } };

function start(scale?: Scale, { rules = 'half-the-fun' as SampleRules, land = ROAD, values = {} } = {}) {
  const [sample, random] = [sampleJourney(rules), calmRandom()];
  const scenario = {
    ...sample,
    scale,
    lore: [],
    world: { ...sample.world, lands: uniformLands(land, 30), tables: [] },
    orders: { course: { heading: 0 }, values },
  };
  return new Solo(random, newCampaign(scenario, OWNER, random));
}
const journeyOf = (solo: Solo) => solo.game.record.turn.start;
const north = (solo: Solo) => -journeyOf(solo).position.r + 0;
const told = (solo: Solo) => JSON.stringify(project(solo.game).journal.at(-1));

describe.each([
  ['half-the-fun', 'navigator', { pace: 'fast' }, 2000],
  ['half-the-fun', 'navigator', { pace: 'slow', travel: 'mount' }, 2000],
  ['hit-dice', 'leader', {}, 600],
])('%s, led by a %s, with %o', (rules, role, orders, days) => {
  const setup = { rules, orders, land: { terrain: 'plains', danger: 2 }, party: [{ role }] };
  const perDay = (scale?: Scale) =>
    simulate(parseSetup(JSON.stringify({ ...setup, scale })), days, seededChance(7)).perDay;
  const usual = perDay();

  test.each([miles(3), miles(6), miles(12), miles(24), TEN_KM])('a day is the same at %o', (scale) => {
    const scaled = perDay(scale);
    expect(Math.abs(scaled.miles / usual.miles - 1)).toBeLessThan(0.04);
    expect(Math.abs(scaled.encounters - usual.encounters)).toBeLessThan(0.08);
    expect(Math.abs(scaled.lost - usual.lost)).toBeLessThan(0.08);
  });
});

test.each([
  [undefined, 4],
  [miles(3), 16],
  [miles(6), 8],
  [miles(24), 2],
  [TEN_KM, 7],
])('Half the Fun: four days on foot at %o cross %i hexes, on the same food', (scale, hexes) => {
  const [solo, usual] = [start(scale), start()];
  for (let day = 0; day < 4; day++) for (const each of [solo, usual]) each.finishDay();
  expect(north(solo)).toBe(hexes);
  expect(journeyOf(solo).supplies).toEqual(journeyOf(usual).supplies);
});

test('HitDice: the party truly covers the same ground in five days', () => {
  function covered(scale?: Scale) {
    const solo = start(scale, { rules: 'hit-dice' });
    while (journeyOf(solo).day <= 5) solo.finishDay();
    const { within, supplies } = journeyOf(solo);
    expect(String(supplies.progress)).toMatch(/^\d+(\.\d\d?)?$/);
    return (north(solo) - within.r / 4) * solo.game.run.turn.hexMiles;
  }
  const usual = covered();
  expect(usual).toBeGreaterThan(60);
  for (const scale of [miles(6), miles(12), miles(24), TEN_KM])
    expect(Math.abs(covered(scale) - usual)).toBeLessThan(6);
});

test('tokens with a fraction stay tidy when they are changed by hand', () => {
  const held = { supplies: { progress: 2.2 }, health: {} };
  expect(edited(held, [{ kind: 'supply', supply: 'progress', by: -1 }]).supplies.progress).toBe(1.2);
});

test('Red Hack’s hex is only relabelled', () => {
  const [solo, usual] = [start(miles(6), { rules: 'red-hack' }), start(undefined, { rules: 'red-hack' })];
  while (north(usual) === 0) for (const each of [solo, usual]) each.finishDay();
  expect(journeyOf(solo)).toEqual(journeyOf(usual));
  expect([told(solo), told(usual)].map((text) => /Travelled (\d+) miles/.exec(text)[1])).toEqual(['6', '25']);
});

test('a mounted party on small hexes is judged by land beyond its sixth step, and may force its march', () => {
  const solo = start(miles(3), { values: { travel: 'mount' } });
  solo.play(setOut);
  const asked = solo.game.run.answered.map(({ request }) => request);
  const firstStep = asked.findIndex(({ kind, sightings }) => kind === 'route' && sightings.length > 0);
  expect(asked.slice(0, firstStep)).toContainEqual(expect.objectContaining({ hex: { q: 0, r: -8 } }));
  expect(asked.map(({ id }) => id)).toContain('forced-march');
});

test('a lost party strays as far on small hexes', () => {
  const solo = start(miles(3), { land: { terrain: 'desert', danger: 0, details: { navigationDc: 35 } } });
  const strays = solo.play(setOut).game.run.events.filter(({ id }) => id?.startsWith('stray/'));
  expect(strays).toHaveLength(1);
  expect(distance(ORIGIN, journeyOf(solo.finishDay()).position)).toBe(4);
});

test('a party between centres keeps its place when the size changes, and goes on', () => {
  const solo = start(miles(24)).finishDay();
  expect(told(solo)).toContain('The party is 12 miles north of');
  solo.play(changeScale(miles(6))).finishDay();
  expect(north(solo)).toBe(2);
  expect(told(solo)).toContain('The party is 3 miles north of');
});

test('a change waits for the next turn, reaches the phones, and is stored', () => {
  const solo = start().play(setOut, changeScale(TEN_KM));
  expect(project(solo.game).table).toMatchObject({ hexMiles: null, unit: 'miles' });
  expect(migrate(JSON.parse(JSON.stringify(solo.game.record)))).toEqual(solo.game.record);
  expect(told(solo.finishDay())).toContain('Travelled 12 miles');
  expect(project(solo.game).table).toMatchObject({ hexMiles: expect.closeTo(6.214), unit: 'km' });
  expect(told(solo.finishDay())).toMatch(/Travelled 19\.3 km north.* 9\.3 km north of/);
});

test.each([0, -6, 101, 2.5, NaN])('a hex size of %d is refused', (size) => {
  const solo = start();
  expect(() => changeScale({ size })(solo.game, solo.random)).toThrow(
    'Hex size must be a whole number from 1 to 100.',
  );
});

test.each(['half-the-fun', 'red-hack', 'hit-dice'] as const)('%s in kilometres tells no miles', (rules) => {
  const solo = start(TEN_KM, { rules });
  for (let turn = 0; turn < 6; turn++) solo.finishDay();
  const reference = Object.values(ruleSetNamed(rules).reference).map(([, text]) =>
    typeof text === 'string' ? text : text(solo.game.run.turn),
  );
  const read = JSON.stringify([solo.game.record.history.finished.map(({ events }) => events), reference]);
  expect(read).toMatch(/Travelled [\d.]+ km/);
  expect(read).not.toMatch(/\d[ -]mile/);
});

test('distances are worded in the unit', () => {
  expect([1, 7.5, 0.01].map((each) => distanceName(each, {}))).toEqual(['1 mile', '7.5 miles', '0.1 miles']);
  expect(bearing(ORIGIN, { q: 0, r: -3 }, { gridMiles: scaleToMiles(TEN_KM), unit: 'km' })).toBe(
    '30 km north',
  );
});

test('forecasts follow, for the GM and on a phone', () => {
  const days = (scale?: Scale) => {
    const { game } = start(scale);
    const { orders, members } = game.record.party;
    const plan = { roles: {}, orders: { ...orders, course: northward(8) } };
    expect(partyForecastInput(project(game), members).hexMiles).toBe(scale?.size ?? null);
    return figuresFor(trueForecastInput(game), plan, 40).days;
  };
  expect([days(), days(miles(6)), days(miles(24))]).toMatchObject([
    { value: 8 },
    { value: 4 },
    { value: 16 },
  ]);
});
