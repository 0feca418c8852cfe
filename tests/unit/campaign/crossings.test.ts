import { expect, test } from 'vitest';
import { askAgain, typeDice } from '../../../src/campaign/moves/dice';
import { editByHand } from '../../../src/campaign/moves/edits';
import { editLands } from '../../../src/campaign/moves/mapmaking';
import { draftOrders, endScene, makeCamp, setOut } from '../../../src/campaign/moves/play';
import { editSheet } from '../../../src/campaign/moves/seating';
import { changeSettings } from '../../../src/campaign/moves/settings';
import { undoDecision } from '../../../src/campaign/moves/undo';
import { awaited, journeyShown } from '../../../src/campaign/progress';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { project } from '../../../src/campaign/view/projection';
import { sampleJourney } from '../../../src/content/sample';
import { changeLands } from '../../../src/world/editing';
import { calmRandom, seededRandom } from '../support/random';
import { OWNER, seatTable, Solo, usualMove } from '../support/table';

// Rolls and edits that cross with an undo, an overruled die or an edit of the world.

const sample = (rules, random = calmRandom()) => newCampaign(sampleJourney(rules), OWNER, random);
const afflict = (character, kind, days = 1) =>
  editByHand({ kind: 'afflict', character, condition: { id: kind, kind, name: kind, days } });
const checkOf = ({ game }, id) => game.run.events.find((e) => e.kind === 'check' && e.id === id);
const dismiss = (game, random) =>
  endScene(awaited(game.run, 'scene')[0].id, { ending: 'dismiss' })(game, random);
const forest = () =>
  new Solo()
    .finishDay()
    .finishDay()
    .play(draftOrders({ course: { heading: 5 } }));
const toCamp = (s) => {
  while (s.phase !== 'camp') s.play(usualMove);
  return s;
};
const rations = (to) => editByHand({ kind: 'supply', supply: 'rations', to });

test('a roll made after Set out was undone shows as thrown', async () => {
  const {
    referee,
    phones: [phone],
    sync,
  } = await seatTable(['borrec']);
  await referee.play(setOut);
  await referee.play(undoDecision);
  await sync();
  const own = () => phone.player.state().asks.filter(({ character }) => character === 'borrec');
  await phone.rollAll({ [own()[0].id]: [3] });
  await sync();
  const after = own().map(({ thrown, faces }) => [thrown, faces]);
  await phone.rollAll({ [own()[0].id]: [20] });
  const second = own()[0].faces;
  await sync();
  await referee.play(setOut);
  await sync();
  expect({ after, second, counted: own()[0].faces }).toEqual({
    after: [[true, [3]]],
    second: [3],
    counted: [3],
  });
});

test('a roll that crosses with Undo of Set out still shows', async () => {
  const {
    referee,
    phones: [phone],
    sync,
  } = await seatTable(['borrec']);
  await referee.play(setOut);
  await sync();
  await phone.rollAll({ [phone.player.state().asks.find((a) => a.character === 'borrec').id]: [2] });
  await referee.play(undoDecision);
  await sync();
  expect(phone.player.state().asks.find((a) => a.character === 'borrec').faces).toEqual([2]);
});

test('a rolled-ahead role survives the undo of camp', async () => {
  const {
    referee,
    phones: [phone],
    sync,
  } = await seatTable(['borrec']);
  while (referee.game.record.history.finished.length === 0) await referee.play(usualMove);
  await sync();
  await referee.play(undoDecision);
  await phone.rollAll({ [phone.player.state().asks[0].id]: [2] });
  await sync();
  await referee.play(makeCamp);
  await sync();
  expect(referee.view.today.fixedRoles).toEqual({ borrec: 'watch' });
});

test('a roll cannot be made again under another role after the undo of camp', async () => {
  const {
    referee,
    phones: [phone],
    sync,
  } = await seatTable(['borrec']);
  while (referee.game.record.history.finished.length === 0) await referee.play(usualMove);
  await sync();
  await referee.play(undoDecision);
  await phone.rollAll({ [phone.player.state().asks[0].id]: [2] });
  await sync();
  await referee.play(makeCamp);
  await sync();
  phone.player.editSheet(
    phone.player.state().members.find((m) => m.id === 'borrec'),
    { role: 'scout' },
  );
  await sync();
  expect(referee.view.members.find((m) => m.id === 'borrec').role).toBe('watch');
});

