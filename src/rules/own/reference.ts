import type { Reference } from '../../engine';
import {
  describeChoice,
  describeCounter,
  describeDay,
  describeLookUp,
  describeMeal,
  describeModifier,
  describeMovement,
  describeRole,
  describeStep,
  type Vocabulary,
} from './describe';
import type { Blocks, Column, Explained, Row, WholeRules } from './file';

type Entry = readonly [id: string, rule: Reference[string]];

/** Each block's own text, and then what it does, so that an edit cannot leave the reference behind. */
function entries<Block extends Explained>(
  kind: string,
  blocks: readonly Block[],
  describe: (block: Block) => string,
): Entry[] {
  return blocks.map((block) => [
    `${kind}/${block.id}`,
    [
      block.name,
      [block.text, describe(block), block.ours && 'This ruling is ours.'].filter(Boolean).join(' '),
    ],
  ]);
}

function tableWords(columns: readonly Column[], rows: readonly Row[]): string {
  const cellsOf = ({ cells }: Row): string =>
    columns.map(({ id, name }) => `${name} ${cells[id] ?? 0}`).join(', ');
  return rows.map((row) => `${row.name}: ${cellsOf(row)}.`).join(' ');
}

export function referenceOfBlocks(blocks: Blocks, names: Vocabulary = blocks): Reference {
  return Object.fromEntries([
    ...entries('choice', blocks.choices, describeChoice),
    ...entries('role', blocks.roles, (role) => describeRole(role, blocks.steps)),
    ...entries('step', blocks.steps, (step) => describeStep(step, names)),
    ...entries('meal', blocks.meals, (meal) => describeMeal(meal, names)),
    ...entries('modifier', blocks.modifiers, (modifier) => describeModifier(modifier, names)),
    ...entries('counter', blocks.counters, describeCounter),
    ...entries(
      'look-up',
      blocks.lookUps,
      (table) => `${describeLookUp(table, names)} ${tableWords(table.columns, table.rows)}`,
    ),
  ]);
}

export function referenceOf(file: WholeRules): Reference {
  const { columns, rows } = file.terrain;
  const terrain: Reference[string] = [
    'Terrain',
    ({ numbers }) =>
      tableWords(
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
