import { Index, type JSX, Show } from 'solid-js';
import type { Seat } from '../../../campaign/record/record';
import { ConfirmButton, DialogButton } from '../../controls/Dialog';
import { AppWindow, Wifi, WifiOff } from '../../controls/icons';
import { later } from '../../shell/lazy-component';
import { useNotices } from '../../shell/notices';
import { useGm } from '../gm';
import { openWindow } from './open-window';

const Seating = later(() => import('./Seating'), 'Seating');

/** On the Table page: the televisions and spare tablets. */
export function Displays(): JSX.Element {
  const gm = useGm();
  const notices = useNotices();
  const displays = (): Seat[] => gm.record().table.seats.filter(({ display }) => display);
  return (
    <section class="card stack" aria-label="Displays">
      <h2>Displays</h2>
      <Show
        when={displays().length > 0}
        fallback={
          <p class="muted">
            A television or a spare tablet can show everyone the party’s map, the weather, the dice and the
            scene that you tell.
          </p>
        }
      >
        <ul class="ledger">
          <Index each={displays()}>
            {(display) => (
              <li class="spread" aria-label={display().name}>
                <p class="grow">
                  <strong>{display().name}</strong>
                  <small>{display().window ? 'A window on this device' : 'A paired device'}</small>
                </p>
                <Show
                  when={gm.isLinked(display().device)}
                  fallback={
                    <span class="muted">
                      <WifiOff /> Not linked
                    </span>
                  }
                >
                  <span class="good">
                    <Wifi /> Showing
                  </span>
                </Show>
                <ConfirmButton
                  label="Remove"
                  title={`Remove ${display().name}?`}
                  action="Remove the display"
                  text="It goes blank, and gets nothing more from this table."
                  onConfirm={() => notices.attempt(gm.session.host.remove(display().device))}
                />
              </li>
            )}
          </Index>
        </ul>
      </Show>
      <div class="row">
        <button onClick={() => notices.attempt(openWindow(gm, true))}>
          <AppWindow /> Open a display
        </button>
        <DialogButton label="Pair a display" title="Pair a display" wide>
          {() => (
            <>
              <p>
                On the other device, tap <strong>Join a table</strong> and turn on{' '}
                <strong>This is a table display</strong>. Then pair it like a phone.
              </p>
              <Seating display />
            </>
          )}
        </DialogButton>
      </div>
    </section>
  );
}
