import { equalityDeep } from 'lib0/function';
import {
  anchorOf,
  AT_CAMP,
  type Course,
  DEPARTURE,
  type Orders,
  questionOf,
} from '../../engine/runner/requests';
import { withOneTurnValues } from '../../engine/contract/fields';
import { type Hex, hexToKey } from '../../hex/hex';
import { ruleSetOf } from '../../rules';
import { chartBeforeTurns } from '../../world/chart-undo';
import type { Reminder } from '../../world/reminders';
import { answeredOf } from '../progress';
import { unarchive } from '../record/archiving';
import type { Note } from '../record/notes';
import {
  amended,
  currentRoles,
  type Decision,
  type FinishedTurn,
  type GmRecord,
  type OpenTurn,
  type PinnedLair,
  withTurn,
} from '../record/record';
import { Refusal } from '../../engine/refusal';
import type { Game } from '../replay';
import { type Move, withLockedRoles } from './play';
import { lairsOf, rewind, withAnswers } from './decisions';
import { removeSite } from './keying';
import { removeNote } from './notes';
import { inSequence } from './sequence';
import { withTelling } from '../record/tellings';
import { withoutAsking } from './questions';
import { withoutInkTheMap } from './inking';
import type { TimedEdit } from '../../engine/state/edits';
import { refitted, withLastRules, withRulesDue, withRulesForNewTurn } from '../record/refitting';
import { openTurn } from '../record/new-turn';

function reopenable({ history: { previousTurn }, rules }: GmRecord): OpenTurn | null {
  return previousTurn?.rulesVersion === ruleSetOf(rules).version ? previousTurn : null;
}

/** What `undoDecision` would take back, if anything. */
export function lastDecision(record: GmRecord): string | null {
  const previous = reopenable(record);
  const ending = !previous?.frozen ? 'Pass days' : record.turn.start.part ? 'End the turn' : 'Make camp';
  return record.turn.decisions.at(-1)?.label ?? (previous && ending);
}

/** A route that is still being followed goes back with the party, and so do the orders that lapsed at camp. */
function ordersBefore({ party, rules }: GmRecord, { course, values }: Orders): Orders {
  const fields = ruleSetOf(rules).orders(rules.settings);
  const orders = { ...party.orders, values: withOneTurnValues(fields, party.orders.values, values) };
  const hexesOf = (each: Course): Hex[] | undefined => ('route' in each ? each.route?.hexes : undefined);
  return hexesOf(course) && equalityDeep(hexesOf(course), hexesOf(orders.course))
    ? { ...orders, course }
    : orders;
}

/** Hides again what the finished turns from `index` on revealed. */
function dropFinished(record: GmRecord, index: number): GmRecord {
  const { finished } = record.history;
  const chart = chartBeforeTurns(
    record.party.chart,
    finished.slice(index).map(({ chartUndo }) => chartUndo),
    record.world.lands,
  );
  return amended(record, {
    // What was revealed by hand under a sketch goes with the sketch.
    party: { chart: finished[index]?.start.lost ? chart : { ...chart, withheld: {} } },
    history: { finished: finished.slice(0, index), previousTurn: null },
  });
}

/** In the morning the sheets count as they stand, and whoever has rolled has the role that they rolled for. */
function thaw(record: GmRecord, { run }: Game): GmRecord {
  const edits = record.turn.edits.filter(({ edit }) => edit.kind !== 'sheets');
  const roles = answeredOf(run, 'orders')[0]?.answer.roles ?? currentRoles(record);
  return withLockedRoles(withTurn(record, { frozen: null, rewound: null, edits }), roles);
}

/** The turn that had begun keeps its dice, for when camp is made again. */
function reopenCamp(record: GmRecord, previous: OpenTurn): GmRecord {
  const { id, answers, offered, asked, voided, locked, told, suggestions, wishes } = record.turn;
  // Its morning is this camp. An edit made later in it waits with it.
  const [morning, edits] = [true, false].map((early) =>
    record.turn.edits.filter(({ at }) => (at === anchorOf(DEPARTURE)) === early),
  ) as [TimedEdit[], TimedEdit[]];
  const following = {
    id,
    answers,
    offered,
    asked,
    voided,
    locked,
    told,
    suggestions,
    wishes,
    edits,
    roles: currentRoles(record),
  };
  const { finished } = record.history;
  return amended(dropFinished(record, finished.length - 1), {
    party: { orders: ordersBefore(record, finished.at(-1)?.orders ?? record.party.orders) },
    turn: {
      wishes: [],
      ...previous,
      // Days that were passed go back to the morning before them, which this turn did not follow.
      following: previous.frozen ? following : null,
      edits: [
        ...previous.edits,
        ...(previous.frozen ? morning.map(({ edit }) => ({ at: AT_CAMP, edit })) : morning),
      ],
    },
  });
}

function withoutFinds(record: GmRecord, found: readonly string[]): GmRecord {
  const { stepIns } = record.turn;
  const reveals = stepIns.reveals.filter(({ site }) => !found.includes(site));
  return withTurn(record, { stepIns: { ...stepIns, reveals } });
}

