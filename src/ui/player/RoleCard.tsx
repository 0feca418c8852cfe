import { Index, type JSX, Show } from 'solid-js';
import type { Member } from '../../campaign/record';
import type { Ask } from '../../campaign/view';
import { sum } from '../../dice/dice';
import { signed } from '../../dice/notation';
import { bonusOf } from '../../engine/party';
import type { RoleCard as Card } from '../../engine/rule-set';
import { namesOf } from '../../engine/words';
import { DialogButton } from '../parts/Dialog';
import { Faces } from '../parts/Dice';
import { Glyph } from '../parts/Glyph';
import { RuleText } from '../parts/Lines';
import { arithmetic, cardSummary, modifierList } from '../parts/wording';
import { HealthChips } from '../party/Health';
import { useSeat } from './seat';

/** A die asked of this character. It opens to show its arithmetic and its rule. */
function AskRow(props: { ask: Ask }): JSX.Element {
  const seat = useSeat();
  // Several dice are several checks, each with the bonus, and have no one total.
  const single = (): number[] | undefined => (props.ask.faces?.length === 1 ? props.ask.faces : undefined);
  const workings = (): string => {
    const faces = single();
    return faces ? arithmetic(faces, props.ask.modifiers) : modifierList(props.ask.modifiers);
  };
  return (
    <details class="roll ask">
      <summary>
        <span class="grow">
          {props.ask.label} <strong>{signed(bonusOf(props.ask.modifiers))}</strong>
          <Show when={props.ask.secret && props.ask.thrown}>
            <small>Thrown behind the GM’s screen</small>
          </Show>
        </span>
        <Show when={props.ask.thrown}>
          <Faces sides={props.ask.dice.sides} faces={props.ask.faces ?? [null]} />
        </Show>
        <Show when={single()}>
          {(faces) => <strong class="total">= {sum(faces()) + bonusOf(props.ask.modifiers)}</strong>}
        </Show>
      </summary>
      <p class="workings">{workings()}</p>
      <RuleText ruleSet={seat.ruleSet} rule={props.ask.rule} />
    </details>
  );
}

function RolePicker(props: { member: Member; onPicked: () => void }): JSX.Element {
  const seat = useSeat();
  const holders = (role: string): string =>
    namesOf(
      seat.outlook().members.filter((each) => each.id !== props.member.id && seat.roleOf(each)?.id === role),
    );
  const pick = (role: string | null): void => {
    seat.desk.edit(props.member, { role });
    props.onPicked();
  };
  return (
    <>
      <Index each={seat.ruleSet.roles}>
        {(role) => (
          <button
            class="card emblem role-choice"
            aria-pressed={props.member.role === role().id}
            onClick={() => pick(role().id)}
          >
            <Glyph name={role().glyph} />
            <span class="grow">
              <strong>{role().name}</strong>{' '}
              <Show when={holders(role().id)}>{(names) => <span class="chip">{names()}</span>}</Show>
              <small>{role().summary}</small>
              <em>{cardSummary(seat.view().cards[props.member.id]?.[role().id])}</em>
            </span>
          </button>
        )}
      </Index>
      <button onClick={() => pick(null)}>No role today</button>
    </>
  );
}

export function RoleCard(props: { member: Member }): JSX.Element {
  const seat = useSeat();
  const role = (): ReturnType<typeof seat.roleOf> => seat.roleOf(props.member);
  const card = (): Card | undefined => seat.view().cards[props.member.id]?.[role()?.id ?? ''];
  const asks = (): Ask[] => seat.outlook().asks.filter(({ character }) => character === props.member.id);
  const mayPick = (): boolean => {
    const { phase, fixedRoles } = seat.view().today;
    return (
      phase === 'orders' &&
      !fixedRoles[props.member.id] &&
      !asks().some(({ thrown }) => thrown) &&
      props.member.kind !== 'mount' &&
      props.member.presence !== 'away'
    );
  };
  return (
    <article class="card stack role-card" aria-label={props.member.name}>
      <header class="emblem">
        <Glyph name={role()?.glyph ?? 'boot-prints'} />
        <div class="grow">
          <span class="eyebrow">{props.member.name}</span>
          <h2>{props.member.presence === 'away' ? 'Away' : (role()?.name ?? 'No role')}</h2>
        </div>
        <Show when={mayPick()}>
          <DialogButton
            label={role() ? 'Change role' : 'Pick a role'}
            class={role() ? '' : 'primary'}
            title={`${props.member.name}’s role`}
          >
            {(close) => <RolePicker member={props.member} onPicked={close} />}
          </DialogButton>
        </Show>
      </header>
      <Show when={role()}>
        <p>{role()?.summary}</p>
      </Show>
      <HealthChips desk={seat.desk} character={props.member.id} />
      <Show when={card()?.idle}>
        <p class="muted">{card()?.idle}</p>
      </Show>
      <div>
        <Index each={asks()}>{(ask) => <AskRow ask={ask()} />}</Index>
      </div>
    </article>
  );
}
