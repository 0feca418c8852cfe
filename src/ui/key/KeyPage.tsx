import type { JSX } from 'solid-js';

/** The gazetteer, for editing. */
export function KeyPage(props: { header: JSX.Element }): JSX.Element {
  return <div class="page narrow">{props.header}</div>;
}
