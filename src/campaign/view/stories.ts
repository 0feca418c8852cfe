import type { TurnEvent } from '../../engine/runner/events';
import { onceEach } from '../../world/once-each';
import type { Line, Story } from './view';
import { totalOf } from '../../engine/state/party';
import type { FinishedTurn } from '../record/record';
import { toldName } from './scene-names';
import { subHexOf } from '../../engine/travel/whereabouts';

// The part of the projection that tells what happened.

export function linesOf(event: TurnEvent, told: Record<string, string>): Line[] {
  switch (event.kind) {
    case 'note': {
      const { topic, name, text, gist } = event;
      return event.secret
        ? []
        : [{ kind: 'note', topic, ...(name && { name }), text, ...(gist && { gist }) }];
    }
    case 'throw': {
      const { label, sides, faces, result, rule } = event;
      return event.secret ? [] : [{ kind: 'throw', label, sides, faces, result, rule }];
    }
    case 'check': {
      if (event.shows === 'nothing') return [];
      const { who, label, sides, reckoned, rule } = event;
      const scoring = event.pool?.scoring ?? event.scoring;
      const faces = event.pool?.seen ?? event.faces;
      const total = totalOf({ scoring }, faces, reckoned);
      const passed = event.shows === 'outcome' ? event.passed && !event.seemsFailed : null;
      return [
        {
          kind: 'check',
          who,
          label,
          sides,
          faces,
          ...(scoring && { scoring }),
          modifiers: reckoned,
          total,
          passed,
          rule,
        },
      ];
    }
    case 'deed':
    case 'landing':
      return [];
    case 'scene': {
      const [text, name] = [told[event.key], toldName(event, told)];
      return text === undefined ? [] : [{ kind: 'scene', ...(name && { name }), when: event.when, text }];
    }
  }
}

/** A finished turn never changes, so it is told once. */
export const storyOf = onceEach(({ start, name, events, told }: FinishedTurn): Story => ({
  day: start.day,
  name,
  from: subHexOf({ journey: start }, 'believed'),
  lines: events.flatMap((event) => linesOf(event, told)),
}));
