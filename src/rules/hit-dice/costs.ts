import { mark } from '../../engine';
import { subHexOf } from '../../engine/travel';
import { type Direction, hexToKey } from '../../hex/hex';
import { subHexToCell } from '../../hex/sub-hex';
import type { Ground } from '../../world/land';
import { carriedHeroes } from './conditions';
import { isAfloat } from './duties';
import { type Details, type MarchOrders, type MarchTurn, SUB_HEXES } from './fields';
import { costScale, crossingsOf, type Going, inTokens, rowOf } from './terrain';

/** H33: the sub-hexes through which a Trailblazer has cut a trail. */
export const CUT = mark<boolean>('secret', 'cut', false);

export function cellKey(turn: MarchTurn): string {
  return hexToKey(subHexToCell(subHexOf(turn), SUB_HEXES));
}

export interface ProgressCost {
  total: number;
  /** Of the terrain or path, of each water crossed, and what their sum is multiplied by. */
  base: number;
  crossings: { kind: string; cost: number }[];
  scale: number;
  carrying: boolean;
  /** h35: a river is crossed that is a challenge of its own, and so adds nothing. */
  fording: boolean;
}

/** H42, H46, h7, h25, p50: the cost of the sub-hex that is left. */
export function progressCost(
  turn: MarchTurn & { orders: MarchOrders },
  { ground, going, details }: { ground: Ground; going: Going; details: Details },
  direction: Direction,
): ProgressCost {
  const { terrain } = turn.numbers;
  const waters = isAfloat(turn) ? [] : crossingsOf(ground, going, direction);
  const fording = waters.includes('river') && typeof details.riverDr === 'number';
  const crossings = waters
    .filter((kind) => !fording || kind !== 'river')
    .map((kind) => ({ kind, cost: terrain[kind].cost }));
  const isCut = going === ground.terrain && CUT.of(turn, cellKey(turn));
  const base = Math.max(1, rowOf(turn, going, ground).cost - (isCut ? 1 : 0));
  const [scale, carrying] = [costScale(turn), carriedHeroes(turn, turn.orders).length > 0];
  const total = inTokens(crossings.reduce((sum, { cost }) => sum + cost, base) * scale * (carrying ? 2 : 1));
  return { total, base, crossings, scale, carrying, fording };
}
