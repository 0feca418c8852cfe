import { expect, test } from 'vitest';
import { rollFor, typeDice } from '../../../src/campaign/moves/dice';
import { nameScene } from '../../../src/campaign/moves/naming-scenes';
import { passDays } from '../../../src/campaign/moves/passing-days';
import { choose, draftOrders, setOut, tellScene } from '../../../src/campaign/moves/play';
import { assignRole } from '../../../src/campaign/moves/seating';
import { addScene } from '../../../src/campaign/moves/stepping-in';
import { travelOn } from '../../../src/campaign/moves/travel-on';
import { undoDecision, undoFrom } from '../../../src/campaign/moves/undo';
import { openChoices } from '../../../src/campaign/progress';
import { migrate } from '../../../src/campaign/record/migrate';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { openAside, sceneOf } from '../../../src/campaign/step-ins';
import { worded } from '../../../src/campaign/view/deeds';
import { project } from '../../../src/campaign/view/projection';
import { usualName } from '../../../src/campaign/view/scene-names';
import { COMMON, DEEDS, FORAGING } from '../../../src/content/deeds/common';
import { DISGUISES } from '../../../src/content/events/seen-as';
import type { SampleRules } from '../../../src/content/rule-set-names';
import { sampleJourney } from '../../../src/content/sample';
import { STOCK_EVENTS } from '../../../src/content/stock-events';
import { NEAR_MISS } from '../../../src/engine/text/deeds';
import { HALF_THE_FUN_DEEDS } from '../../../src/content/deeds/half-the-fun';
import { HIT_DICE_DEEDS } from '../../../src/content/deeds/hit-dice';
import { RED_HACK_DEEDS } from '../../../src/content/deeds/red-hack';
import { recentTales } from '../../../src/ui/player/tales';
import { TERRAINS } from '../../../src/world/land';
import { calmRandom, seededRandom } from '../support/random';
import { OWNER, Solo, usualMove } from '../support/table';
import { uniformLands } from '../support/day';

function inTheWoods(rules: SampleRules, random = calmRandom(), danger = 2) {
  const sample = sampleJourney(rules);
  const lands = uniformLands({ terrain: 'forest', danger }, 14);
  const world = { ...sample.world, lands, rivals: [], reminders: [] };
  const record = newCampaign({ ...sample, world, lore: [], supplies: { rations: 900 } }, OWNER, random);
  return new Solo(random, record).play(draftOrders({ course: { heading: 1 } }));
}

const viewOf = (solo: Solo) => project(solo.game);
const holderOf = (solo: Solo, role: string) =>
  solo.game.record.party.members.find((each) => each.role === role);
const cardOf = (solo: Solo, role: string) => viewOf(solo).trips[holderOf(solo, role).id].latest;
const journalOf = (solo: Solo) =>
  viewOf(solo)
    .journal.at(-1)
    .lines.flatMap((line) => ('text' in line ? line.text : []));

