import type { Values } from '../../world/land';
import { withoutTheDead } from '../mechanics/casualties';
import type { TurnEvent } from './events';
import type { Journey } from '../state/journey';
import { people } from '../state/party';
import type { Almanac } from '../contract/almanac';
import { numbersOf } from '../contract/numbers';
import { anchorOf, type Answer, AT_CAMP, isStop, type Request } from './requests';
import { hexMilesOf, type RuleSet } from '../contract/rule-set';
import type { Terms, Turn } from '../state/turn';
import { eventOf, type Procedure } from './procedure';
import { applyEdit, type Edit, subjectOf, type TimedEdit } from '../state/edits';

export interface TurnStart extends Terms {
  journey: Journey;
  edits: readonly TimedEdit[];
  almanac?: Almanac;
}

/** Gives undefined for a request that has no answer yet. */
export type Answerer = (request: Request, soFar: Run) => Answer | undefined;

export interface Run {
  turn: Turn;
  events: TurnEvent[];
  /** How many of the events came before the first stop. */
  opening: number;
  answered: { request: Request; answer: Answer }[];
  /** What the turn waits for. Empty once it has played out. */
  open: Request[];
  /** The anchor of a hand edit made now. */
  at: string;
  /** The edits that were made at a request which the turn has not got back to. They have yet to count. */
  deferred: TimedEdit[];
}

function filledIn(values: Values, initial: Values): Values {
  return Object.keys(initial).every((key) => key in values) ? values : { ...initial, ...values };
}

/** The turn will change `journey` in place. */
export function turnFrom(ruleSet: RuleSet, start: Omit<TurnStart, 'edits'>): Turn {
  const { state, numbers: tables, provisions } = ruleSet;
  const { journey, party, settings, numbers, season, climate = null, pointy, gridMiles, unit } = start;
  const { memory } = journey;
  journey.memory = {
    public: filledIn(memory.public, state.public),
    secret: filledIn(memory.secret, state.secret),
  };
  return {
    journey,
    party: withoutTheDead(party, journey),
    settings,
    numbers: numbersOf(tables, numbers),
    season,
    food: provisions.food,
    pointy,
    gridMiles,
    unit,
    hexMiles: hexMilesOf(ruleSet, start),
    climate,
    believedTerrain: start.believedTerrain,
    almanac: start.almanac,
    sightings: [],
    entered: [journey.position],
    oddities: [],
    acting: {},
    tally: { miles: 0, encounters: 0, hazards: 0, lost: 0, foraged: 0, worn: 0 },
  };
}

const NO_ANSWERS: Answer[] = [];

/** Plays a procedure to its end and keeps no account of it: for forecasts. */
export function playThrough<Result>(
  procedure: Procedure<Result>,
  answerer: (request: Request) => Answer,
): Result {
  const [ids, thrown]: [string[], Answer[]] = [[], []];
  function answer(request: Request): Answer {
    if (request.kind !== 'dice') return answerer(request);
    // Few enough to search, which spares hashing each new id.
    const index = ids.indexOf(request.id);
    if (index >= 0) return thrown[index] as Answer;
    ids.push(request.id);
    return (thrown[ids.length - 1] = answerer(request));
  }
  let next = procedure.next([]);
  while (!next.done) next = procedure.next(Array.isArray(next.value) ? next.value.map(answer) : NO_ANSWERS);
  return next.value;
}

/** The anchors that a turn has passed, in order, and last the one where it stands. */
export function anchorsIn({ answered, at }: Run): string[] {
  // A look can be made many times in a turn, so it names no one point.
  const passed = answered.filter(
    ({ request }) => !['look', 'recall', 'route', 'rivals'].includes(request.kind),
  );
  return [...passed.map(({ request }) => anchorOf(request)), at];
}

/** The times, counted in yields of the procedure, at which edits made during a wait for dice were found to belong. */
type EditTimes = Map<TimedEdit, number>;

