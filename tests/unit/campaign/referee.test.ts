import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as Y from 'yjs';
import { askAgain, rollFor } from '../../../src/campaign/moves/dice';
import { makeCamp, setOut } from '../../../src/campaign/moves/play';
import { answeredOf, phaseOf } from '../../../src/campaign/progress';
import { Referee } from '../../../src/campaign/sync/referee';
import { undoDecision, undoFrom } from '../../../src/campaign/moves/undo';
import { addMember, removeMember, reseat } from '../../../src/campaign/moves/seating';
import { calmRandom } from '../support/random';
import { sampleRecord, seatTable } from '../support/table';

const thrown = (referee, id) =>
  answeredOf(referee.game.run, 'dice').find(({ request }) => request.id === id)?.answer;
const askOf = ({ player, character }) => player.state().asks.find((ask) => ask.character === character);
const memberOf = ({ player }, id) => player.state().members.find((member) => member.id === id);
const edit = (phone, id, changes) => phone.player.editSheet(memberOf(phone, id), changes);
const claimRoll = ({ player }, { id, character }, faces) =>
  player.send({
    kind: 'roll',
    turn: player.state().view.today.turn,
    character,
    dice: [{ key: id, faces }],
  });

async function underWay(characters = ['borrec']) {
  const table = await seatTable(characters);
  await table.referee.play(setOut);
  await table.sync();
  return table;
}

describe('rolls', () => {
  test('the first to arrive stands', async () => {
    const {
      referee,
      phones: [phone],
      sync,
    } = await underWay();
    const { id } = askOf(phone);
    await phone.rollAll({ [id]: [7] });
    await sync();
    claimRoll(phone, askOf(phone), [20]);
    await sync();
    expect([thrown(referee, 'watch/borrec'), phaseOf(referee.game.run)]).toEqual([[7], 'camp']);
  });

  test('a late one loses to the GM’s, and the phone shows the GM’s', async () => {
    const {
      referee,
      phones: [phone],
      sync,
    } = await underWay();
    await phone.rollAll({ [askOf(phone).id]: [7] });
    await referee.play(rollFor());
    await sync();
    expect([thrown(referee, 'watch/borrec'), askOf(phone).faces]).toEqual([[16], [16]]);
  });

  test('a secret die is thrown on the GM’s device, whatever the phone says', async () => {
    const {
      referee,
      phones: [phone],
      sync,
    } = await underWay(['tamsin']);
    claimRoll(phone, askOf(phone), [20]);
    await sync();
    expect(thrown(referee, 'navigate/tamsin')).toEqual([16]);
  });

  test('an impossible die, or another phone’s, is not taken', async () => {
    const { referee, phones, sync } = await underWay(['borrec', 'wren']);
    const { id } = askOf(phones[0]);
    await expect(phones[0].rollAll({ [id]: [21] })).rejects.toThrow('cannot be 21');
    claimRoll(phones[0], askOf(phones[0]), [21]);
    claimRoll(phones[1], askOf(phones[0]), [20]);
    await sync();
    expect(thrown(referee, 'watch/borrec')).toBeUndefined();
  });

  test('one made for an undone day or a voided ask does not count', async () => {
    const {
      referee,
      phones: [phone],
      sync,
    } = await underWay();
    await phone.rollAll();
    await sync();
    await referee.play(askAgain('watch/borrec'));
    await sync();
    expect(askOf(phone).thrown).toBe(false);
    await phone.rollAll();
    for (const move of [rollFor(), makeCamp, undoFrom(0), setOut]) await referee.play(move);
    await sync();
    expect(phaseOf(referee.game.run)).toBe('rolls');
  });

  test('rolling locks the role', async () => {
    const {
      referee,
      phones: [phone],
      sync,
    } = await underWay();
    await phone.rollAll();
    await sync();
    await referee.play(undoDecision);
    edit(phone, 'borrec', { role: 'forager' });
    await sync();
    await referee.play(setOut);
    expect([referee.view.today.fixedRoles.borrec, phaseOf(referee.game.run)]).toEqual(['watch', 'camp']);
  });

  test('nobody waits for a character who tags along or whom the GM takes over', async () => {
    const { referee, phones, sync } = await underWay(['borrec', 'wren']);
    edit(phones[0], 'borrec', { presence: 'tagging-along' });
    await sync();
    await referee.play(reseat('wren', null));
    expect(phaseOf(referee.game.run)).toBe('camp');
  });
});

