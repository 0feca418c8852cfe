import { hexToKey } from '../hex/hex';
import { addSightings, type Chart, drawnAt, learntOf } from '../world/chart';
import { tableFor } from '../world/tables';
import type { World } from '../world/world';
import { plotCourse } from './course';
import type { Answer, LookRequest, RecallRequest, RouteRequest } from './requests';
import type { RuleSet } from './rule-set';

/** Answers the requests that only read the world or the party's chart. */
export function lookUp(
  ruleSet: RuleSet,
  { world, chart }: { world: World; chart: Chart },
  request: LookRequest | RecallRequest | RouteRequest,
): Answer {
  if (request.kind === 'look') {
    const land = world.lands[hexToKey(request.hex)];
    return land
      ? { ...land, table: tableFor(world.tables, land)?.id, learnt: learntOf(chart, request.hex) }
      : null;
  }
  const drawn = addSightings(chart, world.lands, request.sightings);
  if (request.kind === 'recall') return drawnAt(drawn, request.hex) ?? null;
  return plotCourse(ruleSet, (hex) => drawnAt(drawn, hex), request.from, request.orders);
}
