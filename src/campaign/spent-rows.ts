import type { Run } from '../engine/runner/run';
import type { Aside } from './record/step-ins';
import type { Game } from './replay';

// Rows that come up once only. The journey keeps those that the rules have played, and takes the asides' at camp.

export function rowsIn(scenes: readonly Pick<Aside, 'once'>[]): string[] {
  return scenes.flatMap(({ once = [] }) => once);
}

/** The ids of those that have been played. */
export function spentRows({ record, run }: Pick<Game, 'record' | 'run'>): string[] {
  const ended = record.turn.stepIns.asides.filter(({ ended }) => ended);
  return [...(run.turn.journey.spent ?? []), ...rowsIn(ended)];
}

/** Those that a draw must pass over: played, or in a scene that is open. */
export function rowsTaken({ turn, open }: Run, asides: readonly Aside[]): string[] {
  const scenes = open.flatMap((request) => (request.kind === 'scene' ? request.scene : []));
  return [...(turn.journey.spent ?? []), ...rowsIn([...asides, ...scenes])];
}

/** The entries that the GM rolled by hand, which rest like any other. */
export function entriesDrawn(asides: readonly Aside[]): string[] {
  return asides.flatMap(({ rests = [] }) => rests);
}