describe('sheets and changes', () => {
  test('two edits of one sheet, and two changes of one count, all count once', async () => {
    const { referee, phones, sync } = await seatTable(['borrec', 'wren']);
    edit(phones[0], 'borrec', { name: 'Bor' });
    edit(phones[1], 'borrec', { stats: { ...memberOf(phones[1], 'borrec').stats, level: 9 } });
    for (const { player } of phones) player.send({ kind: 'supply', supply: 'rations', by: 5 });
    await sync();
    await sync();
    expect(referee.game.record.party.members[1]).toMatchObject({
      name: 'Bor',
      stats: { level: 9, perception: 10 },
    });
    expect(phones[0].player.state().view.standing.supplies.rations).toBe(40);
  });

  test('a phone can make a character, but not bring back a removed one', async () => {
    const {
      referee,
      phones: [phone],
      sync,
    } = await seatTable(['borrec']);
    phone.player.send({ kind: 'character', character: 'new', name: 'New' });
    edit(phone, 'pike', { name: 'Back' });
    await referee.play(removeMember('pike'));
    await sync();
    expect(phone.player.state().members.map(({ name }) => name)).toEqual([
      'Tamsin',
      'Borrec',
      'Wren',
      'Isaude',
      'New',
    ]);
  });

  test('of two characters added at once at the limit, the one left out is told why', async () => {
    const { referee, phones, sync } = await seatTable(['borrec', 'wren']);
    for (let count = 5; count < 29; count++)
      await referee.play(addMember({ id: `c${count}`, name: 'Porter', holder: null }));
    await sync();
    for (const [index, { player }] of phones.entries())
      player.send({ kind: 'character', character: `new${index}`, name: ['Ash', 'Birch'][index] });
    await sync();
    const refusals = () => phones.map(({ player }) => player.state().refusals.map(({ text }) => text));
    expect([referee.view.members.at(-1).name, refusals()]).toEqual([
      'Ash',
      [[], ['Birch cannot join: a party holds at most 30 characters.']],
    ]);
    phones[1].player.send({ kind: 'read-refusal', id: phones[1].player.state().refusals[0].id });
    await sync();
    expect(refusals()).toEqual([[], []]);
  });

  test('of two phones that take one character, the second is told', async () => {
    const { referee, phones, sync } = await seatTable(['borrec', 'wren']);
    for (const phone of phones) edit(phone, 'pike', { holder: phone.player.device });
    await sync();
    expect([referee.view.members.at(-1).holder, phones[1].player.state().refusals[0].text]).toEqual([
      'phone0',
      'Pike is already played from another phone.',
    ]);
  });

  test('a phone shows its own changes at once, and can edit and remove only its own notes', async () => {
    const {
      referee,
      phones: [one, other],
      sync,
    } = await seatTable(['borrec', 'wren']);
    one.player.write({ author: 'Borrec', text: 'First', day: 1 });
    one.player.editByHand({ kind: 'supply', supply: 'rations', by: 2 });
    const [note] = one.player.state().notes;
    one.player.write({ ...note, text: 'Second' });
    expect(one.player.state()).toMatchObject({
      notes: [{ text: 'Second' }],
      view: { standing: { supplies: { rations: 32 } } },
      unsent: ['changes', 'notes'],
    });
    await sync();
    other.player.write({ ...note, text: 'Forged' });
    other.player.send({ kind: 'remove-note', id: note.id });
    await sync();
    expect(referee.game.record.history.notes).toEqual([{ ...note, text: 'Second' }]);
  });

  test('whatever a phone scribbles, the record stays sound and the view is healed', async () => {
    const keys = [
      'today',
      'table',
      'standing',
      'hex/0,0',
      'hex/9,9',
      'stamp',
      'borrec/name',
      'borrec/stat.level',
      'borrec/role',
      'borrec/modifier.x',
      'borrec/kind',
      '__proto__/name',
      'phone0',
      'name',
      'role',
      'stats',
      'modifiers',
      'member/0',
    ];
    const scribble = fc.tuple(
      fc.constantFrom('view', 'inbox', 'patch', 'sheets', 'rolls', 'changes', 'suggestions'),
      fc.constantFrom(...keys),
      fc.jsonValue({ maxDepth: 2 }),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(scribble, { minLength: 1, maxLength: 12 }), async (scribbles) => {
        const {
          referee,
          phones: [phone],
          sync,
        } = await seatTable(['borrec']);
        const {
          world,
          party: { chart },
        } = referee.game.record;
        for (const [part, key, value] of scribbles) {
          if (part === 'inbox') phone.player.parts.inboxOf('phone0').push([value]);
          else if (part === 'patch')
            phone.player.send({ kind: 'sheet', character: 'borrec', patch: { [key]: value } });
          else phone.doc.getMap(part).set(key, value);
        }
        await sync();
        for (const move of [setOut, rollFor(), makeCamp]) await referee.play(move);
        await sync();
        expect(referee.game.record.world).toBe(world);
        expect(referee.game.record.party.chart.known['0,0']).toEqual(chart.known['0,0']);
        expect(referee.game.record.party.members).toHaveLength(5);
        expect(phone.player.state().view).toEqual(referee.view);
        expect(referee.view.today.day).toBe(2);
      }),
    );
  });

  test('healing gives up on a phone that undoes every repair, until the GM next acts', async () => {
    const { referee, parts } = await seatTable(['borrec']);
    let repairs = 0;
    for (let round = 0; round < 20; round++) {
      parts.view.set('today', 'scribble');
      await referee.review();
      repairs += +(parts.view.get('today') !== 'scribble');
    }
    expect(repairs).toBeGreaterThan(0);
    expect(repairs).toBeLessThanOrEqual(5);
    await referee.play(setOut);
    expect(parts.view.get('today')).toEqual(referee.view.today);
  });
});

