import { createSignal, type JSX, onCleanup, onMount, Show } from 'solid-js';
import { type Reply, replyTo } from '../../link/pairing';
import { splitCodes } from '../../link/pairing-code';
import type { Tether } from '../../link/tether';
import type { Wire } from '../../link/wire';
import { CopyCode, PasteCode, QrImage } from '../parts/Codes';
import { ErrorText } from '../parts/notices';
import { Scanner } from '../parts/Scanner';

/** A phone's half of pairing: scan the GM's code, then show one back. With a `tether`, either alone may do. */
export function Joining(props: {
  tether?: Tether | null;
  onWire: (wire: Wire) => Promise<void>;
}): JSX.Element {
  const [shown, setShown] = createSignal<{ reply: Reply; scanned: boolean }>();
  const [refusal, setRefusal] = createSignal('');
  const [connecting, setConnecting] = createSignal(false);

  // A quick reply appears above the box for pasting, and would move it from under a finger.
  const [laidOut, setLaidOut] = createSignal(false);

  function startAgain(): void {
    shown()?.reply.cancel();
    setShown();
  }

  async function show(reply: Reply, scanned: boolean): Promise<void> {
    startAgain();
    setShown({ reply, scanned });
    await props.onWire(await reply.linked);
  }

  function fail({ message }: Error): void {
    if (shown()?.scanned) startAgain();
    setRefusal(message);
  }

  function attempt(work: Promise<unknown>): void {
    setRefusal('');
    work.catch(fail);
  }

  async function takeCode(code: string): Promise<void> {
    const { invitation, reply } = splitCodes(code);
    // A second scan of a reply that did not connect falls back on the invitation.
    if (!setConnecting(!connecting() && !!reply && !!props.tether?.holder.takeReply(reply)))
      await show(await replyTo(invitation), true);
  }

  async function offerQuickReply(): Promise<void> {
    const reply = await props.tether?.returner.quickReply().catch(() => null);
    setLaidOut(true);
    if (reply && !shown()) await show(reply, false);
    else reply?.cancel();
  }

  onMount(() => attempt(offerQuickReply()));
  onCleanup(startAgain);

  return (
    <>
      <ErrorText text={refusal()} />
      <p class="good" role="status">
        {connecting() ? 'Connecting… If nothing happens, scan the GM’s code once more.' : ''}
      </p>
      <Show when={shown()}>
        {(made) => (
          <>
            <h2 class="step">
              {made().scanned ? '2. Show' : 'Show'} this to the GM’s camera
              <small>This screen moves on by itself once you are linked.</small>
            </h2>
            <QrImage text={made().reply.code} label="Reply code" />
            <CopyCode code={made().reply.code} label="Or send it as text" />
          </>
        )}
      </Show>
      <Show
        when={!shown()?.scanned}
        fallback={
          <button class="quiet" onClick={startAgain}>
            Scan the GM’s code again
          </button>
        }
      >
        <h2 class="step">
          {shown() ? 'If the GM’s device was reloaded, scan its code' : '1. Scan the GM’s code'}
          <small>
            The GM finds it under Table, then Pair a phone. Be on the same Wi-Fi; it needs no internet.
          </small>
        </h2>
        <Scanner facing="environment" onCode={(code) => attempt(takeCode(code))} />
        <Show when={laidOut()}>
          <PasteCode label="Or paste the GM’s code" onCode={(code) => attempt(takeCode(code))} />
        </Show>
      </Show>
    </>
  );
}
