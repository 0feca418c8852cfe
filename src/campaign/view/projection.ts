import { people } from '../../engine/party';
import { CENTRE } from '../../hex/sub-hex';
import { ruleSetNamed } from '../../rules';
import { drawnAt } from '../../world/chart';
import { diceIn } from './outsets';
import { answeredOf, characterDice, phaseOf, turnName } from '../progress';
import { type GmRecord, partyOf } from '../record/record';
import type { Game } from '../replay';
import type { Ask, Standing, Today, View } from './view';
import { applyEdit } from '../../engine/edits';
import { shownMap, shownOrders } from './shown-map';
import { linesOf, storyOf } from './stories';

// Everything here copies what may be shown, field by field. Nothing is shown by being left in.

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
    orders: shownOrders(given.at(-1)?.answer.orders ?? record.party.orders, record.party.chart),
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
  const { journey, party } = structuredClone({ journey: record.turn.start, party: partyOf(record.party) });
  for (const { edit } of record.turn.edits) applyEdit({ journey, party }, edit);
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
    within: journey.believedWithin ?? CENTRE,
    supplies: journey.supplies,
    part: journey.part ?? 0,
    memory: journey.memory.public,
    health: Object.fromEntries(health),
  };
}

function cardsOf({ record, run }: Game): View['cards'] {
  const ruleSet = ruleSetNamed(record.rules.id);
  const { party, journey } = run.turn;
  const here = drawnAt(record.party.chart, journey.believed);
  // Once the party has set out, the run knows more than the players do.
  if (record.turn.frozen || !here) return {};
  return Object.fromEntries(
    people(party).map((character) => [
      character.id,
      Object.fromEntries(
        ruleSet.roles.map(({ id }) => [
          id,
          ruleSet.roleCard(run.turn, record.party.orders.values, here, character, id),
        ]),
      ),
    ]),
  );
}

/** The one place that decides what players see. */
export function project(game: Game): View {
  const { record } = game;
  const { chart, modifiers } = record.party;
  const { map, sheets } = shownMap(chart);
  return {
    table: {
      name: record.table.name,
      rules: record.rules.id,
      settings: game.run.turn.settings,
      members: record.party.members.map(({ id }) => id),
      modifiers,
      pointy: record.world.numbering.pointy,
      calendar: record.rules.calendar,
      image: record.world.images.players ?? null,
      mapSince: record.history.mapSince,
      hideOdds: record.table.hideOdds,
      notes: record.history.notes.filter(({ secret }) => !secret),
    },
    today: todayOf(game),
    standing: standingOf(record),
    cards: cardsOf(game),
    map,
    journal: record.history.finished.map(storyOf),
    bound: { sheets, volumes: record.history.volumes.map(({ told }) => told) },
  };
}