test('every sentence names its doer, and is whole in every terrain', () => {
  const books = [COMMON, HALF_THE_FUN_DEEDS, HIT_DICE_DEEDS, RED_HACK_DEEDS];
  const sentences = books
    .flatMap(({ checks, roles }) => [
      ...checks.flatMap(({ good = [], bad = [] }) => [good, bad]),
      ...Object.values(roles),
    ])
    .concat(Object.values(DEEDS))
    .flat();
  for (const terrain of TERRAINS)
    for (const sentence of sentences) {
      const text = worded([sentence], { who: { id: 'a', name: '$& Ash' }, count: 1, terrain });
      expect(text).toMatch(/^[^a-z{][^{}]*\.$/);
      expect(text).toContain('$& Ash');
    }
});

test('twelve days of foraging in one wood are told in twelve ways', () => {
  const who = { id: 'a', name: 'Ash' };
  const told = Array.from({ length: 12 }, (_, count) =>
    worded(FORAGING.good, { who, count, terrain: 'forest' }),
  );
  expect(new Set(told).size).toBe(12);
});

test.each<SampleRules>(['half-the-fun', 'red-hack', 'hit-dice'])(
  '%s: whoever rolls hears what came of it, and the journal is spared the routine',
  (rules) => {
    const solo = inTheWoods(rules).play(setOut);
    const rollers = new Set(viewOf(solo).today.asks.map(({ character }) => character));
    expect(rollers.size).toBeGreaterThan(1);
    solo.finishDay();
    for (const id of rollers) {
      const { latest } = viewOf(solo).trips[id];
      expect(latest.length, id).toBeGreaterThan(0);
      for (const { text, proud } of latest) if (!proud) expect(journalOf(solo)).not.toContain(text);
    }
  },
);

function withNearMiss() {
  const solo = inTheWoods('half-the-fun');
  const { record } = solo.game;
  // Namesakes, to show that a deed goes by id.
  const members = record.party.members.map((each, index) => ({
    ...each,
    name: 'Ash',
    role: ['navigator', 'scout'][index] ?? null,
    stats: { ...each.stats, survival: 30, stealth: 30 },
  }));
  solo.play(() => ({ ...record, party: { ...record.party, members } }), setOut, rollFor());
  return solo.play(typeDice('encounter-dice', [6, 1, 6]), typeDice('hidden-camp', [6]));
}

test('the Scout learns of a near miss when the day ends, and the journal and record keep it', () => {
  const solo = withNearMiss();
  expect(JSON.stringify(viewOf(solo))).not.toMatch(/omething/);
  const [{ text, proud }] = cardOf(solo.finishDay(), 'scout');
  expect([text, proud]).toEqual([expect.stringMatching(/omething/), true]);
  expect(journalOf(solo)).toContain(text);
  expect(viewOf(solo).trips[holderOf(solo, 'scout').id].moments).toEqual([
    { day: 1, what: 'passedBy', text },
  ]);
  expect(cardOf(solo, 'navigator').some((each) => each.proud)).toBe(false);
});

test('the GM can keep a near miss from the players', () => {
  const solo = withNearMiss();
  const { request } = openChoices(solo.game).find((each) => each.request.id.startsWith(NEAR_MISS));
  expect(cardOf(solo.play(choose(request, false)).finishDay(), 'scout').some(({ proud }) => proud)).toBe(
    false,
  );
});

test('Red Hack: a column that the land lacks is not shown as passed on a 1', () => {
  const solo = inTheWoods('red-hack');
  const { record } = solo.game;
  solo.play(() => ({
    ...record,
    rules: { ...record.rules, numbers: { terrain: { forest: { hazard: null } } } },
  }));
  solo.play(setOut, rollFor(), typeDice(`travel-0/${holderOf(solo, 'leader').id}`, [1])).finishDay();
  const isHazard = (line) => line.kind === 'check' && line.label === 'Hazard';
  expect(solo.game.record.history.finished[0].events.find(isHazard)).toMatchObject({
    dc: null,
    passed: true,
  });
  expect(viewOf(solo).journal[0].lines.find(isHazard)).toMatchObject({ faces: [1], passed: false });
});

test.each([
  [10, true],
  [1, false],
])('Red Hack: on a second try of %i, the Scout has led the party around an encounter: %s', (face, saved) => {
  const solo = inTheWoods('red-hack').play(assignRole('pike', 'scouting'), setOut, rollFor());
  solo.play(typeDice('scouting-0/pike', [face]), typeDice(`travel-0/${holderOf(solo, 'leader').id}`, [1]));
  const { moments } = viewOf(solo.finishDay()).trips.pike;
  const misses = moments.filter(({ what }) => what === 'ledAround').map(({ text }) => text);
  expect(misses).toHaveLength(Number(saved));
  expect(journalOf(solo)).toEqual(expect.arrayContaining(misses));
});

test('after Travel on, a card has the deeds of the days that nobody saw, until the next is told', () => {
  const solo = inTheWoods('half-the-fun', calmRandom(), 0).finishDay();
  const { id } = holderOf(solo, 'forager');
  const withFeat = ({ record }) => {
    const { finished } = record.history;
    const deeds = [{ what: 'feat', text: 'A feat.', rank: 'best' }];
    const shares = { [id]: { ...finished[0].shares[id], deeds } };
    const rewritten = finished.map((turn, index) => (index < 3 ? { ...turn, shares } : turn));
    return migrate({ ...record, history: { ...record.history, finished: rewritten } });
  };
  solo.play(travelOn(4), withFeat);
  expect(solo.game.record.turn.start.day).toBe(6);
  const earlier = () => cardOf(solo, 'forager').filter(({ day }) => day);
  expect(earlier()).toEqual([
    { day: 2, text: 'A feat.', proud: true },
    { day: 3, text: 'A feat.', proud: true },
  ]);
  solo.finishDay();
  expect(earlier()).toEqual([]);
});

test('a record counts every day across archives, is stored whole, and goes back with undo', () => {
  const solo = inTheWoods('half-the-fun', seededRandom(3, 'trip'), 0).play(
    draftOrders({ values: { activity: 'stay' } }),
  );
  const { id } = holderOf(solo, 'forager');
  const records = [];
  let passed = 0;
  for (let day = 0; day < 70; day++) {
    records.push(viewOf(solo.finishDay()).trips);
    const { events } = solo.game.record.history.finished.at(-1);
    passed += events.filter(
      (each) => each.kind === 'check' && each.by === id && each.shows === 'outcome' && each.passed,
    ).length;
  }
  expect(solo.game.record.history.archives).toHaveLength(2);
  expect(passed).toBeGreaterThan(10);
  expect(records.at(-1)[id]).toMatchObject({ days: 70, roles: { forager: 70 }, passed });
  expect(viewOf(new Solo(calmRandom(), migrate(JSON.parse(JSON.stringify(solo.game.record))))).trips).toEqual(
    records[69],
  );
  expect(viewOf(solo.play(undoDecision)).trips).toEqual(records[68]);
  expect(viewOf(solo.play(undoFrom(40))).trips).toEqual(records[39]);
  expect(viewOf(solo.play(undoFrom(5))).trips).toEqual(records[4]);
  expect(viewOf(solo.play(passDays(1))).trips[id]).toMatchObject({ days: 5, latest: [] });
});

test.each([
  ['Outlaws', 'An outlaw drops from a branch.', 'Outlaws'],
  ['A werewolf', 'A man is chained to an oak.', ''],
  ['False pilgrims', '3 pilgrims fall in alongside.', ''],
])('%s, told as “%s”, is called “%s”', (title, text, name) => {
  expect(usualName({ title, text }, text)).toBe(name);
});

test('a public name is withheld from a scene that the GM retells without it', () => {
  const scene = { title: 'A werewolf', name: 'The chained man', text: 'Someone begs for solitude.' };
  expect([scene.text, 'You hear a noise.'].map((text) => usualName(scene, text))).toEqual([scene.name, '']);
});

test('every stock entry has a name for the players, and every disguise is of an entry that exists', () => {
  const entries = [...STOCK_EVENTS, ...sampleJourney('half-the-fun').world.tables].flatMap(
    (table) => table.entries,
  );
  expect(entries.filter(({ seenAs }) => !seenAs)).toEqual([]);
  expect(Object.keys(DISGUISES).filter((name) => !entries.some((entry) => entry.name === name))).toEqual([]);
  expect(entries.find(({ name }) => name === 'A werewolf').seenAs).toBe('The chained man');
});

test('a told scene keeps the GM’s name for it and its id into the journal, and is not pressed on anyone two days later', () => {
  const solo = inTheWoods('half-the-fun').play(addScene({ title: 'SECRET', text: 'Howls.', notes: '' }));
  solo.play(nameScene(sceneOf(openAside(solo.game)), ' In the dark '));
  expect(recentTales(viewOf(solo))).toEqual([]);
  const tales = recentTales(viewOf(solo.play(tellScene('Howls.'))));
  expect(tales).toMatchObject([{ name: 'In the dark', text: 'Howls.' }]);
  expect(recentTales(viewOf(solo.play(usualMove).finishDay()))).toEqual(tales);
  expect(recentTales(viewOf(solo.finishDay()))).toEqual([]);
});

test('saves are no deed, and rolls of one kind are told as most of them went', () => {
  const seen = new Set<string>();
  for (let seed = 1; seed <= 6; seed++)
    for (const kind of ['everyone', 'role']) {
      const random = seededRandom(seed);
      const { record } = inTheWoods('fifth-edition', random, 0).game;
      const file = structuredClone(record.rules.file);
      const [{ id }, ...others] = record.party.members;
      if (kind === 'role')
        file.steps.find((step) => step.id === 'extra-hours').who = { kind, role: 'lookout' };
      const solo = new Solo(random, { ...record, rules: { ...record.rules, file } });
      for (const other of others) solo.play(assignRole(other.id, null));
      solo.play(assignRole(id, kind === 'role' ? 'lookout' : null));
      solo.play(draftOrders({ course: { heading: 1 }, values: { pace: 'slow', extraHours: 3 } })).finishDay();
      const { rolls, passed, deeds } = solo.game.record.history.finished[0].shares[id];
      if (rolls !== 3) continue;
      const isPraised = deeds.some(({ text }) => /did well|glad of/.test(text));
      if (kind === 'everyone') expect(deeds).toEqual([]);
      else expect(isPraised).toBe(passed >= 2);
      seen.add(`${kind} ${passed >= 2}`);
    }
  expect(seen.size).toBe(4);
});
