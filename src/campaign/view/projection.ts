import { CENTRE } from '../../hex/sub-hex';
import { diceIn } from './forecast-inputs';
import {
  answeredOf,
  choicesSinceTelling,
  isPlayersToMake,
  morningShown,
  roleCards,
  turnName,
} from '../progress';
import { currentRoles, offerKeys, termsOf } from '../record/record';
import { standingRefusals } from '../record/refusals';
import type { Game } from '../replay';
import { type Ask, askFor, type Standing, type Today, type View } from './view';
import { shownQuestion } from './shown-question';
import { shownRules } from './shown-rules';
import { choicesAhead, diceAsked, shownWishes } from './choices-ahead';
import { asChosen, lateChoices } from './late-choices';
import { shownArt } from './shown-art';
import { shownMap, shownOrders } from './shown-map';
import { linesOf, storyOf } from './stories';
import { lockedRoles } from '../moves/play';
import { questionOf } from '../../engine/runner/requests';
import { partWayOf } from '../../engine/contract/rule-set';
import { ruleSetOf } from '../../rules';
import { cutDown } from '../../dice/pool';
import { chartWithReveals, eventsOf, isStepIn, stepInEvents } from '../step-ins';
import { countdownsOf } from './countdowns';
import { shownTrips } from './trips';
import { legendOf } from './legend';
import { openNumbers, turnAidsOf } from './turn-aids';
import { knowsItIsLost } from '../../engine/travel/whereabouts';
import { type Climate, regionAt } from '../../world/regions';

// Everything here copies what may be shown, field by field, so that a new field stays secret until it is added here.

/** In the morning: the dice that were thrown ahead, or before Set out was undone. */
function keptAsks({ record }: Game, cards: View['cards']): Ask[] {
  const { answers, offered, asked } = record.turn;
  return Object.entries(currentRoles(record)).flatMap(([roller, role]) =>
    (cards[roller]?.[role]?.checks ?? []).flatMap((check) => {
      const request = { ...check, kind: 'dice', roller } as const;
      const faces = [
        answers[questionOf(request)] as number[] | undefined,
        ...offerKeys(asked, request).map((key) => offered[key]),
      ].find((each) => each !== undefined);
      return faces === undefined ? [] : askFor(roller, check.id, check, faces && cutDown(check.dice, faces));
    }),
  );
}

function knownClimate({ record, run }: Game): Climate | null {
  const region = regionAt(record.world, record.turn.start.believed);
  return region?.known && region.climate === run.turn.climate ? run.turn.climate : null;
}

/** A phone reads these dice for itself, and must get today's weather from them even in a climate that it is not told. */
function dawnOf(game: Game): Today['dawn'] {
  const { record, run } = game;
  const dawn = diceIn(
    run.events.slice(0, run.opening).filter((event) => event.kind === 'throw' && !event.secret),
  );
  if (knownClimate(game)) return dawn;
  return ruleSetOf(record.rules).dawnWithoutClimate?.(run.turn, dawn) ?? dawn;
}

/** Not just those still open: a choice that closed would give away a scene that has not been told. */
function shownChoices(game: Game): Today['choices'] {
  const late = lateChoices(game);
  return choicesSinceTelling(game).flatMap(({ request, answer }) => {
    if (!request.chooser || !isPlayersToMake(game, request)) return [];
    const wish = late.find((each) => each.request === request)?.wish;
    return {
      character: request.chooser,
      field: request.field,
      value: wish?.value ?? answer,
      made: !!wish || questionOf(request) in game.record.turn.answers,
    };
  });
}

function todayOf(game: Game, cards: View['cards']): Today {
  const { record, run } = game;
  const { turn } = record;
  const given = answeredOf(run, 'orders');
  const ahead = choicesAhead(game);
  const dice = diceAsked(game, ahead);
  const choices = shownChoices(game);
  const waiting = dice.awaited ? 'rolls' : 'waiting';
  // Until camp is made, players know how the day opened and what the GM has told them.
  const told = turn.rewound
    ? [...turn.rewound.scenes, ...stepInEvents(game).map(({ item }) => item)]
    : eventsOf(game).filter(isStepIn);
  const news = [...run.events.slice(0, run.opening), ...told];
  return {
    turn: turn.id,
    day: turn.start.day,
    name: turnName(game),
    phase: given.length === 0 ? 'orders' : waiting,
    orders: shownOrders(given.at(-1)?.answer.orders ?? record.party.orders, record.party.chart),
    fixedRoles: given[0] ? { ...given[0].answer.roles, ...run.turn.acting } : lockedRoles(record),
    asks: given.length === 0 ? keptAsks(game, cards) : dice.asks,
    suggested: Object.keys(turn.suggestions),
    choices,
    wishes: shownWishes(game, ahead),
    question: shownQuestion(record),
    news: news.flatMap((event) => linesOf(event, turn.told)),
    dawn: dawnOf(game),
    ...turnAidsOf(
      asChosen(game),
      shownOrders(given[0]?.answer.orders ?? record.party.orders, record.party.chart),
      choices,
    ),
  };
}

/** What the day itself does is told at camp. */
function standingOf(game: Game): Standing {
  const [{ record }, journey] = [game, morningShown(game)];
  const health = record.party.members.map(({ id }) => {
    const { conditions = [], tracks = {} } = journey.health[id] ?? {};
    const felt = conditions.filter(({ secret }) => !secret);
    return [
      id,
      {
        conditions: felt.map(({ id, kind, name, days, note }) => ({
          id,
          kind,
          name,
          days,
          note: note ?? '',
        })),
        tracks,
      },
    ] as const;
  });
  return {
    position: journey.believed,
    disoriented: knowsItIsLost({ journey }),
    within: journey.believedWithin ?? CENTRE,
    partWay: partWayOf(ruleSetOf(record.rules), journey, record.world.numbering),
    supplies: journey.supplies,
    part: journey.part ?? 0,
    memory: journey.memory.public,
    health: Object.fromEntries(health),
  };
}

/** The one place that decides what players see. */
export function project(game: Game): View {
  const { record } = game;
  const { modifiers } = record.party;
  const { unit, hexMiles } = record.turn.frozen ?? termsOf(record);
  const cards = roleCards(game);
  const { map, blocks } = shownMap(chartWithReveals(record));
  const legend = legendOf(record.world, { map, blocks });
  return {
    table: {
      name: record.table.name,
      rules: record.rules.id,
      settings: game.run.turn.settings,
      numbers: openNumbers(record, legend.terrains),
      refusals: standingRefusals(record),
      modifiers,
      pointy: record.world.numbering.pointy,
      gridMiles: record.world.numbering.gridMiles ?? null,
      unit,
      hexMiles,
      climate: knownClimate(game),
      calendar: record.rules.calendar,
      countdowns: countdownsOf(record),
      legend,
      image: (record.party.ink.sending === 'whole' && record.world.images.players) || null,
      mapSince: record.history.mapSince,
      mapsLaid: record.history.mapsLaid,
      hideOdds: record.table.hideOdds,
      notes: record.history.notes.filter(({ secret }) => !secret),
    },
    members: record.party.members,
    today: todayOf(game, cards),
    standing: standingOf(game),
    cards,
    trips: shownTrips(record),
    map,
    art: shownArt(record),
    rulesFile: shownRules(record),
    journal: record.history.finished.map(storyOf),
    archived: { blocks, archives: record.history.archives.map(({ told }) => told) },
  };
}
