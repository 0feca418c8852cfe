import { frameLoop, QRCamera, QRCanvas } from 'qr/dom.js';
import { createEffect, createSignal, type JSX, on, Show } from 'solid-js';
import { CheckDeviceButton } from '../device/CheckDeviceButton';
import { Camera, SwitchCamera } from '../controls/icons';
import { ErrorText } from '../shell/notices';
import { untilCleanup } from '../shell/until-cleanup';

type Facing = 'user' | 'environment';

/** A code that stays in sight is reported again, since what went wrong with it may have been mended. */
const AGAIN_MS = 2000;
/** iOS mutes a camera while another part of the page, or another app, has it. */
const MUTED_MS = 1500;
const MOST_RESTARTS = 2;
const IN_USE =
  'The camera would not start; another app may be using it. Try again, or paste the code instead.';

/** It allocates 67 MB, so the page keeps one. */
let decoder: QRCanvas | undefined;

function whyNoCamera({ name }: Error): string {
  if (name === 'NotAllowedError')
    return 'The camera was refused. Allow it in the browser’s settings for this site, or paste the code instead.';
  if (name === 'NotFoundError' || name === 'TypeError')
    return 'This device has no camera. Paste the code instead.';
  return IN_USE;
}

async function startCamera(facingMode: Facing): Promise<MediaStream> {
  return navigator.mediaDevices.getUserMedia({ video: { facingMode, width: { ideal: 1280 } } });
}

/** Reports the codes that the camera sees. `onSettled` is called when the camera is first on or refused, and when that changes. */
export function Scanner(props: {
  facing: Facing;
  onCode: (code: string) => void;
  onSettled?: () => void;
}): JSX.Element {
  const [video, setVideo] = createSignal<HTMLVideoElement>();
  const [wish, setWish] = createSignal<{ flipped: boolean }>({ flipped: false });
  const [refusal, setRefusal] = createSignal('');
  const facing = (): Facing => ((props.facing === 'user') === wish().flipped ? 'environment' : 'user');
  const restart = (): void => void setWish((last) => ({ ...last }));
  let [restarts, wasOn]: [number, boolean | undefined] = [0, undefined];

  function scan(player: HTMLVideoElement, stream: MediaStream, signal: AbortSignal): void {
    const camera = new QRCamera(player, stream);
    let last = { code: '', at: 0 };
    async function read(): Promise<void> {
      decoder ??= new QRCanvas({}, { cropToSquare: false, decodeAll: true });
      const codes = [await camera.readFrame(decoder, true)].flat().filter((each) => typeof each === 'string');
      // The GM's screen may show a link beside its own code.
      const code = codes.find((each) => each.startsWith('hexfare')) ?? codes[0];
      if (code === undefined || signal.aborted) return;
      if (code === last.code && Date.now() - last.at < AGAIN_MS) return;
      last = { code, at: Date.now() };
      props.onCode(code);
    }
    // oxlint-disable-next-line solid/reactivity -- each frame is an event
    const cancel = frameLoop(() => void read(), player);
    const isStopped = ({ muted, readyState }: MediaStreamTrack): boolean => muted || readyState === 'ended';
    // Not while a dialog lies over it: the device check has the camera then.
    const isOnTop = (): boolean =>
      !document.hidden && !player.closest('dialog, main')?.querySelector('dialog');
    const watch = setInterval(() => {
      if (!stream.getTracks().some(isStopped)) {
        restarts = 0;
        setRefusal('');
      } else if (!isOnTop()) return;
      else if (restarts++ < MOST_RESTARTS) restart();
      else setRefusal(IN_USE);
    }, MUTED_MS);
    signal.addEventListener('abort', () => {
      clearInterval(watch);
      cancel();
      camera.stop();
    });
  }

  async function run(player: HTMLVideoElement, signal: AbortSignal): Promise<void> {
    const started = await startCamera(facing()).catch(whyNoCamera);
    if (typeof started !== 'string') {
      if (signal.aborted) for (const track of started.getTracks()) track.stop();
      else scan(player, started, signal);
    }
    if (signal.aborted) return;
    setRefusal(typeof started === 'string' ? started : '');
    const isOn = typeof started !== 'string';
    if (isOn !== wasOn) props.onSettled?.();
    wasOn = isOn;
  }

  createEffect(
    on([video, wish], ([player]) => {
      if (player) void run(player, untilCleanup());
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
        <div class="row">
          <button onClick={restart}>
            <Camera /> Try the camera again
          </button>
          <CheckDeviceButton />
        </div>
      </Show>
    </div>
  );
}
