import { expect, test } from 'vitest';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { SALTMERE_TABLES } from '../../../src/content/saltmere-tables';
import { ownJourney, sampleJourney } from '../../../src/content/sample';
import { STOCK_EVENTS } from '../../../src/content/stock-events';
import { playThrough, run, turnFrom } from '../../../src/engine/runner/run';
import { distance, keyToHex } from '../../../src/hex/hex';
import { RULE_SETS, ruleSetNamed } from '../../../src/rules';
import { generate, MAP_CLIMATES } from '../../../src/world/generator/generate';
import { isWater, PATH_KINDS, TERRAINS } from '../../../src/world/land';
import { tableFor } from '../../../src/world/tables';
import { currentRoles, termsOf } from '../../../src/campaign/record/record';
import { throwDice } from '../../../src/dice/dice';
import { gridOf } from '../../../src/engine/contract/rule-set';
import { lookUp } from '../../../src/engine/runner/lookup';
import { hasArrived } from '../../../src/engine/travel/whereabouts';
import { addSightings, drawnAt } from '../../../src/world/chart';
import { drawRested } from '../../../src/world/resting';
import { linesOf } from '../../../src/campaign/view/stories';
import { almanac } from '../../../src/content/weather/almanac';
import { drawFrom } from '../../../src/engine/mechanics/draws';
import { chaptersOf } from '../../../src/ui/journal/chapters';
import { sceneHeading } from '../../../src/ui/journal/scene-heading';
import { seededRandom } from '../support/random';
import { OWNER } from '../support/table';

const ENTRIES = [
  ...new Map(
    [...STOCK_EVENTS, ...SALTMERE_TABLES].flatMap(({ entries }) =>
      entries.map((entry) => [entry.id, entry] as const),
    ),
  ).values(),
];
const DAYTIME =
  /\b(suns?|sunlight|noon|daylight|by day|horizon|skyline|overhead for hours|plain view|mile off|can be seen|the way)\b/i;
/** These have such a word in another sense, or speak of a light in the dark. */
const FIT_FOR_NIGHT = ['Smoke', 'The false beacon', 'The long funeral', 'A salt caravan', 'A blazed tree'];
const isDaytime = (name: string, text: string) => DAYTIME.test(text) && !FIT_FOR_NIGHT.includes(name);

test.each([...TERRAINS, ...PATH_KINDS])('%s has 24 entries, 12 its own, under half of them fights', (id) => {
  const { entries } = STOCK_EVENTS.find((table) => table.id === id);
  const elsewhere = STOCK_EVENTS.flatMap((table) => (table.id === id ? [] : table.entries));
  expect(entries.length).toBeGreaterThanOrEqual(24);
  expect(entries.filter((entry) => !elsewhere.includes(entry)).length).toBeGreaterThanOrEqual(12);
  expect(entries.filter(({ foes }) => foes).length).toBeLessThan(entries.length / 2);
});

test('the sample’s own tables have as many, for every terrain and Danger', () => {
  for (const terrain of TERRAINS)
    for (const danger of [0, 2]) {
      const { entries } = tableFor(SALTMERE_TABLES, { terrain, danger });
      expect(entries.length).toBeGreaterThanOrEqual(24);
      expect(entries.filter(({ foes }) => foes).length).toBeLessThan(entries.length / 2);
    }
});

test('no two entries have one name, and all foes have their numbers', () => {
  const names = ENTRIES.map(({ name }) => name);
  expect(names.filter((name, at) => names.indexOf(name) < at)).toEqual([]);
  for (const foes of ENTRIES.flatMap((entry) => [entry.foes ?? [], entry.night?.foes ?? []].flat()))
    expect(foes).toMatchObject({ stealth: expect.any(Number), perception: expect.any(Number) });
});

test.each([
  ['least', () => 1],
  ['greatest', (sides) => sides],
])('at its %s roll every entry counts several, and fits the night', (_, face) => {
  for (const entry of ENTRIES)
    for (const dark of [false, true]) {
      const { text, notes, totals } = playThrough(drawFrom('any', { id: '', dark, rule: '' }), (request) =>
        request.kind === 'dice'
          ? Array(request.dice.count).fill(face(request.dice.sides))
          : { ...entry, table: undefined, row: 0 },
      );
      expect(`${text} ${notes}`).not.toMatch(/\b1 |\dd\d+\b(?! fire)/);
      if (entry.effect?.kind === 'provisions') expect(totals[0], text).toBeGreaterThan(1);
      if (dark) expect(isDaytime(entry.name, text), text).toBe(false);
    }
});

