import type { Roles } from '../../engine/state/party';
import type { RoleSearch } from '../../forecast/role-search';
import type { ForecastInput, Plan } from '../../forecast/input';
import type { Report, RouteQuery } from '../../forecast/report';
import type { TriedOut, TryOut } from '../../forecast/try-out';
import type { HexKey } from '../../hex/hex';

// What passes between a screen and the worker.

/** The two parts of an input that can be too large to post at once. */
export type Layer = 'lands' | 'known';

export type Task =
  { kind: 'report'; query: RouteQuery } | { kind: 'roles'; fixed: Roles } | ({ kind: 'try-out' } & TryOut);

export interface Findings {
  report: Report;
  roles: RoleSearch;
  'try-out': TriedOut;
}

export type WorkerRequest =
  | { type: 'hexes'; layer: Layer; afresh: boolean; hexes: Record<HexKey, unknown> }
  /** The input comes without its layers. */
  | { type: 'begin'; id: number; input: ForecastInput; plan: Plan; task: Task }
  | { type: 'stop' };

/** An error loses its class on the way, so a Refusal comes as its words, and any other as null. */
export type WorkerReply = { id: number } & (
  { finding: Findings[keyof Findings] } | { refusal: string | null }
);
