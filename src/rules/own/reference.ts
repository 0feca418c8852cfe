import type { Reference } from '../../engine';
import { shownAs } from './counters';
import {
  describeChoice,
  describeCounter,
  describeDay,
  describeLookUp,
  describeMeal,
  describeModifier,
  describeMovement,
  describeStep,
  explainRole,
  type Vocabulary,
} from './describe';
import type { Blocks, Column, Counter, Effect, Explained, Row, Step, WholeRules } from './file';

type Entry = readonly [id: string, rule: Reference[string]];

/** Each block's own text, or else what it does. `more` follows either. */
function entries<Block extends Explained>(
  kind: string,
  blocks: readonly Block[],
  describe: (block: Block) => string,
  more?: (block: Block) => string,
): Entry[] {
  return blocks.map((block) => [
    `${kind}/${block.id}`,
    [
      block.name,
      `${block.text || describe(block)}${block.ours ? ' This ruling is ours.' : ''}${more ? `\n${more(block)}` : ''}`,
    ],
  ]);
}

/** A row to a line. A column that caps a choice is read as that choice's options, and then its name needs no legend. */
function tableWords(
  { modifiers, choices }: Blocks,
  columns: readonly Column[],
  rows: readonly Row[],
): string {
  function cellWords({ id, name }: Column, { cells }: Row): string {
    const { on } =
      modifiers.find(
        ({ does, amount }) => does === 'cap' && amount?.source?.from === 'column' && amount.source.id === id,
      ) ?? {};
    const choice = choices.find((each) => on?.what === 'choice' && on.id === each.id);
    const option = choice?.type === 'options' && choice.options[Number(cells[id]) - 1];
    return option
      ? `${name.replace(/ \(.*\)$/, '')} ${option.name}`
      : `${name} ${String(cells[id] ?? 0).replace('-', '−')}`;
  }
  return rows
    .map((row) => `${row.name}: ${columns.map((column) => cellWords(column, row)).join(' · ')}`)
    .join('\n');
}

/** A count that the rules keep for themselves: it is on no sheet, and its changes are not told. */
function isTally(counter: Counter): boolean {
  return !shownAs(counter) && !counter.names && counter.owner !== 'hex';
}

/** Whether the reference leaves a step out: it has no dice, and only keeps tallies, or is called by a tally and has no text. */
function isBookkeeping({ roll, times, text, when, onlyIf = [], bands }: Step, { counters }: Blocks): boolean {
  const isKept = (id: string): boolean => counters.some((counter) => counter.id === id && isTally(counter));
  const isTail =
    !text &&
    when === 'called' &&
    onlyIf.some((test) => test.fact === 'number' && test.source.from === 'counter' && isKept(test.source.id));
  const isQuiet = (effect: Effect): boolean =>
    'counter' in effect &&
    (isTail || isKept(effect.counter)) &&
    typeof effect.amount.base === 'number' &&
    (effect.amount.source?.from ?? 'counter') === 'counter';
  return (
    !roll && !times && bands.every(({ effects }) => (effects.length > 0 || !text) && effects.every(isQuiet))
  );
}

export function referenceOfBlocks(blocks: Blocks, names: Vocabulary = blocks): Reference {
  const steps = blocks.steps.filter((step) => !isBookkeeping(step, blocks));
  const counters = blocks.counters.filter((counter) => counter.text || !isTally(counter));
  return Object.fromEntries([
    ...entries('choice', blocks.choices, describeChoice),
    ...entries('role', blocks.roles, (role) => explainRole(role, steps, names)),
    ...entries('step', steps, (step) => describeStep(step, names)),
    ...entries('meal', blocks.meals, (meal) => describeMeal(meal, names)),
    ...entries('modifier', blocks.modifiers, (modifier) => describeModifier(modifier, names)),
    ...entries('counter', counters, describeCounter),
    ...entries(
      'look-up',
      blocks.lookUps,
      (table) => describeLookUp(table, names),
      (table) => tableWords(blocks, table.columns, table.rows),
    ),
  ]);
}

export function referenceOf(file: WholeRules): Reference {
  const { columns, rows } = file.terrain;
  const terrain: Reference[string] = [
    'Terrain',
    ({ numbers }) =>
      tableWords(
        file,
        columns,
        rows.map((row) => ({
          ...row,
          cells: { ...row.cells, ...(numbers.terrain?.[row.id] as Row['cells']) },
        })),
      ),
  ];
  return {
    day: ['The day', describeDay(file.day)],
    movement: [
      'Movement',
      `${describeMovement(file.movement, file)} Both go by the hex that is being entered. A party that strays goes one hex side to the left or right of its course.`,
    ],
    ...(columns.length > 0 && { terrain }),
    ...referenceOfBlocks(file),
    saves: [
      'Saves',
      'In a scene the GM can call for a roll of any stat that these rules roll, against a difficulty.',
    ],
  };
}
