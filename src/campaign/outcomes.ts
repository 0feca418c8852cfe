import type { TurnEvent } from '../engine/runner/events';
import { listOf } from '../engine/text/words';
import { type OutcomeKind, OUTCOME_KINDS, type SceneOutcome } from './record/step-ins';

const DONE: Record<OutcomeKind, string> = {
  talked: 'talked',
  fought: 'fought',
  evaded: 'slipped away',
  loot: 'came away the richer',
};

/** It names nobody, because a scene's title is the GM's secret. */
export function outcomeWords({ kinds, words }: SceneOutcome): string {
  const done = OUTCOME_KINDS.filter((kind) => kinds.includes(kind)).map((kind) => DONE[kind]);
  return [done.length > 0 && `The party ${listOf(done)}.`, words.trim()].filter(Boolean).join(' ');
}

export function isOutcome(event: TurnEvent): boolean {
  return event.kind === 'note' && event.what === 'outcome';
}

/** With each scene followed by what came of it. */
export function withOutcomes(events: TurnEvent[], outcomes: Record<string, SceneOutcome> = {}): TurnEvent[] {
  return events.flatMap((event): TurnEvent[] => {
    const outcome = event.kind === 'scene' && outcomes[event.key];
    const text = outcome && outcomeWords(outcome);
    return text ? [event, { kind: 'note', what: 'outcome', topic: 'scene', text }] : [event];
  });
}
