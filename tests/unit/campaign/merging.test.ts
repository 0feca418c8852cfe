import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { askAgain, rollFor } from '../../../src/campaign/moves/dice';
import { draftOrders, makeCamp, setOut } from '../../../src/campaign/moves/play';
import { characterDice, phaseOf } from '../../../src/campaign/progress';
import { Refusal } from '../../../src/engine/refusal';
import { undoDecision, undoFrom } from '../../../src/campaign/moves/undo';
import { calmRandom } from '../support/random';
import { copyInto, seatTable, usualMove } from '../support/table';

const PARTY = ['tamsin', 'borrec', 'wren', 'isaude', 'pike'];

function pickRole({ player, character }, role) {
  const member = player.state().members.find(({ id }) => id === character);
  player.editSheet(member, { role });
}

test('a role picked and rolled while cut off counts for that turn, once', async () => {
  const {
    referee,
    phones: [phone],
    sync,
  } = await seatTable(['borrec']);
  await referee.play(setOut);
  pickRole(phone, 'scout');
  await phone.rollAll();
  const faces = phone.player.state().asks.map((ask) => ask.faces);
  expect(phone.player.state().unsent).toEqual(['rolls', 'sheets']);
  await sync();
  const borrecs = () => characterDice(referee.game).filter(({ request }) => request.roller === 'borrec');
  expect([phaseOf(referee.game.run), borrecs().map((die) => die.faces), phone.player.state().unsent]).toEqual(
    ['camp', faces, []],
  );
  await referee.play(askAgain('sneak/borrec'));
  expect(phaseOf(referee.game.run)).toBe('rolls');
});

test('a die thrown ahead is not offered again while it is on its way', async () => {
  const {
    referee,
    doc,
    phones: [phone],
  } = await seatTable(['borrec']);
  await phone.rollAll();
  const [{ faces }] = phone.player.state().asks;
  await referee.play(setOut);
  copyInto(phone.doc, doc);
  expect(phone.player.state().asks.find(({ character }) => character === 'borrec')).toMatchObject({
    thrown: true,
    faces,
  });
});

test('a roll made ahead for a day that has passed does not count for the next', async () => {
  const {
    referee,
    phones: [phone],
    sync,
  } = await seatTable(['borrec']);
  await phone.rollAll();
  for (const move of [setOut, rollFor(), makeCamp, setOut]) await referee.play(move);
  await sync();
  expect(phaseOf(referee.game.run)).toBe('rolls');
});

test('any order, delay and repetition of updates, with undo, ends with all equal and each roll counted once', async () => {
  const phone = fc.nat(4);
  const action = fc.oneof(
    { weight: 5, arbitrary: fc.record({ act: fc.constant('roll'), phone }) },
    { weight: 1, arbitrary: fc.record({ act: fc.constant('ration'), phone }) },
    {
      weight: 1,
      arbitrary: fc.record({
        act: fc.constant('role'),
        phone,
        role: fc.constantFrom('watch', 'scout', 'forager'),
      }),
    },
    {
      weight: 3,
      arbitrary: fc.record({
        act: fc.constant('gm'),
        move: fc.constantFrom('on', 'on', 'on', 'undo', 'undoDay'),
      }),
    },
    {
      weight: 14,
      arbitrary: fc.record({
        act: fc.constant('deliver'),
        phone,
        toGm: fc.boolean(),
        pick: fc.nat(),
        count: fc.nat(12),
      }),
    },
  );
  let counted = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(action, { minLength: 120, maxLength: 200, size: 'max' }), async (actions) => {
      // The GM's own d20s show 16, which no phone here ever rolls, so each face says who threw it.
      const { doc, referee, phones, sync } = await seatTable(PARTY, calmRandom());
      await referee.play(draftOrders({ values: { activity: 'stay' } }));
      await sync();
      const post = phones.map(() => ({ toGm: [], toPhone: [] }));
      doc.on('update', (update) => post.forEach(({ toPhone }) => toPhone.push(update)));
      phones.forEach((each, index) =>
        each.doc.on('update', (update, origin) => origin !== 'post' && post[index].toGm.push(update)),
      );
      const rolled = [];
      const taken = new Map();
      let rations = 30;
      let erased = false;

      for (const { act, phone: index, ...step } of actions) {
        // With a gap in its updates a phone shows nothing to tap.
        if (
          ['roll', 'role'].includes(act) &&
          !phones[index].player.state()?.members.some(({ id }) => id === PARTY[index])
        )
          continue;
        if (act === 'roll') {
          const { player, character } = phones[index];
          const { view, asks } = player.state();
          const own = asks.filter((ask) => ask.character === character && !ask.thrown && !ask.secret);
          const faces = own.map(
            ({ label }) =>
              rolled.push({ turn: view.today.turn, character, label, face: (rolled.length % 15) + 1 }) &&
              rolled.at(-1).face,
          );
          await phones[index].rollAll(Object.fromEntries(own.map(({ id }, at) => [id, [faces[at]]])));
        }
        if (act === 'ration' && ++rations)
          phones[index].player.send({ kind: 'supply', supply: 'rations', by: 1 });
        if (act === 'role') pickRole(phones[index], step.role);
        if (act === 'gm') {
          erased ||= step.move === 'undoDay' && referee.game.record.history.finished.length > 0;
          const move = {
            on: usualMove,
            undo: undoDecision,
            undoDay: undoFrom(referee.game.record.history.finished.length - 1),
          }[step.move];
          await referee.play(move).catch((error) => expect(error).toBeInstanceOf(Refusal));
        }
        if (act === 'deliver') {
          // Nothing leaves the queue, so any update can come late, early or again.
          const queue = post[index][step.toGm ? 'toGm' : 'toPhone'];
          const late = queue
            .slice(-1 - (step.pick % 20))
            .slice(0, step.count + 1)
            .toReversed();
          for (const update of late) Y.applyUpdate(step.toGm ? doc : phones[index].doc, update, 'post');
          await referee.review();
        }
        const turn = referee.game.record.turn.id;
        for (const { request, faces } of characterDice(referee.game).filter((die) => die.faces)) {
          const key = `${turn} ${request.id}`;
          // Once counted, a die never changes; and it is one that its own player threw for this very turn.
          expect(faces).toEqual(taken.get(key) ?? faces);
          if (!taken.has(key) && faces[0] !== 16) {
            const at = rolled.findIndex(
              (roll) =>
                !roll.used &&
                roll.turn === turn &&
                roll.character === request.roller &&
                roll.label === request.label &&
                roll.face === faces[0],
            );
            expect(at).toBeGreaterThanOrEqual(0);
            rolled[at].used = true;
            counted++;
          }
          taken.set(key, faces);
        }
      }

      await sync();
      await sync();
      const state = (each) => [
        each.getMap('view').toJSON(),
        phones.map(({ player }) => each.getArray(`inbox/${player.device}`).toJSON()),
      ];
      for (const each of phones) {
        expect(state(each.doc)).toEqual(state(doc));
        expect(each.player.state()).toMatchObject({ view: referee.view, unsent: [] });
      }
      // Erasing a day erases what was bought on it, but nothing may count twice.
      if (erased) expect(referee.view.standing.supplies.rations).toBeLessThanOrEqual(rations);
      else expect(referee.view.standing.supplies.rations).toBe(rations);
    }),
    { numRuns: 45, endOnFailure: true },
  );
  expect(counted).toBeGreaterThan(50);
});
