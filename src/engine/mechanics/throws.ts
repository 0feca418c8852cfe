import { type Procedure, throwDie } from '../runner/procedure';
import type { DiceRequest } from '../runner/requests';

/** One die with a side for each item. With no items nothing is thrown. */
export function* throwAmong<Item>(
  occasion: Parameters<typeof throwDie>[0],
  items: readonly Item[],
  nameOf: (item: Item) => string,
): Procedure<Item | undefined> {
  if (items.length === 0) return undefined;
  return items[(yield* throwDie(occasion, items.length, (face) => nameOf(items[face - 1] as Item))) - 1];
}

/** Puts in the account a player's dice that are not one check, and what came of them. */
export function* recordThrow(
  { id, label, dice, rule = '' }: DiceRequest,
  faces: number[],
  shown: 'open' | 'secret',
  read: () => string,
): Procedure {
  yield { kind: 'throw', id, label, sides: dice.sides, faces, read, secret: shown === 'secret', rule };
}
