import {
  createEffect,
  createMemo,
  createSignal,
  type JSX,
  Match,
  on,
  onCleanup,
  Show,
  Switch,
} from 'solid-js';
import { LaterGuest } from '../../link/later-guest';
import type { Wire } from '../../link/transport/wire';
import type { Database } from '../../storage/database';
import { afterPaint } from '../shell/after-paint';
import { BackHeader } from '../shell/BackHeader';
import { explain } from '../shell/explain';
import { Offline } from '../shell/Offline';
import { Problem } from '../shell/Problem';
import { createLockRetry } from '../shell/lock-retry';
import { useOpenStores } from '../unsaved';
import { SeatScreens } from './SeatScreens';
import { findCopy, openSeat, type SeatSession, takeSeat } from './session';
import { later } from '../shell/lazy-component';
import type { Field } from '../../engine/contract/fields';
import { FieldControl } from '../controls/FieldControl';

const Display = later(() => import('../display/Display'), 'Display');
const Joining = later(() => import('./Joining'), 'Joining');
const JoiningByLink = later(() => import('./JoiningByLink'), 'JoiningByLink');

const AS_DISPLAY: Field = {
  id: 'display',
  label: 'This is a table display',
  hint: 'A television or a spare tablet for everyone to watch. It plays no character.',
  type: 'switch',
  initial: false,
};

/** Holds the link above the screens, so that it lives on from joining to playing. */
export function PlayerApp(props: { database: Database; id: string; page: string }): JSX.Element {
  const stores = useOpenStores();
  const guest = new LaterGuest({ openSeat: findSeat, findCopy: (tag) => findCopy(props.database, tag) });
  const [session, setSession] = createSignal<SeatSession>();
  const [asDisplay, setAsDisplay] = createSignal(false);
  const [problem, setProblem] = createSignal<{ error: unknown }>();

  const triedLink = createMemo<boolean>((before) => before || (props.id === 'new' && !!props.page), false);

  function sitAt(seat: SeatSession): SeatSession {
    session()?.close();
    return setSession(seat);
  }

  async function findSeat(campaign: string, name: string): Promise<SeatSession> {
    const current = session();
    const display = props.id === 'new' ? asDisplay() : !!current?.display;
    return current?.card.campaign === campaign && !!current.display === display
      ? current
      : sitAt(await takeSeat(props.database, stores, campaign, name, display));
  }

  async function join(wire: Wire): Promise<void> {
    await (await guest.load()).attend(wire);
    if (props.id !== session()?.card.id) location.replace(`#/seat/${session()?.card.id}`);
  }

  function standUp(): void {
    const seat = session();
    setSession();
    guest.current?.close();
    seat?.close();
  }

  async function resume(id: string, left: AbortSignal): Promise<void> {
    standUp();
    const seat = await openSeat(props.database, stores, id);
    if (left.aborted) return seat.close();
    sitAt(seat);
    await afterPaint();
    const loaded = await guest.load();
    if (session() === seat) loaded.resume(seat);
  }

  const seatId = createMemo(() => props.id);
  const [retries, setRetries] = createSignal(0);
  createLockRetry(
    () => problem()?.error,
    () => setRetries((count) => count + 1),
  );
  createEffect(
    on([seatId, retries], ([id]) => {
      setProblem();
      if (id === 'new' || id === session()?.card.id) return;
      // Opening can take seconds. Its seat, or its failure, is of no use to a screen that has moved on.
      const leaving = new AbortController();
      onCleanup(() => leaving.abort());
      resume(id, leaving.signal).catch((error: unknown) => leaving.signal.aborted || setProblem({ error }));
    }),
  );
  onCleanup(standUp);

  return (
    <Switch>
      <Match when={problem()}>
        <Problem title="This cannot be opened" text={explain(problem()?.error)} />
      </Match>
      <Match when={props.id === 'new'}>
        <main class="page narrow">
          <BackHeader title="Join a table" />
          <Show when={props.page} fallback={<Joining onWire={join} scansLinks={!triedLink()} />}>
            <JoiningByLink database={props.database} link={props.page} onWire={join} />
          </Show>
          <FieldControl field={AS_DISPLAY} value={asDisplay()} onChange={(value) => setAsDisplay(!!value)} />
          <Offline />
        </main>
      </Match>
      <Match when={session()?.display && session()} keyed>
        {(seat) => <Display session={seat} guest={guest} onWire={join} />}
      </Match>
      <Match when={session()} keyed>
        {(seat) => <SeatScreens session={seat} guest={guest} page={props.page || 'today'} onWire={join} />}
      </Match>
    </Switch>
  );
}
