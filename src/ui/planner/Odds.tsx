import { createMemo, For, Index, type JSX, Show } from 'solid-js';
import { type CheckPreview, isRolledWith } from '../../engine/contract/role-odds';
import { applicable } from '../../engine/contract/fields';
import type { Orders } from '../../engine/runner/requests';
import type { RoleCard } from '../../engine/contract/rule-set';
import { edgeOf } from '../journal/wording';
import type { Adviser } from './adviser';
import { percent } from './wording';

/** Each check of a role with its bonus and its chance, then any other chances that the role bears on. */
export function ChanceList(props: {
  adviser: Adviser;
  previews: CheckPreview[];
  checks?: RoleCard['checks'];
}): JSX.Element {
  function lines(): [string, string][] {
    const [adviser, previews, checks] = [props.adviser, props.previews, props.checks ?? []];
    const others = previews.filter((each) => !checks.some(({ id }) => isRolledWith(each, id)));
    const all = [
      ...checks.map(({ id, label, dice, modifiers }): [string, string] => {
        const preview = previews.find((each) => isRolledWith(each, id));
        return [`${label} ${edgeOf(dice, modifiers)}`, preview ? adviser.chanceOf(preview) : ''];
      }),
      ...others
        .map((each): [string, string] => [each.label, adviser.chanceOf(each)])
        .filter(([, chance]) => chance),
    ];
    // A check that can come by day and by night is one line.
    return [...new Map(all.map((line) => [line.join(), line])).values()];
  }
  return (
    <span class="chances">
      <Index each={lines()}>
        {(line) => (
          <span>
            {line()[0]} <b>{line()[1]}</b>{' '}
          </span>
        )}
      </Index>
    </span>
  );
}

/** What a character would roll in a role, and with what chance. */
export function RoleSummary(props: {
  adviser: Adviser;
  character: string;
  role: string | null;
  card?: RoleCard;
}): JSX.Element {
  return (
    <>
      <Show when={props.card?.remark || props.card?.idle}>
        <small>{[props.card?.remark, props.card?.idle].filter(Boolean).join(' ')}</small>
      </Show>
      <ChanceList
        adviser={props.adviser}
        checks={props.card?.checks}
        previews={props.adviser.previewsOf(props.character, props.role)}
      />
    </>
  );
}

/** Today's chances at each pace, where the rules have paces and they make a difference. */
export function PaceOdds(props: { adviser: Adviser; orders: Orders }): JSX.Element {
  const paces = createMemo(() => {
    const [{ adviser, orders }, { settings }] = [props, props.adviser.input()];
    const open = applicable(adviser.ruleSet.orders(settings), orders.values).map(({ id }) => id);
    return adviser.ruleSet.ways.flatMap(({ label, values }) => {
      const tried = { ...orders.values, ...values };
      if (
        !values ||
        !Object.keys(values).every((id) => open.includes(id)) ||
        adviser.ruleSet.refuseOrders(tried, {})
      )
        return [];
      const previews =
        adviser.roleOddsFor({ ...orders, values: tried })?.previews(adviser.plan().roles) ?? [];
      const current = Object.entries(values).every(([id, value]) => orders.values[id] === value);
      return {
        label,
        current,
        chances: new Map(previews.map((each) => [each.label, adviser.chanceOf(each)])),
      };
    });
  });
  function isWorthWeighing(row: string): boolean {
    const cells = paces().map(({ chances }) => chances.get(row) ?? '');
    return new Set(cells).size > 1 && cells.some((cell) => cell && cell !== percent(1));
  }
  const rows = createMemo(() =>
    [...new Set(paces().flatMap(({ chances }) => [...chances.keys()]))].filter(isWorthWeighing),
  );
  return (
    <Show when={rows().length > 0}>
      <table class="pace-odds">
        <thead>
          <tr>
            <th>{props.adviser.guesses() ? 'Today (≈ is an estimate)' : 'Today’s odds'}</th>
            <Index each={paces()}>
              {(pace) => <th classList={{ current: pace().current }}>{pace().label}</th>}
            </Index>
          </tr>
        </thead>
        <tbody>
          <For each={rows()}>
            {(row) => (
              <tr>
                <th scope="row">{row}</th>
                <Index each={paces()}>
                  {(pace) => (
                    <td classList={{ current: pace().current }}>{pace().chances.get(row) || '–'}</td>
                  )}
                </Index>
              </tr>
            )}
          </For>
        </tbody>
      </table>
    </Show>
  );
}

export function Warnings(props: { adviser: Adviser }): JSX.Element {
  const warnings = (): string[] =>
    props.adviser
      .roleOdds()
      ?.previews(props.adviser.plan().roles)
      .flatMap(({ warning }) => warning ?? []) ?? [];
  return <For each={warnings()}>{(warning) => <p class="alarm">{warning}</p>}</For>;
}
