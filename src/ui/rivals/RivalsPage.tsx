import type { JSX } from 'solid-js';

/**  */
export function RivalsPage(props: { header: JSX.Element }): JSX.Element {
  return <div class="page narrow">{props.header}</div>;
}