/** These bear on the very dice that were awaited, so they count from just before those were worked out. */
function bearsOnDice({ edit }: TimedEdit): boolean {
  return edit.kind === 'sheets' || edit.kind === 'afflict' || edit.kind === 'relieve';
}

/** So that the story can say "everyone", whoever has joined or left since. */
function withHeadcount(event: TurnEvent, { party }: Turn): TurnEvent {
  if (event.kind !== 'note' || event.gist?.as !== 'shared') return event;
  const [gist, present] = [event.gist, people(party)];
  return present.some(({ name }) => name === gist.who)
    ? { ...event, gist: { ...gist, among: present.length } }
    : event;
}

/** Null if it came upon an edit that should have counted sooner. `editTimes` then knows when. */
function attempt(ruleSet: RuleSet, start: TurnStart, answerer: Answerer, editTimes: EditTimes): Run | null {
  const { journey, party } = structuredClone({ journey: start.journey, party: start.party });
  const turn = turnFrom(ruleSet, { ...start, journey, party });
  turn.morning = start.journey;
  function apply(edit: Edit): void {
    applyEdit({ journey, party }, edit);
    // By hand, somebody can die or come back.
    Object.assign(turn.party, withoutTheDead(party, journey));
  }
  const result: Run = {
    turn,
    events: [],
    opening: -1,
    answered: [],
    open: [],
    at: AT_CAMP,
    deferred: [...start.edits],
  };
  // A die is asked for early, so that all phones roll at once, and again where it is used.
  const thrown = new Map<string, Answer>();

  function answer(request: Request): Answer | undefined {
    if (request.kind === 'dice' && thrown.has(request.id)) return thrown.get(request.id);
    if (isStop(request) && result.opening < 0) result.opening = result.events.length;
    const given = answerer(request, result);
    if (given === undefined) result.open.push(request);
    else result.answered.push({ request, answer: given });
    if (given !== undefined && request.kind === 'dice') thrown.set(request.id, given);
    return given;
  }

  const procedure = ruleSet.playTurn(turn);
  let next = procedure.next([]);
  for (let index = 0; !next.done; index++) {
    const requests = Array.isArray(next.value) ? next.value : [];
    const anchors = result.deferred.length > 0 ? requests.map(anchorOf) : [];
    const due = result.deferred.filter((timed) => !editTimes.has(timed) && anchors.includes(timed.at));
    // An earlier edit of the same thing, whose own request has gone, must not come later and overturn one that is due.
    const found = result.deferred.filter(
      (timed, index) =>
        !editTimes.has(timed) &&
        due.some(
          (each) => subjectOf(each.edit) === subjectOf(timed.edit) && result.deferred.indexOf(each) >= index,
        ),
    );
    for (const timed of found) editTimes.set(timed, index);
    if ((requests[0]?.kind === 'dice' || requests[0]?.kind === 'verdict') && found.length > 0) {
      for (const timed of found.filter(bearsOnDice)) editTimes.set({ ...timed }, index - 1);
      if (found.some(bearsOnDice)) return null;
    }
    for (const [{ edit }, when] of editTimes) if (when === index) apply(edit);
    result.deferred = result.deferred.filter((timed) => editTimes.get(timed) !== index);

    if (!Array.isArray(next.value)) result.events.push(withHeadcount(eventOf(next.value), turn));
    const answers = requests.map(answer);
    if (result.open[0])
      return { ...result, at: anchorOf(result.open[0]), opening: Math.max(0, result.opening) };
    next = procedure.next(answers as Answer[]);
  }
  // An overruled die can remove the request at which an edit was made; the edit still counts.
  for (const { edit } of result.deferred) apply(edit);
  return { ...result, deferred: [] };
}

/** Plays a turn from its start for as long as there are answers. It changes nothing it is given. */
export function run(ruleSet: RuleSet, start: TurnStart, answerer: Answerer): Run {
  const editTimes: EditTimes = new Map();
  for (;;) {
    const result = attempt(ruleSet, start, answerer, editTimes);
    if (result) return result;
  }
}
