import type { Values } from '../../world/land';
import { type Option, toggle, whole } from '../contract/fields';
import { adjust, type Health, healthOf } from '../state/journey';
import { type Character, travellers } from '../state/party';
import type { Turn, Types } from '../state/turn';
import type { Fact } from '../runner/requests';
import { counted } from '../text/words';
import { tell } from '../text/sentences';
import { choose, type Procedure } from '../runner/procedure';
import type { Drawn } from './draws';

export const FED_ORDER = {
  ...toggle('fed', 'Fed by other means', false, 'Nobody needs rations or water.'),
  rare: true,
};

export const FED_STATS = [
  toggle('fed', 'Fed by other means', false),
  { ...toggle('eatsRations', 'As a mount, eats rations', false), rare: true },
] as const;

/** Mounts graze unless the GM says otherwise. */
export function eaters<T extends Types>(
  { party }: Pick<Turn<T>, 'party' | 'types'>,
  orders: Values,
): Character<T['stats']>[] {
  return orders.fed
    ? []
    : travellers(party).filter(({ kind, stats }) => !stats.fed && (kind !== 'mount' || stats.eatsRations));
}

const DAYS_OF_PLENTY = 4;

/** How much a find of food matters: 0 if nobody eats, 1 as a rule, and more as the rations run out. */
export function hungerOf(turn: Turn, orders: Values): number {
  const mouths = eaters(turn, orders).length;
  return mouths && 1 + Math.max(0, DAYS_OF_PLENTY - (turn.journey.supplies[turn.food] ?? 0) / mouths);
}

export function* resupply({ journey }: Turn, wares: readonly Option[]): Procedure {
  for (const { value, label } of wares) {
    const bought = yield* choose(whole(`resupply/${value}`, `${label} bought in town`, 0, 0, 999));
    adjust(journey.supplies, value, bought);
    if (bought > 0) yield tell('bought', { bought, label });
  }
}

/** Hands out one each, first to those with the most of `track`. Gives those who got none. */
export function shareOut<C extends Character>(
  { journey }: Turn,
  mouths: C[],
  supply: string,
  track: string,
): C[] {
  const need = ({ id }: Character): number => journey.health[id]?.tracks[track] ?? 0;
  const served = Math.min(mouths.length, journey.supplies[supply] ?? 0);
  adjust(journey.supplies, supply, -served);
  return mouths.toSorted((a, b) => need(b) - need(a)).slice(served);
}

export function* eatRations<C extends Character>(turn: Turn, mouths: C[], track: string): Procedure<C[]> {
  const unfed = shareOut(turn, mouths, turn.food, track);
  const [eaten, left] = [mouths.length - unfed.length, turn.journey.supplies[turn.food] ?? 0];
  if (eaten > 0) yield tell('ate', { eaten, left, mouths: mouths.length });
  return unfed;
}

/** Every traveller but the `wanting` has had their fill, which clears their `track`. Gives the health of those who were fed. */
export function sate({ journey, party }: Turn, wanting: Character[], track: string): Health[] {
  const sated = travellers(party).flatMap((each) =>
    wanting.includes(each) ? [] : healthOf(journey, each.id),
  );
  for (const { tracks } of sated) if (track in tracks) delete tracks[track];
  return sated;
}

/** An entry with the `provisions` effect: the first dice in its text count the rations. */
export function provisionsIn({ entry, totals }: Drawn): number {
  return entry.effect?.kind === 'provisions' ? (totals[0] ?? 1) : 0;
}

export function provisionFacts(rations: number): Fact[] {
  return rations > 0 ? [{ label: 'Effect', value: `The party gains ${counted(rations, 'ration')}.` }] : [];
}

export function* gather({ journey, food }: Turn, rations: number): Procedure {
  if (rations <= 0) return;
  adjust(journey.supplies, food, rations);
  yield tell('gathered', { rations });
}
