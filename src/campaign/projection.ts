import type { TurnEvent } from '../engine/events';
import { applyEdit } from '../engine/journey';
import { people, totalOf } from '../engine/party';
import type { Orders } from '../engine/requests';
import { subHexOf } from '../engine/whereabouts';
import { CENTRE } from '../hex/sub-hex';
import { ruleSetNamed } from '../rules';
import { USUAL_CALENDAR } from '../world/calendar';
import { type Chart, drawnAt } from '../world/chart';
import { numberingOf } from '../world/world';
import { diceIn } from './outsets';
import { answeredOf, characterDice, phaseOf, turnName } from './progress';
import { type FinishedTurn, type GmRecord, partyOf } from './record';
import type { Game } from './settle';
import type { Ask, Line, Standing, Story, Today, View } from './view';

// Everything here copies what may be shown, field by field. Nothing is shown by being left in.

function linesOf(event: TurnEvent, told: Record<string, string>): Line[] {
  switch (event.kind) {
    case 'note':
      return event.secret ? [] : [{ kind: 'note', topic: event.topic, text: event.text }];
    case 'throw': {
      const { label, sides, faces, result, rule } = event;
      return event.secret ? [] : [{ kind: 'throw', label, sides, faces, result, rule }];
    }
    case 'check': {
      if (event.shows === 'nothing') return [];
      const { who, label, sides, scoring, reckoned, rule } = event;
      const faces = event.pool?.seen ?? event.faces;
      const total = totalOf(event, faces, reckoned);
      const passed = event.shows === 'outcome' ? event.passed : null;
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
    case 'landing':
      return [];
    case 'scene': {
      // Not its title: that is the GM's name for it.
      const text = told[event.key];
      return text === undefined ? [] : [{ kind: 'scene', when: event.when, text }];
    }
  }
}

function asksOf(game: Game): Ask[] {
  return characterDice(game).map(({ ask, request, again, faces }) => ({
    again,
    id: ask,
    character: request.roller,
    label: request.label,
    dice: request.dice,
    secret: !!request.secret,
    modifiers: request.modifiers ?? [],
    rule: request.rule ?? '',
    thrown: faces !== null,
    faces: request.secret ? null : faces,
  }));
}

/** The GM plans on the true map, so the shape of such a route is shown only as far as the party's own map goes. */
function shownOrders({ course, values }: Orders, chart: Chart): Orders {
  if (!('route' in course) || !course.route || course.route.byPlayers) return { course, values };
  const { hexes, reached } = course.route;
  const blank = hexes.findIndex((hex, index) => index > reached && !drawnAt(chart, hex));
  const route = { hexes: blank < 0 ? hexes : hexes.slice(0, blank), reached };
  return { course: { destination: course.destination, route }, values };
}

function todayOf(game: Game): Today {
  const { record, run } = game;
  const { turn } = record;
  const given = answeredOf(run, 'orders');
  const waiting = phaseOf(run) === 'rolls' ? 'rolls' : 'waiting';
  // Until camp is made, players know how the day opened and what the GM has told them.
  const news = run.events.filter((event, index) => index < run.opening || event.kind === 'scene');
  return {
    turn: turn.id,
    day: turn.start.day,
    name: turnName(game),
    phase: given.length === 0 ? 'orders' : waiting,
    orders: shownOrders(given.at(-1)?.answer.orders ?? record.orders, record.chart),
    fixedRoles: given[0] ? { ...given[0].answer.roles, ...run.turn.acting } : turn.rolledAs,
    asks: asksOf(game),
    choices: answeredOf(run, 'choice').flatMap(({ request: { chooser, field }, answer }) =>
      chooser ? { character: chooser, field, value: answer } : [],
    ),
    news: news.flatMap((event) => linesOf(event, turn.told)),
    dawn: diceIn(run.events.slice(0, run.opening).filter((event) => event.kind === 'throw' && !event.secret)),
  };
}

/** As of this morning, with hand edits: what the day itself does is told at camp. */
function standingOf(record: GmRecord): Standing {
  const { journey, party } = structuredClone({ journey: record.turn.start, party: partyOf(record) });
  for (const { edit } of record.turn.edits) applyEdit({ journey, party }, edit);
  const health = record.members.map(({ id }) => {
    const { conditions = [], tracks = {} } = journey.health[id] ?? {};
    const felt = conditions.filter(({ secret }) => !secret);
    return [
      id,
      {
        conditions: felt.map(({ kind, name, days, note }) => ({ kind, name, days, note: note ?? '' })),
        tracks,
      },
    ] as const;
  });
  return {
    position: journey.believed,
    within: journey.believedWithin ?? CENTRE,
    supplies: journey.supplies,
    part: journey.part ?? 0,
    memory: Object.fromEntries(
      Object.entries(journey.memory).filter(([key]) => ruleSetNamed(record.rules).commonKnowledge.test(key)),
    ),
    health: Object.fromEntries(health),
  };
}

function cardsOf({ record, run }: Game): View['cards'] {
  const ruleSet = ruleSetNamed(record.rules);
  const { party, journey } = run.turn;
  const here = drawnAt(record.chart, journey.believed);
  // Once the party has set out, the run knows more than the players do.
  if (record.turn.frozen || !here) return {};
  return Object.fromEntries(
    people(party).map((character) => [
      character.id,
      Object.fromEntries(
        ruleSet.roles.map(({ id }) => [
          id,
          ruleSet.roleCard(run.turn, record.orders.values, here, character, id),
        ]),
      ),
    ]),
  );
}

const stories = new WeakMap<FinishedTurn, Story>();

/** A finished turn never changes, so it is told once. */
export function storyOf(turn: FinishedTurn): Story {
  const { start, name = null, events, told } = turn;
  const story = stories.get(turn) ?? {
    day: start.day,
    name,
    from: subHexOf({ journey: start }, 'believed'),
    lines: events.flatMap((event) => linesOf(event, told)),
  };
  stories.set(turn, story);
  return story;
}

/** The one place that decides what players see. */
export function project(game: Game): View {
  const { record } = game;
  const { name, rules, partyModifiers, chart } = record;
  return {
    table: {
      name,
      rules,
      settings: game.run.turn.settings,
      members: record.members.map(({ id }) => id),
      modifiers: partyModifiers,
      pointy: numberingOf(record.world).pointy,
      calendar: record.calendar ?? USUAL_CALENDAR,
      image: record.world.images?.players ?? null,
      hideOdds: !!record.hideOdds,
      notes: (record.notes ?? []).filter(({ secret }) => !secret),
    },
    today: todayOf(game),
    standing: standingOf(record),
    cards: cardsOf(game),
    map: { ...chart.known, ...chart.sketched },
    journal: record.finished.map(storyOf),
    bound: { sheets: chart.bound ?? {}, volumes: (record.volumes ?? []).map(({ told }) => told) },
  };
}
