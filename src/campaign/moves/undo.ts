import { equalityDeep } from 'lib0/function';
import { type Course, type Orders, questionOf } from '../../engine/requests';
import { type Hex, hexToKey } from '../../hex/hex';
import { ruleSetNamed } from '../../rules';
import { erase } from '../../world/erasure';
import { unbind } from '../record/binding';
import type { Move } from './play';
import { answeredOf } from '../progress';
import { amended, type GmRecord, openTurn, type OpenTurn, withTurn } from '../record/record';
import { Refusal } from '../refusal';

function reopenable({ history: { previousTurn }, rules }: GmRecord): OpenTurn | null {
  return previousTurn?.rulesVersion === ruleSetNamed(rules.id).version ? previousTurn : null;
}

/** What `undoStep` would take back, if anything. */
export function lastStep(record: GmRecord): string | null {
  return (
    record.turn.steps.at(-1)?.label ??
    (reopenable(record) && (record.turn.start.part ? 'End the turn' : 'Make camp'))
  );
}

/** A route that is still being followed goes back with the party. */
function rewound({ party: { orders } }: GmRecord, { course }: Orders): Orders {
  const hexesOf = (each: Course): Hex[] | undefined => ('route' in each ? each.route?.hexes : undefined);
  return hexesOf(course) && equalityDeep(hexesOf(course), hexesOf(orders.course))
    ? { ...orders, course }
    : orders;
}

/** Hides again what the finished turns from `index` on revealed. */
function dropFinished(record: GmRecord, index: number): GmRecord {
  const chart = record.history.finished
    .slice(index)
    .reduceRight((drawn, { erasure }) => erase(drawn, erasure), record.party.chart);
  return amended(record, {
    party: { chart },
    history: { finished: record.history.finished.slice(0, index), previousTurn: null },
  });
}

function thaw(turn: OpenTurn): Partial<OpenTurn> {
  return { frozen: null, edits: turn.edits.filter(({ edit }) => edit.kind !== 'sheets') };
}

/** Dice that were thrown, and hand edits, are kept. */
export const undoStep: Move = ({ record, run }) => {
  const { turn } = record;
  const step = turn.steps.at(-1);
  if (!step) {
    const previous = reopenable(record);
    if (!previous) return record;
    const edits = [...previous.edits, ...turn.edits.map(({ edit }) => ({ stop: Infinity, edit }))];
    const orders = rewound(record, record.history.finished.at(-1)?.orders ?? record.party.orders);
    return amended(dropFinished(record, record.history.finished.length - 1), {
      party: { orders },
      turn: { ...previous, edits },
    });
  }
  const { [step.question]: _undone, ...answers } = turn.answers;
  if (step.before !== undefined) answers[step.question] = step.before;
  const steps = turn.steps.slice(0, -1);
  const [departure] = answeredOf(run, 'orders');
  const backToMorning = !departure || questionOf(departure.request) === step.question;
  return withTurn(record, { answers, steps, ...(backToMorning ? thaw(turn) : {}) });
};

/** Back to the morning of a finished turn, as a new attempt with new dice. */
export function undoFrom(turn: number): Move {
  return (game, luck) => {
    const [record, index] = unbind(game.record, turn);
    const finished = record.history.finished[index];
    if (!finished) return game.record;
    if (!record.world.lands[hexToKey(finished.start.position)])
      throw new Refusal(
        'The map has been replaced since that day, and no longer has the hex where it began.',
      );
    return amended(dropFinished(record, index), {
      party: { orders: finished.orders },
      turn: openTurn(record.rules.id, finished.start, luck),
    });
  };
}

/** Back to this turn's orders with its dice kept, for a turn begun under older rules. */
export const restartTurn: Move = (game, luck) => {
  let { record } = game;
  while (record.turn.steps.length > 0) record = undoStep({ ...game, record }, luck);
  return withTurn(record, { ...thaw(record.turn), rulesVersion: ruleSetNamed(record.rules.id).version });
};
