import { seededChance } from '../dice/seeded';
import { fillIn } from '../engine/contract/fields';
import type { TurnEvent } from '../engine/runner/events';
import { run } from '../engine/runner/run';
import { type ChosenRules, ruleSetOf } from '../rules';
import { drawEntry, rowsToDraw, type Table } from '../world/tables';
import { answerer, freshMorning, tally, type Trial } from './simulate';
import { dealer } from './step-cost';

/** One of the two editions of the rules that are set side by side. It is plain data. */
export type Edition = Omit<Trial, 'ruleSet'> & { rules: ChosenRules };

export interface TryOut {
  editions: Edition[];
  days: number;
  /** Chooses the sample day. */
  seed: number;
}

export interface TriedOut {
  days: number;
  /** For each edition, its tallies a day. */
  perDay: Record<string, number>[];
  /** Of the first edition. */
  story: TurnEvent[];
}

/** Over so many days, the usual dice come out even. */
const DAYS_AT_ONCE = 60;
const DAYS_PACKED = 7;

/** Each edition takes what it can use of the settings, orders, sheets and roles, and its own defaults for the rest. */
function trialOf({ rules, ...edition }: Edition): Trial {
  const ruleSet = ruleSetOf(rules);
  const settings = fillIn(ruleSet.settings, edition.settings);
  const characters = edition.party.characters.map((each) => ({
    ...each,
    stats: fillIn(ruleSet.stats, each.stats),
  }));
  const roles = Object.entries(edition.roles).filter(([, role]) =>
    ruleSet.roles.some(({ id }) => id === role),
  );
  const supplies = rules.file?.counters.filter(({ shownAs }) => shownAs === 'supply') ?? [];
  return {
    ...edition,
    ruleSet,
    settings,
    party: { ...edition.party, characters },
    orders: fillIn(ruleSet.orders(settings), edition.orders),
    roles: Object.fromEntries(roles),
    stock: Object.fromEntries(supplies.map(({ id, initial }) => [id, initial])),
  };
}

function storyOf(trial: Trial, tables: Table[], seed: number): TurnEvent[] {
  const chance = seededChance(seed);
  const answer = answerer(trial, () => chance);
  const story: TurnEvent[] = [];
  let journey = freshMorning(trial);
  // The story says what is left, and a simulation's endless food would read oddly.
  for (const id of Object.values(trial.ruleSet.provisions))
    journey.supplies[id] = trial.party.characters.length * DAYS_PACKED;
  while (journey.day === 1) {
    const { events, turn } = run(trial.ruleSet, { ...trial, journey, edits: [] }, (request) =>
      request.kind === 'draw' ? drawEntry(rowsToDraw(tables, request), chance) : answer(request),
    );
    story.push(...events);
    journey = turn.journey;
  }
  return story;
}

/** Yields a way to read the figures so far, as more days are played. */
export function* tryOut({ editions, days, seed }: TryOut, tables: Table[]): Generator<() => TriedOut> {
  const trials = editions.map((edition) => ({ trial: trialOf(edition), totals: new Map<string, number>() }));
  const story = trials[0] ? storyOf(trials[0].trial, tables, seed) : [];
  let played = 0;
  const read = (): TriedOut => ({
    days: played,
    perDay: trials.map(({ totals }) =>
      Object.fromEntries([...totals].map(([what, sum]) => [what, sum / played])),
    ),
    story,
  });
  while (played < days) {
    const more = Math.min(DAYS_AT_ONCE, days - played);
    // Both editions are dealt the same dice, so what differs is the rules and not the luck.
    const deal = dealer(more, played);
    for (const { trial, totals } of trials)
      for (const [what, count] of Object.entries(tally(trial, more, deal)))
        totals.set(what, (totals.get(what) ?? 0) + count);
    played += more;
    yield read;
  }
}
