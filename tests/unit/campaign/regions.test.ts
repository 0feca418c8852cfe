import { describe, expect, test, vi } from 'vitest';
import { editLands, paintHexes, reveal } from '../../../src/campaign/moves/mapmaking';
import { draftOrders, type Move } from '../../../src/campaign/moves/play';
import {
  addRegion,
  addTerrain,
  editRegion,
  editTerrain,
  giveTable,
  paintRegion,
  removeRegion,
  removeTerrain,
} from '../../../src/campaign/moves/regions';
import { WorldHistory } from '../../../src/campaign/moves/world-history';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { amended } from '../../../src/campaign/record/record';
import { legendOf } from '../../../src/campaign/view/legend';
import { project } from '../../../src/campaign/view/projection';
import { chartOf } from '../../../src/campaign/view/view';
import { sampleJourney } from '../../../src/content/sample';
import { hexToKey, offsetsWithin, shift } from '../../../src/hex/hex';
import { drawnAt } from '../../../src/world/chart';
import { archiveChart } from '../../../src/world/chart-archive';
import { changeLands } from '../../../src/world/editing';
import { regionAt } from '../../../src/world/regions';
import { overlapsOf, type Table, tableFor } from '../../../src/world/tables';
import { ORIGIN, uniformLands } from '../support/day';
import { northward } from '../support/forecast-input';
import { calmRandom } from '../support/random';
import { OWNER, Solo } from '../support/table';

const ASH = { name: 'Ash waste', base: 'plains', colour: '#8a8a8e', glyph: 'volcano' } as const;
const [NORTH, FAR] = [
  { q: 0, r: -1 },
  { q: 6, r: 0 },
];
const ALL = offsetsWithin(9);
const around = (hex) => offsetsWithin(1).map((offset) => shift(hex, offset));

/** On open plains, with a region and a terrain that are not painted yet. A poor Navigator strays south. */
function campaign(survival = 40, radius = 9) {
  const sample = sampleJourney();
  const characters = [{ ...sample.characters[0], stats: { survival } }];
  const world = { ...sample.world, lands: uniformLands({ terrain: 'plains', danger: 0 }, radius) };
  const random = calmRandom();
  const solo = new Solo(random, newCampaign({ ...sample, characters, world, lore: [] }, OWNER, random));
  solo.play(
    addRegion({ name: 'The Burn', known: true }),
    addRegion({ name: 'Southmarch', known: true }),
    addTerrain(ASH),
  );
  const { regions, terrains } = solo.game.record.world;
  return { solo, burn: regions[0].id, south: regions[1].id, ash: terrains[0] };
}
const worldOf = (solo: Solo) => solo.game.record.world;
const legend = (solo: Solo) => project(solo.game).table.legend;
const onPhones = (solo: Solo, hex) => drawnAt(chartOf(project(solo.game)), hex);
const archive: Move = ({ record }) => amended(record, { party: { chart: archiveChart(record.party.chart) } });
const goNorth = draftOrders({
  course: { ...northward(6), route: { ...northward(6).route, byPlayers: true } },
});

describe('a region', () => {
  test('gives its Danger when painted and when that changes, but not when renamed', () => {
    const { solo, burn } = campaign();
    const dangers = () => [ORIGIN, NORTH, FAR].map((hex) => worldOf(solo).lands[hexToKey(hex)].danger);
    solo.play(
      editRegion(burn, (region) => ({ ...region, danger: 3 })),
      paintRegion([ORIGIN, NORTH, { q: 50, r: 0 }], burn),
    );
    expect([dangers(), worldOf(solo).lands['50,0']]).toEqual([[3, 3, 0], undefined]);
    solo.play(editLands((lands) => changeLands(lands, [NORTH], (land) => ({ ...land, danger: 1 }))));
    solo.play(editRegion(burn, (region) => ({ ...region, name: 'Cinders' })));
    expect([dangers(), regionAt(worldOf(solo), NORTH).name]).toEqual([[3, 1, 0], 'Cinders']);
    solo.play(
      editRegion(burn, (region) => ({ ...region, danger: 5 })),
      paintRegion([NORTH], undefined),
    );
    expect([dangers(), regionAt(worldOf(solo), NORTH)]).toEqual([[5, 5, 0], undefined]);
    expect(() => solo.play(addRegion({ name: ' ' }))).toThrow('Give it a name');
  });

  test('gets a copy of a table that is in use, which is rolled nowhere once the region goes; Undo brings both back', () => {
    const { solo, burn } = campaign();
    const tableAt = (hex) => tableFor(worldOf(solo).tables, worldOf(solo).lands[hexToKey(hex)]);
    const usual = tableAt(FAR);
    solo.play(paintRegion([NORTH], burn), giveTable(burn, usual.id));
    expect([tableAt(NORTH).name, tableAt(FAR)]).toEqual([`The Burn: ${usual.name}`, usual]);
    const [before, history] = [worldOf(solo), new WorldHistory()];
    solo.play(history.record('Remove region', removeRegion(burn)));
    expect([tableAt(NORTH), tableAt(FAR), worldOf(solo).lands['0,-1'].region]).toEqual([
      usual,
      usual,
      undefined,
    ]);
    expect(worldOf(solo.play(history.undo))).toEqual(before);
  });
});

