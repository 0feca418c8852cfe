import { createEffect, createMemo, createSignal, type JSX, on, onCleanup, onMount, Show } from 'solid-js';
import { buzz } from '../controls/Dice';
import { ForById } from '../controls/ForById';
import { Dices } from '../controls/icons';
import { Prose } from '../controls/Prose';
import { useNotices } from '../shell/notices';
import { deviceStorage } from '../shell/web-storage';
import { useSeat } from './seat';
import { recentTales, type Tale } from './tales';
import { wantedDice, wantsOf } from './wants';
import './calls.css';

/** Of the tales that were read. Far more than are ever recent, so that undoing a turn does not show one again. */
const MOST_REMEMBERED = 60;

function TaleScreen(props: { tale: Tale; more: number; onRead: () => void }): JSX.Element {
  const seat = useSeat();
  const notices = useNotices();
  const [dialog, setDialog] = createSignal<HTMLDialogElement>();
  onMount(() => dialog()?.showModal());
  onCleanup(() => dialog()?.close());
  return (
    <dialog
      ref={setDialog}
      class="tale"
      aria-label={props.tale.name ?? props.tale.when}
      onClose={({ currentTarget }) => currentTarget.isConnected && props.onRead()}
    >
      {/* The focus begins here, so that it is read out, and so that a player who was typing presses nothing. */}
      <article tabindex="0" autofocus>
        <Show when={props.tale.name} fallback={<h2>{props.tale.when}</h2>}>
          <span class="eyebrow">{props.tale.when}</span>
          <h2>{props.tale.name}</h2>
        </Show>
        <Prose text={props.tale.text} />
      </article>
      <footer>
        <Show when={wantedDice(seat).length > 0}>
          <button
            class="primary large"
            onClick={() => {
              notices.attempt(seat.player.roll(wantedDice(seat)).then(buzz));
              props.onRead();
            }}
          >
            <Dices /> Roll now
          </button>
        </Show>
        <button
          class="large"
          classList={{ primary: wantedDice(seat).length === 0 }}
          onClick={() => props.onRead()}
        >
          {props.more > 0 ? `Next (${props.more} more)` : 'Close'}
        </button>
      </footer>
    </dialog>
  );
}

function Tales(props: { seatId: string }): JSX.Element {
  const seat = useSeat();
  const tales = createMemo(() => recentTales(seat.view()));
  // oxlint-disable-next-line solid/reactivity -- this is made anew for each seat
  const key = `tales-read/${props.seatId}`;
  // A phone that has just joined was not there for what came before.
  // oxlint-disable-next-line solid/reactivity -- only those that it finds on joining
  const [read, setRead] = createSignal(deviceStorage.get(key)?.split(' ') ?? tales().map(({ id }) => id));
  createEffect(() => deviceStorage.set(key, read().slice(-MOST_REMEMBERED).join(' ')));
  const unread = createMemo(() => tales().filter(({ id }) => !read().includes(id)));
  return (
    <ForById each={unread().slice(0, 1)}>
      {(tale) => {
        const { id } = tale();
        return (
          <TaleScreen tale={tale()} more={unread().length - 1} onRead={() => setRead([...read(), id])} />
        );
      }}
    </ForById>
  );
}

/** All that calls for a player's attention, whichever tab is open. */
export function Calls(props: { seatId: string; page: string }): JSX.Element {
  const seat = useSeat();
  const wants = createMemo(() => wantsOf(seat));
  const buzzedFor = new Set<string>();
  createEffect(
    on(wants, (now) => {
      if (now.some(({ id }) => !buzzedFor.has(id))) buzz();
      for (const { id } of now) buzzedFor.add(id);
    }),
  );
  const words = createMemo(() => wants()[0]?.words);
  return (
    <>
      <p class="wanted-aloud" aria-live="assertive">
        {words() && `You are wanted. ${words()}`}
      </p>
      <Show when={['map', 'party', 'journal'].includes(props.page) && words()}>
        <a class="wanted" href={`#/seat/${props.seatId}/today`}>
          <span class="grow">{words()}</span> <strong>Go to Today</strong>
        </a>
      </Show>
      <Tales seatId={props.seatId} />
    </>
  );
}
