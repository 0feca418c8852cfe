import { For, type JSX, Show } from 'solid-js';
import type { Member } from '../../campaign/record/record';
import { fillIn } from '../../engine/contract/fields';
import type { Role, RoleCard } from '../../engine/contract/rule-set';
import { namesOf } from '../../engine/text/words';
import { FieldControl } from '../controls/FieldControl';
import { Glyph } from '../controls/Glyph';
import { fallenAs } from '../party/fallen';
import { RoleSummary } from '../planner/Odds';
import { RoleAdvice } from '../planner/RoleAdvice';
import { useSeat } from './seat';

export function RolePicker(props: { member: Member; onPicked: () => void }): JSX.Element {
  const seat = useSeat();
  const { roles, stats, nightStats } = seat.ruleSet;
  const nightFields = stats.filter(({ id }) => nightStats?.includes(id));
  const holds = (member: Member, { id, sets }: Role): boolean =>
    (sets ? member.stats[sets] : seat.roleOf(member)?.id) === id && !fallenAs(seat.partyActions, member.id);
  const others = (role: Role): string =>
    namesOf(seat.playerState().members.filter((each) => each.id !== props.member.id && holds(each, role)));
  const cardOf = ({ id }: Role): RoleCard | undefined => seat.view().cards[props.member.id]?.[id];
  /** A pick that comes to no role, or gives way to a camp role, has no dice or odds of its own. */
  function isTakenUp(role: Role): boolean {
    const { actsAs = role.id } = cardOf(role) ?? {};
    return roles.some(({ id, sets }) => id === actsAs && !sets);
  }
  const pick = (role: Role | null): void => {
    seat.partyActions.edit(
      props.member,
      role?.sets ? { stats: { ...props.member.stats, [role.sets]: role.id } } : { role: role?.id ?? null },
    );
    props.onPicked();
  };
  const choices = (group?: string): JSX.Element => (
    <div class="stack">
      <For each={roles.filter((role) => role.group === group)}>
        {(role) => (
          <button
            class="card emblem role-choice"
            aria-pressed={holds(props.member, role)}
            onClick={() => pick(role)}
          >
            <Glyph name={role.glyph} />
            <span class="grow">
              <strong>{role.name}</strong>{' '}
              <Show when={others(role)}>{(names) => <span class="chip">{names()}</span>}</Show>
              <small>{role.summary}</small>
              <Show when={!role.sets && isTakenUp(role)} fallback={<small>{cardOf(role)?.remark}</small>}>
                <RoleSummary
                  adviser={seat.adviser}
                  character={props.member.id}
                  role={role.id}
                  card={cardOf(role)}
                />
              </Show>
            </span>
          </button>
        )}
      </For>
    </div>
  );
  return (
    <>
      <RoleAdvice
        adviser={seat.adviser}
        action="Take my part"
        whose={props.member}
        onUse={(advised) => pick(roles.find(({ id }) => id === advised[props.member.id]) ?? null)}
      />
      {choices()}
      <For each={[...new Set(roles.flatMap(({ group }) => group ?? []))]}>
        {(group) => (
          <details class="fold">
            <summary>{group}</summary>
            {choices(group)}
            <Show when={roles.some((role) => role.group === group && role.sets)}>
              <div class="stack">
                <For each={nightFields}>
                  {(field) => (
                    <FieldControl
                      field={field}
                      value={fillIn(nightFields, props.member.stats)[field.id]}
                      onChange={(value) =>
                        seat.partyActions.edit(props.member, {
                          stats: { ...props.member.stats, [field.id]: value },
                        })
                      }
                    />
                  )}
                </For>
              </div>
            </Show>
          </details>
        )}
      </For>
      <button onClick={() => pick(null)}>No role today</button>
    </>
  );
}
