import type { JSX } from 'solid-js';

/** A text that somebody wrote, in simple Markdown. */
export function Prose(props: { text: string }): JSX.Element {
  return <bdi class="prose">{props.text}</bdi>;
}
