import { describe, expect, test } from 'vitest';
import { typeDice } from '../../../src/campaign/moves/dice';
import { editNumber } from '../../../src/campaign/moves/numbers';
import { setOut } from '../../../src/campaign/moves/play';
import { undoDecision } from '../../../src/campaign/moves/undo';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { amended } from '../../../src/campaign/record/record';
import { project } from '../../../src/campaign/view/projection';
import type { SampleRules } from '../../../src/content/rule-set-names';
import { sampleJourney } from '../../../src/content/sample';
import type { Turn } from '../../../src/engine';
import { almanac } from '../../../src/content/weather/almanac';
import { KINDS } from '../../../src/content/weather/names';
import { keyToHex } from '../../../src/hex/hex';
import { NUMBERS } from '../../../src/rules/red-hack/numbers';
import { SEASONS } from '../../../src/world/calendar';
import { type Terrain, TERRAINS } from '../../../src/world/land';
import { CLIMATES } from '../../../src/world/regions';
import { uniformLands } from '../support/day';
import { calmRandom, seededRandom } from '../support/random';
import { OWNER, Solo } from '../support/table';

const RULES = ['half-the-fun', 'red-hack', 'hit-dice'] as const;

/** A party that stays put. `far` is the land from three hexes north. */
function camped(rules: SampleRules, terrain: Terrain, random = calmRandom(), far = terrain) {
  const sample = sampleJourney(rules);
  const lands = uniformLands({ terrain, danger: 0 }, 6);
  for (const [key, land] of Object.entries(lands)) if (keyToHex(key).r <= -3) land.terrain = far;
  const world = { ...sample.world, lands, tables: [], regions: [], rivals: [], reminders: [] };
  const orders = { course: { heading: 0 }, values: { activity: 'stay' } };
  const scenario = { ...sample, lore: [], world, orders, supplies: { rations: 999, water: 999 } };
  return new Solo(random, newCampaign(scenario, OWNER, random));
}
const weatherIn = (events) => events.filter(({ topic }) => topic === 'weather').map(({ text }) => text);
const today = (solo: Solo): string[] => weatherIn(solo.game.run.events);
const lastTurn = (solo: Solo): string[] => weatherIn(solo.game.record.history.finished.at(-1).events);

function turnOn(believedTerrain, season, climate = null, yesterday?: string) {
  const secret = yesterday ? { recentWeather: yesterday } : {};
  const journey = { day: 1, believed: { q: 0, r: 0 }, memory: { public: {}, secret } };
  return { journey, believedTerrain, season, climate } as unknown as Turn;
}
function month(turn: Turn, ruled): string[] {
  return Array.from({ length: 30 }, () => {
    turn.journey.day++;
    return almanac.nameToday(turn, ruled)?.words;
  });
}
const mostRepeats = (lines: string[]) =>
  Math.max(...lines.map((line) => lines.filter((other) => other === line).length));

describe.each(RULES)('%s', (rules) => {
  test.each(['plains', 'desert', 'tundra'] as const)('no sentence fills a third of 30 days on %s', (land) => {
    const solo = camped(rules, land, seededRandom(16));
    const days = Array.from({ length: 30 }, () => lastTurn(solo.finishDay()));
    expect(days.map(({ length }) => length)).toEqual(Array(30).fill(rules === 'red-hack' ? 2 : 1));
    expect(mostRepeats(days.flat())).toBeLessThanOrEqual(10);
    expect(days.join()).not.toMatch(/(Fair|Difficult|Extreme) weather|undefined/);
  });

  test('Undo gives the same weather back', () => {
    const solo = camped(rules, 'forest').finishDay().finishDay();
    const told = lastTurn(solo);
    expect(today(solo.play(undoDecision))).toEqual(told);
    expect(lastTurn(solo.finishDay())).toEqual(told);
  });

  test('a lost party has the weather of the land on its own map', () => {
    const [inDesert, inTundra] = (['desert', 'tundra'] as const).map((far) => {
      const solo = camped(rules, 'forest', calmRandom(), far);
      const start = { ...solo.game.record.turn.start, lost: true, position: { q: 0, r: -5 } };
      solo.play(({ record }) => amended(record, { turn: { start } }));
      return [project(solo.game).today.news, lastTurn(solo.finishDay())];
    });
    expect(inDesert).toEqual(inTundra);
  });
});

test('Half the Fun: another face has another name, and the line says what it does', () => {
  const solo = camped('half-the-fun', 'desert');
  const on = (face: number) => today(solo.play(typeDice('weather', [face])))[0];
  const fair = on(3);
  expect(fair).not.toContain(':');
  expect(on(17)).toMatch(
    /(heat|glare|haze|wind|grit|dust).*: sight is 150 ft, and the Watch and Navigator take −4/,
  );
  expect(on(20)).toMatch(/(sand|dust|lightning).*walkers are fatigued/);
  expect(on(3)).toBe(fair);
  expect(today(solo.play(setOut))).toEqual([fair]);
});

test('Red Hack: a kind that the GM has renamed keeps that name', () => {
  const solo = camped('red-hack', 'plains');
  for (const kind of Object.keys(NUMBERS.weather.rows))
    solo.play(editNumber('weather', kind, NUMBERS.weather.columns[0], 'Ashfall'));
  expect(lastTurn(solo.finishDay())[1]).toContain('(ashfall)');
  expect(today(solo)[0]).toContain('(ashfall)');
});

test('HitDice tells the weather in a day’s first March Turn alone', () => {
  const solo = camped('hit-dice', 'plains');
  expect(today(solo)).toHaveLength(1);
  solo.play(({ record }) => amended(record, { turn: { start: { ...record.turn.start, part: 1 } } }));
  expect(today(solo)).toEqual([]);
});

describe('the almanac', () => {
  test('has names for every land, climate and season, and for any kind that is called for there', () => {
    for (const terrain of TERRAINS)
      for (const season of SEASONS)
        for (const climate of [null, ...CLIMATES]) {
          const turn = turnOn(terrain, season, climate);
          const kinds = Object.keys(NUMBERS.weather.rows).map((kind) => ({ kind }));
          for (const ruled of [{ severity: 'foul' }, { severity: 'storm' }, ...kinds] as const)
            expect(almanac.nameToday(turn, ruled), JSON.stringify([terrain, season, ruled])).toBeDefined();
          expect(mostRepeats(month(turn, { severity: 'fair' }))).toBeLessThanOrEqual(4);
        }
  });

  test('has no id twice', () => {
    expect(mostRepeats(Object.values(KINDS).flatMap(({ names }) => Object.keys(names)))).toBe(1);
  });

  test('goes by the season, and by a region’s climate before the land’s', () => {
    const foul = (...where: Parameters<typeof turnOn>) =>
      month(turnOn(...where), { severity: 'foul' }).join();
    expect(foul('plains', 'winter')).toMatch(/snow/);
    expect(foul('plains', 'summer')).not.toMatch(/snow|sleet/);
    expect(foul('plains', 'winter', 'hot')).not.toMatch(/snow|sleet/);
    expect(foul('desert', 'winter')).not.toMatch(/snow| rain|fog/);
    expect(foul('desert', 'winter', 'cold')).toMatch(/snow/);
  });

  test.each([
    ['steady', 'spring', 'showers', 'The rain eases to'],
    ['east', 'spring', 'sun', 'The wind backs'],
    ['powder', 'winter', 'sun', 'Yesterday’s snow lies'],
  ])('follows from yesterday’s %s', (yesterday, season, kind, lead) => {
    expect(almanac.nameToday(turnOn('plains', season, null, yesterday), { kind }).words).toContain(lead);
  });
});
