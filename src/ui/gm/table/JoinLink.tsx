import { createEffect, createMemo, createSignal, type JSX, Match, onCleanup, Show, Switch } from 'solid-js';
import { LAN_RELAY, makeJoinLink } from '../../../campaign/record/relay-settings';
import { isLoopback, lanAddresses } from '../../../link/relay/lan';
import { Select } from '../../controls/FieldControl';
import { CopyCode, QrImage } from '../../pairing/Codes';
import { follow } from '../../shell/follow';
import { useNotices } from '../../shell/notices';
import { useGm } from '../gm';
import { takeLanRelay } from './lan-relay';
import { VisitorPrompts } from './Visitors';

/** Undefined until it is known. */
type Lan = string[] | null | undefined;

export function createLan(): () => Lan {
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

export function LinkToShare(props: { lan: Lan }): JSX.Element {
  const gm = useGm();
  const [chosen, setChosen] = createSignal<string>();
  const base = (): string => chosen() ?? props.lan?.[0] ?? location.href;
  const hasPhone = (): boolean =>
    gm.record().table.seats.some(({ device, window }) => !window && gm.isLinked(device));
  const relay = createMemo(() => {
    const stored = gm.record().table.relay;
    return stored?.url === LAN_RELAY && !props.lan ? null : stored;
  });
  return (
    <Show when={props.lan !== undefined}>
      <Show when={isLoopback(base())}>
        <p class="no-phones" classList={{ alarm: !hasPhone(), muted: hasPhone() }}>
          {props.lan
            ? 'This computer is on no network, so phones cannot reach it. Join a Wi-Fi network or hotspot.'
            : hasPhone()
              ? 'Phones that already have the app can pair. For one that does not, stop “npm start”, run “npm run table”, and reload this page.'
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
        <VisitorPrompts />
      </div>
    </>
  );
}
