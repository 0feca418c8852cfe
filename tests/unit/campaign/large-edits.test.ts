import 'fake-indexeddb/auto';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { paintHexes, reveal } from '../../../src/campaign/moves/mapmaking';
import { addTables, editTable, removeTable } from '../../../src/campaign/moves/tables';
import { WorldHistory } from '../../../src/campaign/moves/world-history';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { project } from '../../../src/campaign/view/projection';
import { chartOf } from '../../../src/campaign/view/view';
import { ownJourney } from '../../../src/content/sample';
import { keyToHex } from '../../../src/hex/hex';
import { openDatabase } from '../../../src/storage/database';
import { RecordStore } from '../../../src/storage/record-store';
import { WriteQueue } from '../../../src/storage/write-queue';
import { drawnAt, partyMap } from '../../../src/world/chart';
import { generate } from '../../../src/world/generator/generate';
import { calmRandom } from '../support/random';
import { OWNER, Solo } from '../support/table';

const ATLAS = generate({ seed: 7, size: 'large', climate: 'temperate' });
const FAR = { q: 5, r: -5 };
const begin = () =>
  new Solo(calmRandom(), newCampaign(ownJourney('Ours', 'half-the-fun', ATLAS, true), OWNER, calmRandom()));

test('Undo keeps no earlier copy of the map’s list of hexes, and still gives that map back', async () => {
  const [solo, history] = [begin(), new WorldHistory()];
  const stroke = (terrain) => project(solo.play(history.record('Terrain', paintHexes([FAR], terrain))).game);
  stroke('swamp');
  const [earlier, copy] = [
    new WeakRef(solo.game.record.world.lands),
    structuredClone(solo.game.record.world.lands),
  ];
  stroke('desert');
  stroke('hills');
  // A WeakRef holds on until its task ends.
  await new Promise((resolve) => setTimeout(resolve));
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  expect(!!earlier.deref()).toBe(false);
  expect(solo.play(history.undo, history.undo).game.record.world.lands).toEqual(copy);
});

test('a map that is revealed whole reaches the phones in blocks, follows the brush, and can be hidden again', () => {
  const [solo, history] = [begin(), new WorldHistory()];
  const [before, keys] = [project(solo.game), Object.keys(ATLAS.lands)];
  const shown = project(solo.play(history.record('Reveal', reveal(keys.map(keyToHex)))).game);
  expect(shown.map).toEqual({});
  expect(Object.keys(partyMap(chartOf(shown))).toSorted()).toEqual(keys.toSorted());
  const painted = project(solo.play(history.record('Terrain', paintHexes([FAR], 'desert'))).game);
  expect(Object.keys(painted.map)).toEqual(['5,-5']);
  expect(drawnAt(chartOf(painted), FAR).terrain).toBe('desert');
  expect(project(solo.play(history.undo, history.undo).game)).toEqual(before);
});

test('editing a row of a long table writes only its run of rows, and tables come back whole', async () => {
  const [database, solo] = [openDatabase('long table'), new Solo()];
  const store = new RecordStore(database, new WriteQueue());
  const entries = Array.from({ length: 1000 }, (_, row) => ({
    name: `Row ${row}`,
    text: '',
    weight: 1,
    range: [row + 1, row + 1],
  }));
  const { id } = solo.play(addTables([{ id: 'long', name: 'Long', dice: 'd1000', entries }])).game.record
    .world.tables[0];
  const rename = (name) =>
    editTable(id, (table) => ({
      ...table,
      entries: table.entries.with(600, { ...table.entries[600], name }),
    }));
  async function save(move) {
    const { record } = solo.play(move).game;
    await store.save(record);
    expect((await new RecordStore(database, new WriteQueue()).load(record.id)).world.tables).toEqual(
      record.world.tables,
    );
  }
  await save(rename('Wolves'));
  const written = [];
  database.rows.hook('updating', (_changes, [, key]) => void written.push(key));
  await save(rename('Bears'));
  expect(written.filter((key) => key.startsWith('entries/'))).toEqual(['entries/0/500']);
  await save(editTable(id, (table) => ({ ...table, entries: table.entries.slice(0, 250) })));
  await save(removeTable(id));
});
