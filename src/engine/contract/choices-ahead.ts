import type { Direction } from '../../hex/hex';
import type { KnownHex } from '../../world/chart';
import type { DiceRequest } from '../runner/requests';
import type { Field } from './fields';

/** A choice that the turn may come to, put to the phones from the morning on. */
export interface ChoiceAhead {
  /** It has the id of the choice that the procedure makes. */
  field: Field;
  /** Whose players are asked. */
  characters: string[];
  /** The GM decides, having seen what they want. Otherwise the procedure uses `chooseAsWished`. */
  advice?: true;
  /** The first character's die, if any answer but the initial one calls for it. */
  die?: DiceRequest;
  /**
   * A check that must pass for the choice to matter, such as the forage before a recipe, and the words for its failure.
   * Phones close the choice when that die is thrown, since closing it on a failure would tell them the result early.
   */
  needs?: { die: DiceRequest; ifFailed: string };
}

/** The party's own drawing of where it stands. */
export interface Surroundings {
  here: KnownHex;
  beside: (direction: Direction) => KnownHex | undefined;
}

export function adviceOn(field: Field, characters: readonly { id: string }[]): ChoiceAhead {
  return { field, characters: characters.map(({ id }) => id), advice: true };
}
