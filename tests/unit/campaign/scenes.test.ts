import { describe, expect, test } from 'vitest';
import { meetingFacts } from '../../../src/campaign/meetings';
import { draftOrders, endScene, type Move, tellScene } from '../../../src/campaign/moves/play';
import {
  isToBeTold,
  noteOutcome,
  pinLair,
  rerollMeeting,
  tellAnd,
  tellLate,
} from '../../../src/campaign/moves/scenes';
import { addScene, rollTable } from '../../../src/campaign/moves/stepping-in';
import { undoDecision } from '../../../src/campaign/moves/undo';
import { awaited } from '../../../src/campaign/progress';
import { migrate } from '../../../src/campaign/record/migrate';
import { withTurn } from '../../../src/campaign/record/record';
import { project } from '../../../src/campaign/view/projection';
import { MANNERS } from '../../../src/content/meetings';
import { STOCK_EVENTS } from '../../../src/content/stock-events';
import { entryScene } from '../../../src/engine/mechanics';
import { sceneKey } from '../../../src/engine/runner/procedure';
import { STAYING } from '../../../src/engine/travel/orders';
import { playersPages } from '../../../src/ui/journal/chapters';
import { saysWhatTheyDo, whoIsMet } from '../../../src/world/who-is-met';
import { onKeyedPlain, playUntil, rival, RULES, sceneNow, site } from '../support/keyed-world';
import { seededRandom } from '../support/random';
import { type Solo, usualMove } from '../support/table';

const WOLVES = { name: 'Wolves', weight: 1, text: '3 wolves', foes: {} };
const TABLES = { tables: [{ id: 'wild', name: 'Wild', where: {}, entries: [WOLVES] }] };
const journal = (solo: Solo) =>
  playersPages(project(solo.game)).flatMap(({ lines }) =>
    lines.flatMap((line) => ('text' in line ? line.text : [])),
  );
const manner = (solo: Solo) => meetingFacts(solo.game.record.turn, sceneNow(solo));
const keyNow = (solo: Solo) => sceneKey(sceneNow(solo));
const ending =
  (answer): Move =>
  (game, random) =>
    endScene(awaited(game.run, 'scene')[0].id, answer)(game, random);

function expectToSurviveSaving({ game: { record } }: Solo) {
  const saved = JSON.parse(JSON.stringify(record));
  expect(migrate(saved).turn).toEqual(saved.turn);
}

function amongWolves(rules) {
  const solo = onKeyedPlain(rules, {}, TABLES, { danger: 3 });
  solo.random = seededRandom(7);
  expect(playUntil(solo, 40, (scene) => scene.title === 'Wolves')).toBeDefined();
  return solo;
}

describe.each(RULES)('%s', (rules) => {
  test('a meeting has a manner that fits, is the GM’s alone, and can be rerolled and undone', () => {
    const solo = amongWolves(rules);
    const [first, view, { answers }] = [manner(solo), project(solo.game), solo.game.record.turn];
    const { always, day, night } = MANNERS.beasts.doing;
    expect([...always, ...day, ...night]).toContain(first[0].value);
    expect(MANNERS.beasts.threat).toContain(first[1].value);
    solo.play(rerollMeeting(keyNow(solo)));
    expect(manner(solo).map(({ value }, index) => value === first[index].value)).toEqual([false, false]);
    expect([project(solo.game), solo.game.record.turn.answers]).toEqual([view, answers]);
    expectToSurviveSaving(solo);
    expect(manner(solo.play(undoDecision))).toEqual(first);
    expect(manner(solo.play(usualMove, undoDecision))).toEqual(first);
  });

  test('a table rolled by hand has one too, and a rival has a reaction', () => {
    const solo = onKeyedPlain(rules, {}, { ...TABLES, rivals: [rival([[0, -1]])] });
    solo.play(rollTable({ table: 'wild', dark: true }));
    expect(manner(solo).map(({ label }) => label)).toEqual(['Doing', 'Reaction']);
    expectToSurviveSaving(solo);
    playUntil(solo, 5, (scene) => scene.rival);
    expect(manner(solo)).toEqual([{ label: 'Reaction', value: expect.toBeOneOf(MANNERS.people.harmless) }]);
  });

  test.each(['continue', 'camp', 'flee'])('%s tells the scene, and one Undo takes back both', (way) => {
    const solo = amongWolves(rules);
    const before = project(solo.game);
    const end = tellAnd(ending(way === 'flee' ? { flee: sceneNow(solo).exits[0] } : { ending: way }));
    expect(project(solo.play(end).game).today.news).toContainEqual(
      expect.objectContaining({ text: '3 wolves' }),
    );
    expectToSurviveSaving(solo);
    expect(project(solo.play(undoDecision).game).today.news).toEqual(before.today.news);
    expect(sceneNow(solo).title).toBe('Wolves');
    expect(journal(solo.play(end).finishDay())).toContain('3 wolves');
  });

  test('the GM’s own words stand, and outlast an Undo of the ending', () => {
    const solo = amongWolves(rules).play(tellScene('Howls.'), tellAnd(usualMove), undoDecision);
    expect(Object.values(solo.game.record.turn.told)).toEqual(['Howls.']);
  });

  test('an outcome follows its scene in the journal', () => {
    const solo = onKeyedPlain(rules).play(addScene({ title: 'SECRET', text: 'Howls.', notes: '' }));
    const before = project(solo.game);
    solo.play(noteOutcome(keyNow(solo), () => ({ kinds: ['loot', 'fought'], words: 'Two pelts.' })));
    expect(project(solo.game)).toEqual(before);
    const lines = journal(solo.play(tellAnd(usualMove)).finishDay());
    expect(lines[lines.indexOf('Howls.') + 1]).toBe(
      'The party fought and gained something of value. Two pelts.',
    );
  });

  test('a lost party’s lair is keyed where it is and pinned where it thinks, until Undo', () => {
    const solo = onKeyedPlain(rules);
    const believed = { q: 3, r: 0 };
    solo.play(
      ({ record }) => withTurn(record, { start: { ...record.turn.start, believed, lost: true } }),
      addScene({ title: 'SECRET', text: '', notes: '' }),
    );
    solo.play(pinLair(keyNow(solo), { name: 'The den', inKey: true, onTheirMap: true }));
    expect(solo.game.record.world.lands['0,0'].sites).toMatchObject([{ name: 'The den', tier: 'hidden' }]);
    expect(project(solo.game).table.notes).toMatchObject([{ text: 'The den', hex: believed }]);
    expect(JSON.stringify(project(solo.game))).not.toContain('SECRET');
    expectToSurviveSaving(solo);
    const { world, history } = solo.play(undoDecision).game.record;
    expect([world.lands['0,0'].sites, history.notes]).toEqual([[], []]);
  });
});

