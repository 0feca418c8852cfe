import { createEffect, createMemo, createSignal, ErrorBoundary, type JSX, onCleanup, Show } from 'solid-js';
import { liveRandom } from '../../campaign/random';
import { Player, type PlayerState } from '../../campaign/sync/player';
import type { LaterGuest } from '../../link/later-guest';
import type { Wire } from '../../link/transport/wire';
import { loadRuleSet } from '../../rules/load';
import { Dialog } from '../controls/Dialog';
import { WifiOff } from '../controls/icons';
import { keepAwake } from '../device/wake-lock';
import { followView } from '../player/following';
import { createPartyPicture } from '../player/party-picture';
import type { SeatSession } from '../player/session';
import { explain } from '../shell/explain';
import { follow } from '../shell/follow';
import { later } from '../shell/lazy-component';
import { Board } from './Board';
import './display.css';

const Joining = later(() => import('../player/Joining'), 'Joining');

interface Source {
  session: SeatSession;
  guest: LaterGuest;
}

function Showing(props: Source & { state: PlayerState; linked: boolean }): JSX.Element {
  const view = createMemo(() => props.state.view);
  // oxlint-disable-next-line solid/reactivity -- this is made anew for each session and each rule set
  const [{ session }, { ruleSet }] = [props, props.state];
  // oxlint-disable-next-line solid/reactivity -- it reads them in its own effects
  followView(props, view);
  const picture = createPartyPicture(session, () => view(), ruleSet);
  return <Board view={view()} ruleSet={ruleSet} picture={picture()} />;
}

function Cover(props: { name: string; text: string }): JSX.Element {
  return (
    <div class="display-cover">
      <img src="icon.svg" alt="" />
      <h1>{props.name}</h1>
      <p>{props.text}</p>
    </div>
  );
}

/** The last view stays up until the next link has brought a whole one. */
function LatestView(props: Source & { player: Player | null; linked: boolean }): JSX.Element {
  const news = createMemo(() => {
    const player = props.player;
    return player && follow(player, () => ({ player }));
  });
  const state = createMemo<PlayerState | undefined>((before) => news()?.().player.state() ?? before);
  return (
    <Show
      when={state()}
      fallback={<Cover name={props.session.card.name} text="Waiting for the GM’s device…" />}
    >
      {(known) => (
        <Show when={known().ruleSet} keyed>
          <Showing {...props} state={known()} />
        </Show>
      )}
    </Show>
  );
}

/** A television or a spare tablet: it shows the table what every player may see, and has no controls. */
export function Display(props: Source & { onWire: (wire: Wire) => Promise<void> }): JSX.Element {
  // oxlint-disable-next-line solid/reactivity -- this is made anew for each session
  const { session, guest } = props;
  const { feed, writeQueue } = session;
  const doc = createMemo(follow(feed, () => feed.doc));
  const player = createMemo(() => {
    const filled = doc();
    return filled && new Player(session.device, filled, () => writeQueue.settled(), liveRandom, loadRuleSet);
  });
  const linked = createMemo(follow(guest, () => !!guest.current?.linked));
  const refusal = follow(guest, () => guest.current?.notice);
  const removed = createMemo(follow(writeQueue, () => !!session.card.removed));
  const [pairing, setPairing] = createSignal(false);
  createEffect(() => linked() && setPairing(false));
  keepAwake();
  const trouble = (): string => {
    if (removed()) return 'The GM removed this display.';
    return refusal() ? explain(refusal()) : 'Not linked to the GM. Trying again…';
  };
  // The GM's device mends a view that a phone has scribbled on.
  const awaitRepair = (error: unknown, reset: () => void): JSX.Element => {
    for (const source of [feed, player()]) if (source) onCleanup(source.subscribe(reset));
    return <Cover name={session.card.name} text={explain(error)} />;
  };
  const fillScreen = (): void => void document.documentElement.requestFullscreen?.().catch(() => undefined);
  return (
    <>
      <main class="display" onDblClick={fillScreen}>
        <Show when={!removed()} fallback={<Cover name={session.card.name} text="" />}>
          <ErrorBoundary fallback={awaitRepair}>
            <LatestView session={session} guest={guest} player={player()} linked={linked()} />
          </ErrorBoundary>
        </Show>
        <Show when={!linked()}>
          <p class="display-trouble" role="status">
            <WifiOff /> {trouble()}
            <Show when={!session.card.window}>
              <button class="quiet" onClick={() => setPairing(true)}>
                Pair again
              </button>
              <a class="button quiet" href="#/">
                Leave
              </a>
            </Show>
          </p>
        </Show>
      </main>
      <Show when={pairing()}>
        <Dialog title="Link to the GM" onClose={() => setPairing(false)}>
          <Joining reconnector={guest.current?.reconnector} onWire={props.onWire} />
        </Dialog>
      </Show>
    </>
  );
}
