import { refuseFaces, throwDice } from '../../dice/dice';
import { plotCourse } from '../../engine/course';
import { fillIn, refuseValue } from '../../engine/fields';
import { courseAfter } from '../../engine/itinerary';
import { people, type Roles } from '../../engine/party';
import {
  type Answer,
  type ChoiceRequest,
  type DiceRequest,
  type DrawRequest,
  type Orders,
  questionOf,
  type Request,
  type SceneAnswer,
} from '../../engine/requests';
import { gridOf } from '../../engine/rule-set';
import { sceneKey } from '../../engine/steps';
import { subHexOf } from '../../engine/whereabouts';
import { type Direction, sameHex } from '../../hex/hex';
import { ruleSetNamed } from '../../rules';
import { dateOf } from '../../world/calendar';
import { addSightings, drawnAt } from '../../world/chart';
import { erasureOf } from '../../world/erasure';
import type { Value } from '../../world/land';
import { drawEntry, type DrawnRow, entriesOf } from '../../world/tables';
import { bind } from '../record/binding';
import { answeredOf, awaited, phaseOf, turnName } from '../progress';
import { amended, type GmRecord, type Luck, openTurn, termsOf, withTurn } from '../record/record';
import { Refusal } from '../refusal';
import { type Game, replayTurn } from '../replay';
import { applyEdit, type Edit } from '../../engine/edits';

/** Something that the GM does. It gives the next record, or throws a Refusal. */
export type Move = (game: Game, luck: Luck) => GmRecord;

/** Logs an answer as a step that can be undone. */
function decide(record: GmRecord, request: Request, answer: Answer, label: string): GmRecord {
  const question = questionOf(request);
  const { answers, steps } = record.turn;
  return withTurn(record, {
    answers: { ...answers, [question]: answer },
    steps: [...steps, { label, question, before: answers[question] }],
  });
}

export function draftOrders(changes: Partial<Orders>): Move {
  return ({ record, run }) => {
    const fields = ruleSetNamed(record.rules.id).orders(run.turn.settings);
    const values = fillIn(fields, { ...record.party.orders.values, ...changes.values });
    return amended(record, {
      party: { orders: { course: changes.course ?? record.party.orders.course, values } },
    });
  };
}

/** The drafted orders, less the part of their route that this turn has covered. */
export function ordersAhead({
  record: {
    party: { orders },
  },
  run,
}: Pick<Game, 'record' | 'run'>): Orders {
  return { ...orders, course: courseAfter(orders.course, run.turn.sightings) };
}

/** The steps that the drafted orders call for, from where the party believes it is. */
export function draftedSteps({ record, run }: Game): Direction[] {
  const ruleSet = ruleSetNamed(record.rules.id);
  if (!ruleSet.moves(record.party.orders.values)) return [];
  const chart = addSightings(record.party.chart, record.world.lands, run.turn.sightings);
  return plotCourse(
    (hex) => drawnAt(chart, hex),
    subHexOf(run.turn, 'believed'),
    ordersAhead({ record, run }),
    gridOf(ruleSet, record.party.orders.values),
  );
}

export function refuseOrders(game: Game): string | null {
  const { record, run } = game;
  const { course, values } = record.party.orders;
  const ruleSet = ruleSetNamed(record.rules.id);
  if (people(run.turn.party).length === 0) return 'Nobody is travelling. Add a character on the Party page.';
  if (game.unpainted.length > 0) return 'Say what the hexes around the party are first.';
  const refusal = ruleSet.refuseOrders(values, run.turn.journey);
  if (refusal || !ruleSet.moves(values) || draftedSteps(game).length > 0) return refusal;
  if ('heading' in course) return 'The party cannot go that way as it is travelling. Choose another heading.';
  return sameHex(course.destination, run.turn.journey.believed)
    ? 'The party has arrived. Choose a heading, or tap a new destination on the map.'
    : 'The party knows no way to that hex as it is travelling. Choose another destination.';
}

