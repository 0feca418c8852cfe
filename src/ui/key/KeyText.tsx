import type { JSX } from 'solid-js';
import { Prose } from './Prose';

/** The same for the GM, with hex numbers as links and dice that a tap rolls. */
export function KeyText(props: { text: string }): JSX.Element {
  return <Prose text={props.text} />;
}
