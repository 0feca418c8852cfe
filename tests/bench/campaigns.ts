import * as Y from 'yjs';
import { makeBackupFile } from '../../src/campaign/backup/backup';
import { reveal } from '../../src/campaign/moves/mapmaking';
import { draftOrders, refuseOrders } from '../../src/campaign/moves/play';
import { editByHand } from '../../src/campaign/moves/edits';
import { phaseOf } from '../../src/campaign/progress';
import { newCampaign } from '../../src/campaign/record/new-campaign';
import { amended } from '../../src/campaign/record/record';
import { removeSeat } from '../../src/campaign/moves/seating';
import { ownJourney } from '../../src/content/sample';
import { hexToKey, keyToHex, shift } from '../../src/hex/hex';
import { generate, SIZES } from '../../src/world/generator/generate';
import type { Land } from '../../src/world/land';
import { seededRandom } from '../unit/support/random';
import { OWNER, seatTable, Solo, usualMove } from '../unit/support/table';

/** The largest generated map, of 2,494 hexes, laid out so many times across and down. */
function atlasOf(across: number, down: number) {
  const { lands, numbering } = generate({ seed: 7, size: 'large', climate: 'temperate' });
  const [columns, rows] = SIZES.large;
  const tiled = {};
  for (let x = -Math.floor(across / 2); x < Math.ceil(across / 2); x++) {
    for (let y = -Math.floor(down / 2); y < Math.ceil(down / 2); y++) {
      const offset = { q: columns * x, r: rows * y - (columns * x) / 2 };
      for (const [key, land] of Object.entries(lands)) {
        // Seas would pen the party in on one copy.
        const terrain = land.terrain === 'ocean' ? 'plains' : land.terrain;
        tiled[hexToKey(shift(keyToHex(key), offset))] = { ...structuredClone(land), terrain };
      }
    }
  }
  return { lands: tiled, numbering };
}

/** Puts every hex in a region, and gives one in fifty a landmark. */
function keyed(record) {
  const regions = Array.from({ length: 40 }, (_, index) => ({
    id: `region${index}`,
    name: `March ${index}`,
    known: true as const,
  }));
  const lands = Object.entries<Land>(record.world.lands).map(([key, land], index) => {
    const { q, r } = keyToHex(key);
    const region = regions[Math.abs(Math.floor(q / 20) * 7 + Math.floor(r / 20)) % regions.length].id;
    const site = {
      id: key,
      name: `Tower ${index}`,
      kind: 'tower',
      tier: 'landmark',
      description: '',
      notes: '',
    };
    return [key, { ...land, region, sites: index % 50 === 0 ? [site] : land.sites }];
  });
  return amended(record, { world: { regions, lands: Object.fromEntries(lands) } });
}

export const PLAYERS = ['Tamsin', 'Borrec', 'Wren', 'Isaude', 'Pike', 'Porter'];

/** A backup of a campaign that six phones have really played, so that its document has all of that history. */
async function played(
  across: number,
  down: number,
  days: number,
  prepared = (record) => record,
  tile?: Buffer,
) {
  const random = seededRandom(5);
  const scenario = ownJourney('Benchmark', 'half-the-fun', atlasOf(across, down), true);
  const characters = [...scenario.characters, { ...scenario.characters[1], id: 'porter', name: 'Porter' }];
  const { doc, referee, phones, saves } = await seatTable(
    characters.map(({ id }) => id),
    random,
    prepared(newCampaign({ ...scenario, characters }, OWNER, random)),
  );
  doc.on('update', (update) => phones.forEach((phone) => Y.applyUpdate(phone.doc, update, doc)));
  for (const phone of phones)
    phone.doc.on('update', (update, origin) => origin === doc || Y.applyUpdate(doc, update));
  for (let day = 1; day <= days; day++) {
    await referee.play(
      editByHand({
        kind: 'supply',
        supply: 'rations',
        by: 40 - referee.game.run.turn.journey.supplies.rations,
      }),
    );
    for (let tries = 0; tries < 30 && ((day % 8 === 1 && tries === 0) || refuseOrders(referee.game)); tries++)
      await referee.play(
        draftOrders({
          course: { heading: (random.chance(6) - 1) as 0 },
          values: { activity: tries < 29 ? 'travel' : 'stay' },
        }),
      );
    while (referee.game.record.turn.start.day === day) {
      if (phaseOf(referee.game.run) !== 'rolls') await referee.play(usualMove);
      for (const { player, character } of phones) {
        const asks = referee.view.today.asks.filter((ask) => !ask.thrown && ask.character === character);
        if (asks.length > 0) await player.roll(asks).then(() => referee.review());
      }
    }
    saves.length = 0;
  }
  for (const { player } of phones) await referee.play(removeSeat(player.device));
  const { file } = await makeBackupFile(
    {
      record: referee.game.record,
      document: Y.encodeStateAsUpdate(doc),
    },
    async (keys) => keys.map((key) => ({ key, bytes: new Uint8Array(tile) })),
  );
  return Buffer.from(await file.arrayBuffer());
}

const once = <T>(make: () => T) => {
  let made: T;
  return () => (made ??= make());
};

export const usualCampaign = once(() => played(1, 1, 365));
export const largeCampaign = once(() => played(5, 2, 3650));
/** It lies under the whole of the vast map. */
const IMAGE = {
  id: 'scan',
  width: 8192,
  height: 4608,
  origin: { x: 4608, y: 2304 },
  scale: { x: 12, y: 12 },
};
/** Every tile of its image is this JPEG. */
export const vastMap = (tile: Buffer) =>
  played(8, 5, 1, (record) => amended(keyed(record), { world: { images: { gm: IMAGE } } }), tile);
/** So many copies of the largest generated map, with regions and landmarks, and all of it known to the party. */
export const revealedMap = (across: number, down: number) =>
  played(across, down, 1, (plain) => {
    const record = keyed(plain);
    return new Solo(seededRandom(5), record).play(reveal(Object.keys(record.world.lands).map(keyToHex))).game
      .record;
  });
export const freshCampaign = () => played(1, 1, 0);