/** From one dry hex to another at random, with every usual answer. Gives each entry met, and the journals. */
function playUnattended(scenario, seed: number) {
  const [random, ruleSet] = [seededRandom(seed), ruleSetNamed(scenario.rules)];
  const record = newCampaign({ ...scenario, supplies: { rations: 900, water: 900 } }, OWNER, random);
  const [{ world }, terms, roles] = [record, termsOf(record), currentRoles(record)];
  const dry = Object.entries(world.lands).flatMap(([key, { terrain }]) =>
    isWater(terrain) ? [] : keyToHex(key),
  );
  const { values } = record.party.orders;
  const [met, drawn, truth, told] = [[], new Map(), [], []];
  let [{ chart }, course, journey] = [record.party, null, structuredClone(record.turn.start)];
  const answers = {
    dice: ({ dice }) => throwDice(dice, random.chance),
    draw: (request, { turn }) =>
      drawn.set(request.id, drawRested(world.tables, request, turn.journey, random.chance)).get(request.id),
    choice: ({ field }) => field.initial,
    verdict: ({ passed }) => passed,
    orders: () => ({ roles, orders: { course, values } }),
    scene({ scene }) {
      if (scene.draws?.length) met.push({ day: journey.day, entry: drawn.get(scene.draws.at(-1)), scene });
      return { ending: scene.endings[0].value };
    },
  };
  while (journey.day <= 30) {
    const turn = turnFrom(ruleSet, { ...terms, journey });
    if (!course || hasArrived(turn, course, gridOf(ruleSet, values))) {
      const near = dry.filter((hex) => distance(hex, journey.believed) === 3);
      course = { destination: near[random.chance(near.length) - 1] };
    }
    const believedTerrain = drawnAt(chart, journey.believed)?.terrain;
    const { turn: played, events } = run(
      ruleSet,
      { ...terms, believedTerrain, journey, almanac, edits: [] },
      (request, soFar) =>
        request.kind in answers ? answers[request.kind](request, soFar) : lookUp({ world, chart }, request),
    );
    const tellings = Object.fromEntries(
      events.flatMap((event) => (event.kind === 'scene' ? [[event.key, event.text]] : [])),
    );
    truth.push({ day: journey.day, lines: events });
    told.push({ day: journey.day, lines: events.flatMap((event) => linesOf(event, tellings)) });
    chart = addSightings(chart, world.lands, played.sightings);
    journey = played.journey;
  }
  const journals = [told, truth].map((pages) => ({
    chapters: chaptersOf(pages, [], record.rules.calendar, 31),
    headings: pages.flatMap(({ lines }) => lines.filter(({ kind }) => kind === 'scene').map(sceneHeading)),
  }));
  return { met, journals };
}

const SEEDS = Array.from({ length: 10 }, (_, index) => index + 1);
const climates = Object.keys(MAP_CLIMATES);
const worlds = SEEDS.map((seed) => generate({ seed, size: 'small', climate: climates[seed % 4] as never }));

/** A scene's heading, its hour and name, is not counted as a sentence. */
function expectFreshSentences({ chapters, headings }) {
  const days = new Map<string, number>();
  const sentencesIn = (text: string): string[] =>
    text.slice(headings.find((heading) => text.startsWith(heading))?.length).split(/(?<=[.!?]\)?) /);
  for (const { paragraphs } of chapters)
    for (const sentence of new Set<string>(paragraphs.flatMap(sentencesIn)))
      days.set(sentence, (days.get(sentence) ?? 0) + 1);
  expect(days.size).toBeGreaterThan(15);
  expect([...days].filter(([, count]) => count > 30 / 3)).toEqual([]);
}

function expectVariety(played) {
  const runs = played.map(({ met }) => met);
  played.flatMap(({ journals }) => journals).forEach(expectFreshSentences);
  const repeats = runs.flatMap((met) =>
    met.filter(({ day, entry }, at) =>
      met.slice(0, at).some((earlier) => earlier.entry.name === entry.name && day - earlier.day <= 10),
    ),
  );
  const nights = runs.flat().filter(({ scene }) => /night|predawn|small hours/i.test(scene.when));
  expect(runs.flat().length).toBeGreaterThan(50);
  expect(repeats.length / runs.flat().length).toBeLessThan(0.1);
  expect(nights.length).toBeGreaterThan(0);
  for (const { entry, scene } of nights) {
    const told = entry.night?.text ?? entry.text;
    expect(isDaytime(entry.name, told), told).toBe(false);
    if (entry.night) expect(scene.text).toContain(told.split(/\d\S*/).at(-1));
  }
}

test.each(RULE_SETS)(
  '$name: 30 days on ten worlds seldom repeat a meeting or a sentence, and nights are dark',
  ({ id }) => {
    expectVariety(
      SEEDS.map((seed) => playUnattended(ownJourney('Ours', id as never, worlds[seed - 1], true), seed)),
    );
  },
  60_000,
);

test('nor does the sample repeat', () => {
  expectVariety(SEEDS.map((seed) => playUnattended(sampleJourney(), seed)));
}, 60_000);
