import { createSignal, Index, type JSX, Show } from 'solid-js';
import { iceServersText, makeJoinLink, parseRelaySettings } from '../../campaign/record/relay-settings';
import { setRelay } from '../../campaign/moves/settings';
import { CopyCode } from '../parts/Codes';
import { follow } from '../parts/follow';
import { ErrorText } from '../parts/notices';
import { useGm } from './gm';

export function JoinLink(): JSX.Element {
  const gm = useGm();
  const { host } = gm.session;
  const connected = follow(host, () => host.door?.connected);
  return (
    <Show when={gm.record().table.relay}>
      {(relay) => (
        <>
          <CopyCode
            label="Link for joining"
            code={new URL(`#/seat/new/${makeJoinLink(relay())}`, location.href).href}
          />
          <small class={connected() ? 'good' : 'bad'}>
            {connected()
              ? 'The relay is connected. You will be asked before anyone is let in.'
              : `The relay at ${relay().url} does not answer.`}
          </small>
        </>
      )}
    </Show>
  );
}

/** Those who opened the link. Nobody gets anything until the GM says so. */
export function Visitors(): JSX.Element {
  const { host } = useGm().session;
  const visitors = follow(host, () => host.door?.visitors ?? []);
  return (
    <Index each={visitors()}>
      {(visitor) => (
        <div class="alarm spread">
          <span class="grow" role="status">
            {visitor().name} asks to join. Their screen shows {visitor().sign}.
          </span>
          <button onClick={() => visitor().answer(false)}>Refuse</button>
          <button class="primary" onClick={() => visitor().answer(true)}>
            Let in
          </button>
        </div>
      )}
    </Index>
  );
}

export function RelaySettings(): JSX.Element {
  const gm = useGm();
  const { relay } = gm.record().table;
  const [address, setAddress] = createSignal(relay?.url ?? '');
  const [servers, setServers] = createSignal(relay ? iceServersText(relay) : '');
  const [refusal, setRefusal] = createSignal('');

  function turnOn(event: Event): void {
    event.preventDefault();
    try {
      const settings = parseRelaySettings(address(), servers());
      const { protocol, hostname } = new URL(settings.url);
      if (location.protocol === 'https:' && protocol === 'ws:' && hostname !== 'localhost')
        throw new Error('From an https:// page, a relay’s address must begin with wss://.');
      setRefusal('');
      gm.play(setRelay(settings));
    } catch (error) {
      setRefusal((error as Error).message);
    }
  }

  return (
    <form class="card stack" onSubmit={turnOn}>
      <h2>Relay: {gm.record().table.relay ? 'on' : 'off'}</h2>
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
        <button
          type="button"
          onClick={() => setAddress(new URL('relay', location.href).href.replace(/^http/, 'ws'))}
        >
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
          {gm.record().table.relay ? 'Save, with a new link' : 'Turn the relay on'}
        </button>
        <Show when={gm.record().table.relay}>
          <button type="button" onClick={() => gm.play(setRelay(null))}>
            Turn it off
          </button>
        </Show>
      </div>
      <JoinLink />
    </form>
  );
}
