import { sum } from '../../dice/dice';
import type { CheckPreview, RoleOdds, Roles } from '../../engine';
import { ableBodied, hungerOf, oddsOfResults } from '../../engine/mechanics';
import { isHarm, type KeptCounter, PARTY, shownAs } from './counters';
import type { Blocks, Effect, Source, Step, Test } from './file';
import { type ForeseenRun, foreseenRuns, type UpcomingStep } from './foresight';
import { dieOf, type Program, type Routine } from './program';
import { byId } from './reader';
import { bandAt } from './rolls';
import type { Scope } from './scope';
import { rolesHeld } from './takers';

/** Ours: what things are worth to the party, where a turn's travel is 2. */
const WORTH = {
  food: 0.2,
  supply: 0.05,
  harm: -1,
  turn: 2,
  stop: -2,
  stray: -2,
  'find-way': 0.25,
  draw: -1,
  reveal: 1,
  /** Bands go from worst to best, whatever they do. */
  bestBand: 0.3,
  /** Holding a role that some test asks about. */
  beingAsked: 0.4,
  /** Being ready for a best holder's step that meets an encounter, or does harm when nobody takes it. */
  standingBy: 1,
};
const DEEPEST_WEIGHED = 3;

/** The chance of each band. */
function oddsOfBands({ rolling, bands }: Routine, scope: Scope): number[] {
  const odds = bands.map((_, index) => Number(!rolling && index === 0));
  const terms = rolling?.termsIn(scope);
  for (const { result, chance } of terms ? oddsOfResults(terms.reading, terms.modifiers, terms.target) : []) {
    const band = bandAt(bands, result);
    odds[band] = (odds[band] ?? 0) + chance;
  }
  return odds;
}

function worthOfOne(counter: KeptCounter, { turn, orders }: Scope): number {
  if (counter.id === turn.food) return WORTH.food * hungerOf(turn, orders);
  if (shownAs(counter) === 'supply') return WORTH.supply;
  return isHarm(counter) ? WORTH.harm : 0;
}

/** `budget` is a turn's movement. */
function weigher(program: Program, budget: number): (routine: Routine, scope: Scope) => number[] {
  let work = 0;
  function ofEffect(effect: Effect, scope: Scope, depth: number): number {
    if (effect.do === 'move') return (WORTH.turn * program.amountOf(effect).of(scope)) / Math.max(1, budget);
    if ('counter' in effect) {
      const counter = program.reader.counters.get(effect.counter);
      if (!counter) return 0;
      const now = counter.of(scope.turn, (counter.owner === 'traveller' && scope.who?.id) || PARTY);
      const amount = program.amountOf(effect).of(scope);
      return (
        worthOfOne(counter, scope) * (counter.after(now, effect.do === 'set' ? amount - now : amount) - now)
      );
    }
    if (effect.do === 'tell' || effect.do === 'offer') return 0;
    if (effect.do !== 'run') return WORTH[effect.do];
    const called = program.routines.get(effect.step);
    if (!called?.holds(scope) || depth >= DEEPEST_WEIGHED || work++ > 200) return 0;
    const worths = ofBands(called, scope, depth + 1);
    return sum(oddsOfBands(called, scope).map((chance, band) => chance * (worths[band] ?? 0)));
  }
  function ofBands({ bands }: Routine, scope: Scope, depth: number): number[] {
    return bands.map(
      ({ effects, from = 0 }, index) =>
        WORTH.bestBand * (bands.length > 1 ? index / (bands.length - 1) : 1) +
        sum(effects.map((effect) => ofEffect(effect, { ...scope, roll: Math.max(1, from) }, depth))),
    );
  }
  return (routine, scope) => {
    work = 0;
    return ofBands(routine, scope, 0);
  };
}

const FACTS_OF_THE_LAND: readonly Test['fact'][] = ['terrain', 'path', 'first-visit', 'in-town', 'lost'];

/** By all that the roll reads: its own amounts and its modifiers, and through any look-ups. */
function hingeOf({ counters, lookUps, modifiers }: Blocks, { id, roll }: Step): CheckPreview['hinge'] {
  const bearing = modifiers.filter(
    ({ on }) => 'steps' in on && (on.steps.length === 0 || on.steps.includes(id)),
  );
  const amounts = [
    roll?.count,
    roll?.sides,
    roll?.bonus,
    roll?.target,
    ...bearing.map(({ amount }) => amount),
  ];
  const tests = bearing.flatMap(({ onlyIf = [] }) => onlyIf);
  const sources = new Set<Source>([
    ...amounts.flatMap((amount) => amount?.source ?? []),
    ...tests.flatMap((test) => (test.fact === 'number' ? test.source : [])),
  ]);
  // The loop also visits what it adds.
  for (const source of sources)
    if (source.from === 'look-up') sources.add(byId(lookUps, source.id)?.by ?? source);
  const reads = (kind: Source['from']): boolean => [...sources].some(({ from }) => from === kind);
  // Phones are sent no hex's counters, and a lost party would have the wrong hex's.
  const isOfHex = (source: Source): boolean =>
    source.from === 'counter' && byId(counters, source.id)?.owner === 'hex';
  const readsLand =
    reads('column') ||
    [...sources].some(isOfHex) ||
    tests.some(({ fact }) => FACTS_OF_THE_LAND.includes(fact));
  return readsLand ? 'land' : reads('danger') ? 'danger' : null;
}

function rolesIn(tests: readonly Test[] = []): string[] {
  return tests.flatMap((test) => (test.fact === 'role' ? test.values : []));
}

