import { createMemo, createSignal, type JSX, onCleanup, Show } from 'solid-js';
import { FrameReader, makeFrames } from '../../link/camera/frames';
import { QrImage } from './Codes';
import { explain } from '../shell/explain';
import { ErrorText } from '../shell/notices';
import { Scanner } from './Scanner';

const FRAME_MS = 170;

/** Bytes as a QR code that cycles through its frames. */
export function FramesImage(props: { bytes: Uint8Array; label: string }): JSX.Element {
  const [tick, setTick] = createSignal(0);
  const timer = setInterval(() => setTick((count) => count + 1), FRAME_MS);
  onCleanup(() => clearInterval(timer));
  const code = createMemo(() => {
    try {
      return { frames: makeFrames(props.bytes) };
    } catch (error) {
      return { frames: [], refusal: explain(error) };
    }
  });
  // Each round starts one frame later, so that a slow camera does not miss the same ones every time.
  const frame = (): string | undefined => {
    const { length } = code().frames;
    return code().frames[(tick() + (length > 2 ? Math.floor(tick() / length) : 0)) % length];
  };
  return (
    <Show when={frame()} fallback={<ErrorText text={code().refusal} />}>
      {(text) => <QrImage text={text()} label={props.label} />}
    </Show>
  );
}

export function FrameScanner(props: {
  facing: 'user' | 'environment';
  onBytes: (bytes: Uint8Array) => Promise<unknown>;
}): JSX.Element {
  const reader = new FrameReader();
  const [progress, setProgress] = createSignal({ count: 0, total: 0 });
  const [refusal, setRefusal] = createSignal('');
  async function read(text: string): Promise<void> {
    try {
      const bytes = reader.read(text);
      setProgress({ count: reader.count, total: reader.total });
      if (reader.count < reader.total || bytes) setRefusal('');
      if (bytes) await props.onBytes(bytes);
    } catch (error) {
      setRefusal(explain(error));
    }
  }
  return (
    <>
      <ErrorText text={refusal()} />
      <progress aria-label="How much has been read" value={progress().count} max={progress().total || 1} />
      <Scanner facing={props.facing} onCode={(text) => void read(text)} />
    </>
  );
}
