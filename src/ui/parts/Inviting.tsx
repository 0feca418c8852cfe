import { createSignal, type JSX, onCleanup, Show } from 'solid-js';
import { type Invitation, invite } from '../../link/pairing';
import { joinCodes, type PairingCode, parsePairingCode } from '../../link/pairing-code';
import type { Wire } from '../../link/wire';
import { CopyCode, PasteCode, QrImage } from './Codes';
import { ErrorText } from './notices';
import { Scanner } from './Scanner';

/** Pairs one phone after another: each gets a fresh invitation. */
export function Inviting(props: {
  /** Gives what to say once the phone is dealt with. */
  onWire: (wire: Wire) => Promise<string>;
  /** Shown along with the invitation, for a phone that can link in one scan. */
  quickReply?: string;
  /** Gives whether the reply answers an invitation that a phone had stored. */
  onQuickReply?: (reply: PairingCode) => boolean;
}): JSX.Element {
  const [invitation, setInvitation] = createSignal<Invitation>();
  const [refusal, setRefusal] = createSignal('');
  const [progress, setProgress] = createSignal('');
  const used = new Set<string>();
  let latest = 0;

  async function renew(): Promise<void> {
    const attempt = ++latest;
    invitation()?.cancel();
    setInvitation();
    try {
      const fresh = await invite();
      if (attempt === latest) setInvitation(fresh);
      else fresh.cancel();
    } catch (error) {
      setRefusal((error as Error).message);
    }
  }

  async function takeReply(code: string): Promise<void> {
    try {
      const reply = parsePairingCode(code.split('+')[0] ?? '', 'reply');
      setRefusal('');
      const quick = props.onQuickReply?.(reply);
      const connecting = quick ? undefined : invitation()?.accept(reply);
      if (quick || connecting) used.add(code);
      if (quick) setProgress('Code read. If that phone does not link, have it scan the code here.');
      if (!connecting) return;
      setInvitation();
      setProgress('Connecting…');
      void renew();
      setProgress(await props.onWire(await connecting));
    } catch (error) {
      setProgress('');
      setRefusal((error as Error).message);
    }
  }

  onCleanup(() => {
    latest++;
    invitation()?.cancel();
  });

  return (
    <>
      <ErrorText text={refusal()} />
      <p class="good" role="status">
        {progress()}
      </p>
      <div class="pairing">
        <section class="stack">
          <h2 class="step">
            1. The player scans this<small>In Hexfare on their phone: Join a table</small>
          </h2>
          <Show
            when={invitation()}
            fallback={<div class="qr blank">The code appears once the camera is allowed or refused.</div>}
          >
            {(current) => (
              <>
                <QrImage text={joinCodes(current().code, props.quickReply)} label="Pairing code" />
                <CopyCode code={joinCodes(current().code, props.quickReply)} label="Or send it as text" />
              </>
            )}
          </Show>
        </section>
        <section class="stack">
          <h2 class="step">
            2. They show you their reply<small>Hold it up to this camera</small>
          </h2>
          {/* With the camera allowed, the browser offers real addresses; so the invitation waits for it. */}
          <Scanner
            facing="user"
            onSettled={() => void renew()}
            onCode={(code) => used.has(code) || void takeReply(code)}
          />
          <PasteCode label="Or paste their reply" onCode={(code) => void takeReply(code)} />
        </section>
      </div>
    </>
  );
}
