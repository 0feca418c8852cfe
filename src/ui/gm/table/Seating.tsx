import { wait } from 'lib0/promise';
import { createEffect, createMemo, createSignal, Index, type JSX, on, Show } from 'solid-js';
import type { Invitation } from '../../../link/pairing/invitation';
import { quickReplyTo, type Reply } from '../../../link/pairing/pairing';
import { canPair } from '../../../link/transport/support';
import type { Wire } from '../../../link/transport/wire';
import { Wifi, WifiOff } from '../../controls/icons';
import { Inviting } from '../../pairing/Inviting';
import { untilCleanup } from '../../shell/until-cleanup';
import { useGm } from '../gm';
import { JoinLink } from './JoinLink';

const BETWEEN_ROUNDS_MS = 4000;

/** The GM's one view while the table sits down: who is here, the code, and the camera. */
export function Seating(props: { display?: boolean }): JSX.Element {
  const gm = useGm();
  const { host } = gm.session;
  const phones = (): string[] =>
    gm.record().table.seats.flatMap(({ device, window }) => (window ? [] : device));
  const missing = createMemo(() => phones().filter((device) => !gm.isLinked(device)), [], {
    equals: (a, b) => a.join() === b.join(),
  });
  const [ready, setReady] = createSignal(false);
  const [quick, setQuick] = createSignal<{ device: string; reply: Reply }>();

  // A phone that has not reloaded still holds an invitation for this device, and then its one scan is enough.
  async function findQuickReply(devices: string[], signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      for (const device of devices) {
        const reply = await quickReplyTo(host.reconnectorFor(device)?.redialer.invitation);
        if (signal.aborted) return reply?.cancel();
        if (!reply) continue;
        signal.addEventListener('abort', () => reply.cancel());
        reply.linked.then((wire) => host.receive(wire, device)).catch(() => undefined);
        return void setQuick({ device, reply });
      }
      await wait(BETWEEN_ROUNDS_MS);
    }
  }
  createEffect(
    on([missing, ready], ([devices, isReady]) => {
      setQuick();
      if (isReady && devices.length > 0) void findQuickReply(devices, untilCleanup());
    }),
  );

  const storedInvitation = (serial: number): Invitation | undefined =>
    phones().flatMap((device) => host.reconnectorFor(device)?.standbyPool.invitationFor(serial) ?? [])[0];
  async function seat(wire: Wire): Promise<string> {
    const next = props.display ? '' : ' The next player can scan now.';
    return `${gm.seatName(await host.receive(wire))} is at the table.${next}`;
  }

  return (
    <>
      <Show when={phones().length > 0}>
        <ul class="roster" aria-label="Phones">
          <Index each={phones()}>
            {(device) => (
              <li class={gm.isLinked(device()) ? 'good' : 'muted'}>
                {gm.isLinked(device()) ? <Wifi /> : <WifiOff />} {gm.seatName(device())}:{' '}
                {gm.isLinked(device()) ? 'linked' : quick()?.device === device() ? 'one scan' : 'waiting'}
              </li>
            )}
          </Index>
        </ul>
      </Show>
      <Inviting
        display={props.display}
        onWire={seat}
        onReady={() => setReady(true)}
        quickReply={quick()?.reply.code}
        storedInvitation={storedInvitation}
      />
      <Show
        when={canPair()}
        fallback={
          <p>
            This screen is enough to play. For a player’s view on this device, go to Table and tap Open a
            player’s screen.
          </p>
        }
      >
        <JoinLink />
      </Show>
    </>
  );
}