/** The ids of the steps with which the party meets what this one draws. */
function stepsBeforeDraws({ bands }: Step): string[] {
  return bands.flatMap(({ effects }) =>
    effects.flatMap((each) => (each.do === 'draw' ? (each.first ?? []) : [])),
  );
}

/** `start` is the party's hex as the forecast has it: the truth for the GM, and its own map for a phone. */
export function roleOddsOf(
  program: Program,
  start: Scope,
  ahead: readonly UpcomingStep[],
  budget: number,
): RoleOdds {
  const { blocks } = program.reader;
  const [weigh, able] = [weigher(program, budget), ableBodied(start.turn)];
  const askedAbout = new Set([...blocks.steps, ...blocks.modifiers].flatMap(({ onlyIf }) => rolesIn(onlyIf)));
  const meeting = new Set(blocks.steps.flatMap(stepsBeforeDraws));
  const why = (role: string): string => byId(blocks.roles, role)?.text ?? '';

  function previewOf({ id, routine, scope }: ForeseenRun, role: string): CheckPreview {
    const { rolling, bands, who } = routine;
    const [odds, worths] = [oddsOfBands(routine, scope), weigh(routine, scope)];
    const isNeedless = !routine.holds(scope);
    const isExact = rolling?.quantitiesIn(scope).every((amount) => amount.dice(scope).length === 0);
    const terms = isExact && routine.roll?.target ? rolling?.termsIn(scope) : undefined;
    const passes =
      terms &&
      oddsOfResults(terms.reading, terms.modifiers, terms.target).filter(({ result }) => result >= 0);
    // With nobody in the role, the best holder's step comes to its first band, and any other is not taken.
    const without = who.kind === 'best' ? (worths[0] ?? 0) : 0;
    const worth = sum(bands.map((_, band) => (odds[band] ?? 0) * (worths[band] ?? 0))) - without;
    return {
      label: routine.name,
      role,
      who: scope.who ? [scope.who.id] : [],
      die: dieOf(id, routine, scope)?.id,
      chance: passes ? Math.min(1, sum(passes.map(({ chance }) => chance))) : null,
      ...(isNeedless && { needless: true }),
      hinge: hingeOf(blocks, routine),
      worth: isNeedless ? 0 : worth,
      why: why(role) || (routine.text ?? ''),
    };
  }

  /**
   * Roles carry over, so a guide is wanted on a road, and a sentry before anything stirs. `counted` are the steps that
   * are weighed for this turn already.
   */
  function worthOfStandingBy(role: string, roles: Roles, counted: Routine[]): number {
    const scopes = able
      .filter(({ id }) => roles[id] === role)
      .flatMap((who) => [false, true].map((dark) => ({ ...start, roles, who, dark })));
    const worths = [...program.routines.values()].flatMap((routine) => {
      const { id, who, bands, rolling, mayHold } = routine;
      if (who.kind !== 'best' || who.role !== role || !rolling || counted.includes(routine)) return [];
      return scopes
        .filter((scope) => mayHold.ahead(scope) && (meeting.has(id) || (weigh(routine, scope)[0] ?? 0) < 0))
        .map((scope) =>
          sum(oddsOfBands(routine, scope).map((chance, band) => (chance * (band + 1)) / bands.length)),
        );
    });
    return WORTH.standingBy * Math.max(0, ...worths);
  }

  const known = new Map<string, CheckPreview[]>();
  /** For one role's holders. The others matter only as far as a test asks about their roles. */
  function previewsFor(role: string, roles: Roles): CheckPreview[] {
    const holders = able.filter(({ id }) => roles[id] === role).map(({ id }) => id);
    const others = [...askedAbout].filter((each) => Object.values(roles).includes(each));
    const key = JSON.stringify([role, holders, others]);
    if (holders.length === 0 || known.has(key)) return known.get(key) ?? [];
    const runs = foreseenRuns({ open: program }, { ...start, roles }, ahead).filter(
      ({ routine: { who } }) => 'role' in who && who.role === role,
    );
    const own = runs
      .map((run) => ({ ...previewOf(run, role), ...(run.isCalled && { worth: 0 }) }))
      .toSorted((a, b) => b.worth - a.worth);
    // Each further holder adds less, so that a party spreads over the roles.
    const takers = [...new Set(own.map(({ who }) => who[0]))];
    const previews = own.map((each) => ({ ...each, worth: each.worth / (1 + takers.indexOf(each.who[0])) }));
    const label = byId(blocks.roles, role)?.name ?? role;
    const counted = runs
      .filter((run) => !run.isCalled && run.routine.holds(run.scope))
      .map((run) => run.routine);
    const worth = (askedAbout.has(role) ? WORTH.beingAsked : 0) + worthOfStandingBy(role, roles, counted);
    if (worth > 0)
      previews.push({
        label,
        role,
        who: holders,
        chance: null,
        hinge: null,
        worth,
        why: why(role),
      });
    known.set(key, previews);
    return previews;
  }

  return {
    rolesFor: ({ id }) =>
      blocks.roles.flatMap((role) => (previewsFor(role.id, { [id]: role.id }).length > 0 ? role.id : [])),
    allows: (roles) =>
      blocks.roles.every(
        ({ id, most = Infinity }) => Object.values(roles).filter((each) => each === id).length <= most,
      ),
    previews(picked) {
      const roles = rolesHeld(blocks, { turn: start.turn, roles: picked });
      return blocks.roles.flatMap(({ id }) => previewsFor(id, roles));
    },
  };
}
