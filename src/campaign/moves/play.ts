import { plotCourse } from '../../engine/travel/course';
import { fillIn, refuseValue, withOneTurnValues } from '../../engine/contract/fields';
import { ordersAfter } from '../../engine/travel/itinerary';
import { isPerson, people, type Roles } from '../../engine/state/party';
import {
  anchorOf,
  type Answer,
  type ChoiceRequest,
  DEPARTURE,
  type DrawRequest,
  type Orders,
  questionOf,
  type Request,
  type SceneAnswer,
} from '../../engine/runner/requests';
import { gridOf, type RoleCard } from '../../engine/contract/rule-set';
import { sceneKey } from '../../engine/runner/procedure';
import { subHexOf } from '../../engine/travel/whereabouts';
import { type Direction, neighbour, sameHex } from '../../hex/hex';
import { ruleSetOf } from '../../rules';
import { addSightings, drawnAt } from '../../world/chart';
import { chartUndoOf } from '../../world/chart-undo';
import { isWater, type Value } from '../../world/land';
import { drawRested, withResting } from '../../world/resting';
import { type DrawnRow, tablesLeft } from '../../world/tables';
import { archiveOldTurns } from '../record/archiving';
import { answeredOf, awaited, openChoices, phaseOf, roleCards, turnName } from '../progress';
import { amended, currentRoles, type GmRecord, type Random, termsOf, withTurn } from '../record/record';
import { Refusal } from '../../engine/refusal';
import type { Game } from '../replay';
import { entriesDrawn, rowsIn, spentRows } from '../spent-rows';
import { eventsOf, openSceneOf, sightingsOf } from '../step-ins';
import { type Edit, edited } from '../../engine/state/edits';
import { notableIn, sharesOf } from '../view/deeds';
import { nameKey } from '../view/scene-names';
import { lairsOf, logDecision } from './decisions';
import { inkedAtCamp } from './inking';
import { type Journey, withSpent } from '../../engine/state/journey';
import { withRulesForNewTurn } from '../record/refitting';
import { withTelling } from '../record/tellings';
import { openTurn } from '../record/new-turn';
import { ableBodied } from '../../engine/mechanics/casualties';
import { CENTRE } from '../../hex/sub-hex';

/** Something that the GM does. It gives the next record, or throws a Refusal. */
export type Move = (game: Game, random: Random) => GmRecord;

function decide(record: GmRecord, request: Request, answer: Answer, label: string): GmRecord {
  return logDecision(record, { label, overrules: false }, [{ question: questionOf(request), answer }]);
}

export function draftOrders(changes: Partial<Orders>): Move {
  return ({ record, run }) => {
    const fields = ruleSetOf(record.rules).orders(run.turn.settings);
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
  return ordersAfter(orders, run.turn.sightings);
}

/** The steps that the drafted orders call for, from where the party believes it is. */
export function draftedSteps({ record, run }: Game): Direction[] {
  const ruleSet = ruleSetOf(record.rules);
  if (!ruleSet.moves(record.party.orders.values)) return [];
  const chart = addSightings(record.party.chart, record.world.lands, run.turn.sightings);
  return plotCourse(
    (hex) => drawnAt(chart, hex),
    subHexOf(run.turn, 'believed'),
    ordersAhead({ record, run }),
    gridOf(ruleSet, record.party.orders.values),
  );
}

function refuseHeading({ record, run }: Game, heading: Direction): string {
  const ahead = drawnAt(record.party.chart, neighbour(run.turn.journey.believed, heading));
  const needsBoat = ahead && isWater(ahead.terrain) && record.party.orders.values.travel !== 'boat';
  return `The party cannot go that way ${needsBoat ? 'without a boat' : 'as it is travelling'}. Choose another heading.`;
}

export function refuseOrders(game: Game): string | null {
  const { record, run } = game;
  const { course, values } = record.party.orders;
  const ruleSet = ruleSetOf(record.rules);
  if (people(run.turn.party).length === 0) return 'Nobody is travelling. Add a character on the Party page.';
  if (ableBodied(run.turn).length === 0 && ruleSet.moves(values))
    return 'Everybody is down, so the party can only stay where it is.';
  if (game.unpainted.length > 0) return 'Say what the hexes around the party are first.';
  const refusal = ruleSet.refuseOrders(values, run.turn.journey);
  if (refusal || !ruleSet.moves(values) || draftedSteps(game).length > 0) return refusal;
  if ('heading' in course) return refuseHeading(game, course.heading);
  if (!sameHex(course.destination, run.turn.journey.believed))
    return 'The party knows no way to that hex as it is travelling. Choose another destination.';
  return sameHex(ruleSet.partWay?.(run.turn.journey) ?? CENTRE, CENTRE)
    ? 'The party has arrived. Choose something to do here, a heading, or a new destination on the map.'
    : null;
}

/** The roles that rolling has locked. */
export function lockedRoles(record: GmRecord): Roles {
  return Object.fromEntries(
    Object.entries(currentRoles(record)).filter(([id]) => record.turn.locked.includes(id)),
  );
}

/** Gives those who have rolled in the open turn the roles that they rolled for. */
export function withLockedRoles(record: GmRecord, roles: Roles): GmRecord {
  const members = record.party.members.map((member) =>
    record.turn.locked.includes(member.id) && isPerson(member)
      ? { ...member, role: roles[member.id] ?? null }
      : member,
  );
  return amended(record, { party: { members } });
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
        foreseen: [
          ...new Set(
            Object.values(roleCards(game))
              .flatMap(Object.values<RoleCard>)
              .flatMap(({ checks }) => checks.map(({ id }) => id)),
          ),
        ],
        rulesVersion: ruleSetOf(record.rules).version,
      });
  const label = record.turn.frozen ? 'New orders' : 'Set out';
  return decide(begun, request, { orders: record.party.orders, roles: currentRoles(record) }, label);
};

