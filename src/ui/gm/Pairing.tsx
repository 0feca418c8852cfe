import { createSignal, type JSX, onCleanup, Show } from 'solid-js';
import { type Invitation, invite } from '../../link/pairing';
import { CopyCode, PasteCode, QrImage } from '../parts/Codes';
import { ErrorText } from '../parts/notices';
import { Scanner } from '../parts/Scanner';
import { useGm } from './gm';

/** Pairs one phone after another: each gets a fresh invitation. */
export function Pairing(): JSX.Element {
  const gm = useGm();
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

  async function takeReply(reply: string): Promise<void> {
    try {
      const connecting = invitation()?.accept(reply);
      if (!connecting) return;
      used.add(reply);
      setInvitation();
      setRefusal('');
      setProgress('Connecting…');
      void renew();
      const device = await gm.session.host.receive(await connecting);
      setProgress(`${gm.seatName(device)} is at the table. The next player can scan now.`);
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
                <QrImage text={current().code} label="Pairing code" />
                <CopyCode code={current().code} label="Or send it as text" />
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
