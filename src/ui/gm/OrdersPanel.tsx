import { equalityDeep } from 'lib0/function';
import { createSignal, Index, type JSX, Show } from 'solid-js';
import { draftOrders, ordersAhead, refuseOrders, setOut } from '../../campaign/moves/play';
import { adopt, assignRole, assignRoles } from '../../campaign/moves/seating';
import { dismissSuggestion, type Suggestion } from '../../campaign/moves/suggestions';
import { travelOn } from '../../campaign/moves/travel-on';
import { currentRoles, type Member } from '../../campaign/record/record';
import { eventsOf } from '../../campaign/step-ins';
import type { Orders } from '../../engine/runner/requests';
import { people } from '../../engine/state/party';
import { hexesAhead } from '../../engine/travel/itinerary';
import { sameHex } from '../../hex/hex';
import { Countdowns } from '../calendar/Countdowns';
import { DialogButton } from '../controls/Dialog';
import { FieldControl, Select } from '../controls/FieldControl';
import { catchFocus } from '../controls/focus';
import { Glyph } from '../controls/Glyph';
import { Hint } from '../controls/Hint';
import { FastForward, Route } from '../controls/icons';
import { OrdersForm } from '../controls/OrdersForm';
import { Narrative } from '../journal/Narrative';
import { type Bearings, courseName, orderPhrases } from '../journal/wording';
import { fallenAs } from '../party/fallen';
import { HealthChips } from '../party/Health';
import { PaceOdds, RoleSummary, Warnings } from '../planner/Odds';
import { RoleAdvice } from '../planner/RoleAdvice';
import { roleChanges } from '../planner/wording';
import { createSettled } from '../shell/after-paint';
import { ErrorText } from '../shell/notices';
import { DaysLeft } from './DaysLeft';
import { useGm } from './gm';
import { Panel } from './Panel';

function RoleRow(props: { member: Member }): JSX.Element {
  const gm = useGm();
  const role = (): string | null => currentRoles(gm.record())[props.member.id] ?? null;
  const fallen = (): string | undefined => fallenAs(gm.partyActions, props.member.id);
  const options = [
    { value: null, label: 'No role' },
    ...gm.ruleSet.roles
      .filter(({ sets }) => !sets)
      .map(({ id, name, group }) => ({ value: id, label: name, group })),
  ];
  return (
    <li class="spread">
      <p>
        <strong>{props.member.name}</strong>{' '}
        <HealthChips partyActions={gm.partyActions} character={props.member.id} />
        <Show when={!fallen()}>
          <RoleSummary
            adviser={gm.adviser}
            character={props.member.id}
            role={role()}
            card={gm.view().cards[props.member.id]?.[role() ?? '']}
          />
          <Show when={gm.view().today.nights?.[props.member.id]}>
            {(night) => <small>At night: {night()}</small>}
          </Show>
        </Show>
      </p>
      <Show when={gm.ruleSet.roles.length > 0}>
        <Show when={!fallen()} fallback={<span class="muted">{fallen()}: no role</span>}>
          <Select
            label={`${props.member.name}’s role`}
            options={options}
            value={role()}
            onChange={(chosen) => gm.play(assignRole(props.member.id, chosen))}
          />
        </Show>
      </Show>
    </li>
  );
}

function TravelOn(): JSX.Element {
  const gm = useGm();
  const [days, setDays] = createSignal(7);
  return (
    <DialogButton
      class="large"
      label={
        <>
          <FastForward /> Travel on
        </>
      }
      title="Travel on"
    >
      {(close) => (
        <>
          <p>
            Keeps these orders and rolls whole days for everyone. It stops at the first scene, or at anything
            else that matters.
          </p>
          <FieldControl
            field={{ id: 'days', label: 'Days at most', type: 'number', initial: 7, min: 1, max: 60 }}
            value={days()}
            onChange={(value) => setDays(Number(value))}
          />
          <button
            class="primary large"
            onClick={() => {
              close();
              gm.play(travelOn(days()));
            }}
          >
            Roll up to {days()} {days() === 1 ? 'day' : 'days'}
          </button>
        </>
      )}
    </DialogButton>
  );
}

