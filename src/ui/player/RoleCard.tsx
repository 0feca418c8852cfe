import { createMemo, Index, type JSX, onMount, Show } from 'solid-js';
import { dieKey, type Member } from '../../campaign/record/record';
import type { Ask } from '../../campaign/view/view';
import { explodes } from '../../dice/dice';
import { signed } from '../../dice/notation';
import type { CheckPreview } from '../../engine/contract/role-odds';
import type { Role, RoleCard as Card } from '../../engine/contract/rule-set';
import type { Value } from '../../world/land';
import { DialogButton } from '../controls/Dialog';
import { Faces } from '../controls/Dice';
import { ChoiceControl } from '../controls/FieldControl';
import { RoleGlyph } from '../controls/Glyph';
import { RulesButton, RuleText } from '../shell/Reference';
import { arithmetic, certaintyOf, edgeOf, modifierList, outcomeOf, standingAnswer } from '../journal/wording';
import { fallenAs } from '../party/fallen';
import { HealthChips } from '../party/Health';
import { ChanceList } from '../planner/Odds';
import { actingRole } from './acting';
import { later } from '../shell/lazy-component';
import { Deeds } from './Deeds';
import { useSeat } from './seat';
import { bonusOf, isPerson } from '../../engine/state/party';
import type { OwnAsk } from '../../campaign/sync/player';
import { isDead } from '../../engine/mechanics/casualties';

const RolePicker = later(() => import('./RolePicker'), 'RolePicker');

function decides({ id, character }: Ask, { die, helpersDice = [] }: CheckPreview): boolean {
  return [die, ...helpersDice].some((each) => each && dieKey(character, each) === id);
}

function bringIntoView(element: HTMLElement): void {
  onMount(() => element.scrollIntoView({ block: 'nearest' }));
}

/** A die asked of this character. It opens to show its arithmetic and its rule. */
function AskRow(props: { ask: Ask; preview?: CheckPreview }): JSX.Element {
  const seat = useSeat();
  const outcome = (): string =>
    props.ask.faces ? outcomeOf(props.ask.dice, props.ask.faces, props.ask.modifiers) : '';
  const edge = (): string => edgeOf(props.ask.dice, props.ask.modifiers);
  // A bare bonus moves into the sum once there is one. Anything wordier stays by the label.
  const isSum = (): boolean => outcome() !== '' && edge() === signed(bonusOf(props.ask.modifiers));
  const workings = ({ dice, faces, modifiers }: Ask): string =>
    faces ? arithmetic(dice, faces, modifiers) : modifierList(modifiers, dice);
  return (
    <details class="roll ask" classList={{ pool: explodes(props.ask.dice) }}>
      <summary>
        <span class="grow">
          {props.ask.label}{' '}
          <Show when={!isSum()}>
            <strong>{edge()}</strong>
          </Show>
          <Show when={!props.ask.thrown && props.preview}>
            {(preview) => <b class="chance"> {seat.adviser.chanceOf(preview())}</b>}
          </Show>
          <Show when={certaintyOf(props.ask.dice, props.ask.faces)}>
            {(words) => <small>{words()}</small>}
          </Show>
          <Show when={props.ask.secret && props.ask.thrown}>
            <small>Thrown behind the GM’s screen</small>
          </Show>
        </span>
        <Show when={props.ask.thrown}>
          <Faces {...props.ask.dice} faces={props.ask.faces ?? [null]} />
        </Show>
        <Show when={outcome()}>
          <Show when={isSum()}>
            <span class="muted">{edge()}</span>
          </Show>
          <strong class="total">{explodes(props.ask.dice) ? outcome() : `= ${outcome()}`}</strong>
        </Show>
      </summary>
      <p class="workings">{workings(props.ask)}</p>
      <RuleText ruleSet={seat.ruleSet} rule={props.ask.rule} />
    </details>
  );
}

