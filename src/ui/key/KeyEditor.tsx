import { Index, type JSX } from 'solid-js';
import type { Hex } from '../../hex/hex';
import type { Land } from '../../world/land';

/** Edits one hex's key. */
export function KeyEditor(props: { hex: Hex; land: Land }): JSX.Element {
  return <Index each={props.land.sites}>{(site) => <p>{site().name}</p>}</Index>;
}
