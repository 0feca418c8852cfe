import {
  createEffect,
  createMemo,
  createSignal,
  For,
  type JSX,
  Match,
  onCleanup,
  Show,
  Switch,
} from 'solid-js';
import { setRelay } from '../../campaign/moves/settings';
import {
  iceServersText,
  LAN_RELAY,
  makeJoinLink,
  parseRelaySettings,
} from '../../campaign/record/relay-settings';
import { Refusal } from '../../engine/refusal';
import { isLoopback, lanAddresses, ownRelayUrl } from '../../link/relay/lan';
import { CopyCode, QrImage } from '../pairing/Codes';
import { explain } from '../shell/explain';
import { Select } from '../controls/FieldControl';
import { follow } from '../shell/follow';
import { ErrorText, useNotices } from '../shell/notices';
import { useGm } from './gm';
import { takeLanRelay, takeLanRelayByDefault, turnRelayOff } from './lan-relay';
import '../styles/join-link.css';

/** Undefined until it is known. */
type Lan = string[] | null | undefined;

function createLan(): () => Lan {
  const [addresses, setAddresses] = createSignal<Lan>();
  void lanAddresses().then(setAddresses);
  return addresses;
}

function RelayStatus(props: { url: string; lan: Lan }): JSX.Element {
  const { session } = useGm();
  const notices = useNotices();
  const connected = follow(session.host, () => session.host.relayListener?.connected);
  return (
    <Switch>
      <Match when={connected()}>
        <small class="good">The relay is connected. You will be asked before anyone is let in.</small>
      </Match>
      <Match when={props.url === LAN_RELAY}>
        <small class="bad">
          The computer does not answer. Check that “npm run table” is running, or pair by scanning.
        </small>
      </Match>
      <Match when={props.url}>
        <small class="bad">The relay at {props.url} does not answer.</small>
        <Show when={props.lan}>
          <button type="button" onClick={() => notices.attempt(takeLanRelay(session))}>
            Use the relay of “npm run table”
          </button>
        </Show>
      </Match>
    </Switch>
  );
}

function LinkToShare(props: { lan: Lan }): JSX.Element {
  const gm = useGm();
  const [chosen, setChosen] = createSignal<string>();
  const base = (): string => chosen() ?? props.lan?.[0] ?? location.href;
  const relay = createMemo(() => {
    const stored = gm.record().table.relay;
    return stored?.url === LAN_RELAY && !props.lan ? null : stored;
  });
  return (
    <Show when={props.lan !== undefined}>
      <Show when={isLoopback(base())}>
        <p class="alarm no-phones">
          {props.lan
            ? 'This computer is on no network, so phones cannot reach it. Join a Wi-Fi network or hotspot.'
            : 'Phones cannot open this address. Stop “npm start”, run “npm run table”, and reload this page.'}
        </p>
      </Show>
      <Show when={relay()}>
        {(set) => {
          const link = (): string => new URL(`#/seat/new/${makeJoinLink(set())}`, base()).href;
          return (
            <div class="join-link" classList={{ first: !!props.lan }}>
              <Show when={!isLoopback(base())}>
                <QrImage text={link()} label="Code for the phone’s own camera" />
              </Show>
              <div class="stack">
                <Show
                  when={!isLoopback(base())}
                  fallback={<CopyCode label="Link for joining, on this computer only" code={link()} />}
                >
                  <p>
                    <strong>New players: point the phone’s own camera here.</strong>
                    <Show when={props.lan}>
                      <small>
                        The browser warns once. Tap Advanced, then Proceed; in Safari, Show Details, then
                        “visit this website”.
                      </small>
                    </Show>
                  </p>
                  <CopyCode label="Link for joining" code={link()} />
                </Show>
                <Show when={props.lan?.[1]}>
                  <label>
                    This computer’s address on the phones’ Wi-Fi
                    <Select
                      options={(props.lan ?? []).map((value) => ({ value, label: new URL(value).hostname }))}
                      value={base()}
                      onChange={setChosen}
                    />
                  </label>
                </Show>
                <RelayStatus url={set().url} lan={props.lan} />
              </div>
            </div>
          );
        }}
      </Show>
    </Show>
  );
}

