import type { Field, NumberTable, Option, Role, Way } from '../../engine';
import { select, toggle, whole, words } from '../../engine';
import type { Count } from '../../engine/contract/fields';
import { type Conditions, defineConditions } from '../../engine/mechanics';
import { shownAs } from './counters';
import { describeCounter, explainRole, type Vocabulary } from './describe';
import { figureOf } from './figures';
import type { Blocks, Choice, Counter, Named, Source, TerrainTable, WholeRules } from './file';
import { publicBlocks } from './public-part';
import { isTravelling } from './scope';

// What a file's blocks declare to the screens: orders, stats, supplies, tracks, roles and conditions.

function optionOf({ id, name }: Named): Option {
  return { value: id, label: name };
}

function fieldOf(choice: Choice): Field {
  const { id, name, text } = choice;
  if (choice.type === 'switch') return toggle(id, name, choice.initial, text);
  if (choice.type === 'number') return whole(id, name, choice.initial, choice.min, choice.max, text);
  return select(id, name, choice.options.map(optionOf), choice.initial, text);
}

export function orderOf(choice: Choice): Field {
  const { rare, oneTurn, travelOnly } = choice;
  return {
    ...fieldOf(choice),
    ...(rare && { rare }),
    ...(oneTurn && { oneTurn }),
    ...(travelOnly && { when: isTravelling }),
  };
}

export function statsOf({ stats }: Blocks): Field[] {
  return stats.map(({ id, name, initial, min, max }) => whole(id, name, initial, min, max));
}

function countersShownAs({ counters }: Blocks, shown: Counter['shownAs']): Counter[] {
  return counters.filter((counter) => shownAs(counter) === shown);
}

export function countOf(counter: Counter): Count {
  const { min, max } = counter;
  const names = counter.names?.map((label, index) => ({ value: min + index, label }));
  return { ...optionOf(counter), ...(names?.length && { names, min, max }) };
}

export function suppliesOf(blocks: Blocks): Count[] {
  return countersShownAs(blocks, 'supply').map(countOf);
}

export function tracksOf(blocks: Blocks): Count[] {
  return countersShownAs(blocks, 'track').map(countOf);
}

export function rolesOf(blocks: Blocks, names: Vocabulary = blocks): Role[] {
  const { steps } = publicBlocks(blocks);
  return blocks.roles.map((role) => ({
    id: role.id,
    name: role.name,
    glyph: role.glyph ?? 'flying-flag',
    summary: explainRole(role, steps, names),
    rule: `role/${role.id}`,
  }));
}

/** The rolls that a named modifier can apply to. */
export function checksOf(blocks: Blocks): Option[] {
  return publicBlocks(blocks)
    .steps.filter(({ roll, who }) => roll && who.kind !== 'gm')
    .map(optionOf);
}

function refuseFigure(text: string): string | null {
  return figureOf(text) === null
    ? `“${text}” is not a number, a fraction such as 2/3, or dice such as 2d6.`
    : null;
}

/** As a table of the campaign's numbers, which is how its own terrains get theirs. */
export function terrainTableOf({ columns, rows }: TerrainTable): NumberTable {
  const ids = columns.map(({ id }) => id);
  const cellsOf = (cells: TerrainTable['rows'][number]['cells']): Record<string, string> =>
    Object.fromEntries(ids.map((id) => [id, String(cells[id] ?? 0)]));
  return {
    label: 'Terrain',
    columns: columns.map(({ id, name }) => words(id, name, '0', refuseFigure)),
    rows: Object.fromEntries(
      rows.map(({ id, name, cells }) => [id, { label: name, cells: cellsOf(cells), authors: ids }]),
    ),
    ...(columns.some(({ secret }) => secret) && { secret: true }),
  };
}

/** The ids of the choices that bear on how far the party gets. */
function pacing({ movement, modifiers, lookUps }: WholeRules): string[] {
  const choiceIn = (source?: Source): string | [] => {
    const read = source?.from === 'look-up' ? lookUps.find(({ id }) => id === source.id)?.by : source;
    return read?.from === 'choice' ? read.id : [];
  };
  const bearing = modifiers.filter(({ on }) => on.what === 'budget' || on.what === 'cost');
  const tests = bearing.flatMap(({ onlyIf = [] }) => onlyIf);
  return [
    ...[movement.budget, movement.cost, ...bearing.map(({ amount }) => amount)].flatMap((each) =>
      choiceIn(each?.source),
    ),
    ...tests.flatMap((test) =>
      test.fact === 'option' ? test.choice : test.fact === 'number' ? choiceIn(test.source) : [],
    ),
  ];
}

const MOST_WAYS = 6;

/** Each option of a choice that sets the pace, each such switch on, and one more of such a number that starts at its least. */
export function waysOf(file: WholeRules): Way[] {
  const ids = pacing(file);
  const ways = file.choices
    .filter(({ id }) => ids.includes(id))
    .flatMap((choice): Way[] => {
      const way = (label: string, value: string | number | boolean): Way => ({
        label,
        values: { [choice.id]: value },
      });
      if (choice.type === 'options')
        return choice.options.filter(({ stays }) => !stays).map(({ id, name }) => way(name, id));
      if (choice.type === 'switch') return [way(`${choice.name}: off`, false), way(choice.name, true)];
      return choice.initial === choice.min && choice.min < choice.max
        ? [way(`${choice.name}: ${choice.initial + 1}`, choice.initial + 1)]
        : [];
    });
  return ways.slice(0, MOST_WAYS);
}

export function conditionsOf(blocks: Blocks): Conditions<string> {
  const kinds = countersShownAs(blocks, 'condition').map((each) => [
    each.id,
    { name: each.name, summary: each.text ?? describeCounter(each), days: each.days ?? null },
  ]);
  return defineConditions<string>(Object.fromEntries(kinds));
}

/** The counters by which players can see that a traveller is worn out. */
export function wearingOf({ counters }: Blocks): Counter[] {
  return counters.filter(({ wornAt, secret }) => wornAt !== undefined && !secret);
}

export function harmsOf(blocks: Blocks): string[] {
  return wearingOf(blocks).flatMap((counter) => (shownAs(counter) === 'track' ? counter.id : []));
}
