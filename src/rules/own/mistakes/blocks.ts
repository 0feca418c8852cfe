import { listOf } from '../../../engine/text/words';
import { type Terrain, terrainName, TERRAINS } from '../../../world/land';
import type { Adjustment, Column, Counter, LookUp, Row, Stat } from '../file';
import { secretsOf } from '../public-part';
import { checkAmount, checkFigure, checkSource, checkTests, plainValue } from './amounts';
import { LIMITS } from './limits';
import { type Path, quoted } from './place';
import type { Proofreader } from './proofreader';

const BLOCKS = [0, LIMITS.blocks] as const;

/** The orders that come with the engine. */
const ENGINE_ORDERS = ['activity', 'travel', 'fed'];

function idsOf(list: readonly { id: string }[] = []): string[] {
  return list.map(({ id }) => id);
}

function checkRange(reader: Proofreader, path: Path, { initial, min, max }: Omit<Stat, 'id' | 'name'>): void {
  reader.whole([...path, 'min'], min);
  if (max < min) reader.mark([...path, 'max'], `The most cannot be below the least, ${min}.`);
  else {
    reader.whole([...path, 'max'], max);
    reader.whole([...path, 'initial'], initial, min, max);
  }
}

export function checkSheets(reader: Proofreader): void {
  const { file, base } = reader;
  reader.eachNamed(
    ['choices'],
    file.choices,
    BLOCKS,
    (choice, at) => {
      if (choice.type === 'number') checkRange(reader, at, choice);
      if (choice.type !== 'options') return;
      reader.eachNamed([...at, 'options'], choice.options, [1, LIMITS.items]);
      reader.find([...at, 'initial'], 'option', choice.options, choice.initial);
    },
    [...ENGINE_ORDERS, ...idsOf(base?.orders({}))],
  );
  reader.eachNamed(
    ['roles'],
    file.roles,
    BLOCKS,
    ({ most, glyph }, at) => {
      reader.whole([...at, 'most'], most, 1);
      reader.text([...at, 'glyph'], glyph, LIMITS.id);
    },
    idsOf(base?.roles),
  );
  reader.eachNamed(
    ['stats'],
    file.stats,
    BLOCKS,
    (stat, at) => checkRange(reader, at, stat),
    idsOf(base?.stats),
  );
}

function checkCells(reader: Proofreader, path: Path, columns: readonly Column[], { cells }: Row): void {
  for (const { id, name } of columns.slice(0, LIMITS.items)) {
    const cell = Object.hasOwn(cells, id) ? cells[id] : undefined;
    if (cell === undefined) reader.mark([...path, 'cells', id], `Fill in its ${quoted(name)}.`);
    else checkFigure(reader, [...path, 'cells', id], cell, true);
  }
}

function checkTerrain(reader: Proofreader): void {
  const { columns, rows } = reader.file.terrain;
  const rowOf = new Map<Terrain, Row>();
  reader.eachNamed(['terrain', 'columns'], columns, [0, LIMITS.items]);
  reader.eachNamed(['terrain', 'rows'], rows, [0, LIMITS.rows], (row, at) => {
    checkCells(reader, at, columns, row);
    for (const terrain of new Set(row.terrains)) {
      const other = rowOf.get(terrain);
      if (other)
        reader.mark([...at, 'terrains'], `${quoted(terrainName(terrain))} is also in ${quoted(other.name)}.`);
      else rowOf.set(terrain, row);
    }
  });
  const missing = TERRAINS.filter((terrain) => !rowOf.has(terrain));
  if (missing.length > 0 && columns.length + rows.length > 0)
    reader.mark(
      ['terrain', 'rows'],
      `Each terrain needs a row, and there is none for ${listOf(missing.map(terrainName))}.`,
    );
}

function readsItself(lookUp: LookUp, all: readonly LookUp[]): boolean {
  let next: LookUp | undefined = lookUp;
  for (let hops = 0; next && hops < LIMITS.blocks; hops++) {
    const { by }: LookUp = next;
    next = by.from === 'look-up' ? all.find(({ id }) => id === by.id) : undefined;
    if (next === lookUp) return true;
  }
  return false;
}

export function checkTables(reader: Proofreader): void {
  const { lookUps } = reader.file;
  checkTerrain(reader);
  reader.eachNamed(['lookUps'], lookUps, BLOCKS, (lookUp, at) => {
    const { by, columns, rows } = lookUp;
    checkSource(reader, [...at, 'by'], by, true);
    if (readsItself(lookUp, lookUps))
      reader.mark([...at, 'by'], 'This would go round for ever: it is looked up by itself.');
    reader.eachNamed([...at, 'columns'], columns, [1, LIMITS.items]);
    reader.eachNamed([...at, 'rows'], rows, [1, LIMITS.rows], (row, place, index) => {
      checkCells(reader, place, columns, row);
      const before = rows[index - 1]?.from;
      if (before !== undefined && row.from <= before)
        reader.mark([...place, 'from'], `Rows go from lowest to highest, so this must be above ${before}.`);
      else reader.whole([...place, 'from'], row.from);
    });
  });
}

const OWNERS = { supply: 'party', weather: 'party', track: 'traveller', condition: 'traveller' } as const;

