import { createSignal, Index, type JSX, Show } from 'solid-js';
import type { Ask } from '../../campaign/view/view';
import { isPerson } from '../../engine/state/party';
import { namesOf } from '../../engine/text/words';
import { Countdowns } from '../calendar/Countdowns';
import { Moons } from '../calendar/Moons';
import { DialogButton } from '../controls/Dialog';
import { buzz, FacesForm } from '../controls/Dice';
import { Facts } from '../controls/Facts';
import { catchFocus } from '../controls/focus';
import { Glyph } from '../controls/Glyph';
import { Hint } from '../controls/Hint';
import { Dices } from '../controls/icons';
import { Narrative } from '../journal/Narrative';
import { OrdersLine } from '../journal/OrdersLine';
import { placeName } from '../journal/wording';
import { fallenAs } from '../party/fallen';
import { Warnings } from '../planner/Odds';
import { createSettled } from '../shell/after-paint';
import { later } from '../shell/lazy-component';
import { useNotices } from '../shell/notices';
import { actingRole } from './acting';
import { Claiming } from './Claiming';
import { RoleCard } from './RoleCard';
import { useSeat } from './seat';
import { Suggesting } from './Suggesting';

const Answering = later(() => import('../deciding/Answering'), 'Answering');
const Advising = later(() => import('../deciding/Answering'), 'Advising');
const Yesterday = later(() => import('../journal/Yesterday'), 'Yesterday');
const SheetDialog = later(() => import('../party/PartyPage'), 'SheetDialog');

/** What to do now, or whom we are waiting for. */
function Prompt(): JSX.Element {
  const seat = useSeat();
  const notices = useNotices();
  // A linked phone waits for the orders; one that is cut off may roll ahead of them.
  const unthrown = (): Ask[] =>
    seat
      .playerState()
      .asks.filter(({ thrown, ahead }) => !thrown && !(ahead && seat.linked()) && !seat.removed());
  const mine = (): Ask[] =>
    unthrown().filter(({ character }) => seat.own().some(({ id }) => id === character));
  const typeable = (): Ask[] => mine().filter(({ secret }) => !secret);
  const nameOf = (ask: Ask): string | undefined => seat.own().find(({ id }) => id === ask.character)?.name;
  const roll = (asks: Ask[], typed?: Record<string, number[]>): void =>
    notices.attempt(seat.player.roll(asks, typed).then(buzz));
  const lacksRole = (): boolean =>
    seat.ruleSet.roles.length > 0 &&
    seat
      .own()
      .some(
        (each) =>
          isPerson(each) &&
          each.presence !== 'away' &&
          !fallenAs(seat.partyActions, each.id) &&
          !actingRole(seat, each),
      );
  const waiting = (): string => {
    if (seat.removed()) return 'This phone no longer has a seat at the table.';
    if (!seat.linked()) return 'Not linked to the GM. What you do here is kept, and sent when you are.';
    const { question } = seat.view().today;
    if (
      question?.decided === null &&
      seat.own().some((each) => isPerson(each) && !(each.id in question.answers))
    )
      return 'The GM asks you something, above.';
    if (seat.view().today.phase === 'orders')
      return `${lacksRole() ? 'You can pick a role, above. ' : ''}Waiting for the GM to set out.`;
    const isMine = (character: string): boolean => seat.own().some(({ id }) => id === character);
    const choice = seat.view().today.choices.find(({ character, made }) => !made && isMine(character));
    if (choice) return `Your choice, above: ${choice.field.label}.`;
    const late = seat
      .playerState()
      .members.filter(({ id }) => unthrown().some(({ character }) => character === id));
    return late.length > 0 ? `Waiting for ${namesOf(late)} to roll.` : 'The GM is telling the day.';
  };
  return (
    <footer class="prompt">
      <Show when={mine().length > 0} fallback={<p role="status">{waiting()}</p>}>
        <Show when={!seat.linked()}>
          <p>Not linked, but you can roll now. It counts for day {seat.view().today.day} only.</p>
        </Show>
        <button ref={catchFocus} class="primary huge" onClick={() => roll(mine())}>
          <Dices /> Roll
        </button>
        <Show when={typeable().length > 0}>
          <DialogButton class="quiet" label="Type real dice" title="Your real dice">
            {(close) => (
              <FacesForm
                wanted={typeable().map((ask) => ({ ...ask, label: `${nameOf(ask)}: ${ask.label}` }))}
                action="Enter"
                autofocus
                onFaces={(typed) => {
                  // A secret die has no face to type, and would otherwise need a tap of its own.
                  const entered = mine().filter(({ id, secret }) => secret || id in typed);
                  close();
                  roll(entered, typed);
                }}
              />
            )}
          </DialogButton>
        </Show>
      </Show>
    </footer>
  );
}

