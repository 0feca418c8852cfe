import { createSignal, type JSX, Show } from 'solid-js';
import { answerPhone } from '../../../link/camera/hand-over';
import { FrameScanner, FramesImage } from '../../pairing/CameraPass';
import { useGm } from '../gm';
import { Seating } from './Seating';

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
      <Show when={byCamera()} fallback={<Seating />}>
        <ByCamera />
      </Show>
      <button class="quiet" onClick={() => setByCamera(!byCamera())}>
        {byCamera() ? 'Pair over Wi-Fi' : 'No network? Pass by camera'}
      </button>
    </>
  );
}
