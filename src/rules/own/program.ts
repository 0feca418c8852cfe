import type { Character, DiceRequest, Fact, Procedure } from '../../engine';
import {
  type Attempt,
  dieFor,
  type Drawn,
  type Outcome,
  type SceneText,
  type Staging,
} from '../../engine/mechanics';
import type { Spot } from '../../engine/travel';
import type { Blocks, Effect, Step } from './file';
import { clamp } from './figures';
import { ruleOf } from './ids';
import { LIMITS } from './mistakes/limits';
import { publicBlocks } from './public-part';
import { type Holds, type Quantity, type Reader, readerOf } from './reader';
import { type Rolling, rollingOf, type RollTerms } from './rolls';
import type { Footing, Moment, Scope } from './scope';

/** What the steps need of the day that they are played in. It changes as the day goes on. */
export interface Host extends Moment {
  /** Names the point in the day, for a scene. */
  when: string;
  /** How many more steps and effects the turn may play. It starts at `MOST_WORK`. */
  work: number;
  /** While set, steps change no counter. */
  keepsCounters?: boolean;
  /** The ids of the offers that were put to the phones ahead. */
  wished?: readonly string[];
  /** The party's hex, or the one that the steps are to judge by. */
  locate(): Procedure<Spot & Footing>;
  playScene(text: SceneText, staging?: Staging): Procedure<Outcome>;
  /** Under house rules: the rule set's own rolls for surprise. `id` names the encounter, whatever is drawn for it. */
  meet?(foes: Drawn, id: string): Procedure<Fact[]>;
  /** In the unit of the rules' movement. */
  gainMovement(amount: number): void;
  stop(): void;
  stray(): void;
  /** Forgets any straying that has yet to take effect. */
  holdCourse(): void;
}

export const MOST_WORK = 2000;

/** A step, with its tests, amounts and roll compiled. */
export interface Routine extends Step {
  holds: Holds;
  /** Whether it could hold, for all that the party can tell: `here`, or `ahead` in some other hex. */
  mayHold: Record<'here' | 'ahead', Holds>;
  repeats: Quantity | undefined;
  rolling: Rolling | undefined;
}

/** Some blocks, compiled. */
export interface Program {
  reader: Reader;
  routines: ReadonlyMap<string, Routine>;
  at: Record<Step['when'], Routine[]>;
  /** The steps that can come to a traveller's roll, a role's step or an offer, by themselves or by those that they run. */
  asking: ReadonlySet<string>;
  /** Those of them that can come to an offer. */
  offering: ReadonlySet<string>;
  amountOf(effect: Extract<Effect, { amount: unknown }>): Quantity;
  /** The same without its secrets. Whatever players are asked or shown is reckoned by it. */
  open: Omit<Program, 'open'>;
}

type Row = NonNullable<Step['onlyIf']>[number];

function isUnforeseeable(test: Row): boolean {
  return test.fact === 'number'
    ? ['danger', 'roll'].includes(test.source.from)
    : ['path', 'lost'].includes(test.fact);
}

function isOfTheHex(test: Row, { counters }: Reader): boolean {
  if (test.fact !== 'number') return ['terrain', 'first-visit', 'in-town'].includes(test.fact);
  const { source } = test;
  return source.from === 'counter' ? counters.get(source.id)?.owner === 'hex' : source.from === 'column';
}

/**
 * A traveller's roll with bands and no target passes if it beats the first band. So it has odds on their phone, and a
 * verdict that the GM can overrule. One that another step runs is left alone, since it usually counts something.
 */
function withTarget(step: Step): Step {
  const { roll, bands, who, when } = step;
  const pass = bands[1]?.from;
  if (!roll || roll.target || roll.read === 'under' || pass === undefined) return step;
  if (who.kind === 'gm' || when === 'called') return step;
  const lowered = bands.map((band) => (band.from === undefined ? band : { ...band, from: band.from - pass }));
  return { ...step, roll: { ...roll, target: { base: pass } }, bands: lowered };
}

