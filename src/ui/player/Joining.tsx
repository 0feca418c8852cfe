import { createSignal, type JSX, onCleanup, Show } from 'solid-js';
import { joinLinkIn } from '../../campaign/record/relay-settings';
import { quickReplyTo, type Reply, replyTo } from '../../link/pairing/pairing';
import { splitCodes } from '../../link/pairing/pairing-code';
import { CANNOT_PAIR, canPair } from '../../link/transport/support';
import type { Reconnector } from '../../link/reconnect/reconnector';
import type { Wire } from '../../link/transport/wire';
import { CopyCode, PasteCode, QrImage } from '../pairing/Codes';
import { explain } from '../shell/explain';
import { LinkFailure } from '../pairing/LinkFailure';
import { Scanner } from '../pairing/Scanner';

/** A reply that has not reached the GM's device by now probably never will. */
const DOUBT_MS = 8000;

interface Props {
  reconnector?: Reconnector | null;
  /** Whether a join link that the camera sees is followed. A phone that has tried one, or has a seat, needs the code beside it. */
  scansLinks?: boolean;
  onWire: (wire: Wire) => Promise<void>;
}

function Steps(props: Props): JSX.Element {
  const [shown, setShown] = createSignal<{ reply: Reply; scanned: boolean }>();
  const [failure, setFailure] = createSignal('');
  const [doubt, setDoubt] = createSignal('');
  /** The number of the latest attempt. An earlier one that finishes late must change nothing. */
  let latest = 0;
  let answering = false;

  function startAgain(): void {
    latest++;
    shown()?.reply.cancel();
    setShown();
  }

  async function show(making: Promise<Reply | null>, scanned: boolean): Promise<void> {
    const attempt = ++latest;
    const reply = await making;
    if (!reply || attempt !== latest) return reply?.cancel();
    shown()?.reply.cancel();
    setShown({ reply, scanned });
    setFailure('');
    setDoubt('');
    const doubting = setTimeout(
      () =>
        attempt === latest &&
        setDoubt(
          reply.isOffWifi
            ? reply.diagnosis
            : `Not linking? Scan the GM’s code again, in case it has changed. If that fails too: ${reply.diagnosis}`,
        ),
      reply.isOffWifi ? 0 : DOUBT_MS,
    );
    void reply.reached.then(() => {
      clearTimeout(doubting);
      if (attempt === latest) setDoubt('');
    });
    try {
      await props.onWire(await reply.linked);
    } catch (error) {
      if (attempt === latest) startAgain();
      throw error;
    }
  }

  async function takeCode(code: string): Promise<void> {
    const link = joinLinkIn(code);
    if (link) return void (location.hash = `#/seat/new/${link}`);
    const { invitation, reply } = splitCodes(code);
    // Both at once: if the GM's reply leads nowhere, this phone's own is already on its screen.
    if (reply) void props.reconnector?.standbyPool.invitationFor(reply.serial)?.accept(reply.endpoint);
    answering = true;
    await show(
      replyTo(invitation).finally(() => (answering = false)),
      true,
    );
  }

  const attempt = (work: Promise<unknown>): void => void work.catch((error) => setFailure(explain(error)));
  // The GM's code changes as soon as this phone calls, and the camera may still be on it.
  const read = (code: string): void => (answering ? undefined : attempt(takeCode(code)));

  const scan = (code: string): void =>
    joinLinkIn(code) && !props.scansLinks
      ? void setFailure('That is the link. Scan the GM’s other code, which is numbered 1.')
      : read(code);

  // Until the camera has started, a browser may hide this phone's address.
  function offerQuickReply(): void {
    // Only at first: a player who asks to scan again must get the camera.
    if (props.reconnector && latest === 0)
      attempt(show(quickReplyTo(props.reconnector.redialer.invitation), false));
  }

  onCleanup(startAgain);

  return (
    <>
      <Show
        when={shown()}
        fallback={
          <>
            <LinkFailure text={failure()} />
            <h2 class="step">
              1. Scan the GM’s code
              <small>
                The GM taps Add phones, or the count of those linked. Be on the same Wi-Fi; it needs no
                internet.
              </small>
            </h2>
            <Scanner facing="environment" onCode={scan} onSettled={offerQuickReply} />
            <PasteCode label="Or paste the GM’s code or link" onCode={read} />
          </>
        }
      >
        {(made) => (
          <>
            <h2 class="step">
              {made().scanned ? '2. Show' : 'Show'} this to the GM’s camera
              <small>This screen moves on by itself once you are linked.</small>
            </h2>
            <QrImage text={made().reply.code} label="Reply code" />
            {/* Below the code, which must not move while it is held up. */}
            <LinkFailure text={doubt()} />
            <CopyCode code={made().reply.code} label="Or send it as text" />
            <button class="quiet" onClick={startAgain}>
              Scan the GM’s code again
            </button>
          </>
        )}
      </Show>
    </>
  );
}

/** A phone's half of pairing: scan the GM's code, then show one back. With a `reconnector`, either alone may do. */
export function Joining(props: Props): JSX.Element {
  return (
    <Show when={canPair()} fallback={<LinkFailure text={CANNOT_PAIR} />}>
      <Steps {...props} />
    </Show>
  );
}
