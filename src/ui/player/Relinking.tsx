import { createResource, createSignal, type JSX, Show } from 'solid-js';
import type { LaterGuest } from '../../link/later-guest';
import { parcelFromPhone, takeAnswer } from '../../link/camera/hand-over';
import type { Wire } from '../../link/transport/wire';
import { FrameScanner, FramesImage } from '../pairing/CameraPass';
import { Joining } from './Joining';
import type { SeatSession } from './session';

function ByCamera(props: { session: SeatSession; seatKey: string; onDone: () => void }): JSX.Element {
  const [parcel] = createResource(() =>
    parcelFromPhone(props.session.player, props.session.doc, props.seatKey),
  );
  const [shown, setShown] = createSignal(false);
  const take = (sealed: Uint8Array): Promise<void> =>
    takeAnswer(props.session.player, props.session.doc, props.seatKey, sealed).then(props.onDone);
  return (
    <Show
      when={shown()}
      fallback={
        <>
          <h2 class="step">
            1. Show this to the GM’s camera
            <small>The GM chooses Pass by camera too. Hold still while it flickers.</small>
          </h2>
          <Show when={parcel()}>{(bytes) => <FramesImage bytes={bytes()} label="This phone’s news" />}</Show>
          <button class="primary" onClick={() => setShown(true)}>
            Next: read the GM’s
          </button>
        </>
      }
    >
      <h2 class="step">2. Read the GM’s code</h2>
      <FrameScanner facing="environment" onBytes={take} />
    </Show>
  );
}

/** What a seated phone can do when it cannot get back by itself. */
export function Relinking(props: {
  session: SeatSession;
  guest: LaterGuest;
  onWire: (wire: Wire) => Promise<void>;
  onDone: () => void;
}): JSX.Element {
  const [byCamera, setByCamera] = createSignal(false);
  return (
    <>
      <Show
        when={byCamera() && props.session.pass}
        fallback={
          <Joining
            reconnector={props.guest.current?.linked ? null : props.guest.current?.reconnector}
            onWire={props.onWire}
          />
        }
      >
        {(pass) => <ByCamera session={props.session} seatKey={pass().key} onDone={props.onDone} />}
      </Show>
      <Show when={props.session.pass}>
        <button class="quiet" onClick={() => setByCamera(!byCamera())}>
          {byCamera() ? 'Pair over Wi-Fi' : 'No network? Pass by camera'}
        </button>
      </Show>
    </>
  );
}
