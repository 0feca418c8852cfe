import { describe, expect, test } from 'vitest';
import * as Y from 'yjs';
import { editByHand } from '../../../src/campaign/moves/edits';
import { draftOrders, refuseOrders, setOut } from '../../../src/campaign/moves/play';
import { keepDraft, putRulesInForce } from '../../../src/campaign/moves/rules';
import { editSheet } from '../../../src/campaign/moves/seating';
import { switchRules } from '../../../src/campaign/moves/switching-rules';
import { lastDecision, undoDecision, undoFrom } from '../../../src/campaign/moves/undo';
import { migrate } from '../../../src/campaign/record/migrate';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { project } from '../../../src/campaign/view/projection';
import { rulesNamed } from '../../../src/content/outfits';
import { PRESET_RULES, SAMPLE_RULES } from '../../../src/content/rule-set-names';
import { sampleJourney } from '../../../src/content/sample';
import { ruleSetOf } from '../../../src/rules';
import { PRESETS } from '../../../src/rules/presets';
import { seededRandom } from '../support/random';
import { OWNER, seatTable, Solo } from '../support/table';

const ALL = [...SAMPLE_RULES, ...PRESET_RULES].map(({ value }) => value);

function solo(rules, seed = 1) {
  const random = seededRandom(seed);
  return new Solo(random, newCampaign(sampleJourney(rules), OWNER, random));
}

function playDays(table, days) {
  const last = table.game.record.turn.start.day + days;
  while (table.game.record.turn.start.day < last) {
    for (let heading = 0; heading < 6 && refuseOrders(table.game); heading++)
      table.play(draftOrders({ course: { heading } }));
    table.finishDay();
  }
  return table;
}

const stored = (value) => JSON.parse(JSON.stringify(value));
const foodOf = ({ rules, turn }) => turn.start.supplies[ruleSetOf(rules).provisions.food];

const TORCHES = {
  id: 'torches',
  name: 'Torches',
  owner: 'party',
  shownAs: 'supply',
  initial: 7,
  min: 0,
  max: 99,
};
const withTorches = (file) => ({ ...file, counters: [...file.counters, TORCHES] });

test('the first screen names each preset as its file does', () => {
  expect(PRESET_RULES).toEqual(PRESETS.map(({ id, name, blurb }) => ({ value: id, label: name, blurb })));
});

describe('changing to other rules', () => {
  const pairs = ALL.flatMap((from) => ALL.filter((to) => to !== from).map((to) => [from, to]));

  test.each(pairs)('from %s to %s keeps the story, and back finds the numbers', (from, to) => {
    const table = playDays(solo(from), 2);
    const [stat] = ruleSetOf(table.game.record.rules).stats.filter(({ type }) => type === 'number');
    table.play(editSheet('tamsin', { name: 'Tam', stats: { [stat.id]: stat.max } }));
    const before = table.game.record;

    const after = table.play(switchRules(rulesNamed(to))).game.record;
    expect(after.rules.id).toBe(to);
    expect(after.world.lands).toBe(before.world.lands);
    expect(after.party.chart).toBe(before.party.chart);
    expect(after.history.finished).toBe(before.history.finished);
    expect(after.party.members.map(({ name }) => name)).toEqual(before.party.members.map(({ name }) => name));
    expect(after.turn.start.position).toEqual(before.turn.start.position);
    expect(table.game.run.turn.hexMiles).toBe(solo(from).game.run.turn.hexMiles);
    if (![from, to].includes('watches')) expect(foodOf(after)).toBe(foodOf(before));

    playDays(table, 2);
    expect(migrate(stored(table.game.record))).toEqual(stored(table.game.record));
    const back = table.play(switchRules(rulesNamed(from))).game.record;
    expect(back.party.members).toEqual(before.party.members);
    expect(back.party.orders.values).toEqual(before.party.orders.values);
    expect(back.rules).toMatchObject({ file: before.rules.file, scale: before.rules.scale });
    playDays(table, 1);
  });

  test('waits for dawn, and closes the days before it', () => {
    const table = playDays(solo('half-the-fun'), 1).play(setOut);
    expect(() => table.play(switchRules(rulesNamed('red-hack')))).toThrow(/only at dawn/);
    table.finishDay().play(switchRules(rulesNamed('red-hack')));
    expect(lastDecision(table.game.record)).toBeNull();
    expect(() => table.play(undoFrom(1))).toThrow(/other rules/);
    expect(playDays(table, 1).play(undoFrom(2)).game.record.turn.start.day).toBe(3);
  });

  test('leaves the dead dead, and puts other conditions away', () => {
    const give = (character, kind) =>
      editByHand({ kind: 'afflict', character, condition: { id: kind, kind, name: kind, days: null } });
    const table = solo('half-the-fun');
    const [first, second] = table.game.record.party.members.map(({ id }) => id);
    const kinds = (id) => table.game.record.turn.start.health[id].conditions.map(({ kind }) => kind);
    table.play(give(first, 'dead'), give(second, 'fatigued'), switchRules(rulesNamed('red-hack')));
    expect([kinds(first), kinds(second)]).toEqual([['dead'], []]);
    table.play(switchRules(rulesNamed('half-the-fun')));
    expect([kinds(first), kinds(second)]).toEqual([['dead'], ['fatigued']]);
  });

  test('gives a supply that is a die no count of rations, and takes none from it', () => {
    const table = solo('half-the-fun').play(switchRules(rulesNamed('watches')));
    const { supplies } = table.game.record.turn.start;
    expect(supplies).toEqual(solo('watches').game.record.turn.start.supplies);
    expect(foodOf(table.play(switchRules(rulesNamed('half-the-fun'))).game.record)).toBe(30);
  });
});