function unpin({ id, hex }: PinnedLair): Move {
  return (game, random) => {
    const isKeyed = game.record.world.lands[hexToKey(hex)]?.sites.some(({ id: site }) => site === id);
    return inSequence(removeNote(id), ...(isKeyed ? [removeSite(hex, id)] : []))(game, random);
  };
}

function withoutSecretEdit(record: GmRecord, subject: string): GmRecord {
  const { edits } = record.turn;
  const made = edits.findLast(({ edit }) => edit.kind === 'secret' && edit.subject === subject);
  return withTurn(record, { edits: edits.filter((each) => each !== made) });
}

/** Whether it is something that the GM added to the turn, and so stands when the turn's log is given up. */
export function liesBesideLog({ stepIns, inks, asking, secret }: Decision): boolean {
  return !!(stepIns ?? inks ?? asking ?? secret);
}

/** Takes back all that a decision did, apart from its answers in the log. */
function withoutTraces({ telling, lair, found, asking, secret, inks, stepIns }: Decision): Move {
  return (game, random) => {
    let record = lair ? unpin(lair)(game, random) : game.record;
    if (telling) record = withTelling(record, telling, null);
    if (found) record = withoutFinds(record, found);
    if (asking) record = withoutAsking(record, asking);
    if (secret) record = withoutSecretEdit(record, secret);
    if (inks) record = withoutInkTheMap(record);
    return stepIns ? withTurn(record, { stepIns }) : record;
  };
}

/**
 * Dice that were thrown, hand edits, and tellings made by themselves are kept. Each edit waits at the request where it
 * was made.
 */
export const undoDecision: Move = (played, random) => {
  const { decisions, answers } = played.record.turn;
  const [decision, previous] = [decisions.at(-1), reopenable(played.record)];
  if (!decision) return previous ? withLastRules(reopenCamp(played.record, previous)) : played.record;
  const record = withTurn(withoutTraces(decision)(played, random), { decisions: decisions.slice(0, -1) });
  // A question that settled one of the rules' choices is in the log as well.
  if (liesBesideLog(decision) && decision.before.length === 0) return record;
  const game = { ...played, record };
  const undone = withTurn(decision.overrules ? rewind(game) : withTurn(record, { rewound: null }), {
    answers: withAnswers(answers, decision.before),
  });
  return questionOf(DEPARTURE) in undone.turn.answers ? undone : withRulesDue(thaw(undone, game));
};

type Start = Pick<FinishedTurn['start'], 'day' | 'part'>;

/** Whether a day goes with the turns from this one on: later days do, and its own if it began the day. */
function isErased(day: number | undefined, start: Start): boolean {
  return day !== undefined && day >= start.day + (start.part ? 1 : 0);
}

export function notesErasedFrom(notes: readonly Note[], start: Start): Note[] {
  return notes.filter(({ day }) => isErased(day, start));
}

function reopenJobs(reminders: readonly Reminder[], start: Start): Reminder[] {
  return reminders.map((reminder) => {
    const { doneOn, ...open } = reminder;
    return isErased(doneOn, start) ? open : reminder;
  });
}

export function refuseGoingBack({ history, rules }: GmRecord, turn: number): string | null {
  if (turn < history.mapSince)
    return 'That day was played on a map that has since been replaced, so it cannot be played again.';
  return turn < (rules.since ?? 0)
    ? 'That day was played by other rules, so it cannot be played again.'
    : null;
}

/** Back to the morning of a finished turn, as a new attempt with new dice. */
export function undoFrom(turn: number): Move {
  return (game, random) => {
    const [record, index] = unarchive(game.record, turn);
    const finished = record.history.finished[index];
    if (!finished) return game.record;
    const refusal = refuseGoingBack(record, turn);
    if (refusal) throw new Refusal(refusal);
    if (!record.world.lands[hexToKey(finished.start.position)])
      throw new Refusal('The hex where that day began has been erased. Paint it again first.');
    const erased = new Set(notesErasedFrom(record.history.notes, finished.start));
    const gone = amended(dropFinished(record, index), {
      party: { orders: finished.orders },
      world: { reminders: reopenJobs(record.world.reminders, finished.start) },
      history: { notes: record.history.notes.filter((note) => !erased.has(note)) },
      turn: {
        ...openTurn(record.rules, finished.start, random),
        edits: (finished.afterDawn ?? []).map((edit) => ({ at: anchorOf(DEPARTURE), edit })),
      },
    });
    const lairs = [
      ...record.history.finished.slice(index).flatMap((each) => each.lairs ?? []),
      ...lairsOf(record.turn),
    ];
    const unpinned = inSequence(...lairs.map(unpin))({ ...game, record: gone }, random);
    // The rules may have been edited since that day.
    return withRulesForNewTurn(refitted(unpinned));
  };
}

/** Back to this turn's orders with its dice kept, for a turn begun under older rules. */
export const restartTurn: Move = (game) => {
  const { turn, rules } = game.record;
  const answers = turn.decisions.reduceRight(
    (log, decision) => (decision.overrules ? log : withAnswers(log, decision.before)),
    turn.answers,
  );
  const decisions = turn.decisions.filter(liesBesideLog);
  return thaw(withTurn(game.record, { answers, decisions, rulesVersion: ruleSetOf(rules).version }), game);
};
