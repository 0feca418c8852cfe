import { type Chance, throwDice } from '../dice/dice';
import type { Journey } from '../engine/state/journey';
import type { Roles } from '../engine/state/party';
import type { Answer, Orders, Request } from '../engine/runner/requests';
import { gridOf, type RuleSet } from '../engine/contract/rule-set';
import { playThrough, turnFrom } from '../engine/runner/run';
import type { Terms } from '../engine/state/turn';
import { subHexOf } from '../engine/travel/whereabouts';
import { subHexToSpot } from '../hex/sub-hex';
import type { Land, Values } from '../world/land';
import { USUAL_REACH } from '../engine/travel/course';
import type { Direction } from '../hex/hex';

/** A party on endless land of one kind, heading north. */
export interface Trial extends Terms {
  ruleSet: RuleSet;
  land: Land;
  orders: Values;
  roles: Roles;
  /** Supplies that each day starts with. Given these, a day's change in each supply is tallied as `supply/ID`. */
  stock?: Journey['supplies'];
}

export interface Rates {
  perDay: Record<string, number>;
  weather: Record<string, number>;
}

const HOME = { q: 0, r: 0 };
const PLENTY = 1000;

export function answerer(
  { land, orders: values, roles }: Trial,
  chanceFor: (die: string) => Chance,
): (request: Request) => Answer {
  const orders: Orders = { course: { heading: 0 }, values };
  const drawn = { terrain: land.terrain, own: land.own, paths: land.paths, sites: [] };
  return (request) => {
    switch (request.kind) {
      case 'dice':
        return throwDice(request.dice, chanceFor(request.id));
      case 'choice':
        return request.field.initial;
      case 'verdict':
        return request.passed;
      case 'look':
        return land;
      case 'recall':
        return drawn;
      case 'route':
        return Array<Direction>(request.reach ?? USUAL_REACH).fill(0);
      case 'rivals':
        return [];
      case 'draw':
        return null;
      case 'orders':
        return { orders, roles };
      case 'scene': {
        // Counted, not played.
        const endings = request.scene.endings.map(({ value }) => value);
        return {
          ending: ['dismiss', 'carry-on'].find((ending) => endings.includes(ending)) ?? endings[0] ?? '',
        };
      }
    }
  };
}

/** A whole, fed party that knows its way, with the weather and leftover progress of the day before. */
export function freshMorning({ ruleSet, stock }: Trial, yesterday?: Journey): Journey {
  const leftovers = <T>(from: Record<string, T> = {}): Record<string, T> =>
    Object.fromEntries(Object.entries(from).filter(([key]) => ruleSet.leftovers.includes(key)));
  const plenty = Object.fromEntries(Object.values(ruleSet.provisions).map((supply) => [supply, PLENTY]));
  return {
    day: 1,
    position: HOME,
    believed: HOME,
    lost: false,
    health: {},
    supplies: { ...stock, ...plenty, ...leftovers(yesterday?.supplies) },
    memory: { public: leftovers(yesterday?.memory.public), secret: leftovers(yesterday?.memory.secret) },
  };
}

/** The totals of the turns' tallies, and the `headway` northward in hexes. Each day starts on a `freshMorning`. */
export function tally(
  trial: Trial,
  days: number,
  chanceFor: (day: number, die: string) => Chance,
  report?: (share: number) => void,
): Record<string, number> {
  const { ruleSet, party, settings, numbers, season, hexMiles, climate } = trial;
  const totals: Record<string, number> = {};
  const add = (what: string, amount: number): void => void (totals[what] = (totals[what] ?? 0) + amount);
  let yesterday: Journey | undefined;
  for (let day = 0; day < days; day++) {
    const journey = freshMorning(trial, yesterday);
    const morning = trial.stock && { ...journey.supplies };
    const answer = answerer(trial, (die) => chanceFor(day, `${journey.part ?? 0}/${die}`));
    while (journey.day === 1) {
      const turn = turnFrom(ruleSet, { journey, party, settings, numbers, season, hexMiles, climate });
      playThrough(ruleSet.playTurn(turn), answer);
      for (const [what, count] of Object.entries(turn.tally)) add(what, count);
    }
    const grid = gridOf(ruleSet, trial.orders);
    const { q, r } = grid === 1 ? journey.position : subHexToSpot(subHexOf({ journey }), grid);
    add('headway', -r - q / 2);
    if (morning)
      for (const [id, left] of Object.entries(journey.supplies))
        add(`supply/${id}`, left - (morning[id] ?? 0));
    yesterday = journey;
    report?.((day + 1) / days);
  }
  return totals;
}

export function simulate(
  trial: Trial,
  days: number,
  chance: Chance,
  report?: (share: number) => void,
): Rates {
  const totals = tally(trial, days, () => chance, report);
  const rates = (keys: readonly string[], prefix = ''): Record<string, number> =>
    Object.fromEntries(keys.map((key) => [key, (totals[prefix + key] ?? 0) / days]));
  return {
    perDay: rates(['miles', 'encounters', 'lost', 'foraged']),
    weather: rates(
      trial.ruleSet.weathers.filter((kind) => totals[`weather/${kind}`]),
      'weather/',
    ),
  };
}
