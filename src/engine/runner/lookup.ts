import { type Hex, hexToKey, sameHex } from '../../hex/hex';
import { CENTRE } from '../../hex/sub-hex';
import { addSightings, type Chart, drawnAt, learntOf } from '../../world/chart';
import { type Land, PATH_KINDS } from '../../world/land';
import { landmarksAfar } from '../../world/key';
import { roam, roamingOf } from '../../world/rivals';
import { tableFor } from '../../world/tables';
import type { Wilderness } from '../../world/world';
import { plotCourse } from '../travel/course';
import type { Answer, Answers, Lookup, Place, RivalsRequest } from './requests';

function otherTablesFor({ tables }: Wilderness, land: Land): Place['otherTables'] {
  return Object.fromEntries([
    ...PATH_KINDS.filter((path) => land.paths[path]).map(
      (path) => [path, tableFor(tables, land, path)?.id] as const,
    ),
    ...Object.values(land.patches ?? {}).map(
      (terrain) => [terrain, tableFor(tables, { ...land, terrain, own: undefined })?.id] as const,
    ),
  ]);
}

interface Sources {
  world: Wilderness;
  chart: Chart;
  /** The hexes that the party has directions to. */
  rumoured?: readonly Hex[];
}

function placeAt({ world, chart, rumoured }: Sources, hex: Hex): Place | null {
  const land = world.lands[hexToKey(hex)];
  if (!land) return null;
  const afar = landmarksAfar(world.lands, hex)
    .filter((far) => !learntOf(chart, far.hex)?.sites.some(({ id }) => id === far.site.id))
    .map((far) => ({ id: far.site.id, name: far.site.name, hex: far.hex }));
  return {
    ...land,
    table: tableFor(world.tables, land)?.id,
    learnt: learntOf(chart, hex),
    otherTables: otherTablesFor(world, land),
    ...(afar.length > 0 && { afar }),
    ...(rumoured?.some((each) => sameHex(each, hex)) && { rumoured: true }),
  };
}

function rivalsIn(
  { rivals = [], lands }: Wilderness,
  { roamings, moving }: RivalsRequest,
): Answers['rivals'] {
  return rivals
    .filter(({ gone }) => !gone)
    .map((rival) => {
      const roaming = roamingOf(rival, roamings);
      return { rival, roaming: moving ? roam(rival, roaming, lands, moving.party, moving.day) : roaming };
    });
}

export function lookUp(sources: Sources, request: Lookup): Answer {
  const { world, chart } = sources;
  if (request.kind === 'look') return placeAt(sources, request.hex);
  if (request.kind === 'rivals') return rivalsIn(world, request);
  const drawn = addSightings(chart, world.lands, request.sightings);
  if (request.kind === 'recall') return drawnAt(drawn, request.hex) ?? null;
  const { grid = 1, within = CENTRE } = request.fine ?? {};
  return plotCourse(
    (hex) => drawnAt(drawn, hex),
    { hex: request.from, within },
    request.orders,
    grid,
    request.reach,
  );
}