export function routineOf(reader: Reader, written: Step): Routine {
  const step = withTarget(written);
  // A target that was made up here is not the file's, so the file's modifiers of targets leave it alone.
  const changes = reader.changes.filter(({ on }) => step === written || on.what !== 'target');
  const foreseeable = (step.onlyIf ?? []).filter((test) => !isUnforeseeable(test));
  return {
    ...step,
    holds: reader.tests(step.onlyIf),
    mayHold: {
      here: reader.tests(foreseeable),
      ahead: reader.tests(foreseeable.filter((test) => !isOfTheHex(test, reader))),
    },
    repeats: step.times && reader.quantity(step.times, 'times'),
    rolling: step.roll && rollingOf({ ...reader, changes }, step, step.roll),
  };
}

/** The ids of the steps of which `holds` is true, and of those that run one of them, however indirectly. */
export function stepsLeadingTo(steps: readonly Step[], holds: (step: Step) => boolean): Set<string> {
  const found = new Set(steps.filter(holds).map(({ id }) => id));
  const leadsThere = (effect: Effect): boolean =>
    effect.do === 'run'
      ? found.has(effect.step)
      : effect.do === 'draw' && !!effect.first?.some((id) => found.has(id));
  for (let before = 0; before < found.size;) {
    before = found.size;
    for (const { id, bands } of steps)
      if (bands.some(({ effects }) => effects.some(leadsThere))) found.add(id);
  }
  return found;
}

export function changesCounter({ bands }: Step, counter: string): boolean {
  return bands.some(({ effects }) => effects.some((each) => 'counter' in each && each.counter === counter));
}

function makesOffer({ bands }: Step): boolean {
  return bands.some(({ effects }) => effects.some((each) => each.do === 'offer'));
}

function compiled(blocks: Blocks, ownsTerrainTable: boolean): Program['open'] {
  const reader = readerOf(blocks, ownsTerrainTable);
  const routines = blocks.steps.map((step) => routineOf(reader, step));
  const at = (when: Step['when']): Routine[] => routines.filter((routine) => routine.when === when);
  const amounts = new Map<Effect, Quantity>();
  return {
    reader,
    routines: new Map(routines.map((routine) => [routine.id, routine])),
    at: { dawn: at('dawn'), turn: at('turn'), hex: at('hex'), camp: at('camp'), called: at('called') },
    asking: stepsLeadingTo(
      blocks.steps,
      (step) => (!!step.roll && step.who.kind !== 'gm') || 'role' in step.who || makesOffer(step),
    ),
    offering: stepsLeadingTo(blocks.steps, makesOffer),
    amountOf(effect) {
      const amount = amounts.get(effect) ?? reader.quantity(effect.amount, 'amount');
      amounts.set(effect, amount);
      return amount;
    },
  };
}

/** `ownsTerrainTable` is false for blocks that are added to a rule set with a table `terrain` of its own. */
export function programOf(blocks: Blocks, ownsTerrainTable: boolean): Program {
  return { ...compiled(blocks, ownsTerrainTable), open: compiled(publicBlocks(blocks), ownsTerrainTable) };
}

export function timesOf({ repeats }: Routine, scope: Scope): number {
  return repeats ? clamp(Math.floor(repeats.of(scope)), 0, LIMITS.times) : 1;
}

/** A traveller's roll. `seen` are its terms as the phones have them, if they are to be asked. */
export function attemptOf(
  id: string,
  routine: Routine,
  { who, time }: { who: Character; time: number },
  terms: RollTerms,
  seen?: RollTerms,
): Attempt {
  const isAsked = seen?.reading.sides === terms.reading.sides;
  return {
    id,
    // A die that has shrunk since it was asked for is another die.
    die: `${id}/d${terms.reading.sides}`,
    label: routine.repeats ? `${routine.name} ${time}` : routine.name,
    rule: ruleOf(routine),
    character: who,
    ...terms,
    ...(isAsked ? { reckoned: seen.modifiers, reckonedReading: seen.reading } : { unasked: true }),
    shows: isAsked && routine.shown === 'open' ? 'outcome' : 'nothing',
    ...(routine.shown !== 'open' && { secret: true }),
  };
}

/** The die that a step of the open program would ask of this traveller. */
export function dieOf(id: string, routine: Routine, scope: Scope): DiceRequest | undefined {
  const [{ rolling }, { who }] = [routine, scope];
  if (!rolling || !who || routine.who.kind === 'gm') return undefined;
  const terms = rolling.termsIn(scope);
  return dieFor(attemptOf(id, routine, { who, time: scope.time }, terms, terms));
}