export function choose(request: ChoiceRequest, value: Value): Move {
  return (game) => {
    const { record } = game;
    if (!openChoices(game).some((choice) => choice.request.id === request.id))
      throw new Refusal('The day has moved on past that choice. Undo back to it to change it.');
    const refusal = refuseValue(request.field, value);
    if (refusal) throw new Refusal(refusal);
    const wishes = record.turn.wishes?.map((wish) =>
      wish.choice === request.id ? { ...wish, late: false } : wish,
    );
    return decide(withTurn(record, { wishes }), request, value, request.field.label);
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
    const scene = openSceneOf({ record, run });
    return scene ? withTelling(record, { key: sceneKey(scene) }, text) : record;
  };
}

/** Only the scene that is open can be drawn again: an earlier one has been played. */
function redraw({ record, run }: Game, request: DrawRequest, entry: DrawnRow, label: string): GmRecord {
  const isOpen = awaited(run, 'scene')[0]?.scene.draws?.includes(request.id);
  return isOpen ? decide(record, request, entry, label) : record;
}

export function pickEntry(request: DrawRequest, entry: DrawnRow): Move {
  return (game) => redraw(game, request, entry, `Picked: ${entry.name}`);
}

export function rerollEntry(request: DrawRequest): Move {
  return (game, random) => {
    const { record } = game;
    const current = record.turn.answers[questionOf(request)] as DrawnRow | null;
    const tables = tablesLeft(record.world.tables, spentRows(game));
    const entry = drawRested(tables, request, game.run.turn.journey, random.chance, current?.row);
    if (!entry) throw new Refusal('This table has no other entry.');
    return redraw(game, request, entry, 'Rerolled encounter');
  };
}

/** A turn that had begun before this one's camp was undone takes up its dice again. */
function withNextTurn(record: GmRecord, start: Journey, random: Random): GmRecord {
  const next = openTurn(record.rules, start, random);
  if (!record.turn.following) return withTurn(record, next);
  const { roles, ...kept } = record.turn.following;
  return withLockedRoles(withTurn(record, { ...next, ...kept }), roles);
}

/** The hand edits that were made before the party had its orders. */
function morningEdits({ edits }: GmRecord['turn']): Edit[] {
  return edits.flatMap(({ at, edit }) => (at === anchorOf(DEPARTURE) ? edit : []));
}

export const makeCamp: Move = ({ record, run, unpainted }, random) => {
  if (phaseOf(run) !== 'camp' || unpainted.length > 0) return record;
  const { turn } = record;
  const chart = addSightings(record.party.chart, record.world.lands, sightingsOf({ record, run }));
  const shares = sharesOf({ record, run, unpainted }, chart);
  const events = [...eventsOf({ record, run }), ...notableIn(shares)];
  // What was put right in the morning belongs to the start that undoing this day restores.
  const morning = morningEdits(turn);
  const orders = answeredOf(run, 'orders')[0]?.answer.orders ?? record.party.orders;
  const lairs = lairsOf(turn);
  const finished = {
    ...(record.rules.file && morning.length > 0
      ? { start: turn.start, afterDawn: morning }
      : { start: edited(turn.start, morning) }),
    name: turnName({ record, run }),
    orders,
    events,
    told: Object.fromEntries(
      Object.entries(turn.told).filter(([key]) =>
        events.some((event) => event.kind === 'scene' && [event.key, nameKey(event.key)].includes(key)),
      ),
    ),
    chartUndo: chartUndoOf(record.party.chart, chart),
    shares,
    ...(lairs.length > 0 && { lairs }),
  };
  const { journey } = run.turn;
  const { asides } = turn.stepIns;
  const next = {
    ...journey,
    ...withSpent(journey, rowsIn(asides)),
    ...withResting(journey, entriesDrawn(asides)),
  };
  const fields = ruleSetOf(record.rules).orders(record.rules.settings);
  const camped = amended(withNextTurn(record, next, random), {
    history: {
      finished: [...record.history.finished, finished],
      previousTurn: { ...turn, following: null },
    },

    party: {
      chart,
      // A setting changed during the day may have withdrawn one of the orders.
      orders: {
        ...ordersAhead({ record, run }),
        values: withOneTurnValues(fields, fillIn(fields, record.party.orders.values)),
      },
    },
  });
  return withRulesForNewTurn(archiveOldTurns(inkedAtCamp(record, camped)));
};