function checkCounter(reader: Proofreader, path: Path, counter: Counter): void {
  const { owner, shownAs, min, max, names, days } = counter;
  checkRange(reader, path, counter);
  if (reader.base && shownAs === 'weather')
    reader.mark([...path, 'shownAs'], `${reader.base.name} has its own weather. Put this on no sheet.`);
  else if (shownAs && OWNERS[shownAs] !== owner)
    reader.mark(
      [...path, 'shownAs'],
      `Only a ${OWNERS[shownAs]}’s counter can be shown as ${shownAs === 'weather' ? '' : 'a '}${shownAs}.`,
    );
  reader.each([...path, 'names'], names, [0, Math.min(LIMITS.rows, Math.max(1, max - min + 1))], (name, at) =>
    reader.text(at, name, LIMITS.name),
  );
  reader.whole([...path, 'days'], days, 1);
  for (const key of ['wornAt', 'fatalAt'] as const) {
    if (counter[key] === undefined) continue;
    if (owner !== 'traveller') reader.mark([...path, key], 'Only a traveller can be worn out or die.');
    else if (counter.initial >= max)
      reader.mark([...path, key], 'It starts at its most, so it can never rise to this.');
    else reader.whole([...path, key], counter[key], counter.initial + 1, max);
  }
}

export function checkCounters(reader: Proofreader): void {
  const { file, names, base } = reader;
  const taken = [
    ...idsOf(names.counters.slice(file.counters.length)),
    ...idsOf(base?.conditions),
    base?.provisions.water ?? [],
  ].flat();
  reader.eachNamed(
    ['counters'],
    file.counters,
    BLOCKS,
    (counter, at) => checkCounter(reader, at, counter),
    taken,
  );
  reader.eachNamed(['meals'], file.meals, BLOCKS, (meal, at) => {
    for (const [key, owner] of [
      ['supply', 'party'],
      ['wanting', 'traveller'],
    ] as const) {
      const found = reader.find(
        [...at, key],
        'counter',
        key === 'supply' ? names.counters : file.counters,
        meal[key],
      );
      const own = file.counters.find((counter) => counter === found);
      if (own && own.owner !== owner)
        reader.mark([...at, key], `${quoted(own.name)} must be a ${owner}’s counter.`);
    }
    checkTests(reader, [...at, 'onlyIf'], meal.onlyIf);
    if (meal.onlyIf?.some((test) => secretsOf(file).test(test)))
      reader.mark([...at, 'onlyIf'], 'The players see what is eaten, so it cannot hang on a secret.');
    checkFigure(reader, [...at, 'amount'], meal.amount, true);
    if ((plainValue(meal.amount) ?? 1) <= 0) reader.mark([...at, 'amount'], 'Give more than 0.');
    if (meal.step !== undefined) reader.find([...at, 'step'], 'step', file.steps, meal.step);
  });
}

const CAN_BE_DONE = {
  roll: ['add', 'multiply', 'cap', 'shift', 'advantage', 'disadvantage'],
  target: ['add', 'multiply', 'cap'],
  budget: ['add', 'multiply', 'cap'],
  cost: ['add', 'multiply', 'cap'],
  choice: ['add', 'multiply', 'cap', 'shift'],
};

/** A built-in rule set's own rolls take only a line in the roller's bonus. */
function checkOnBuiltIn(
  reader: Proofreader,
  path: Path,
  { onlyIf = [], on, does, amount }: Adjustment,
): void {
  const { file, base } = reader;
  if (!base || !('steps' in on) || (on.steps.length > 0 && !on.steps.some((id) => isBuiltIn(reader, id))))
    return;
  const secrets = secretsOf(file);
  if (on.what === 'target')
    reader.mark(
      [...path, 'on'],
      `${base.name}’s own targets are in its tables. Name the steps of yours that this is for.`,
    );
  else if (does !== 'add')
    reader.mark(
      [...path, 'does'],
      `A house rule can only add to ${base.name}’s own rolls. Add, or name only steps of yours.`,
    );
  else if (amount && [amount.base, amount.factor ?? 1].some((figure) => plainValue(figure) === null))
    reader.mark([...path, 'amount'], `Give a number: no dice can be added to ${base.name}’s own rolls.`);
  else if (secrets.amount(amount) || onlyIf.some((test) => secrets.test(test)))
    reader.mark(
      path,
      `Players see what is added to ${base.name}’s own rolls, so it cannot hang on a secret.`,
    );
}

function isBuiltIn({ file, names }: Proofreader, id: string): boolean {
  return idsOf(names.checks).includes(id) && !idsOf(file.steps).includes(id);
}

export function checkModifiers(reader: Proofreader): void {
  const { file, base } = reader;
  reader.eachNamed(['modifiers'], file.modifiers, BLOCKS, (modifier, at) => {
    const { onlyIf, on, does, amount } = modifier;
    checkOnBuiltIn(reader, at, modifier);
    checkTests(reader, [...at, 'onlyIf'], onlyIf);
    if (!CAN_BE_DONE[on.what].includes(does))
      reader.mark(
        [...at, 'does'],
        `That cannot be done to a ${on.what}. Use ${CAN_BE_DONE[on.what].join(', ')}.`,
      );
    if (!amount && does !== 'advantage' && does !== 'disadvantage')
      reader.mark([...at, 'amount'], 'Say by how much.');
    checkAmount(reader, [...at, 'amount'], amount);
    if (on.what === 'choice') reader.find([...at, 'on', 'id'], 'choice', file.choices, on.id);
    else if ('steps' in on)
      reader.each([...at, 'on', 'steps'], on.steps, BLOCKS, (id, place) => {
        if (isBuiltIn(reader, id)) return;
        const step = reader.find(place, 'step', file.steps, id);
        if (step && !(on.what === 'roll' ? step.roll : step.roll?.target))
          reader.mark(place, `${quoted(step.name)} has no ${on.what}.`);
      });
    else if (base)
      reader.mark(
        [...at, 'on'],
        `${base.name} moves the party by its own rules. Change their numbers, or add a step that gains or loses movement.`,
      );
  });
}