export function currentRoles({ party: { members }, turn }: GmRecord): Roles {
  return Object.fromEntries(
    members.flatMap(({ id, role, kind, presence }) => {
      const held = turn.rolledAs[id] ?? role;
      return held && kind !== 'mount' && presence !== 'away' ? [[id, held]] : [];
    }),
  );
}

export const setOut: Move = (game) => {
  const { record, run } = game;
  const [request] = awaited(run, 'orders');
  if (!request) return record;
  const refusal = refuseOrders(game);
  if (refusal) throw new Refusal(refusal);
  const begun = record.turn.frozen
    ? record
    : withTurn(record, {
        frozen: termsOf(record),
        rulesVersion: ruleSetNamed(record.rules.id).version,
      });
  const label = record.turn.frozen ? 'New orders' : 'Set out';
  return decide(begun, request, { orders: record.party.orders, roles: currentRoles(record) }, label);
};

/** Logs a thrown die. It is no step: undoing keeps the dice. */
export function logDice({ record, run }: Game, thrown: [DiceRequest, number[]][]): GmRecord {
  const roles = answeredOf(run, 'orders')[0]?.answer.roles ?? {};
  const answers = { ...record.turn.answers };
  const rolledAs = { ...record.turn.rolledAs };
  for (const [request, faces] of thrown) {
    answers[questionOf(request)] ??= faces;
    const role = request.roller && roles[request.roller];
    if (request.roller && role) rolledAs[request.roller] = role;
  }
  return withTurn(record, { answers, rolledAs });
}

/** Throws the awaited dice of one character, or of everyone. */
export function rollFor(character?: string): Move {
  return (game, luck) => {
    const requests = awaited(game.run, 'dice').filter(
      ({ roller }) => character === undefined || roller === character,
    );
    return logDice(
      game,
      requests.map((request) => [request, throwDice(request.dice, luck.chance)]),
    );
  };
}

function diceNamed({ run }: Game, id: string): DiceRequest {
  const request = [...awaited(run, 'dice'), ...answeredOf(run, 'dice').map((each) => each.request)].find(
    (each) => each.id === id,
  );
  if (!request) throw new Refusal('That die is no longer part of this day.');
  return request;
}

/** Real dice for an awaited roll, or the GM's word in place of one already thrown. */
export function typeDice(id: string, faces: number[]): Move {
  return (game) => {
    const request = diceNamed(game, id);
    const refusal = refuseFaces(request.dice, faces);
    if (refusal) throw new Refusal(refusal);
    if (game.run.open.includes(request)) return logDice(game, [[request, faces]]);
    return decide(game.record, request, faces, `Changed die: ${request.label}`);
  };
}

/** The only thing that voids a roll. */
export function askAgain(id: string): Move {
  return (game) => {
    const question = questionOf(diceNamed(game, id));
    const { answers, asked, voided, steps } = game.record.turn;
    const { [question]: _voided, ...kept } = answers;
    return withTurn(game.record, {
      answers: kept,
      voided: asked.includes(question) ? [...voided, asked.lastIndexOf(question)] : voided,
      steps: steps.filter((step) => step.question !== question),
    });
  };
}

export function overrule(id: string, passed: boolean): Move {
  return ({ record }) => decide(record, { kind: 'verdict', id, passed }, passed, 'Overruled check');
}

export function choose(request: ChoiceRequest, value: Value): Move {
  return ({ record }) => {
    const refusal = refuseValue(request.field, value);
    if (refusal) throw new Refusal(refusal);
    return decide(record, request, value, request.field.label);
  };
}

/** Names the scene, so that a double tap cannot end the next one unseen. */
export function endScene(id: string, answer: SceneAnswer): Move {
  return ({ record, run }) => {
    const [request] = awaited(run, 'scene');
    if (request?.id !== id) return record;
    return decide(record, request, answer, 'saves' in answer ? 'Call for saves' : request.scene.title);
  };
}

