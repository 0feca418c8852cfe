import { playedScenes } from '../progress';
import {
  type Decision,
  type GmRecord,
  type Logged,
  type OpenTurn,
  type PinnedLair,
  withTurn,
} from '../record/record';
import type { Game } from '../replay';
import { anchorsIn } from '../../engine/runner/run';

/** With these answers written in, or struck out where there is none. */
export function withAnswers(answers: OpenTurn['answers'], changes: readonly Logged[]): OpenTurn['answers'] {
  const changed = { ...answers };
  for (const { question, answer } of changes) {
    if (answer === undefined) delete changed[question];
    else changed[question] = answer;
  }
  return changed;
}

/** Changes answers in the turn's log, as one decision that can be undone. */
export function logDecision(
  record: GmRecord,
  decision: Omit<Decision, 'before'>,
  changes: readonly Logged[],
): GmRecord {
  const { answers, decisions } = record.turn;
  const before = changes.map(({ question }) =>
    question in answers ? { question, answer: answers[question] } : { question },
  );
  return withTurn(record, {
    answers: withAnswers(answers, changes),
    decisions: [...decisions, { ...decision, before }],
  });
}

export function lairsOf({ decisions }: OpenTurn): PinnedLair[] {
  return decisions.flatMap(({ lair }) => lair ?? []);
}

/** Records how far the turn had got, before a change that may make it wait for a die at some earlier request. */
export function rewind(game: Game): GmRecord {
  const { record, run } = game;
  return withTurn(record, {
    rewound: record.turn.rewound ?? { anchors: anchorsIn(run), scenes: playedScenes(game) },
  });
}
