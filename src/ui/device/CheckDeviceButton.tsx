import type { JSX } from 'solid-js';
import { DialogButton } from '../controls/Dialog';
import { later } from '../shell/lazy-component';

const DeviceCheck = later(() => import('./DeviceCheck'), 'DeviceCheck');

export function CheckDeviceButton(): JSX.Element {
  return (
    <DialogButton class="quiet" label="Check this device" title="Check this device">
      {() => <DeviceCheck />}
    </DialogButton>
  );
}
