import type { TurnEvent } from '../engine/runner/events';
import { listOf } from '../engine/text/words';
import { type Deed, DEEDS, type SceneOutcome } from './record/step-ins';

const DONE: Record<Deed, string> = {
  talked: 'talked',
  fought: 'fought',
  evaded: 'slipped away',
  loot: 'came away the richer',
};

/** It names nobody, because a scene's title is the GM's secret. */
export function outcomeWords({ deeds, words }: SceneOutcome): string {
  const done = DEEDS.filter((deed) => deeds.includes(deed)).map((deed) => DONE[deed]);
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
