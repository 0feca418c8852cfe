import type { Value } from '../../world/land';

/** What a character wants of one of the turn's choices, which the turn need not have reached. */
export interface Wish {
  /** The choice's id. */
  choice: string;
  character: string;
  value: Value;
  /** The last that they wanted while it could still count. A later wish must not change what has been played. */
  inTime?: Value;
  /** `value` came once a later scene had opened, and has been neither applied nor overruled. */
  late?: boolean;
}

export function wishOf(
  wishes: readonly Wish[] | undefined,
  choice: string,
  character: string | undefined,
): Wish | undefined {
  return wishes?.find((wish) => wish.choice === choice && wish.character === character);
}

export function withWish(wishes: readonly Wish[] | undefined, wish: Wish): Wish[] {
  const earlier = wishOf(wishes, wish.choice, wish.character);
  return [...(wishes ?? []).filter((each) => each !== earlier), { ...earlier, ...wish }];
}