describe('edits to a rules file', () => {
  const original = rulesNamed('old-school').file;
  const edited = withTorches(original);

  test('count at once in the morning', () => {
    const { rules, turn } = solo('old-school').play(keepDraft(edited), putRulesInForce(edited)).game.record;
    expect([rules.file, rules.draft, turn.start.supplies.torches]).toEqual([edited, undefined, 7]);
  });

  test('wait for a turn that has begun, and wait again if its camp is undone', () => {
    const table = solo('old-school').play(setOut, putRulesInForce(edited));
    const file = () => table.game.record.rules.file;
    expect(file()).toBe(original);
    table.finishDay();
    expect(file()).toBe(edited);
    const { finished } = table.game.record.history;
    table.play(undoDecision);
    expect([file(), table.phase]).toEqual([original, 'camp']);
    table.finishDay();
    expect([file(), table.game.record.history.finished]).toEqual([edited, finished]);
  });

  test('count when Set out is undone, and on a day that is played again', () => {
    const table = solo('old-school').play(setOut, putRulesInForce(edited));
    while (table.phase !== 'orders') table.play(undoDecision);
    expect(table.game.record.rules.file).toBe(edited);
    const again = playDays(solo('old-school'), 2).play(putRulesInForce(edited), undoFrom(0));
    expect(again.game.record.turn.start).toMatchObject({ day: 1, supplies: { torches: 7 } });
  });

  test('take away a role that was held', () => {
    const table = solo('old-school').play(
      putRulesInForce({ ...original, roles: [{ id: 'bard', name: 'Bard' }] }),
    );
    const [{ id }] = table.game.record.party.members;
    table.play(editSheet(id, { role: 'bard' }), putRulesInForce(original));
    expect(table.game.record.party.members[0].role).toBeNull();
  });

  test('are refused with their place if they have a mistake', () => {
    const broken = { ...original, counters: [...original.counters, TORCHES, TORCHES] };
    expect(() => solo('old-school').play(putRulesInForce(broken))).toThrow(/Torches/);
  });

  test('reach a phone without their secret parts, and a draft does not', async () => {
    const curse = { ...TORCHES, id: 'doom', name: 'The traitor’s doom', shownAs: undefined, secret: true };
    const { referee, phones, sync } = await seatTable(
      ['tamsin'],
      seededRandom(1),
      solo('old-school').game.record,
    );
    await referee.play(putRulesInForce({ ...edited, counters: [...edited.counters, curse] }));
    await referee.play(keepDraft({ ...edited, name: 'Not yet' }));
    await sync();
    const [{ player, doc }] = phones;
    expect(player.state().ruleSet.supplies({})).toContainEqual({ value: 'torches', label: 'Torches' });
    expect(new TextDecoder().decode(Y.encodeStateAsUpdate(doc))).not.toMatch(/doom|Not yet/);
    expect(player.state().view.rulesFile).toEqual(project(referee.game).rulesFile);
  });
});

test('rules that count no food or water pass on the latest count', () => {
  const table = solo('half-the-fun');
  const change = (...ids) => table.play(...ids.map((id) => switchRules(rulesNamed(id)))).game.record;
  table.play(editByHand({ kind: 'supply', supply: 'rations', to: 42 }));
  expect(foodOf(change('watches', 'old-school'))).toBe(42);
  table.play(editByHand({ kind: 'supply', supply: 'rations', to: 9 }));
  expect(foodOf(change('watches', 'half-the-fun'))).toBe(9);
});
