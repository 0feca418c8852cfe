import { createSignal, type JSX, Show } from 'solid-js';
import { setRelay } from '../../../campaign/moves/settings';
import { iceServersText, LAN_RELAY, parseRelaySettings } from '../../../campaign/record/relay-settings';
import { Refusal } from '../../../engine/refusal';
import { ownRelayUrl } from '../../../link/relay/lan';
import { explain } from '../../shell/explain';
import { ErrorText, useNotices } from '../../shell/notices';
import { useGm } from '../gm';
import { createLan, LinkToShare } from '../table/JoinLink';
import { turnRelayOff } from '../table/lan-relay';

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
      <details class="fold" open={!!relay?.iceServers.length}>
        <summary>Players on other networks</summary>
        <label>
          ICE servers
          <textarea
            rows={2}
            autocapitalize="off"
            spellcheck={false}
            value={servers()}
            onInput={(event) => setServers(event.currentTarget.value)}
          />
          <small>One on each line: stun:host:port, or turn:host:port user password.</small>
        </label>
      </details>
      <ErrorText text={refusal()} />
      <div class="row">
        <button>{stored() && !isIdle() ? 'Save, with a new link' : 'Turn the relay on'}</button>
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
