import { For, type JSX, onCleanup } from 'solid-js';
import { follow } from '../../shell/follow';
import { useNotices } from '../../shell/notices';
import { useGm } from '../gm';
import { takeLanRelayByDefault } from './lan-relay';
import './join-link.css';

/** Those who opened the link. Nobody gets anything until the GM says so. */
export function VisitorPrompts(): JSX.Element {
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

/** Receives visitors for as long as the campaign is open, on whichever page. */
export function Visitors(): JSX.Element {
  let open = true;
  onCleanup(() => (open = false));
  useNotices().attempt(takeLanRelayByDefault(useGm().session, () => open));
  return <VisitorPrompts />;
}