test.each([0, 40])('a scene can be told %i days late, and that can be undone', (days) => {
  const solo = onKeyedPlain('half-the-fun', { '0,-1': [site('Tor')] });
  const key = sceneKey(playUntil(solo, 3));
  const turn = { day: solo.game.record.turn.start.day, part: 0 };
  solo.finishDay();
  for (let day = 0; day < days; day++) solo.play(draftOrders({ values: STAYING })).finishDay();
  expect(solo.game.record.history.archives).toHaveLength(days ? 1 : 0);
  const before = journal(solo);
  expect(before).not.toContain('A tor.');
  const late = tellLate({ key, turn }, 'Tor', 'A tor.');
  expect(journal(solo.play(late))).toContain('A tor.');
  expect(journal(solo.play(undoDecision))).toEqual(before);
});

test('a question to the GM is not told by its usual answer', () => {
  const solo = onKeyedPlain('half-the-fun');
  const question = { id: 'q', title: 'Lost?', when: '', text: 'No road.', facts: [] };
  expect(isToBeTold(solo.game, { ...question, endings: [{ value: 'reveal', label: '' }] })).toBe(false);
  expect(isToBeTold(solo.game, { ...question, endings: [{ value: 'continue', label: '' }] })).toBe(true);
});

test.each([
  ['2d6 wolves', 'beasts', false],
  ['A giant spider', 'beasts', false],
  ['1d4 goblin wolf riders', 'people', false],
  ['3 skeletons (HD 1)', 'uncanny', false],
  ['Sleeping bandits', 'people', true],
  ['A clerk on a mule counts the milestones', 'people', true],
  ['Wolf tracks', 'nobody', true],
  ['A dead merchant', 'nobody', false],
  ['Rockfall', 'nobody', false],
])('a row that reads “%s” brings %s', (text, who, isBusy) => {
  expect([whoIsMet({ name: text, text }), saysWhatTheyDo({ name: text, text })]).toEqual([who, isBusy]);
});

test('every stock meeting keeps to its text and its hour, and hazards and finds have no manner', () => {
  const turn = onKeyedPlain('half-the-fun').game.record.turn;
  const ofAllKinds = (hour) => Object.values(MANNERS).flatMap(({ besides }) => besides[hour]);
  for (const entry of STOCK_EVENTS.flatMap(({ entries }) => entries))
    for (const dark of [true, false]) {
      const drawn = {
        id: '',
        about: entry.name,
        entry,
        dark,
        draws: ['a'],
        totals: [],
        text: entry.text,
        notes: entry.notes ?? '',
      };
      const factsOf = (ownReaction) =>
        meetingFacts(turn, {
          ...entryScene(drawn, { ownReaction }),
          id: '',
          when: '',
          facts: [],
          endings: [],
        });
      const [doing] = factsOf(false);
      expect(!!doing, entry.name).toBe(!entry.effect && entry.who !== 'nobody');
      if (!doing) continue;
      const fitting = [...ofAllKinds('always'), ...ofAllKinds(dark ? 'night' : 'day')];
      expect(fitting.map((line) => line[0].toUpperCase() + line.slice(1))).toContain(doing.value);
      expect(factsOf(true)).toEqual([doing]);
    }
});

test.each([
  ['fifth-edition', ['Doing', 'Reaction']],
  ['old-school', ['Doing']],
])('a meeting under the preset %s is given %j, and has one reaction in all', (rules, labels) => {
  const solo = amongWolves(rules);
  expect(manner(solo).map(({ label }) => label)).toEqual(labels);
  expect([...manner(solo), ...sceneNow(solo).facts].filter(({ label }) => label === 'Reaction')).toHaveLength(
    1,
  );
});
