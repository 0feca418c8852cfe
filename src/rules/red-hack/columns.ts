import type { Landing } from '../../engine/events';
import { bonusOf, type Character } from '../../engine/party';
import type { DiceRequest } from '../../engine/requests';
import { count } from '../../engine/rule-set';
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

const FACES = Array.from({ length: 20 }, (_, index) => index + 1);

function exemption(day: Day, column: Column, { here, onRoad }: Reading): string | null {
  if (column === 'navigation' && onRoad) return 'road'; // R19
  if (
    column === 'encounter' &&
    (here.place.danger === 0 || (day.orders.activity === 'stay' && hasTown(here.place)))
  )
    return 'safe';
  return cell(day, here.terrain, column) === null ? 'none' : null;
}

function* readColumn(day: Day, column: Column, reading: Reading): Procedure<Landing['columns'][number]> {
  const { attribute, bonus, rule, label: name } = COLUMNS[column];
  const label = `${name} (${ATTRIBUTES[attribute]})`;
  const exempt = exemption(day, column, reading);
  if (exempt) return { label, passing: FACES, passed: true, outcome: exempt };
  const difficulty = cell(day, reading.here.terrain, column) ?? 0;
  const test: Test = {
    id: `${reading.id}/${column}`,
    label: name,
    rule,
    character: day.leader,
    attribute,
    group: column,
    footing: reading.here,
    difficulty,
    bonus: day.settings.harshTravel ? 0 : bonus,
    dice: reading.die,
    // r31. When exploring, naming any column would show by elimination when it was one of these two.
    shows: day.grid > 1 || column === 'navigation' || column === 'encounter' ? 'nothing' : 'outcome',
  };
  const first = yield* makeTest(day, test);
  const passing = FACES.filter((face) => passes(face, bonusOf(first.modifiers), difficulty));
  const help = reading.secondTries.find(({ columns }) => columns.includes(column));
  if (first.passed || !help)
    return { label, passing, passed: !!first.passed, outcome: first.passed ? 'pass' : 'fail' };
  const second = yield* makeTest(day, {
    ...test,
    id: `${test.id}/again`,
    label: `${name}: ${help.label.toLowerCase()}`,
    character: help.character,
    dice: help.die,
  });
  return {
    label,
    passing,
    passed: !!second.passed,
    outcome: second.passed ? `saved on ${second.total}` : 'fail',
  };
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
  return { face, failed };
}
