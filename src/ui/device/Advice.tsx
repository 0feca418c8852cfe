import { type JSX, Show } from 'solid-js';
import type { Finding } from './finding';

/** What to do, for both kinds of device: whoever is helping may be holding the other. */
export function Advice(props: Pick<Finding, 'advice' | 'ios' | 'android'>): JSX.Element {
  return (
    <>
      <Show when={props.advice}>
        <p>{props.advice}</p>
      </Show>
      <Show when={props.ios}>
        <p>
          <strong>iPhone and iPad:</strong> {props.ios}
        </p>
      </Show>
      <Show when={props.android}>
        <p>
          <strong>Android:</strong> {props.android}
        </p>
      </Show>
    </>
  );
}
