import { createMemo, createResource, createSignal, type JSX, onCleanup, Show } from 'solid-js';
import { answerPhone } from '../../link/hand-over';
import type { Reply } from '../../link/pairing';
import type { PairingCode } from '../../link/pairing-code';
import type { Wire } from '../../link/wire';
import { FrameScanner, FramesImage } from '../parts/CameraPass';
import { FieldControl } from '../parts/FieldControl';
import { Inviting } from '../parts/Inviting';
import { useGm } from './gm';
import { JoinLink } from './RelaySettings';

function OverWifi(): JSX.Element {
  const gm = useGm();
  const { host } = gm.session;
  const [chosen, setChosen] = createSignal('');
  const missing = (): string[] =>
    gm.record().table.seats.flatMap(({ device, window }) => (window || gm.isLinked(device) ? [] : device));
  const awaited = createMemo(() => (missing().includes(chosen()) ? chosen() : missing()[0]));
  let shown: Reply | null | undefined;

  // The phone may still hold an invitation for this device, in which case one scan is enough.
  const [quickReply] = createResource(awaited, async (device) => {
    shown?.cancel();
    shown = await host
      .tetherTo(device)
      ?.returner.quickReply()
      .catch(() => null);
    shown?.linked.then((wire) => host.receive(wire, device)).catch(() => undefined);
    return shown?.code;
  });
  onCleanup(() => shown?.cancel());

  const takeQuickReply = (reply: PairingCode): boolean =>
    gm.record().table.seats.some(({ device }) => host.tetherTo(device)?.holder.takeReply(reply));
  async function seat(wire: Wire): Promise<string> {
    return `${gm.seatName(await host.receive(wire))} is at the table. The next player can scan now.`;
  }

  return (
    <>
      <Show when={awaited()}>
        {(device) => (
          <FieldControl
            field={{
              id: 'awaited',
              label: 'Waiting for',
              type: 'select',
              initial: '',
              hint: 'They tap “Not linked”. One scan, either way round, is usually enough. A new player can use this code too.',
              options: missing().map((value) => ({ value, label: gm.seatName(value) })),
            }}
            value={device()}
            onChange={(value) => setChosen(String(value))}
          />
        )}
      </Show>
      <Inviting onWire={seat} quickReply={awaited() && quickReply()} onQuickReply={takeQuickReply} />
      <JoinLink />
    </>
  );
}

function ByCamera(): JSX.Element {
  const gm = useGm();
  const { referee, doc } = gm.session;
  const [answer, setAnswer] = createSignal<{ device: string; sealed: Uint8Array }>();
  return (
    <div class="pairing">
      <section class="stack">
        <h2 class="step">
          1. Read the phone’s code<small>On the phone: Not linked, then Pass by camera</small>
        </h2>
        <FrameScanner facing="user" onBytes={(sealed) => answerPhone(referee, doc, sealed).then(setAnswer)} />
      </section>
      <section class="stack">
        <h2 class="step">
          2. The phone reads this<small>It holds the news that the phone lacks</small>
        </h2>
        <Show
          when={answer()}
          fallback={<div class="qr blank">A code appears once the phone’s has been read.</div>}
        >
          {(made) => (
            <>
              <FramesImage bytes={made().sealed} label="The GM’s news" />
              <p class="good" role="status">
                Got everything from {gm.seatName(made().device)}.
              </p>
            </>
          )}
        </Show>
      </section>
    </div>
  );
}

export function Pairing(): JSX.Element {
  const [byCamera, setByCamera] = createSignal(false);
  return (
    <>
      <Show when={byCamera()} fallback={<OverWifi />}>
        <ByCamera />
      </Show>
      <button class="quiet" onClick={() => setByCamera(!byCamera())}>
        {byCamera() ? 'Pair over Wi-Fi' : 'No network? Pass by camera'}
      </button>
    </>
  );
}