/** Null takes the telling back. */
export function tellScene(text: string | null): Move {
  return ({ record, run }) => {
    const [request] = awaited(run, 'scene');
    if (!request) return record;
    const { [sceneKey(request.scene)]: _earlier, ...told } = record.turn.told;
    return withTurn(record, { told: text === null ? told : { ...told, [sceneKey(request.scene)]: text } });
  };
}

export function pickEntry(request: DrawRequest, entry: DrawnRow): Move {
  return ({ record }) => decide(record, request, entry, `Picked: ${entry.name}`);
}

export function rerollEntry(request: DrawRequest): Move {
  return ({ record }, luck) => {
    const current = record.turn.answers[questionOf(request)] as DrawnRow | null;
    const entry = drawEntry(
      entriesOf(record.world.tables, request.table).map((each, row) =>
        row === current?.row ? { ...each, weight: 0 } : each,
      ),
      luck.chance,
    );
    if (!entry) throw new Refusal('This table has no other entry.');
    return decide(record, request, entry, 'Rerolled encounter');
  };
}

export function editByHand(edit: Edit): Move {
  return ({ record, run }) => withTurn(record, { edits: [...record.turn.edits, { stop: run.stop, edit }] });
}

/** Where the rules have a season, the calendar turns it. */
export function inSeason(record: GmRecord, day: number): GmRecord['rules']['settings'] {
  const { season } = dateOf(record.rules.calendar, day);
  return 'season' in record.rules.settings ? { ...record.rules.settings, season } : record.rules.settings;
}

export const makeCamp: Move = ({ record, run, unpainted }, luck) => {
  if (phaseOf(run) !== 'camp' || unpainted.length > 0) return record;
  const { day } = run.turn.journey;
  const newSeason = day > record.turn.start.day && dateOf(record.rules.calendar, day).date === 1;
  const { turn } = record;
  const chart = addSightings(record.party.chart, record.world.lands, run.turn.sightings);
  // What was put right in the morning belongs to the start that undoing this day restores.
  const morning = structuredClone({ journey: turn.start, party: run.turn.party });
  for (const { stop, edit } of turn.edits) if (stop === 0) applyEdit(morning, edit);
  const orders = answeredOf(run, 'orders')[0]?.answer.orders ?? record.party.orders;
  const finished = {
    start: morning.journey,
    name: turnName({ record, run }),
    orders,
    events: run.events,
    told: turn.told,
    erasure: erasureOf(record.party.chart, chart),
  };
  return bind(
    amended(record, {
      history: { finished: [...record.history.finished, finished], previousTurn: turn },
      rules: { settings: newSeason ? inSeason(record, day) : record.rules.settings },
      party: {
        chart,
        // A setting changed during the day may have withdrawn one of the orders.
        orders: {
          ...ordersAhead({ record, run }),
          values: fillIn(
            ruleSetNamed(record.rules.id).orders(record.rules.settings),
            record.party.orders.values,
          ),
        },
      },
      turn: openTurn(record.rules.id, run.turn.journey, luck),
    }),
  );
};

/** Rolls whole days for everyone, and stops at the first thing that matters. */
export function travelOn(days: number): Move {
  return (start, luck) => {
    if (phaseOf(start.run) !== 'orders') return start.record;
    const play = (game: Game, move: Move): Game => replayTurn(move(game, luck), luck);
    const matters = ({ run }: Game, from: number): boolean =>
      run.events.slice(from).some((event) => event.kind === 'note' && event.matters);
    let game = start;
    while (game.record.turn.start.day < start.record.turn.start.day + days) {
      game = play(game, setOut);
      while (phaseOf(game.run) === 'rolls') game = play(game, rollFor());
      if (phaseOf(game.run) !== 'camp' || game.unpainted.length > 0 || matters(game, game.run.opening)) break;
      game = play(game, makeCamp);
      if (matters(game, 0) || refuseOrders(game)) break;
    }
    return game.record;
  };
}
