import { facesOf } from '../../dice/odds';
import type { DiceRequest, Fact, Landing, Procedure, Turn } from '../../engine';
import { ask, bonusOf, capitalised, count } from '../../engine';
import { type Attempt, dieFor, makeCheck, passesOn, type Result } from '../../engine/mechanics';
import { nearMiss } from '../../engine/text/deeds';
import type { Land } from '../../world/land';
import { attemptAt, landRow, OVER_AND_UNDER, type Test } from './checks';
import { ATTRIBUTES, type Stats, type T } from './fields';
import { ALL_COLUMNS, type Column, COLUMNS, ROW_OF } from './numbers';
import { secondTryDie } from './roles';
import { type Day, hasTownAt, type Here } from './today';

/** One d20 of the leader's, and what it is read against. */
export interface Roll {
  id: string;
  /** Which of the turn's travel rolls it is. Helpers throw their second tries with each. */
  number?: number;
  die: DiceRequest;
  columns: readonly Column[];
  here: Here;
  onRoad: boolean;
}

export interface Verdicts extends Roll {
  face: number;
  failed: Column[];
}

const FACES = facesOf(20);

/** Why the column is not tested here, or null if it is. */
function exemption(day: Day, column: Column, { here, onRoad }: Roll): string | null {
  if (column === 'navigation' && onRoad) return 'road'; // R19
  const isSheltered = day.orders.activity === 'stay' && hasTownAt(day, here);
  if (column === 'encounter' && (here.place.danger === 0 || isSheltered)) return 'safe';
  return landRow(day, here)[column] === null ? 'none' : null;
}

/** The leader's attempt at a column, then a helper's second try if there is one (r21). */
export function attemptsAt(day: Day, column: Column, roll: Roll): [Attempt<Stats>, Attempt<Stats>?] {
  const { leader, helpers } = day.crew;
  const test: Test = {
    ...COLUMNS[column],
    id: `${roll.id}/${column}`,
    die: roll.die,
    group: column,
    footing: roll.here,
    difficulty: landRow(day, roll.here)[column] ?? 0,
    bonus: day.settings.harshTravel ? 0 : day.numbers.bonuses[column].bonus,
    // r34: a missing line would tell a lost party what land it is in.
    waived: exemption(day, column, roll) !== null,
    // r31. When exploring, naming any column would show by elimination when it was one of these two.
    shows: day.grid > 1 || column === 'navigation' || column === 'encounter' ? 'nothing' : 'outcome',
  };
  const helper = helpers.find(({ action }) => action.columns.includes(column));
  if (!helper || roll.number === undefined) return [attemptAt(day, leader, test)];
  const again = attemptAt(day, helper.action.id === 'extra-breaks' ? leader : helper.character, {
    ...test,
    id: `${test.id}/again`,
    label: `${test.label}: ${helper.action.label.toLowerCase()}`,
    die: secondTryDie(roll.number, helper),
  });
  return [attemptAt(day, leader, test), again];
}

/** r19: a d20 has one second die, however many columns it is read against. `told` holds the d20s that have had theirs. */
function readOnce(attempt: Attempt<Stats>, told: Set<string>): Procedure<Result<Stats>> {
  const { id } = dieFor(attempt);
  const secondTold = told.has(id);
  if (attempt.disadvantage) told.add(id);
  return makeCheck({ ...attempt, secondTold });
}

type Landed = Landing['columns'][number];

function* readColumn(day: Day, column: Column, roll: Roll, told: Set<string>): Procedure<Landed> {
  const label = `${COLUMNS[column].label} (${ATTRIBUTES[COLUMNS[column].attribute]})`;
  const [attempt, again] = attemptsAt(day, column, roll);
  const exempt = exemption(day, column, roll);
  if (exempt) {
    const result = attempt.shows === 'nothing' ? undefined : yield* readOnce(attempt, told);
    // r34: or the lack of a second try would show that the first had not mattered.
    if (result?.seemsFailed && again) yield* readOnce(again, told);
    const passed = result?.passed ?? true;
    return { label, passing: FACES, passed, outcome: passed ? exempt : 'fail' };
  }
  const { passed, second } = yield* readOnce(attempt, told);
  const score = bonusOf(attempt.modifiers);
  const passing = FACES.filter((face) => passesOn(OVER_AND_UNDER, face, score, attempt.target ?? 0));
  const saved = !passed && again && (yield* readOnce(again, told));
  if (saved && saved.passed && column === 'encounter') yield* nearMiss('ledAround', saved.character, roll.id);
  const read = { label, passing, ...(second !== undefined && { second }) };
  if (saved && saved.passed) return { ...read, passed: true, outcome: `saved on ${saved.total}` };
  return { ...read, passed, outcome: passed ? 'pass' : 'fail' };
}

/** R6: the same d20 lands on each column in turn. */
export function* readColumns(day: Day, roll: Roll): Procedure<Verdicts> {
  const [face = 1] = yield* ask(roll.die);
  const columns: Landed[] = [];
  const told = new Set<string>();
  for (const column of roll.columns) columns.push(yield* readColumn(day, column, roll, told));
  const title = `${capitalised(roll.here.ground.ownName ?? ROW_OF[roll.here.terrain])}: ${day.crew.leader.name}’s d20`;
  yield { kind: 'landing', title, sides: 20, face, columns };
  const failed = roll.columns.filter((_, index) => !columns[index]?.passed);
  if (failed.includes('navigation')) count(day, 'lost');
  count(day, 'hazards', failed.filter((column) => column === 'hazard' || column === 'travail').length);
  return { ...roll, face, failed };
}

export function describeLand(land: Land, turn: Turn<T>): Fact[] {
  const row = landRow(turn, land);
  return [
    {
      label: 'Difficulties',
      value: ALL_COLUMNS.map((id) => `${COLUMNS[id].label} ${row[id] ?? 'none'}`).join(', '),
    },
    { label: 'Speed', value: `${row.fast} in 6, or ${row.slow}` },
    { label: 'Forage', value: `Difficulty ${row.forage}` },
  ];
}
