import { hexToKey } from '../../hex/hex';
import { CENTRE } from '../../hex/sub-hex';
import { addSightings, type Chart, drawnAt, learntOf } from '../../world/chart';
import { type Land, PATH_KINDS } from '../../world/land';
import { tableFor } from '../../world/tables';
import type { Wilderness } from '../../world/world';
import { plotCourse } from '../travel/course';
import type { Answer, LookRequest, Place, RecallRequest, RouteRequest } from './requests';

function otherTablesFor({ tables }: Wilderness, land: Land): Place['otherTables'] {
  return Object.fromEntries([
    ...PATH_KINDS.filter((path) => land.paths[path]).map(
      (path) => [path, tableFor(tables, land, path)?.id] as const,
    ),
    ...Object.values(land.patches ?? {}).map(
      (terrain) => [terrain, tableFor(tables, { ...land, terrain })?.id] as const,
    ),
  ]);
}

/** Answers the requests that only read the world or the party's chart. */
export function lookUp(
  { world, chart }: { world: Wilderness; chart: Chart },
  request: LookRequest | RecallRequest | RouteRequest,
): Answer {
  if (request.kind === 'look') {
    const land = world.lands[hexToKey(request.hex)];
    return land
      ? {
          ...land,
          table: tableFor(world.tables, land)?.id,
          learnt: learntOf(chart, request.hex),
          otherTables: otherTablesFor(world, land),
        }
      : null;
  }
  const drawn = addSightings(chart, world.lands, request.sightings);
  if (request.kind === 'recall') return drawnAt(drawn, request.hex) ?? null;
  const { grid = 1, within = CENTRE } = request.fine ?? {};
  return plotCourse((hex) => drawnAt(drawn, hex), { hex: request.from, within }, request.orders, grid);
}
