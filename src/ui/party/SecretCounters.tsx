import { createMemo, Index, type JSX, Show } from 'solid-js';
import { EyeOff } from '../controls/icons';
import { Counter } from './Counter';
import type { PartyActions } from './party-actions';

/** Nothing on a phone, which is given no secrets. */
export function SecretCounters(props: { partyActions: PartyActions }): JSX.Element {
  const secrets = createMemo(() => props.partyActions.secrets?.() ?? []);
  return (
    <Show when={secrets().length > 0}>
      <section class="card stack" aria-label="Secret counters">
        <div class="spread">
          <h2>Secret counters</h2>
          <span class="secret-mark">
            <EyeOff /> GM only
          </span>
        </div>
        <Index each={secrets()}>
          {(secret) => (
            <Counter
              count={secret().count}
              value={secret().value}
              onSet={(to) => props.partyActions.setSecret?.(secret(), { to })}
              onChange={(by) => props.partyActions.setSecret?.(secret(), { by })}
            />
          )}
        </Index>
      </section>
    </Show>
  );
}