function Companions(): JSX.Element {
  const seat = useSeat();
  const others = (): ReturnType<typeof seat.own> =>
    seat
      .playerState()
      .members.filter((member) => !seat.partyActions.mayEdit(member) && actingRole(seat, member));
  return (
    <ul class="companions" aria-label="The other roles">
      <Index each={others()}>
        {(member) => (
          <li class="emblem">
            <Glyph name={actingRole(seat, member())?.glyph ?? ''} />
            <p>
              {member().name}
              <small>{actingRole(seat, member())?.name}</small>
            </p>
          </li>
        )}
      </Index>
    </ul>
  );
}

export function Today(): JSX.Element {
  const seat = useSeat();
  const { view, ruleSet } = seat;
  const [editing, setEditing] = createSignal<string>();
  const settled = createSettled();
  const morning = (): boolean => view().today.phase === 'orders';
  return (
    <div class="today">
      <div class="page narrow">
        <Show when={seat.own().length > 0} fallback={<Claiming onMade={setEditing} />}>
          <header class="spread">
            <div>
              <h1>Day {view().today.day}</h1>
              <Show when={view().today.name}>
                <span class="eyebrow">{view().today.name}</span>
              </Show>
            </div>
            <span class="muted">
              {view().standing.disoriented ? 'Lost' : placeName(seat.drawnAt(view().standing.position))}
            </span>
          </header>
          <Moons calendar={view().table.calendar} day={view().today.day} />
          <Countdowns countdowns={view().table.countdowns} today={view().today.day} />
          <div aria-live="polite">
            <Narrative lines={view().today.news} />
          </div>
          <Show when={settled()}>
            <Answering />
          </Show>
          <div class="spread">
            <OrdersLine view={view()} ruleSet={ruleSet} />
            <Show when={morning() && !seat.removed()}>
              <Suggesting />
            </Show>
          </div>
          <Show when={view().today.halt}>{(halt) => <p class="alarm">{halt()}</p>}</Show>
          <Show when={morning() && settled()}>
            <Warnings adviser={seat.adviser} />
          </Show>
          <Index each={seat.own()}>{(member) => <RoleCard member={member()} />}</Index>
          <Show when={settled()}>
            <Advising />
          </Show>
          <Show when={view().today.progress?.length}>
            <section class="card stack" aria-label="Progress">
              <h2>
                Progress <small>by the party’s map</small>
              </h2>
              <Facts facts={view().today.progress ?? []} />
            </section>
          </Show>
          <Show when={morning()}>
            <Hint id="today">
              <Show
                when={ruleSet.roles.length > 0}
                fallback="You can suggest orders here, plan a route on the map, and write in the journal."
              >
                Your role carries over from day to day. When the GM sets out, a <strong>Roll</strong> button
                appears below.
              </Show>
            </Hint>
          </Show>
          <Show when={settled()}>
            <Companions />
          </Show>
          <Show when={settled() && morning() && view().journal.length > 0}>
            <Yesterday view={view()} ruleSet={ruleSet} />
          </Show>
        </Show>
      </div>
      <Show when={seat.own().length > 0}>
        <Prompt />
      </Show>
      <Show when={editing()}>
        <SheetDialog partyActions={seat.partyActions} id={editing()} onClose={() => setEditing()} />
      </Show>
    </div>
  );
}
