import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import * as Y from 'yjs';
import { turnsPlayed, unbind } from '../../../src/campaign/record/binding';
import { hide } from '../../../src/campaign/moves/mapmaking';
import { draftOrders, refuseOrders } from '../../../src/campaign/moves/play';
import { project } from '../../../src/campaign/view/projection';
import { storyOf } from '../../../src/campaign/view/stories';
import { undoFrom, undoStep } from '../../../src/campaign/moves/undo';
import { chartOf } from '../../../src/campaign/view/view';
import { unpackVolume } from '../../../src/campaign/record/volume';
import { hexToKey, keyToHex } from '../../../src/hex/hex';
import { openDatabase } from '../../../src/storage/database';
import { RecordStore } from '../../../src/storage/record-store';
import { Scribe } from '../../../src/storage/scribe';
import { drawnAt, partyMap } from '../../../src/world/chart';
import { calmLuck, seededLuck } from '../support/luck';
import { seatTable, Solo, usualMove } from '../support/table';

const DAYS = 75;
/** The record on each morning of a wandering campaign. */
const mornings = [];

beforeAll(() => {
  const solo = new Solo(seededLuck(8));
  for (let day = 0; day <= DAYS; day++) {
    do
      solo.play(
        draftOrders({ course: { heading: solo.luck.chance(6) - 1 }, values: { travel: 'mount', fed: true } }),
      );
    while (refuseOrders(solo.game));
    mornings.push(solo.game.record);
    solo.finishDay();
  }
});

const playersMap = (record) => partyMap(chartOf(project(new Solo(calmLuck(), record).game)));
const asJson = (value) => JSON.parse(JSON.stringify(value));

test('old turns are bound into volumes, and come back whole', () => {
  const record = mornings[DAYS];
  expect([record.history.volumes.length, record.history.finished.length, turnsPlayed(record)]).toEqual([
    2,
    11,
    DAYS,
  ]);
  const turns = mornings.slice(1).map(({ history }) => history.finished.at(-1));
  expect(asJson(unbind(record, 0)[0].history.finished)).toEqual(asJson(turns));
  const { bound, journal } = project(new Solo(calmLuck(), record).game);
  // Exactly what the projection told at the time, so a volume holds no secret.
  expect([...bound.volumes.flatMap(unpackVolume), ...journal]).toEqual(asJson(turns.map(storyOf)));
});

test('going back to any day gives that morning’s map and journey, across volumes', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: DAYS - 1 }), (turn) => {
      const { record } = new Solo(calmLuck(), mornings[DAYS]).play(undoFrom(turn)).game;
      expect([turnsPlayed(record), record.history.finished.length > 0]).toEqual([turn, turn > 0]);
      expect(asJson([record.turn.start, playersMap(record)])).toEqual(
        asJson([mornings[turn].turn.start, playersMap(mornings[turn])]),
      );
    }),
    { numRuns: 20, examples: [[0], [31], [32], [33], [64]] },
  );
});

test('the camp that bound a volume can be undone', () => {
  const solo = new Solo(calmLuck(), mornings[36]).play(undoStep);
  expect([solo.phase, mornings[35].history.volumes, mornings[36].history.volumes.length]).toEqual([
    'camp',
    [],
    1,
  ]);
  expect(asJson(playersMap(solo.game.record))).toEqual(asJson(playersMap(mornings[35])));
});

test('a hex on a bound sheet can be hidden again', () => {
  const {
    party: { chart },
    turn,
  } = mornings[36];
  const far = Object.keys(partyMap(chart))
    .map(keyToHex)
    .find(({ q }) => Math.abs(q - turn.start.believed.q) > 3 && !chart.sketched[hexToKey({ q, r: 0 })]);
  expect(drawnAt(chart, far)).toBeDefined();
  expect(
    drawnAt(new Solo(calmLuck(), mornings[36]).play(hide([far])).game.record.party.chart, far),
  ).toBeUndefined();
});

test('volumes and sheets are stored, and removed again by going back', async () => {
  const [database, scribe] = [openDatabase('volumes'), new Scribe()];
  const store = new RecordStore(database, scribe);
  for (const record of [
    mornings[35],
    mornings[36],
    mornings[DAYS],
    new Solo(calmLuck(), mornings[DAYS]).play(undoFrom(40)).game.record,
  ]) {
    await store.save(record);
    expect(await new RecordStore(database, scribe).load(record.id)).toEqual(record);
  }
});

test('a phone plays on across a volume, keeps what it did while cut off, and the document sheds its tombstones', async () => {
  const luck = calmLuck();
  const {
    doc,
    referee,
    phones: [phone],
    sync,
  } = await seatTable(['borrec'], luck);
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
  expect(phone.player.outlook()).toMatchObject({ view: asJson(referee.view), unsent: [] });
  expect([referee.view.bound.volumes.length, referee.view.standing.supplies.rations]).toEqual([2, 37]);
  await playDay();
});
