import { numberOf } from './figures';
import type { Adjustment, Amount, Blocks, Column, Effect, Row, RulesFile, Source, Step, Test } from './file';

// The file as phones get it. Like the projection, it is all that stands between them and a secret.

function isOpen({ secret }: { secret?: true }): boolean {
  return !secret;
}

function withOpenColumns<R extends Row>(table: { columns: Column[]; rows: R[] }): typeof table {
  const columns = table.columns.filter(isOpen);
  const cellsOf = ({ cells }: Row): Row['cells'] =>
    Object.fromEntries(Object.entries(cells).filter(([id]) => columns.some((column) => column.id === id)));
  return { columns, rows: table.rows.map((row) => ({ ...row, cells: cellsOf(row) })) };
}

interface Secrets {
  counter(id: string): boolean;
  source(source: Source | undefined): boolean;
  amount(amount: Amount | undefined): boolean;
  test(test: Test): boolean;
}

export function secretsOf({ counters, terrain, lookUps }: Blocks): Secrets {
  const among = (blocks: readonly { id: string; secret?: true }[], id: string): boolean =>
    blocks.some((block) => block.id === id && block.secret);
  function source(read: Source | undefined, depth = 0): boolean {
    if (read?.from === 'counter') return among(counters, read.id);
    if (read?.from === 'column') return among(terrain.columns, read.id);
    const table = read?.from === 'look-up' && lookUps.find(({ id }) => id === read.id);
    if (!table) return false;
    return depth > lookUps.length || among(table.columns, read.column) || source(table.by, depth + 1);
  }
  return {
    counter: (id) => among(counters, id),
    source,
    amount: (amount) => source(amount?.source),
    test: (test) => test.fact === 'number' && source(test.source),
  };
}

function isOnSecret(effect: Effect, secrets: Secrets): boolean {
  return 'counter' in effect && secrets.counter(effect.counter);
}

export function changesSecret({ bands }: Step, secrets: Secrets): boolean {
  return bands.some(({ effects }) => effects.some((effect) => isOnSecret(effect, secrets)));
}

/** Steps start out open. One that the players neither roll nor feel would show them nothing but the secret's name. */
export function onlyFeedsSecrets(step: Step, secrets: Secrets): boolean {
  const isUnfelt = (effect: Effect): boolean =>
    isOnSecret(effect, secrets) || (effect.do === 'tell' && effect.to === 'gm');
  return (
    step.shown === 'open' &&
    (!step.roll || step.who.kind === 'gm') &&
    changesSecret(step, secrets) &&
    step.bands.every(({ effects }) => effects.every(isUnfelt))
  );
}

/**
 * A step that hangs on a secret is left out, unless a traveller rolls for it. Then its dice are all that is left, so that
 * the phone can still throw them.
 */
function openStep(step: Step, secrets: Secrets): Step | undefined {
  if (step.shown === 'secret' || onlyFeedsSecrets(step, secrets)) return undefined;
  const { times, onlyIf = [], roll, ...rest } = step;
  const amounts = [times, roll?.count, roll?.sides, roll?.bonus, roll?.target];
  if (!amounts.some((each) => secrets.amount(each)) && !onlyIf.some((each) => secrets.test(each)))
    return step;
  if (!roll || step.who.kind === 'gm' || secrets.amount(roll.sides)) return undefined;
  const { count, bonus, target: _target, naturals: _naturals, ...dice } = roll;
  return {
    ...rest,
    ...(times && !secrets.amount(times) && { times }),
    onlyIf: onlyIf.filter((test) => !secrets.test(test)),
    roll: {
      ...dice,
      count: secrets.amount(count) ? { base: Math.max(1, Math.floor(numberOf(count.base))) } : count,
      ...(bonus && !secrets.amount(bonus) && { bonus }),
    },
    bands: [{ name: step.name, effects: [] }],
  };
}

function openEffect(effect: Effect, secrets: Secrets, isKept: (step?: string) => boolean): Effect | [] {
  switch (effect.do) {
    case 'change':
    case 'set':
      return secrets.counter(effect.counter) || secrets.amount(effect.amount) ? [] : effect;
    case 'move':
      return secrets.amount(effect.amount) ? [] : effect;
    case 'draw':
      return { do: 'draw', ...(effect.first?.some(isKept) && { first: effect.first.filter(isKept) }) };
    case 'run':
      return isKept(effect.step) ? effect : [];
    case 'offer':
      return {
        ...effect,
        options: effect.options.map(({ step, ...option }) => (isKept(step) ? { ...option, step } : option)),
      };
    case 'tell':
      return effect.to === 'gm' ? [] : effect;
    case 'stop':
    case 'stray':
    case 'find-way':
    case 'reveal':
      return effect;
  }
}

export function publicBlocks(blocks: Blocks): Blocks {
  const secrets = secretsOf(blocks);
  const steps = blocks.steps.flatMap((step) => openStep(step, secrets) ?? []);
  const isKept = (id?: string): boolean => steps.some((step) => step.id === id);
  function openModifier(modifier: Adjustment): Adjustment | [] {
    const { on, amount, onlyIf = [] } = modifier;
    if (secrets.amount(amount) || onlyIf.some((test) => secrets.test(test))) return [];
    if (!('steps' in on) || on.steps.length === 0) return modifier;
    const named = on.steps.filter(
      (id) =>
        !blocks.steps.some((step) => step.id === id) ||
        steps.some((step) => step.id === id && (on.what === 'roll' || step.roll?.target)),
    );
    return named.length > 0 ? { ...modifier, on: { ...on, steps: named } } : [];
  }
  return {
    choices: blocks.choices,
    roles: blocks.roles,
    stats: blocks.stats,
    terrain: withOpenColumns(blocks.terrain),
    lookUps: blocks.lookUps
      .filter(({ by, columns }) => !secrets.source(by) && columns.some(isOpen))
      .map((table) => ({ ...table, ...withOpenColumns(table) })),
    counters: blocks.counters.filter(isOpen),
    steps: steps.map((step) => ({
      ...step,
      bands: step.bands.map((band) => ({
        ...band,
        effects: band.effects.flatMap((effect) => openEffect(effect, secrets, isKept)),
      })),
    })),
    meals: blocks.meals
      .filter(({ supply, wanting }) => !secrets.counter(supply) && !secrets.counter(wanting))
      .map(({ step, ...meal }) => (isKept(step) ? { ...meal, step } : meal)),
    modifiers: blocks.modifiers.flatMap(openModifier),
  };
}

/** With no secret step, counter or column, no words to the GM, no table's id, and nothing that names any of them. */
export function publicPart<File extends RulesFile>(file: File): File {
  const open = { ...file, ...publicBlocks(file) };
  // A campaign's changed numbers reach the phones by themselves, without the secret tables.
  if (file.kind === 'house-rules') return { ...open, numbers: {} };
  const { budget, cost } = file.movement;
  if (![budget, cost].some((amount) => secretsOf(file).amount(amount))) return open;
  // With nothing to go by, a phone reckons on a hex a turn.
  return { ...open, movement: { ...file.movement, budget: { base: 1 }, cost: { base: 1 } } };
}
