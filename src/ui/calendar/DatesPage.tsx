import type { JSX } from 'solid-js';

/** The calendar and its reminders. */
export function DatesPage(props: { header: JSX.Element }): JSX.Element {
  return <div class="page narrow">{props.header}</div>;
}