export function OrdersPanel(): JSX.Element {
  const gm = useGm();
  const hasRoles = gm.ruleSet.roles.length > 0;
  const settled = createSettled();
  function isAiling({ id }: Member): boolean {
    const { conditions, tracks } = gm.partyActions.health(id);
    return conditions.length > 0 || Object.values(tracks).some(Boolean);
  }
  const underWay = (): boolean => gm.record().turn.frozen !== null;
  const bearings = (): Bearings => ({
    chart: gm.chart(),
    pins: gm.record().history.notes,
    from: gm.turn().journey.believed,
    partWay: gm.adviser.partWay(),
    within: gm.ruleSet.usesSubHexes(gm.record().party.orders.values)
      ? gm.turn().journey.believedWithin
      : undefined,
    ...gm.legend(),
  });
  const summary = (orders: Orders): string[] =>
    orderPhrases(gm.ruleSet, gm.turn().settings, orders, bearings());
  const roleChangesIn = ({ roles }: Suggestion): string[] =>
    roles ? roleChanges(gm.ruleSet, people(gm.turn().party), currentRoles(gm.record()), roles) : [];
  const isNews = (suggestion: Suggestion): boolean =>
    !equalityDeep(suggestion.orders, gm.record().party.orders) || roleChangesIn(suggestion).length > 0;
  function isAtDestination(): boolean {
    const { course } = ordersAhead(gm.game());
    return (
      'destination' in course &&
      hexesAhead(course, 1).length === 0 &&
      sameHex(course.destination, gm.turn().journey.believed)
    );
  }
  const actions = (
    <Show when={!refuseOrders(gm.game())} fallback={<ErrorText text={refuseOrders(gm.game())} />}>
      <Show when={!underWay()}>
        <TravelOn />
      </Show>
      <button ref={catchFocus} class="primary large" onClick={() => gm.play(setOut)}>
        <Glyph name="boot-prints" /> {underWay() ? 'Go on with these orders' : 'Set out'}
      </button>
    </Show>
  );
  return (
    <Panel actions={actions}>
      <Show when={gm.partyActions.day() === 1 && !underWay() && !refuseOrders(gm.game())}>
        <Hint id="orders">
          The party is ready: tap <strong>Set out</strong>. Tap the map to plan a route, or{' '}
          <strong>Add phones</strong> to let the players {hasRoles ? 'roll' : 'follow'}.
        </Hint>
      </Show>
      <Show when={!underWay()}>
        <Narrative lines={eventsOf(gm.game())} />
        <Countdowns countdowns={gm.view().table.countdowns} today={gm.partyActions.day()} />
        <DaysLeft />
        <Show when={gm.view().today.halt}>{(halt) => <p class="alarm">{halt()}</p>}</Show>
        <Warnings adviser={gm.adviser} />
      </Show>
      <Index each={gm.suggestions().filter(isNews)}>
        {(suggestion) => (
          <div class="card row suggestion">
            <p>
              <strong>{gm.seatName(suggestion().device)} suggests</strong>
              <small>{[...summary(suggestion().orders), ...roleChangesIn(suggestion())].join(' · ')}</small>
            </p>
            <div class="row">
              <Show when={'route' in suggestion().orders.course}>
                <button onClick={() => gm.planner.open(suggestion().orders.course, suggestion())}>
                  Weigh it
                </button>
              </Show>
              <button onClick={() => gm.play(adopt(suggestion()))}>Use it</button>
              <button class="quiet" onClick={() => gm.play(dismissSuggestion(suggestion().device))}>
                Dismiss
              </button>
            </div>
          </div>
        )}
      </Index>
      <OrdersForm
        ruleSet={gm.ruleSet}
        settings={gm.turn().settings}
        orders={gm.record().party.orders}
        courseName={courseName(ordersAhead(gm.game()), bearings())}
        map={gm.turn()}
        onChange={(changes) => gm.play(draftOrders(changes))}
      >
        {!isAtDestination() && (
          <button onClick={() => gm.planner.open(ordersAhead(gm.game()).course)}>
            <Route /> Route and forecast
          </button>
        )}
      </OrdersForm>
      <Show when={!underWay()}>
        <Show when={hasRoles}>
          <div class="spread">
            <h2>Roles</h2>
            <RoleAdvice
              adviser={gm.adviser}
              action="Use these roles"
              onUse={(roles) => gm.play(assignRoles(roles))}
            />
          </div>
        </Show>
        <ul class="ledger" aria-label={hasRoles ? 'Roles' : 'Conditions'}>
          <Index
            each={gm
              .record()
              .party.members.filter(({ kind, presence }) => kind !== 'mount' && presence !== 'away')
              .filter((member) => hasRoles || isAiling(member))}
          >
            {(member) => <RoleRow member={member()} />}
          </Index>
        </ul>
        <Show when={settled()}>
          <PaceOdds adviser={gm.adviser} orders={gm.adviser.plan().orders} />
        </Show>
      </Show>
    </Panel>
  );
}
