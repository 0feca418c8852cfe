import type { Roles } from '../../engine/party';
import type { Outset, Plan } from '../../forecast/outset';
import type { Enquiry, Report } from '../../forecast/report';
import type { HexKey } from '../../hex/hex';

// What passes between a screen and the worker.

/** The two parts of an outset that can be too large to post at once. */
export type Layer = 'lands' | 'known';

export type Task = { kind: 'report'; enquiry: Enquiry } | { kind: 'roles'; fixed: Roles };

export interface Findings {
  report: Report;
  roles: Roles;
}

export type Errand =
  | { type: 'hexes'; layer: Layer; afresh: boolean; hexes: Record<HexKey, unknown> }
  /** The outset comes without its layers. */
  | { type: 'begin'; id: number; outset: Outset; plan: Plan; task: Task }
  | { type: 'stop' };

/** An error loses its class on the way, so a Refusal comes as its words, and any other as null. */
export type Reply = { id: number } & ({ finding: Findings[keyof Findings] } | { refusal: string | null });
