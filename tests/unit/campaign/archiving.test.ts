import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import * as Y from 'yjs';
import { turnsPlayed, unarchive } from '../../../src/campaign/record/archiving';
import { hide } from '../../../src/campaign/moves/mapmaking';
import { draftOrders, refuseOrders } from '../../../src/campaign/moves/play';
import { project } from '../../../src/campaign/view/projection';
import { storyOf } from '../../../src/campaign/view/stories';
import { undoDecision, undoFrom } from '../../../src/campaign/moves/undo';
import { chartOf } from '../../../src/campaign/view/view';
import { unpackArchive } from '../../../src/campaign/record/archive';
import { hexToKey, keyToHex } from '../../../src/hex/hex';
import { openDatabase } from '../../../src/storage/database';
import { RecordStore } from '../../../src/storage/record-store';
import { WriteQueue } from '../../../src/storage/write-queue';
import { drawnAt, partyMap } from '../../../src/world/chart';
import { calmRandom, seededRandom } from '../support/random';
import { seatTable, Solo, usualMove } from '../support/table';

const DAYS = 75;
/** The record on each morning of a wandering campaign. */
const mornings = [];

beforeAll(() => {
  const solo = new Solo(seededRandom(8));
  for (let day = 0; day <= DAYS; day++) {
    do
      solo.play(
        draftOrders({
          course: { heading: solo.random.chance(6) - 1 },
          values: { travel: 'mount', fed: true },
        }),
      );
    while (refuseOrders(solo.game));
    mornings.push(solo.game.record);
    solo.finishDay();
  }
});

const playersMap = (record) => partyMap(chartOf(project(new Solo(calmRandom(), record).game)));
const asJson = (value) => JSON.parse(JSON.stringify(value));

test('old turns are packed into archives, and come back whole', () => {
  const record = mornings[DAYS];
  expect([record.history.archives.length, record.history.finished.length, turnsPlayed(record)]).toEqual([
    2,
    11,
    DAYS,
  ]);
  const turns = mornings.slice(1).map(({ history }) => history.finished.at(-1));
  expect(asJson(unarchive(record, 0)[0].history.finished)).toEqual(asJson(turns));
  const { archived, journal } = project(new Solo(calmRandom(), record).game);
  // Exactly what the projection told at the time, so an archive holds no secret.
  expect([...archived.archives.flatMap(unpackArchive), ...journal]).toEqual(asJson(turns.map(storyOf)));
});

test('going back to any day gives that morning’s map and journey, across archives', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: DAYS - 1 }), (turn) => {
      const { record } = new Solo(calmRandom(), mornings[DAYS]).play(undoFrom(turn)).game;
      expect([turnsPlayed(record), record.history.finished.length > 0]).toEqual([turn, turn > 0]);
      expect(asJson([record.turn.start, playersMap(record)])).toEqual(
        asJson([mornings[turn].turn.start, playersMap(mornings[turn])]),
      );
    }),
    { numRuns: 20, examples: [[0], [31], [32], [33], [64]] },
  );
});

test('the camp that made an archive can be undone', () => {
  const solo = new Solo(calmRandom(), mornings[36]).play(undoDecision);
  expect([solo.phase, mornings[35].history.archives, mornings[36].history.archives.length]).toEqual([
    'camp',
    [],
    1,
  ]);
  expect(asJson(playersMap(solo.game.record))).toEqual(asJson(playersMap(mornings[35])));
});

test('a hex on an archived block can be hidden again', () => {
  const {
    party: { chart },
    turn,
  } = mornings[36];
  const far = Object.keys(partyMap(chart))
    .map(keyToHex)
    .find(({ q }) => Math.abs(q - turn.start.believed.q) > 3 && !chart.sketched[hexToKey({ q, r: 0 })]);
  expect(drawnAt(chart, far)).toBeDefined();
  expect(
    drawnAt(new Solo(calmRandom(), mornings[36]).play(hide([far])).game.record.party.chart, far),
  ).toBeUndefined();
});

test('archives and blocks are stored, and removed again by going back', async () => {
  const [database, writeQueue] = [openDatabase('archives'), new WriteQueue()];
  const store = new RecordStore(database, writeQueue);
  for (const record of [
    mornings[35],
    mornings[36],
    mornings[DAYS],
    new Solo(calmRandom(), mornings[DAYS]).play(undoFrom(40)).game.record,
  ]) {
    await store.save(record);
    expect(await new RecordStore(database, writeQueue).load(record.id)).toEqual(record);
  }
});

test('a phone plays on across an archive, keeps what it did while cut off, and the document sheds its tombstones', async () => {
  const random = calmRandom();
  const {
    doc,
    referee,
    phones: [phone],
    sync,
  } = await seatTable(['borrec'], random);
  await referee.play(draftOrders({ values: { activity: 'stay' } }));
  const structs = () => Y.decodeUpdate(Y.encodeStateAsUpdate(doc)).structs.length;
  async function playDay() {
    await referee.play(usualMove);
    await sync();
    await phone.rollAll();
    await sync();
    expect(referee.view.today.phase).toBe('waiting');
  }
  const playDays = async (days) => {
    for (let day = 0; day < days; day++) await playDay().then(() => referee.play(usualMove));
  };
  await playDays(36);
  const before = structs();
  await playDays(31);
  await playDay();
  expect(structs() - before).toBeGreaterThan(250);
  phone.player.send({ kind: 'supply', supply: 'rations', by: 7 });
  await referee.play(usualMove);
  await sync();
  expect(structs() - before).toBeLessThan(30);
  expect(phone.player.state()).toMatchObject({ view: asJson(referee.view), unsent: [] });
  expect([referee.view.archived.archives.length, referee.view.standing.supplies.rations]).toEqual([2, 37]);
  await playDay();
});
