import { Index, type JSX } from 'solid-js';
import { reseat } from '../../../campaign/moves/seating';
import type { Seat } from '../../../campaign/record/record';
import { playersSeats } from '../../../campaign/record/seats';
import { ConfirmButton, DialogButton } from '../../controls/Dialog';
import { Select } from '../../controls/FieldControl';
import { AppWindow, Smartphone, Wifi, WifiOff } from '../../controls/icons';
import { later } from '../../shell/lazy-component';
import { useNotices } from '../../shell/notices';
import { useGm } from '../gm';
import { Displays } from './Displays';
import { openWindow } from './open-window';

const Pairing = later(() => import('./Pairing'), 'Pairing');

function PairButton(props: { class: string; label: JSX.Element }): JSX.Element {
  return (
    <DialogButton class={props.class} label={props.label} title="Pair a phone" wide>
      {() => <Pairing />}
    </DialogButton>
  );
}

/** In the masthead: how many phones are linked, and the way to pair one. */
export function LinkSummary(): JSX.Element {
  const gm = useGm();
  const seats = (): Seat[] => playersSeats(gm.record().table);
  const linked = (): number => seats().filter(({ device }) => gm.isLinked(device)).length;
  return (
    <PairButton
      class={linked() < seats().length ? 'status bad' : 'status'}
      label={
        <>
          <Smartphone />{' '}
          {seats().length === 0
            ? 'Add phones'
            : `${linked()} of ${seats().length} linked${linked() < seats().length ? ': scan' : ''}`}
        </>
      }
    />
  );
}

export function TablePage(): JSX.Element {
  const gm = useGm();
  const notices = useNotices();
  const holders = (): { value: string | null; label: string }[] => [
    { value: null, label: 'The GM’s screen' },
    ...playersSeats(gm.record().table).map(({ device, name }) => ({ value: device, label: name })),
  ];

  return (
    <div class="page narrow">
      <h1>Table</h1>
      <div class="row">
        <PairButton
          class="primary"
          label={
            <>
              <Smartphone /> Pair a phone
            </>
          }
        />
        <button onClick={() => notices.attempt(openWindow(gm, false))}>
          <AppWindow /> Open a player’s screen
        </button>
      </div>
      <section class="card stack">
        <h2>Devices</h2>
        <ul class="ledger">
          <Index
            each={playersSeats(gm.record().table)}
            fallback={
              <li class="muted">
                No phones yet. This screen is enough to play; pair a phone so that a player can roll their own
                checks.
              </li>
            }
          >
            {(seat) => (
              <li class="spread" aria-label={seat().name}>
                <p class="grow">
                  <strong>{seat().name}</strong>
                  <small>
                    {gm.seatName(seat().device) === seat().name
                      ? 'No character yet'
                      : gm.seatName(seat().device)}
                  </small>
                </p>
                {gm.isLinked(seat().device) ? (
                  <span class="good">
                    <Wifi /> Linked
                  </span>
                ) : (
                  <span class="bad">
                    <WifiOff /> Not linked{gm.hasNewsFor(seat().device) && <small>News is waiting</small>}
                  </span>
                )}
                <ConfirmButton
                  label="Remove"
                  title={`Remove ${seat().name}?`}
                  action="Remove the device"
                  text="It gets nothing new from this table, and its characters are played from your screen."
                  onConfirm={() => notices.attempt(gm.session.host.remove(seat().device))}
                />
              </li>
            )}
          </Index>
        </ul>
      </section>
      <Displays />
      <section class="card stack">
        <h2>Who plays whom</h2>
        <ul class="ledger">
          <Index each={gm.record().party.members}>
            {(member) => (
              <li class="spread">
                <strong>{member().name}</strong>
                <Select
                  label={`${member().name} is played from`}
                  options={holders()}
                  value={member().holder}
                  onChange={(holder) => gm.play(reseat(member().id, holder))}
                />
              </li>
            )}
          </Index>
        </ul>
      </section>
    </div>
  );
}