/** Those who opened the link. Nobody gets anything until the GM says so. */
function Prompts(): JSX.Element {
  const { host } = useGm().session;
  const visitors = follow(host, () => host.relayListener?.visitors ?? []);
  return (
    <For each={visitors()}>
      {(visitor) => (
        <div class="alarm spread visitor">
          <span class="grow" role="status">
            {visitor.name} asks to join. Their screen shows {visitor.sign}.
          </span>
          <button onClick={() => visitor.answer(false)}>Refuse</button>
          <button class="primary" onClick={() => visitor.answer(true)}>
            Let in
          </button>
        </div>
      )}
    </For>
  );
}

/** For the pairing dialog: the link, and those who have opened it. */
export function JoinLink(): JSX.Element {
  const lan = createLan();
  const { host } = useGm().session;
  const relayListener = follow(host, () => host.relayListener);
  createEffect(() => {
    const open = relayListener();
    if (!open) return;
    open.isInviting = true;
    onCleanup(() => (open.isInviting = false));
  });
  return (
    <>
      <LinkToShare lan={lan()} />
      <div class="visitors-in-dialog">
        <Prompts />
      </div>
    </>
  );
}

/** Receives visitors for as long as the campaign is open, on whichever page. */
export function Visitors(): JSX.Element {
  let open = true;
  onCleanup(() => (open = false));
  useNotices().attempt(takeLanRelayByDefault(useGm().session, () => open));
  return <Prompts />;
}

export function RelaySettings(): JSX.Element {
  const gm = useGm();
  const [lan, notices] = [createLan(), useNotices()];
  const { relay } = gm.record().table;
  const stored = (): string | undefined => gm.record().table.relay?.url;
  const isIdle = (): boolean => stored() === LAN_RELAY && lan() === null;
  const [typed, setAddress] = createSignal<string>();
  const address = (): string =>
    typed() ?? ((stored() ?? LAN_RELAY) === LAN_RELAY ? lan() && ownRelayUrl() : stored()) ?? '';
  const [servers, setServers] = createSignal(relay ? iceServersText(relay) : '');
  const [refusal, setRefusal] = createSignal('');

  function turnOn(event: Event): void {
    event.preventDefault();
    try {
      const settings = parseRelaySettings(address(), servers());
      const { protocol, hostname } = new URL(settings.url);
      if (location.protocol === 'https:' && protocol === 'ws:' && hostname !== 'localhost')
        throw new Refusal('From an https:// page, a relay’s address must begin with wss://.');
      setRefusal('');
      gm.play(setRelay(lan() && settings.url === ownRelayUrl() ? { ...settings, url: LAN_RELAY } : settings));
    } catch (error) {
      setRefusal(explain(error));
    }
  }

  return (
    <form class="card stack" onSubmit={turnOn}>
      <h2>Relay: {stored() && !isIdle() ? 'on' : 'off'}</h2>
      <Show when={isIdle()}>
        <p>This campaign uses the relay of “npm run table”, whenever it is opened from there.</p>
      </Show>
      <p class="muted">
        A relay lets players join by one link, from the room or from afar, and find you again after any
        reload. It carries only sealed pairing messages. While it is off, Hexfare contacts no server.
      </p>
      <div class="inline-form">
        <label>
          Relay address
          <input
            type="text"
            autocapitalize="off"
            spellcheck={false}
            placeholder="wss://…"
            value={address()}
            onInput={(event) => setAddress(event.currentTarget.value)}
          />
        </label>
        <button type="button" onClick={() => setAddress(ownRelayUrl())}>
          This server’s
        </button>
      </div>
      <label>
        ICE servers, for players on other networks
        <textarea
          rows={2}
          autocapitalize="off"
          spellcheck={false}
          value={servers()}
          onInput={(event) => setServers(event.currentTarget.value)}
        />
        <small>One on each line: stun:host:port, or turn:host:port user password.</small>
      </label>
      <ErrorText text={refusal()} />
      <div class="row">
        <button class="primary">
          {stored() && !isIdle() ? 'Save, with a new link' : 'Turn the relay on'}
        </button>
        <Show when={gm.record().table.relay}>
          <button type="button" onClick={() => notices.attempt(turnRelayOff(gm.session))}>
            Turn it off
          </button>
        </Show>
      </div>
      <LinkToShare lan={lan()} />
    </form>
  );
}
