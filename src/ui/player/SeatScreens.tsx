import {
  createEffect,
  createMemo,
  createSignal,
  ErrorBoundary,
  type JSX,
  Match,
  onCleanup,
  onMount,
  Show,
  Switch,
} from 'solid-js';
import type { Player, PlayerState, Writable } from '../../campaign/sync/player';
import { listOf } from '../../engine/text/words';
import type { LaterGuest } from '../../link/later-guest';
import type { Wire } from '../../link/transport/wire';
import { TodaysDate } from '../calendar/TodaysDate';
import { Dialog } from '../controls/Dialog';
import { createSettled } from '../shell/after-paint';
import { explain } from '../shell/explain';
import { follow } from '../shell/follow';
import { BookOpen, MapIcon, Sun, Users, Wifi, WifiOff } from '../controls/icons';
import { LinkFailure } from '../pairing/LinkFailure';
import { ErrorText } from '../shell/notices';
import { Shell, type Tab } from '../shell/Shell';
import { ClaimButton } from './Claiming';
import { createSeat, SeatContext } from './seat';
import { noteSitting } from '../journal/sittings';
import type { SeatSession } from './session';
import { Today } from './Today';
import { later } from '../shell/lazy-component';
import { Refusals } from './Refusals';
import { InForceContext } from '../shell/Reference';
import { Refusal } from '../../engine/refusal';
import { knownFaultOf } from '../../campaign/faults';
import { followView } from './following';

const Calls = later(() => import('./Calls'), 'Calls');
const PartyPage = later(() => import('../party/PartyPage'), 'PartyPage');
const PlayerJournal = later(() => import('./PlayerJournal'), 'PlayerJournal');
const PlayerMap = later(() => import('./PlayerMap'), 'PlayerMap');
const Relinking = later(() => import('./Relinking'), 'Relinking');

const TABS: Tab[] = [
  { page: 'today', label: 'Today', icon: Sun },
  { page: 'map', label: 'Map', icon: MapIcon },
  { page: 'party', label: 'Party', icon: Users },
  { page: 'journal', label: 'Journal', icon: BookOpen },
];

const UNSENT: Record<Writable, string> = {
  rolls: 'your dice',
  sheets: 'your character',
  changes: 'supplies or conditions',
  suggestions: 'your suggestion',
  answers: 'your answer',
  notes: 'your notes',
};

const REMOVED =
  'The GM removed this device from the table. You can read what it holds, but nothing that you do here reaches the GM.';

function Seated(props: {
  session: SeatSession;
  guest: LaterGuest;
  player: Player;
  playerState: PlayerState;
  linked: boolean;
  removed: boolean;
  page: string;
  onDate: (date: JSX.Element) => void;
}): JSX.Element {
  const seat = createSeat(props);
  const settled = createSettled();
  followView(props, seat.view);
  const day = createMemo(() => seat.view().today.day);
  createEffect(() => noteSitting(props.session.card.id, day()));
  // Made here, so that a damaged view stops the page and not the frame around it.
  onMount(() =>
    props.onDate(<TodaysDate calendar={seat.view().table.calendar} day={seat.view().today.day} />),
  );
  onCleanup(() => props.onDate(null));
  return (
    <SeatContext.Provider value={seat}>
      <InForceContext.Provider value={() => seat.view().table}>
        <Show when={!props.linked && !props.removed && props.playerState.unsent.length > 0}>
          <p class="alarm" role="status">
            Waiting to be sent: {listOf(props.playerState.unsent.map((part) => UNSENT[part]))}.
          </p>
        </Show>
        <Show when={settled()}>
          <Calls seatId={props.session.card.id} page={props.page} />
        </Show>
        <Refusals />
        <Switch fallback={<Today />}>
          <Match when={props.page === 'map'}>
            <PlayerMap session={props.session} />
          </Match>
          <Match when={props.page === 'party'}>
            <PartyPage
              suppliesFirst
              partyActions={seat.partyActions}
              extra={(member) => <ClaimButton member={member} />}
            />
          </Match>
          <Match when={props.page === 'journal'}>
            <PlayerJournal session={props.session} />
          </Match>
        </Switch>
      </InForceContext.Provider>
    </SeatContext.Provider>
  );
}