test('edits at camp keep their anchor when yesterday’s camp is undone and made again', () => {
  const solo = toCamp(forest().play(editSheet('wren', { role: null })));
  solo.play(afflict('tamsin', 'sickened'), rations(12));
  const facts = () => ({
    passed: checkOf(solo, 'navigate/tamsin').passed,
    lost: solo.game.run.turn.journey.lost,
    rations: journeyShown(solo.game).supplies.rations,
    cond: journeyShown(solo.game).health.tamsin.conditions.map((c) => c.id),
  });
  const before = facts();
  solo.play(undoDecision, undoDecision, makeCamp);
  toCamp(solo);
  expect(facts()).toEqual(before);
});

test('of two typed counts the later results, after the first one’s scene is overruled away', () => {
  const solo = forest().play(
    changeSettings({ encounterDice: 6 }),
    setOut,
    typeDice('encounter-dice', [1, 1, 6, 6, 6, 6]),
  );
  solo.play(rations(10), afflict('pike', 'fatigued', 5), dismiss);
  expect(solo.phase).toBe('scene');
  solo.play(rations(20), editByHand({ kind: 'relieve', character: 'pike', id: 'fatigued' }), dismiss);
  solo.play(typeDice('encounter-dice', [6, 1, 6, 6, 6, 6]));
  toCamp(solo);
  const phones = project(solo.game).standing;
  solo.play(makeCamp);
  const { start } = solo.game.record.turn;
  expect([start.supplies.rations, start.health.pike.conditions]).toEqual([
    phones.supplies.rations,
    phones.health.pike.conditions,
  ]);
});

test('a sheet change made at a scene still counts for later checks when that scene is overruled away', () => {
  const mod = (amount) => ({
    modifiers: [{ id: 'm', label: 'Charm', amount, checks: [], terrain: null, lastDay: null }],
  });
  const solo = forest().play(setOut, typeDice('encounter-dice', [1, 6, 6]));
  solo.play(editSheet('wren', mod(-9)), dismiss);
  const before = checkOf(solo, 'forage/wren').total;
  solo.play(typeDice('encounter-dice', [6, 6, 6]));
  expect(checkOf(solo, 'forage/wren').total).toBe(before);
});

test('a hidden site added at camp to the hex just explored stays hidden', () => {
  const solo = toCamp(forest().play(draftOrders({ values: { activity: 'explore' } })));
  for (let i = 0; i < 5 && !solo.game.run.turn.sightings.some((s) => s.lesson === 'explored'); i++)
    toCamp(solo.play(makeCamp));
  const { hex } = solo.game.run.turn.sightings.find((s) => s.lesson === 'explored');
  solo.play(
    editLands((lands) =>
      changeLands(lands, [hex], (l) => ({
        ...l,
        sites: [
          ...l.sites,
          {
            id: 's',
            name: 'SECRET tomb',
            kind: 'ruin',
            description: 'SECRET lich',
            tier: 'hidden',
            notes: '',
          },
        ],
      })),
    ),
    makeCamp,
  );
  expect(JSON.stringify(project(solo.game)).match(/SECRET \w+/g)).toBe(null);
});

test('a long right-to-left name can write a note', async () => {
  const {
    referee,
    phones: [{ player }],
    sync,
  } = await seatTable(['borrec']);
  await referee.play(editSheet('borrec', { name: 'א'.repeat(59) }));
  await sync();
  player.write({
    author: player.state().members.find((m) => m.id === 'borrec').name,
    text: 'hello',
    day: 1,
  });
  await sync();
  expect(referee.view.table.notes).toHaveLength(1);
});

test('HitDice, Ask again throws the whole pool again', () => {
  const random = seededRandom(3);
  const solo = new Solo(random, sample('hit-dice', random)).play(setOut);
  const q = '["dice","gather/wren/added/0",6,null]';
  const before = solo.game.record.turn.answers[q];
  expect(before).toBeDefined();
  expect(solo.play(askAgain('gather/wren')).game.record.turn.answers[q]).not.toBe(before);
});
