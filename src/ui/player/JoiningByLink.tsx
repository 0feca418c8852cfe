import { createSignal, type JSX, onCleanup, Show } from 'solid-js';
import { type JoinLink, parseJoinLink } from '../../campaign/record/relay-settings';
import { RelayCaller } from '../../link/relay-caller';
import type { Wire } from '../../link/wire';
import type { Database } from '../../storage/database';
import { deviceCertificate } from '../../storage/device';
import { NameInput } from '../parts/NameInput';
import { ErrorText } from '../parts/notices';

const PROGRESS: Record<RelayCaller['state'], string> = {
  unreachable: 'Trying to reach the relay. If this lasts, check your internet connection.',
  calling: 'Calling the GM. If this lasts, their campaign is not open, or the link is an old one.',
  waiting: 'Waiting for the GM to let you in.',
  declined: 'The GM did not let this device in.',
  connecting: 'Connecting…',
  blocked:
    'The GM let you in, but your two networks will not connect. The GM can add an ICE server in Settings.',
};

export function JoiningByLink(props: {
  database: Database;
  link: string;
  onWire: (wire: Wire) => Promise<void>;
}): JSX.Element {
  const [name, setName] = createSignal('');
  const [progress, setProgress] = createSignal<{ text: string; sign: string }>();
  const [refusal, setRefusal] = createSignal('');
  let caller: RelayCaller | undefined;
  onCleanup(() => caller?.close());

  function enter(wire: Wire): void {
    caller?.close();
    props.onWire(wire).catch(({ message }: Error) => {
      setProgress();
      setRefusal(message);
    });
  }

  // Nothing is contacted until the player has seen which relay it is, and asks.
  async function call(event: Event, { secret, ...relay }: JoinLink): Promise<void> {
    event.preventDefault();
    const given = name();
    if (!given) return;
    setProgress({ text: PROGRESS.unreachable, sign: '' });
    const made = new RelayCaller({
      relay,
      secret,
      name: given,
      certificate: await deviceCertificate(props.database),
      wanted: () => true,
      onWire: enter,
    });
    made.subscribe(() => setProgress({ text: PROGRESS[made.state], sign: made.sign }));
    caller = made;
  }

  const hostsOf = ({ url, iceServers }: JoinLink): string =>
    [new URL(url).host, ...iceServers.map(({ urls }) => urls)].join(', ');
  return (
    <Show
      when={parseJoinLink(props.link)}
      fallback={<ErrorText text="This link is damaged or cut short. Ask the GM to send it again." />}
    >
      {(link) => (
        <Show
          when={progress()}
          fallback={
            <form class="card stack" onSubmit={(event) => void call(event, link())}>
              <NameInput label="Your name" value={name()} onChange={setName} />
              <p class="muted">This link reaches the GM through {hostsOf(link())}.</p>
              <ErrorText text={refusal()} />
              <button class="primary large">Ask to join</button>
            </form>
          }
        >
          {(now) => (
            <div class="card stack">
              <p role="status">{now().text}</p>
              <Show when={now().sign}>
                <p class="muted">
                  The GM sees your name and <strong>{now().sign}</strong>.
                </p>
              </Show>
            </div>
          )}
        </Show>
      )}
    </Show>
  );
}
