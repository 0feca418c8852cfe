import type { JSX } from 'solid-js';
import type { Hex } from '../../hex/hex';

/** The players' gazetteer: a button on their map. */
export function KnownPlaces(_props: { onPick: (hex: Hex) => void }): JSX.Element {
  return null;
}
