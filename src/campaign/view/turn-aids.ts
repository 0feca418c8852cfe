import { plotCourse } from '../../engine/travel/course';
import { applyEdit, asTyped } from '../../engine/state/edits';
import type { Numbers } from '../../engine/contract/numbers';
import { people } from '../../engine/state/party';
import type { Fact, Orders } from '../../engine/runner/requests';
import { gridOf, type RuleSet } from '../../engine/contract/rule-set';
import { turnFrom } from '../../engine/runner/run';
import type { Turn } from '../../engine/state/turn';
import { subHexOf } from '../../engine/travel/whereabouts';
import { ruleSetOf } from '../../rules';
import { drawnAt } from '../../world/chart';
import { answeredOf } from '../progress';
import { currentRoles, type GmRecord, termsOf } from '../record/record';
import type { Game } from '../replay';
import type { OwnTerrain } from '../../world/regions';
import type { Today } from './view';

// The part of the projection that helps players to follow a turn.

/** Without the secret tables, and with the rows of only these of the GM's own terrains. */
export function openNumbers(record: GmRecord, drawn: readonly Pick<OwnTerrain, 'id'>[]): Numbers {
  const tables = ruleSetOf(record.rules).numbers;
  const isKnown = ([row]: [string, unknown]): boolean =>
    !!tables.terrain?.rows[row] || drawn.some(({ id }) => id === row);
  const open = Object.entries((record.turn.frozen ?? termsOf(record)).numbers).flatMap(([id, rows]) => {
    const shown = Object.entries(rows).filter((row) => id !== 'terrain' || isKnown(row));
    // An empty table would show that a row had been left out.
    return tables[id] && !tables[id].secret && shown.length > 0
      ? [[id, Object.fromEntries(shown)] as const]
      : [];
  });
  return Object.fromEntries(open);
}

/** As it began, with hand edits: nothing that the turn has done since can show through it. */
export function turnAsKnown({ record, run }: Pick<Game, 'record' | 'run'>, ruleSet: RuleSet): Turn {
  const { frozen, start, edits } = record.turn;
  const terms = frozen ?? termsOf(record);
  const known = structuredClone({ journey: run.turn.morning ?? start, party: terms.party });
  for (const timed of edits) applyEdit(known, asTyped(timed));
  return turnFrom(ruleSet, { ...terms, ...known, numbers: openNumbers(record, record.world.terrains) });
}

function progressOf(
  { record, run }: Game,
  ruleSet: RuleSet,
  turn: Turn,
  orders: Orders,
  undecided: string[],
): Fact[] {
  const { chart } = record.party;
  const here = drawnAt(chart, turn.journey.believed);
  if (!here) return [];
  const { course, values } = orders;
  const [direction] = ruleSet.moves(values)
    ? plotCourse((hex) => drawnAt(chart, hex), subHexOf(turn, 'believed'), orders, gridOf(ruleSet, values))
    : [];
  const roles = answeredOf(run, 'orders')[0]?.answer.roles ?? currentRoles(record);
  const ahead = ruleSet.progressAhead?.(turn, { orders: values, course, roles }, { here, direction }) ?? [];
  const told = run.events.flatMap((event): Fact[] => {
    const label = event.kind === 'note' && !event.secret && ruleSet.toldAtOnce?.[event.what ?? ''];
    if (!label) return [];
    // The turn has gone on with the usual answer, which is not yet the player's.
    if (undecided.includes(event.what ?? '')) return [{ label, value: 'Still being chosen' }];
    return [{ label, value: undecided.length > 0 ? `${event.text} That may yet change.` : event.text }];
  });
  return [...told, ...ahead.filter(({ label }) => !told.some((each) => each.label === label))];
}

/** `orders` are those that the turn began with, as the players are shown them. */
export function turnAidsOf(
  game: Game,
  orders: Orders,
  choices: Today['choices'],
): Pick<Today, 'progress' | 'nights' | 'halt'> {
  const ruleSet = ruleSetOf(game.record.rules);
  if (!ruleSet.progressAhead && !ruleSet.nightOf && !ruleSet.haltAhead) return {};
  const turn = turnAsKnown(game, ruleSet);
  const here = drawnAt(game.record.party.chart, turn.journey.believed);
  const halt = here && ruleSet.haltAhead?.(turn, orders.values, here);
  const undecided = choices.flatMap(({ field, made }) => (made ? [] : field.id));
  return {
    ...(halt && { halt }),
    progress: progressOf(game, ruleSet, turn, orders, undecided),
    nights: Object.fromEntries(
      people(turn.party).map((each) => [each.id, ruleSet.nightOf?.(turn, each) ?? '']),
    ),
  };
}