function Pages(props: {
  session: SeatSession;
  guest: LaterGuest;
  player: Player;
  linked: boolean;
  removed: boolean;
  page: string;
  onDate: (date: JSX.Element) => void;
}): JSX.Element {
  // oxlint-disable-next-line solid/reactivity -- a session keeps one player
  const { player } = props;
  const news = follow(player, () => ({ player }));
  // The GM's device mends a view that another phone has scribbled on, so a failure here waits for more news.
  const awaitRepair = (error: unknown, reset: () => void): JSX.Element => {
    onCleanup(player.subscribe(reset));
    return (
      <div class="page">
        <ErrorText
          text={
            error instanceof Refusal || knownFaultOf(error)
              ? explain(error)
              : 'This screen cannot be shown until the GM’s device sends more.'
          }
        />
      </div>
    );
  };
  return (
    <ErrorBoundary fallback={awaitRepair}>
      <Show
        when={news().player.state()}
        fallback={
          <Show when={!props.removed}>
            <p class="empty">Waiting for the GM’s device to send the campaign…</p>
          </Show>
        }
      >
        {(playerState) => <Seated {...props} playerState={playerState()} />}
      </Show>
    </ErrorBoundary>
  );
}

export function SeatScreens(props: {
  session: SeatSession;
  guest: LaterGuest;
  page: string;
  onWire: (wire: Wire) => Promise<void>;
}): JSX.Element {
  // oxlint-disable-next-line solid/reactivity -- this is made anew for each session
  const { session, guest } = props;
  const link = follow(guest, () => {
    const { linked = false, notice } = guest.current ?? {};
    return { linked, refusal: notice && !linked ? explain(notice) : null };
  });
  const card = follow(session.writeQueue, () => session.card);
  const removed = createMemo(() => !!card().removed);
  const [date, setDate] = createSignal<JSX.Element>();
  const [pairing, setPairing] = createSignal(false);
  const linked = createMemo(() => link().linked);
  createEffect(() => linked() && setPairing(false));
  const status = (
    <Switch
      fallback={
        <button class="status bad" onClick={() => setPairing(true)}>
          <WifiOff /> Not linked: scan
        </button>
      }
    >
      <Match when={removed() && session.card.window}>
        <span class="status bad" role="status">
          <WifiOff /> Removed
        </span>
      </Match>
      <Match when={removed()}>
        <button class="status bad" onClick={() => setPairing(true)}>
          <WifiOff /> Removed: scan
        </button>
      </Match>
      <Match when={link().linked && !session.card.window}>
        <button class="status good" onClick={() => setPairing(true)}>
          <Wifi /> Linked
        </button>
      </Match>
      <Match when={link().linked}>
        <span class="status good" role="status">
          <Wifi /> Linked
        </span>
      </Match>
      <Match when={session.card.window}>
        <span class="status bad" role="status">
          <WifiOff /> GM’s window closed
        </span>
      </Match>
    </Switch>
  );
  return (
    <Shell
      name={card().name}
      date={date()}
      base={`#/seat/${session.card.id}`}
      page={props.page}
      tabs={TABS}
      writeQueue={session.writeQueue}
      status={status}
    >
      <Show when={!removed() && link().refusal} fallback={<ErrorText text={removed() ? REMOVED : null} />}>
        {(refusal) => <LinkFailure text={refusal()} />}
      </Show>
      <Pages
        session={session}
        guest={guest}
        player={session.player}
        linked={link().linked}
        removed={removed()}
        page={props.page}
        onDate={setDate}
      />
      <Show when={pairing()}>
        <Dialog title="Link to the GM" onClose={() => setPairing(false)}>
          <Relinking
            session={session}
            guest={guest}
            onWire={(wire) => props.onWire(wire).then(() => void setPairing(false))}
            onDone={() => setPairing(false)}
          />
        </Dialog>
      </Show>
    </Shell>
  );
}