test('a region’s table comes first, and then one that names the GM’s own terrain', () => {
  const table = (id: string, where: Table['where']): Table => ({ id, name: id, where, entries: [] });
  const tables = [
    table('narrow', { terrains: ['plains'], leastDanger: 2, mostDanger: 2 }),
    table('for ash', { terrains: [], own: ['ash'] }),
    table('for the burn', { region: 'burn' }),
  ];
  const rolled = (more) => tableFor(tables, { terrain: 'plains', danger: 2, ...more }).id;
  expect(
    [{}, { own: 'salt', region: 'fens' }, { own: 'ash' }, { own: 'ash', region: 'burn' }].map(rolled),
  ).toEqual(['narrow', 'narrow', 'for ash', 'for the burn']);
  expect(tables.map((each) => overlapsOf(tables, each, [{ ...ASH, id: 'ash' }]).wins)).toEqual([
    true,
    true,
    true,
  ]);
});

describe('a terrain of the GM’s own', () => {
  test('is named in the journal, and on the party’s map when archived too', () => {
    const { solo, ash } = campaign();
    solo.play(paintHexes(ALL, ash), goNorth).finishDay();
    expect(JSON.stringify(project(solo.game).journal)).toContain('north, across the ash waste');
    expect(onPhones(solo.play(archive), ORIGIN)).toMatchObject({ own: ash.id, ownName: 'ash waste' });
    expect(legend(solo).terrains).toEqual([ash]);
  });

  test('takes its hexes with it when changed, painted over or removed', () => {
    const { solo, ash } = campaign();
    const both = (hex) =>
      [worldOf(solo).lands[hexToKey(hex)], onPhones(solo, hex)].map(({ terrain, ownName }) => [
        terrain,
        ownName,
      ]);
    solo.play(paintHexes([NORTH, FAR], ash), reveal([FAR]), archive);
    solo.play(editTerrain(ash.id, { name: 'Sea of Glass', base: 'desert' }));
    expect(both(FAR)).toEqual(Array(2).fill(['desert', 'Sea of Glass']));
    solo.play(paintHexes([NORTH], 'desert'));
    expect(both(NORTH)).toEqual(Array(2).fill(['desert', undefined]));
    solo.play(removeTerrain(ash.id));
    expect(both(FAR)).toEqual(Array(2).fill(['desert', undefined]));
    expect(JSON.stringify(project(solo.game))).not.toMatch(/Glass|"own/);
  });
});

describe('what players get', () => {
  test('is the same whatever lies in unknown land, and whatever regions they are not told of', () => {
    const [plain, secret] = [campaign(), campaign()];
    plain.solo.play(paintRegion([NORTH], plain.burn));
    secret.solo.play(
      editRegion(secret.south, ({ known: _known, ...region }) => region),
      paintRegion([ORIGIN], secret.south),
      paintRegion([NORTH, ...around(FAR)], secret.burn),
      editRegion(secret.burn, (region) => ({ ...region, climate: 'hot' })),
      paintHexes(around(FAR), secret.ash),
    );
    expect(project(secret.solo.game)).toEqual(project(plain.solo.game));
    expect(legend(secret.solo)).toEqual({ terrains: [], regions: [{ name: 'The Burn', hex: NORTH }] });
  });

  test('is the same when they are lost: regions are named where they believe they are', () => {
    const [sure, lost] = [40, -20].map((survival) => {
      const { solo, burn, south, ash } = campaign(survival);
      const [northern, southern] = [ALL.filter(({ r }) => r < -1), ALL.filter(({ r }) => r > 1)];
      solo.play(paintHexes(ALL, ash), paintRegion(northern, burn), paintRegion(southern, south), goNorth);
      return solo.finishDay().finishDay();
    });
    expect(
      [sure, lost].map(({ game }) => regionAt(game.record.world, game.record.turn.start.position).name),
    ).toEqual(['The Burn', 'Southmarch']);
    expect(legend(sure).regions.map(({ name }) => name)).toEqual(['The Burn']);
    expect(legend(lost)).toEqual(legend(sure));
    expect(onPhones(lost, { q: 0, r: -3 })).toEqual(onPhones(sure, { q: 0, r: -3 }));
    expect(legend(lost.play(archive))).toEqual(legend(sure));
  });

  test('is worked out without reading again the blocks that have not changed', () => {
    const { solo, burn, ash } = campaign(40, 40);
    const all = offsetsWithin(40);
    solo.play(paintHexes(all, ash), paintRegion(all, burn), reveal(all), archive);
    const [{ archived, table }, world] = [project(solo.game), worldOf(solo)];
    const parse = vi.spyOn(JSON, 'parse');
    const next = legendOf(world, {
      map: { '0,0': { terrain: 'plains', paths: {}, sites: [] } },
      blocks: { ...archived.blocks },
    });
    expect(parse).toHaveBeenCalledTimes(1);
    parse.mockRestore();
    expect(next).toEqual(table.legend);
  });
});
