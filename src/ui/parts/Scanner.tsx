import { frameLoop, QRCamera, QRCanvas } from 'qr/dom.js';
import { createEffect, createSignal, type JSX, on, onCleanup, Show } from 'solid-js';
import { Camera, SwitchCamera } from './icons';
import { ErrorText } from './notices';

type Facing = 'user' | 'environment';

function whyNoCamera({ name }: Error): string {
  if (name === 'NotAllowedError')
    return 'The camera was refused. Allow it in the browser’s settings for this site, or paste the code instead.';
  if (name === 'NotFoundError') return 'This device has no camera. Paste the code instead.';
  return 'The camera would not start; another app may be using it. Try again, or paste the code instead.';
}

/** Reports each different code that the camera sees. `onSettled` is called once the camera is on, or refused. */
export function Scanner(props: {
  facing: Facing;
  onCode: (code: string) => void;
  onSettled?: () => void;
}): JSX.Element {
  const [video, setVideo] = createSignal<HTMLVideoElement>();
  const [wish, setWish] = createSignal<{ flipped: boolean }>({ flipped: false });
  const [refusal, setRefusal] = createSignal('');
  const facing = (): Facing => ((props.facing === 'user') === wish().flipped ? 'environment' : 'user');

  function scan(player: HTMLVideoElement, stream: MediaStream): () => void {
    const [camera, canvas] = [new QRCamera(player, stream), new QRCanvas({}, { cropToSquare: false })];
    let last = '';
    async function read(): Promise<void> {
      const code = await camera.readFrame(canvas, true);
      if (typeof code === 'string' && code !== last) props.onCode((last = code));
    }
    // oxlint-disable-next-line solid/reactivity -- each frame is an event
    const cancel = frameLoop(() => void read(), player);
    return () => {
      cancel();
      camera.stop();
    };
  }

  createEffect(
    on([video, wish], ([player]) => {
      if (!player) return;
      const started = navigator.mediaDevices
        .getUserMedia({ video: { facingMode: facing(), width: { ideal: 1280 } } })
        .then(
          (stream) => {
            setRefusal('');
            return scan(player, stream);
          },
          (error: Error) => void setRefusal(whyNoCamera(error)),
        );
      void started.then(props.onSettled);
      onCleanup(() => void started.then((stop) => stop?.()));
    }),
  );

  return (
    <div class="stack">
      <video
        ref={setVideo}
        class="viewfinder"
        classList={{ mirrored: facing() === 'user' }}
        hidden={!!refusal()}
        muted
        playsinline
        aria-label="What the camera sees"
      />
      <ErrorText text={refusal()} />
      <Show
        when={refusal()}
        fallback={
          <button class="quiet" onClick={() => setWish({ flipped: !wish().flipped })}>
            <SwitchCamera /> Other camera
          </button>
        }
      >
        <button onClick={() => setWish({ ...wish() })}>
          <Camera /> Try the camera again
        </button>
      </Show>
    </div>
  );
}