describe('saving', () => {
  test('nothing is shown before it is saved', async () => {
    const doc = new Y.Doc();
    let finish = () => {};
    let slow = false;
    const referee = new Referee(
      sampleRecord(),
      doc,
      () => (slow ? new Promise((resolve) => (finish = resolve)) : Promise.resolve()),
      calmRandom(),
    );
    await referee.review();
    slow = true;
    const playing = referee.play(setOut);
    await new Promise((resolve) => setTimeout(resolve));
    expect([phaseOf(referee.game.run), doc.getMap('view').get('today').phase]).toEqual(['orders', 'orders']);
    slow = false;
    finish();
    await playing;
    expect(doc.getMap('view').get('today').phase).toBe('waiting');
  });

  test('a crash between the record and the view is healed at start-up', async () => {
    const { doc, referee, saves } = await seatTable([]);
    const stale = new Y.Doc();
    Y.applyUpdate(stale, Y.encodeStateAsUpdate(doc));
    for (const move of [setOut, makeCamp]) await referee.play(move);
    await new Referee(structuredClone(saves.at(-1)), stale, async () => {}, calmRandom('again')).review();
    expect(stale.getMap('view').get('today').day).toBe(2);
  });

  test('a move made before the stored document is read waits for it, and yields to later play in it', async () => {
    const { doc, referee, saves } = await seatTable([]);
    const old = saves.at(-1);
    for (const move of [setOut, makeCamp]) await referee.play(move);
    const stored = new Y.Doc();
    const reading = new Promise((resolve) => setTimeout(resolve)).then(() =>
      Y.applyUpdate(stored, Y.encodeStateAsUpdate(doc)),
    );
    const behind = new Referee(old, stored, async () => {}, calmRandom('old'), reading);
    await Promise.all([behind.start(), behind.play(setOut)]);
    expect(behind.game.record.table.overtakenBy).toEqual(referee.game.record.table.stamp);
    expect(behind.game.record.turn).toEqual(old.turn);
    expect(Y.encodeStateVector(stored)).toEqual(Y.encodeStateVector(doc));
  });

  test('nothing is saved or published if the stored document cannot be read', async () => {
    const [doc, saves] = [new Y.Doc(), []];
    const save = async (record) => void saves.push(record);
    const reading = Promise.reject(new Error('Unreadable'));
    const referee = new Referee(sampleRecord(calmRandom()), doc, save, calmRandom(), reading);
    await expect(referee.start()).rejects.toThrow('Unreadable');
    await expect(referee.play(setOut)).rejects.toThrow('Unreadable');
    expect([saves, doc.getMap('view').size]).toEqual([[], 0]);
  });

  test('a referee that meets a later stamp stops writing until the GM takes over', async () => {
    const { doc, referee, saves } = await seatTable(['borrec']);
    const old = saves.at(-1);
    for (const move of [setOut, rollFor(), makeCamp]) await referee.play(move);
    const behind = new Referee(old, doc, async () => {}, calmRandom('old'));
    await behind.start();
    await behind.play(setOut);
    expect([behind.game.record.table.overtakenBy, doc.getMap('view').get('today').day]).toEqual([
      referee.game.record.table.stamp,
      2,
    ]);
    const meeting = referee.meet({ epoch: 2, device: 'other', revision: 0 });
    await behind.takeOver('other');
    expect(await meeting).toBe(false);
    expect([doc.getMap('view').get('today').day, referee.game.record.table.overtakenBy]).toEqual([
      1,
      expect.objectContaining({ epoch: 2, device: 'other' }),
    ]);
  });
});
