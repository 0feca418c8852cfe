import { facesOf } from '../../dice/odds';
import type { Landing } from '../../engine/events';
import { bonusOf, type Character } from '../../engine/party';
import type { DiceRequest } from '../../engine/requests';
import { count } from '../../engine/turn';
import { ask, type Procedure } from '../../engine/steps';
import { capitalised } from '../../engine/words';
import { hasTown } from '../../world/land';
import { ATTRIBUTES } from './fields';
import { makeTest, passes, type Test } from './tests';
import type { Day, Here } from './today';
import { cell, type Column, COLUMNS, ROW_OF } from './travel-table';

/** One d20 of the leader's, and what it is read against. */
export interface Reading {
  id: string;
  die: DiceRequest;
  columns: readonly Column[];
  here: Here;
  onRoad: boolean;
  /** r21: a helper's die, with whose score it is read. */
  secondTries: { columns: Column[]; die: DiceRequest; character: Character; label: string }[];
}

export interface Verdicts {
  face: number;
  failed: Column[];
}

const FACES = facesOf(20);

export function exemption(day: Day, column: Column, { here, onRoad }: Reading): string | null {
  if (column === 'navigation' && onRoad) return 'road'; // R19
  if (
    column === 'encounter' &&
    (here.place.danger === 0 || (day.orders.activity === 'stay' && hasTown(here.place)))
  )
    return 'safe';
  return cell(day, here.terrain, column) === null ? 'none' : null;
}

/** The leader's test against a column, then a helper's second try if there is one. */
export function testsOf(day: Day, column: Column, reading: Reading): [Test, Test?] {
  const { attribute, bonus, rule, label } = COLUMNS[column];
  const test: Test = {
    id: `${reading.id}/${column}`,
    label,
    rule,
    character: day.leader,
    attribute,
    group: column,
    footing: reading.here,
    difficulty: cell(day, reading.here.terrain, column) ?? 0,
    bonus: day.settings.harshTravel ? 0 : bonus,
    dice: reading.die,
    // r31. When exploring, naming any column would show by elimination when it was one of these two.
    shows: day.grid > 1 || column === 'navigation' || column === 'encounter' ? 'nothing' : 'outcome',
  };
  const help = reading.secondTries.find(({ columns }) => columns.includes(column));
  if (!help) return [test];
  const again = { id: `${test.id}/again`, label: `${label}: ${help.label.toLowerCase()}` };
  return [test, { ...test, ...again, character: help.character, dice: help.die }];
}

function* readColumn(day: Day, column: Column, reading: Reading): Procedure<Landing['columns'][number]> {
  const label = `${COLUMNS[column].label} (${ATTRIBUTES[COLUMNS[column].attribute]})`;
  const exempt = exemption(day, column, reading);
  const [test, again] = testsOf(day, column, reading);
  if (exempt) {
    // r34: a missing line would tell a lost party what land it is in.
    const isShown = test.shows !== 'nothing' && !day.imagined;
    const passed = !isShown || !!(yield* makeTest(day, { ...test, waived: true })).passed;
    return { label, passing: FACES, passed, outcome: passed ? exempt : 'fail' };
  }
  const first = yield* makeTest(day, test);
  const score = bonusOf(first.modifiers);
  const passing = FACES.filter((face) => passes(face, score, test.difficulty ?? 0));
  if (first.passed || !again)
    return { label, passing, passed: !!first.passed, outcome: first.passed ? 'pass' : 'fail' };
  const { passed, total } = yield* makeTest(day, again);
  return { label, passing, passed: !!passed, outcome: passed ? `saved on ${total}` : 'fail' };
}

/** R6: the same d20 lands on each column in turn. */
export function* readColumns(day: Day, reading: Reading): Procedure<Verdicts> {
  const [face = 1] = yield* ask(reading.die);
  const columns: Landing['columns'] = [];
  for (const column of reading.columns) columns.push(yield* readColumn(day, column, reading));
  yield {
    kind: 'landing',
    title: `${capitalised(ROW_OF[reading.here.terrain])}: ${day.leader.name}’s d20`,
    sides: 20,
    face,
    columns,
  };
  const failed = reading.columns.filter((_, index) => !columns[index]?.passed);
  if (failed.includes('navigation')) count(day, 'lost');
  if (failed.includes('encounter')) count(day, 'encounters');
  count(day, 'hazards', failed.filter((column) => column === 'hazard' || column === 'travail').length);
  return { face, failed };
}
