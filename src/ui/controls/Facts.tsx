import { Index, type JSX, Show } from 'solid-js';
import type { Fact } from '../../engine/runner/requests';

export function Facts(props: { facts: readonly Fact[] }): JSX.Element {
  return (
    <Show when={props.facts.length > 0}>
      <dl class="facts">
        <Index each={props.facts}>
          {(fact) => (
            <>
              <dt>{fact().label}</dt>
              <dd>{fact().value}</dd>
            </>
          )}
        </Index>
      </dl>
    </Show>
  );
}
