import type { Values } from '../world/land';
import type { TurnEvent } from './events';
import type { Journey } from './journey';
import type { Party } from './party';
import { type Answer, isStop, type Request } from './requests';
import type { RuleSet, Turn } from './rule-set';
import type { Procedure } from './steps';
import type { TerrainEdits } from './terrain-table';
import { applyEdit, type Edit } from './edits';

export interface TimedEdit {
  /** It takes effect at this stop, counting from 0. */
  stop: number;
  edit: Edit;
}

export interface TurnStart {
  journey: Journey;
  party: Party;
  settings: Values;
  terrain?: TerrainEdits;
  pointy?: boolean;
  edits: readonly TimedEdit[];
}

/** Gives undefined for a request that has no answer yet. */
export type Answerer = (request: Request) => Answer | undefined;

export interface Run {
  turn: Turn;
  events: TurnEvent[];
  /** How many of the events came before the first stop. */
  opening: number;
  answered: { request: Request; answer: Answer }[];
  /** What the turn waits for. Empty once it has played out. */
  open: Request[];
  /** The stop at which a hand edit made now takes effect. */
  stop: number;
}

/** The turn will change `journey` in place. */
export function turnFrom(
  { journey, party, settings, terrain = {}, pointy }: Omit<TurnStart, 'edits'>,
  imagined = false,
): Turn {
  return {
    journey,
    party,
    settings,
    terrain,
    pointy,
    imagined,
    sightings: [],
    acting: {},
    tally: { miles: 0, encounters: 0, hazards: 0, lost: 0, foraged: 0, worn: 0 },
  };
}

const NO_ANSWERS: Answer[] = [];

/** Plays a procedure to its end and keeps no account of it: for turns that are only imagined. */
export function playThrough<Result>(
  procedure: Procedure<Result>,
  answerer: (request: Request) => Answer,
): Result {
  const [ids, thrown]: [string[], Answer[]] = [[], []];
  function answer(request: Request): Answer {
    if (request.kind !== 'dice') return answerer(request);
    // Few enough to search, which spares hashing each new id.
    const place = ids.indexOf(request.id);
    if (place >= 0) return thrown[place] as Answer;
    ids.push(request.id);
    return (thrown[ids.length - 1] = answerer(request));
  }
  let step = procedure.next([]);
  while (!step.done) step = procedure.next(Array.isArray(step.value) ? step.value.map(answer) : NO_ANSWERS);
  return step.value;
}

/** Plays a turn from its start for as long as there are answers. It changes nothing it is given. */
export function run(ruleSet: RuleSet, start: TurnStart, answerer: Answerer): Run {
  const turn = turnFrom({ ...start, ...structuredClone({ journey: start.journey, party: start.party }) });
  const result: Run = { turn, events: [], opening: 0, answered: [], open: [], stop: -1 };
  // A die is asked for early, so that all phones roll at once, and again where it is used.
  const thrown = new Map<string, Answer>();
  let edits = start.edits;

  function applyEditsUpTo(stop: number): void {
    for (const timed of edits) if (timed.stop <= stop) applyEdit(turn, timed.edit);
    edits = edits.filter((timed) => timed.stop > stop);
  }

  function answer(request: Request): Answer | undefined {
    if (request.kind === 'dice' && thrown.has(request.id)) return thrown.get(request.id);
    if (isStop(request)) {
      if (++result.stop === 0) result.opening = result.events.length;
      applyEditsUpTo(result.stop);
    }
    const given = answerer(request);
    if (given === undefined) result.open.push(request);
    else result.answered.push({ request, answer: given });
    if (given !== undefined && request.kind === 'dice') thrown.set(request.id, given);
    return given;
  }

  const procedure = ruleSet.playTurn(turn);
  let step = procedure.next([]);
  while (!step.done) {
    let answers: (Answer | undefined)[] = [];
    if (Array.isArray(step.value)) answers = step.value.map(answer);
    else result.events.push(step.value);
    if (result.open.length > 0) break;
    step = procedure.next(answers as Answer[]);
  }
  if (step.done) result.stop++;
  // An overruled die can remove the stop at which an edit was made; the edit still counts.
  applyEditsUpTo(Infinity);
  return result;
}
