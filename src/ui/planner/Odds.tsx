import { createMemo, For, Index, type JSX, Show } from 'solid-js';
import type { Prospect } from '../../engine/counsel';
import { applicable } from '../../engine/fields';
import type { Roles } from '../../engine/party';
import type { Orders } from '../../engine/requests';
import type { Adviser } from './adviser';

export function ChanceList(props: { adviser: Adviser; prospects: Prospect[] }): JSX.Element {
  return (
    <span class="chances">
      <Index each={props.prospects.filter(({ chance }) => chance !== null)}>
        {(prospect) => (
          <span>
            {prospect().label} <b>{props.adviser.chanceOf(prospect())}</b>{' '}
          </span>
        )}
      </Index>
    </span>
  );
}

/** A character's chances in the role that they hold, or in another that they might take. */
export function Chances(props: { adviser: Adviser; character: string; role?: string }): JSX.Element {
  function prospects(): Prospect[] {
    const [counsel, { roles: held }] = [props.adviser.counsel(), props.adviser.plan()];
    if (!counsel) return [];
    let roles: Roles = props.role ? { ...held, [props.character]: props.role } : held;
    // Where a role has room for one, the other would have to give it up.
    if (props.role && !counsel.allows(roles))
      roles = Object.fromEntries(
        Object.entries(roles).filter(([id, role]) => id === props.character || role !== props.role),
      );
    return counsel.prospects(roles).filter(({ who }) => who.includes(props.character));
  }
  return <ChanceList adviser={props.adviser} prospects={prospects()} />;
}

/** Today's chances at each pace, where the rules have paces and they make a difference. */
export function PaceOdds(props: { adviser: Adviser; orders: Orders }): JSX.Element {
  const paces = createMemo(() => {
    const [{ adviser, orders }, { settings }] = [props, props.adviser.outset()];
    const open = applicable(adviser.ruleSet.orders(settings), orders.values).map(({ id }) => id);
    return adviser.ruleSet.ways.flatMap(({ label, values }) => {
      const tried = { ...orders.values, ...values };
      if (
        !values ||
        !Object.keys(values).every((id) => open.includes(id)) ||
        adviser.ruleSet.refuseOrders(tried, {})
      )
        return [];
      const prospects =
        adviser.counselFor({ ...orders, values: tried })?.prospects(adviser.plan().roles) ?? [];
      const current = Object.entries(values).every(([id, value]) => orders.values[id] === value);
      return {
        label,
        current,
        chances: new Map(prospects.map((each) => [each.label, adviser.chanceOf(each)])),
      };
    });
  });
  const rows = createMemo(() =>
    [...new Set(paces().flatMap(({ chances }) => [...chances.keys()]))].filter(
      (row) => new Set(paces().map(({ chances }) => chances.get(row) ?? '')).size > 1,
    ),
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
