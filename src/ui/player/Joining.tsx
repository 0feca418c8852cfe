import { createSignal, type JSX, onCleanup, Show } from 'solid-js';
import { type Reply, reply } from '../../link/pairing';
import type { Wire } from '../../link/wire';
import { CopyCode, PasteCode, QrImage } from '../parts/Codes';
import { ErrorText } from '../parts/notices';
import { Scanner } from '../parts/Scanner';

/** A phone's half of pairing: scan the GM's code, then show one back. */
export function Joining(props: { onWire: (wire: Wire) => Promise<void> }): JSX.Element {
  const [answer, setAnswer] = createSignal<Reply>();
  const [refusal, setRefusal] = createSignal('');
  let unused: Reply | undefined;

  function startAgain(): void {
    unused?.cancel();
    setAnswer((unused = undefined));
  }

  async function takeInvitation(code: string): Promise<void> {
    try {
      const made = await reply(code);
      startAgain();
      setRefusal('');
      setAnswer((unused = made));
      const wire = await made.linked;
      unused = undefined;
      await props.onWire(wire);
    } catch (error) {
      startAgain();
      setRefusal((error as Error).message);
    }
  }

  onCleanup(() => unused?.cancel());

  return (
    <>
      <ErrorText text={refusal()} />
      <Show
        when={answer()}
        fallback={
          <>
            <h2 class="step">
              1. Scan the GM’s code
              <small>
                The GM finds it under Table, then Pair a phone. Be on the same Wi-Fi; it needs no internet.
              </small>
            </h2>
            <Scanner facing="environment" onCode={(code) => void takeInvitation(code)} />
            <PasteCode label="Or paste the GM’s code" onCode={(code) => void takeInvitation(code)} />
          </>
        }
      >
        {(made) => (
          <>
            <h2 class="step">
              2. Show this to the GM’s camera
              <small>This screen moves on by itself once you are linked.</small>
            </h2>
            <QrImage text={made().code} label="Reply code" />
            <CopyCode code={made().code} label="Or send it as text" />
            <button class="quiet" onClick={startAgain}>
              Scan the GM’s code again
            </button>
          </>
        )}
      </Show>
    </>
  );
}
