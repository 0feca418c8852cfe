import { createSignal, type JSX, onCleanup, Show } from 'solid-js';
import type { Invitation } from '../../link/pairing/invitation';
import { InvitationQueue } from '../../link/pairing/invitation-queue';
import { connect } from '../../link/pairing/pairing';
import { joinCodes, parsePairingCode } from '../../link/pairing/pairing-code';
import { CANNOT_PAIR, canPair } from '../../link/transport/support';
import type { Wire } from '../../link/transport/wire';
import { CopyCode, PasteCode, QrImage } from './Codes';
import { explain } from '../shell/explain';
import { follow } from '../shell/follow';
import { LinkFailure } from './LinkFailure';
import { Scanner } from './Scanner';

interface Props {
  /** Gives what to say once the phone is dealt with. */
  onWire: (wire: Wire) => Promise<string>;
  /** A table display is being paired, and not the players' phones. */
  display?: boolean;
  /** Shown along with the invitation, for a phone that can link in one scan. */
  quickReply?: string;
  /** Finds an invitation that a phone had stored, whose wire arrives by itself. */
  storedInvitation?: (serial: number) => Invitation | undefined;
  /** The camera has started or been refused, so the browser's addresses are as good as they will be. */
  onReady?: () => void;
}

function Queue(props: Props): JSX.Element {
  const queue = new InvitationQueue();
  onCleanup(() => queue.close());
  const shown = follow(queue, () => ({
    code: queue.code ?? '',
    fault: queue.fault ? explain(queue.fault) : '',
  }));
  const code = (): string => (shown().code ? joinCodes(shown().code, props.quickReply) : '');
  const [ready, setReady] = createSignal(false);
  const [outcome, setOutcome] = createSignal<{ news?: string; failure?: string }>({});
  // A player keeps holding up a reply after it has been read, and is told the same again.
  const outcomes = new Map<string, Promise<string>>();
  let latest: Promise<string> | undefined;

  async function takeReply(text: string): Promise<string> {
    const reply = parsePairingCode(text.split('+')[0] ?? '', 'reply');
    const stored = props.storedInvitation?.(reply.serial);
    setOutcome({ news: 'Connecting…' });
    if (!stored) return props.onWire(await queue.take(reply));
    await connect(stored, reply);
    return props.display ? 'Code read.' : 'Code read. The next player can scan now.';
  }

  function read(text: string): void {
    const taken = outcomes.get(text) ?? takeReply(text);
    outcomes.set(text, (latest = taken));
    // A reply that was given up fails seconds later, by when its phone may have linked by another.
    taken.then(
      (news) => taken === latest && setOutcome({ news }),
      (error: unknown) => taken === latest && setOutcome({ failure: explain(error) }),
    );
  }

  return (
    <>
      <LinkFailure text={[outcome().failure, shown().fault].filter(Boolean).join(' ')} />
      <p class="good pairing-news" role="status">
        {outcome().news}
      </p>
      <div class="pairing">
        <section class="stack">
          <h2 class="step">
            1. The {props.display ? 'display' : 'player'} scans this
            <small>
              In Hexfare on {props.display ? 'that device' : 'their phone'}: Join a table, or Not linked
            </small>
          </h2>
          <Show
            when={code()}
            fallback={
              <div class="qr blank">
                {ready() ? '' : 'The code appears once the camera is allowed or refused.'}
              </div>
            }
          >
            {(text) => <QrImage text={text()} label="Pairing code" />}
          </Show>
          <CopyCode code={code()} label="Or send it as text" />
        </section>
        <section class="stack">
          <h2 class="step">
            {props.display ? '2. It shows its reply' : '2. They show you their reply'}
            <small>Hold it up to this camera</small>
          </h2>
          {/* With the camera allowed, the browser offers real addresses; so the invitation waits for it. */}
          <Scanner
            facing="user"
            onSettled={() => {
              setReady(true);
              queue.renew();
              props.onReady?.();
            }}
            onCode={read}
          />
          <PasteCode label="Or paste their reply" onCode={read} />
        </section>
      </div>
    </>
  );
}

/** Pairs one phone after another, with no tap between them. */
export function Inviting(props: Props): JSX.Element {
  return (
    <Show when={canPair()} fallback={<LinkFailure text={CANNOT_PAIR} />}>
      <Queue {...props} />
    </Show>
  );
}
