import { type Chance, throwDice } from '../dice/dice';
import type { Journey } from '../engine/journey';
import type { Party, Roles } from '../engine/party';
import type { Answer, Orders, Request } from '../engine/requests';
import type { RuleSet } from '../engine/rule-set';
import { run } from '../engine/run';
import type { Land, Values } from '../world/land';

/** A party on endless land of one kind, heading north. */
export interface Trial {
  ruleSet: RuleSet;
  settings: Values;
  land: Land;
  orders: Values;
  party: Party;
  roles: Roles;
}

export interface Rates {
  perDay: Record<string, number>;
  weather: Record<string, number>;
}

const HOME = { q: 0, r: 0 };
const PLENTY = 1000;

function answerer({ land, orders: values, roles }: Trial, chance: Chance): (request: Request) => Answer {
  const orders: Orders = { course: { heading: 0 }, values };
  const drawn = { terrain: land.terrain, paths: land.paths, sites: [] };
  return (request) => {
    switch (request.kind) {
      case 'dice':
        return throwDice(request.dice, chance);
      case 'choice':
        return request.field.initial;
      case 'verdict':
        return request.passed;
      case 'look':
        return land;
      case 'recall':
        return drawn;
      case 'route':
        return [0, 0, 0, 0, 0, 0];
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

/** Each day starts with a whole, fed party that knows its way; only the weather and leftover progress carry over. */
export function simulate(trial: Trial, days: number, chance: Chance): Rates {
  const { ruleSet, party, settings } = trial;
  const answer = answerer(trial, chance);
  const totals: Record<string, number> = {};
  const leftovers = <T>(from: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(from).filter(([key]) => ruleSet.leftovers.includes(key)));
  let journey: Pick<Journey, 'supplies' | 'memory'> = { supplies: {}, memory: {} };
  for (let day = 0; day < days; day++) {
    const supplies = { rations: PLENTY, water: PLENTY, ...leftovers(journey.supplies) };
    let today: Journey = {
      day: 1,
      position: HOME,
      believed: HOME,
      lost: false,
      health: {},
      supplies,
      memory: leftovers(journey.memory),
    };
    while (today.day === 1) {
      const { turn } = run(ruleSet, { journey: today, party, settings, edits: [] }, answer);
      for (const [what, count] of Object.entries(turn.tally)) totals[what] = (totals[what] ?? 0) + count;
      today = turn.journey;
    }
    journey = today;
  }
  const rates = (keys: readonly string[], prefix = ''): Record<string, number> =>
    Object.fromEntries(keys.map((key) => [key, (totals[prefix + key] ?? 0) / days]));
  return {
    perDay: rates(['miles', 'encounters', 'lost', 'foraged']),
    weather: rates(
      ruleSet.weathers.filter((kind) => totals[`weather/${kind}`]),
      'weather/',
    ),
  };
}
