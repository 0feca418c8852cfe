import { ErrorBoundary, type JSX } from 'solid-js';
import { DialogButton } from '../parts/Dialog';
import { later } from '../parts/later';
import { ErrorText } from '../parts/notices';

const DeviceCheck = later(() => import('./DeviceCheck'), 'DeviceCheck');

const NOT_LOADED =
  'The check could not be loaded. Get back on the network from which you opened Hexfare, and reload the page.';

export function CheckDeviceButton(): JSX.Element {
  return (
    <DialogButton class="quiet" label="Check this device" title="Check this device">
      {() => (
        // It is asked for when the network is at its worst, and must not take the screen beneath with it.
        <ErrorBoundary fallback={<ErrorText text={NOT_LOADED} />}>
          <DeviceCheck />
        </ErrorBoundary>
      )}
    </DialogButton>
  );
}
