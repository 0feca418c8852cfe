import { count, type Procedure, type RuledWeather, type Turn } from '../../engine';
import { weatherTold } from '../../engine/mechanics';
import { fillSheets, type KeptCounter, PARTY, shownAs, valueName } from './counters';
import { numberOf } from './figures';
import type { Amount, Blocks, Effect, Source, Step, Test } from './file';
import { changesCounter, type Host, type Program, type Routine, stepsLeadingTo } from './program';
import { byId } from './reader';
import { tell } from './sentences';
import { playSteps } from './steps';

/** In the journey's public memory: the latest day whose early steps have been played. */
const DAWN_PLAYED = 'dawnPlayed';

/**
 * The ids of the steps that can be played before the orders: the GM's, which read nothing of the orders, the roles or the
 * hex, and cannot open a scene. A step at dawn that is not among them waits until the party sets out.
 */
export function earlySteps({ steps, counters, lookUps, modifiers }: Blocks): Set<string> {
  function isKnown(source: Source | undefined, depth = 0): boolean {
    if (source?.from === 'counter') return byId(counters, source.id)?.owner !== 'hex';
    if (source?.from === 'look-up')
      return depth < lookUps.length && isKnown(byId(lookUps, source.id)?.by, depth + 1);
    return !source || !['choice', 'column', 'danger'].includes(source.from);
  }
  const areKnown = (amounts: (Amount | undefined)[], tests: Test[] = []): boolean =>
    amounts.every((amount) => isKnown(amount?.source)) &&
    tests.every((test) =>
      test.fact === 'number' ? isKnown(test.source) : ['season', 'dark'].includes(test.fact),
    );
  const early = new Set<string>();
  function isQuiet(effect: Effect): boolean {
    if (effect.do === 'run') return early.has(effect.step);
    if (effect.do === 'move') return areKnown([effect.amount]);
    if (!('counter' in effect)) return effect.do === 'tell' || effect.do === 'stop';
    const counter = byId(counters, effect.counter);
    const isRelief = effect.do === 'change' && !effect.amount.source && numberOf(effect.amount.base) < 0;
    return (
      counter?.owner !== 'hex' && (counter?.fatalAt === undefined || isRelief) && areKnown([effect.amount])
    );
  }
  const isEarly = ({ id, who, times, onlyIf, roll, bands }: Step): boolean =>
    (who.kind === 'gm' || (who.kind === 'everyone' && !roll)) &&
    areKnown([times, roll?.count, roll?.sides, roll?.bonus, roll?.target], onlyIf) &&
    modifiers.every(
      ({ on, amount, onlyIf: tests }) =>
        !('steps' in on && on.steps.includes(id)) || areKnown([amount], tests),
    ) &&
    bands.every(({ effects }) => effects.every(isQuiet));
  // A step is early once all that it runs are.
  for (let before = -1; before < early.size;) {
    before = early.size;
    for (const step of steps) if (isEarly(step)) early.add(step.id);
  }
  return early;
}

/** The steps at dawn that come before the orders, and those that wait for them. */
export type Dawn = Record<'early' | 'late', Routine[]>;

export function dawnOf({ at: { dawn }, reader }: Program): Dawn {
  const early = earlySteps(reader.blocks);
  return { early: dawn.filter(({ id }) => early.has(id)), late: dawn.filter(({ id }) => !early.has(id)) };
}

/** Where today's weather was told under other rules, takes the nearest to it, and leaves out the steps that would roll it. */
function afterTelling(
  program: Program,
  { turn, keepsCounters }: Host,
  early: readonly Routine[],
): readonly Routine[] {
  const told = weatherTold(turn);
  const sky = told && skyOf(program);
  if (!told || !sky) return early;
  const ruled = (sky.names ?? []).map(ruledBy);
  const ofKind = ruled.findIndex(({ kind }) => kind === told.kind);
  const nearest = ofKind >= 0 ? ofKind : ruled.findIndex(({ severity }) => severity === told.severity);
  if (!keepsCounters) {
    if (nearest < 0) return early;
    sky.set(turn, PARTY, sky.min + nearest);
  }
  const rolling = stepsLeadingTo(program.reader.blocks.steps, (step) => changesCounter(step, sky.id));
  return early.filter(({ id }) => !rolling.has(id));
}

/**
 * Opens a turn, with the early steps if it is the day's first. A forecast starts from a journey that has had them, so
 * there they only halt or speed the party again.
 */
export function* wake(program: Program, host: Host, early: readonly Routine[], prefix: string): Procedure {
  const { turn } = host;
  const { memory, day } = turn.journey;
  fillSheets(turn, [...program.reader.counters.values()]);
  if (early.length > 0) {
    host.keepsCounters = memory.public[DAWN_PLAYED] === day;
    yield* playSteps(program, host, afterTelling(program, host, early), prefix);
    [host.keepsCounters, memory.public[DAWN_PLAYED]] = [false, day];
  }
  turn.morning &&= structuredClone(turn.journey);
}

/** The first counter that is shown as weather. */
export function skyOf({ reader }: Program): KeptCounter | undefined {
  return [...reader.counters.values()].find((counter) => shownAs(counter) === 'weather');
}

function weatherName(sky: KeptCounter, turn: Turn): string {
  const value = sky.of(turn, PARTY);
  return valueName(sky, value) ?? String(value);
}

/** The usual names for weather, in the almanac's terms. Any other is tried as one of its kinds, such as fog. */
const RULED = new Map<string, RuledWeather>([
  ['fair', { severity: 'fair' }],
  ['fine', { severity: 'fair' }],
  ['clear', { kind: 'sun' }],
  ['grey', { kind: 'overcast' }],
  ['cloudy', { kind: 'overcast' }],
  ['wet', { kind: 'rain' }],
  ['foul', { severity: 'foul' }],
  ['storm', { severity: 'storm' }],
]);

function ruledBy(name: string): RuledWeather {
  return RULED.get(name.toLowerCase()) ?? { kind: name.toLowerCase() };
}

/** The almanac words a weather whose name it knows. Rules that have no weather get some for colour. */
export function* reportWeather(turn: Turn, sky: KeptCounter | undefined): Procedure {
  const ruled = sky && weatherName(sky, turn);
  const named = turn.almanac?.nameToday(turn, ruled === undefined ? {} : ruledBy(ruled));
  if (named || ruled) yield tell('weather', { named, ruled });
}

export function countWeather(turn: Turn, sky: KeptCounter | undefined): void {
  if (sky) count(turn, `weather/${weatherName(sky, turn).toLowerCase()}`);
}
