import { For, type JSX } from 'solid-js';
import { versionFault } from '../../../link/versions';
import { follow } from '../../shell/follow';
import { useGm } from '../gm';

/** Says why a seated phone cannot come back, when the cause is its version of the app. */
export function OtherVersions(): JSX.Element {
  const gm = useGm();
  const { host } = gm.session;
  const versions = follow(host, () => new Map(host.otherVersions));
  const faults = (): string[] =>
    gm.record().table.seats.flatMap(({ device }) => {
      const version = versions().get(device);
      return (version !== undefined && versionFault(version, `The phone of ${gm.seatName(device)}`)) || [];
    });
  return (
    <For each={faults()}>
      {(fault) => (
        <p class="alarm" role="status">
          {fault}
        </p>
      )}
    </For>
  );
}