export function RoleCard(props: { member: Member }): JSX.Element {
  const seat = useSeat();
  const hasRoles = seat.ruleSet.roles.length > 0;
  const picked = (): Role | undefined => seat.roleOf(props.member);
  const role = (): Role | undefined => actingRole(seat, props.member);
  const fallen = (): string | undefined => fallenAs(seat.partyActions, props.member.id);
  const card = (): Card | undefined => seat.view().cards[props.member.id]?.[picked()?.id ?? ''];
  const asks = (): OwnAsk[] =>
    seat.playerState().asks.filter(({ character }) => character === props.member.id);
  const odds = createMemo(() => seat.adviser.previewsOf(props.member.id, null));
  function choose(id: string, value: Value): void {
    if (value !== null) seat.player.send({ kind: 'choice', turn: seat.view().today.turn, id, value });
  }
  const inTheMorning = (): boolean =>
    seat.view().today.phase === 'orders' && isPerson(props.member) && !fallen();
  const hasRolled = (): boolean =>
    !!seat.view().today.fixedRoles[props.member.id] || asks().some(({ ahead, thrown }) => ahead && thrown);
  return (
    <article class="card stack role-card" aria-label={props.member.name}>
      <header class="emblem">
        <RoleGlyph role={role()} />
        <div class="grow">
          <span class="eyebrow">{props.member.name}</span>
          <h2>
            {props.member.presence === 'away'
              ? 'Away'
              : (fallen() ?? role()?.name ?? (hasRoles ? 'No role' : 'Travelling'))}
          </h2>
        </div>
        <Show when={hasRoles && inTheMorning() && !hasRolled()}>
          <DialogButton
            label={role() ? 'Change role' : 'Pick a role'}
            class={role() ? '' : 'primary'}
            title={`${props.member.name}’s role`}
          >
            {(close) => <RolePicker member={props.member} onPicked={close} />}
          </DialogButton>
        </Show>
      </header>
      <Deeds character={props.member.id} />
      <Show when={role()}>
        <div class="spread role-summary">
          <p>{role()?.summary}</p>
          <RulesButton ruleSet={seat.ruleSet} rule={role()?.rule} />
        </div>
      </Show>
      <Show when={inTheMorning() && hasRolled()}>
        <p class="muted">
          You have rolled for this turn, so your dice and your role stand. The GM can change the role.
        </p>
      </Show>
      <Show when={card()?.remark}>
        <p class="alarm">{card()?.remark}</p>
      </Show>
      <Show when={!fallen() && seat.view().today.nights?.[props.member.id]}>
        {(night) => <p class="muted">At night: {night()}</p>}
      </Show>
      <Show when={!isDead({ journey: seat.view().standing }, props.member)}>
        <HealthChips partyActions={seat.partyActions} character={props.member.id} />
      </Show>
      <Show when={card()?.idle}>
        <p class="muted">{card()?.idle}</p>
      </Show>
      <div>
        <Index each={asks()}>
          {(ask) => <AskRow ask={ask()} preview={odds().find((preview) => decides(ask(), preview))} />}
        </Index>
      </div>
      <Show when={!asks().some(({ thrown }) => thrown)}>
        <ChanceList
          adviser={seat.adviser}
          previews={odds().filter((preview) => !asks().some((ask) => decides(ask, preview)))}
        />
      </Show>
      <Index each={seat.view().today.choices.filter(({ character }) => character === props.member.id)}>
        {(choice) => (
          <>
            <ChoiceControl
              field={choice().field}
              value={choice().value}
              onChange={(value) => choose(choice().field.id, value)}
            />
            <Show when={!choice().made}>
              <button
                ref={bringIntoView}
                class="confirm"
                onClick={() => choose(choice().field.id, choice().value)}
              >
                Confirm: {standingAnswer(choice().field, choice().value)}
              </button>
            </Show>
          </>
        )}
      </Index>
    </article>
  );
}
