import { Index, type JSX, Show } from 'solid-js';
import { waitingEdits } from '../../campaign/progress';
import { HealthChips } from '../party/Health';
import { ConditionsButton, Supplies } from '../party/PartyPage';
import { useGm } from './gm';

export function SuppliesAndConditions(): JSX.Element {
  const gm = useGm();
  return (
    <div class="stack">
      <Show when={waitingEdits(gm.game()).length > 0}>
        <p class="muted">Changes made at a later step are shown here, and count from that step.</p>
      </Show>
      <Supplies partyActions={gm.partyActions} />
      <Index each={gm.record().party.members}>
        {(member) => (
          <div class="spread" role="group" aria-label={member().name}>
            <p>
              <strong>{member().name}</strong>{' '}
              <HealthChips partyActions={gm.partyActions} character={member().id} />
            </p>
            <ConditionsButton partyActions={gm.partyActions} member={member()} />
          </div>
        )}
      </Index>
    </div>
  );
}
