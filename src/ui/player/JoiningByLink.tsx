import { createMemo, createSignal, type JSX, Match, onCleanup, Show, Switch } from 'solid-js';
import { type JoinLink, LAN_RELAY, parseJoinLink } from '../../campaign/record/relay-settings';
import { Refusal } from '../../engine/refusal';
import { type CallState, RelayCaller } from '../../link/relay/caller';
import { isLoopback } from '../../link/relay/lan';
import { CANNOT_PAIR, canPair } from '../../link/transport/support';
import type { Wire } from '../../link/transport/wire';
import type { Database } from '../../storage/database';
import { deviceCertificate } from '../../storage/device';
import { CheckDeviceButton } from '../device/CheckDeviceButton';
import { servedOnLan } from '../lan';
import { explain } from '../shell/explain';
import { NameInput } from '../controls/NameInput';
import { ErrorText } from '../shell/notices';

/** For the GM's device to seat this one, once the two are connected. */
const SEATING_MS = 10_000;

const PROGRESS: Partial<Record<CallState, string>> = {
  reaching: 'Reaching the relay…',
  calling: 'Calling the GM…',
  waiting: 'Waiting for the GM to let you in.',
  connecting: 'Connecting…',
};

type Standing = Pick<RelayCaller, 'state' | 'sign' | 'diagnosis'>;

function failureOf({ state, diagnosis }: Standing, { url }: JoinLink): string {
  const onLan = url === LAN_RELAY;
  if (state === 'declined') return 'The GM did not let this device in. If that was a slip, ask again.';
  if (state === 'unanswered')
    return 'The GM does not answer. Ask them to open Add phones, or join by scanning. It may be that their campaign is not open, its relay is off, or the link is an old one.';
  if (state === 'unreachable')
    return onLan
      ? 'This browser cannot reach the relay on the GM’s computer. Join by scanning instead.'
      : 'The relay cannot be reached. Check your internet connection, or join by scanning if you are at the table.';
  return onLan
    ? `The GM let you in, but no link opened. Join by scanning instead. ${diagnosis}`
    : 'The GM let you in, but your two networks will not connect. The GM can add an ICE server in Settings.';
}

function Failure(props: { text: string; onRetry?: () => void }): JSX.Element {
  return (
    <div class="card stack">
      <ErrorText text={props.text} />
      <Show when={canPair()}>
        <a class="button large" href="#/seat/new">
          Join by scanning
        </a>
      </Show>
      <Show when={props.onRetry}>
        <button onClick={() => props.onRetry?.()}>Ask again</button>
      </Show>
      <CheckDeviceButton />
    </div>
  );
}

interface Joiner {
  database: Database;
  onWire: (wire: Wire) => Promise<void>;
}

function Asking(props: Joiner & { link: JoinLink }): JSX.Element {
  const [name, setName] = createSignal('');
  const [standing, setStanding] = createSignal<Standing>();
  const [refusal, setRefusal] = createSignal('');
  let caller: RelayCaller | undefined;
  let left = false;
  onCleanup(() => {
    left = true;
    caller?.close();
  });

  function fail(error: unknown): void {
    caller?.close();
    setRefusal(explain(error));
  }

  function enter(wire: Wire): void {
    caller?.close();
    setStanding((now) => now && { ...now, state: 'connecting' });
    const late = setTimeout(fail, SEATING_MS, new Refusal('The GM’s device stopped answering.'));
    void props
      .onWire(wire)
      .catch(fail)
      .finally(() => clearTimeout(late));
  }

  // Nothing is contacted until the player has seen which relay it is, and asks.
  async function call(): Promise<void> {
    const [{ secret, ...relay }, given] = [props.link, name()];
    if (!given) return;
    caller?.close();
    setRefusal('');
    setStanding({ state: 'reaching', sign: '', diagnosis: '' });
    const certificate = await deviceCertificate(props.database);
    if (left) return;
    const made = new RelayCaller({
      relay,
      secret,
      name: given,
      certificate,
      wanted: () => true,
      onWire: enter,
    });
    made.subscribe(() => setStanding({ state: made.state, sign: made.sign, diagnosis: made.diagnosis }));
    caller = made;
    await made.begun;
  }

  function ask(event?: Event): void {
    event?.preventDefault();
    call().catch(fail);
  }

  const hostsOf = ({ url, iceServers }: JoinLink): string =>
    [url === LAN_RELAY ? location.host : new URL(url).host, ...iceServers.map(({ urls }) => urls)].join(', ');
  return (
    <Switch
      fallback={
        <form class="card stack" onSubmit={ask}>
          <NameInput label="Your name" value={name()} onChange={setName} />
          <p class="muted">This link reaches the GM through {hostsOf(props.link)}.</p>
          <button class="primary large">Ask to join</button>
          <a class="button quiet" href="#/seat/new">
            Join by scanning
          </a>
        </form>
      }
    >
      <Match when={refusal()}>
        <Failure text={refusal()} onRetry={ask} />
      </Match>
      <Match when={standing()}>
        {(now) => (
          <Show
            when={PROGRESS[now().state]}
            fallback={
              <Failure
                text={failureOf(now(), props.link)}
                onRetry={now().state === 'declined' ? ask : undefined}
              />
            }
          >
            <div class="card stack">
              <p role="status">{PROGRESS[now().state]}</p>
              <Show when={now().state === 'waiting'}>
                <p class="muted">
                  The GM sees your name and <strong>{now().sign}</strong>.
                </p>
              </Show>
            </div>
          </Show>
        )}
      </Match>
    </Switch>
  );
}

/** Why a link cannot be tried here at all. */
function faultIn(link: JoinLink | null): string | null {
  if (!canPair()) return CANNOT_PAIR;
  if (!link) return 'This link is damaged or cut short. Ask the GM to send it again.';
  if (link.url === LAN_RELAY && !servedOnLan() && !isLoopback(location.href))
    return 'That link works only in the browser, from the phone’s own camera. To play in this app, scan the GM’s other code.';
  return null;
}

export function JoiningByLink(props: Joiner & { link: string }): JSX.Element {
  const link = createMemo(() => parseJoinLink(props.link));
  return (
    <Show when={!faultIn(link()) && link()} keyed fallback={<Failure text={faultIn(link()) ?? ''} />}>
      {(usable) => <Asking database={props.database} link={usable} onWire={props.onWire} />}
    </Show>
  );
}
