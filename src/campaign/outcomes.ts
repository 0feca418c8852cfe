import type { TurnEvent } from '../engine/runner/events';
import { bookkeeping } from '../engine/text/gists';
import { isIdle, isSaid } from '../engine/text/sharing';
import { listOf } from '../engine/text/words';
import type { FinishedTurn } from './record/record';
import { type OutcomeKind, OUTCOME_KINDS, type SceneOutcome } from './record/step-ins';

const DONE: Record<OutcomeKind, string> = {
  talked: 'talked',
  fought: 'fought',
  evaded: 'slipped away',
  loot: 'gained something of value',
};

/** It names nobody, because a scene's title is the GM's secret. */
export function outcomeWords({ kinds, words }: SceneOutcome): string {
  const done = OUTCOME_KINDS.filter((kind) => kinds.includes(kind)).map((kind) => DONE[kind]);
  return [done.length > 0 && `The party ${listOf(done)}.`, words.trim()].filter(Boolean).join(' ');
}

export function isOutcome(event: TurnEvent): boolean {
  return event.kind === 'note' && (event.what === 'outcome' || event.what === 'fight');
}

/** With each scene followed by what came of it. */
export function withOutcomes(events: TurnEvent[], outcomes: Record<string, SceneOutcome> = {}): TurnEvent[] {
  return events.flatMap((event): TurnEvent[] => {
    const outcome = event.kind === 'scene' && outcomes[event.key];
    const text = outcome && outcomeWords(outcome);
    if (!text) return [event];
    return [
      event,
      { kind: 'note', what: outcome.kinds.includes('fought') ? 'fight' : 'outcome', topic: 'scene', text },
    ];
  });
}

/** Hit points are on the players' own sheets, so a fight's wounds are taken to need this many nights. */
const NIGHTS_TO_MEND = 3;

/** With the night's healing no longer idle, if the party has fought today or lately. */
export function afterFights(
  events: TurnEvent[],
  day: number,
  finished: readonly FinishedTurn[],
): TurnEvent[] {
  const lately = finished
    .filter(({ start }) => day - start.day < NIGHTS_TO_MEND)
    .flatMap((turn) => turn.events);
  if (![...lately, ...events].some((event) => event.kind === 'note' && event.what === 'fight')) return events;
  return events.map((event) => (isSaid(event) && isIdle(event) ? { ...event, gist: bookkeeping() } : event));
}
