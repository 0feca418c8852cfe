import { For, type JSX, Show } from 'solid-js';
import { canSwitchOff } from '../../engine/contract/additions';
import type { RuleSet } from '../../engine/contract/rule-set';
import type { HouseRules } from '../../rules/own/file';
import { DialogButton } from '../controls/Dialog';
import { NumbersEditor } from '../gm/settings/NumbersEditor';
import { Tick } from './Blanks';
import type { Cursor } from './cursor';

/** What house rules can change of the built-in rule set itself. Its tables are the campaign's, and so there only if it `isPlayed`. */
export function BuiltIn(props: { base: RuleSet; at: Cursor<HouseRules>; isPlayed: boolean }): JSX.Element {
  const isOn = (role: string): Cursor<boolean> =>
    props.at.at('rolesOff').as(
      (off) => !off.includes(role),
      (on, off) => (on ? off.filter((id) => id !== role) : [...off, role]),
    );
  return (
    <section class="card stack">
      <h2>{props.base.name}’s own rules</h2>
      <p class="muted">A change to one of these tables counts from the next time the party sets out.</p>
      <Show when={Object.keys(props.at.get().numbers).length > 0}>
        <p class="alarm">
          The imported file has tables of its own. They take the place of these when it is put in force.
        </p>
      </Show>
      <div class="row">
        <For each={props.isPlayed ? Object.entries(props.base.numbers) : []}>
          {([id, table]) => (
            <DialogButton label={table.label} title={table.label} wide>
              {() => <NumbersEditor id={id} table={table} />}
            </DialogButton>
          )}
        </For>
      </div>
      <details class="fold">
        <summary>
          Switch its roles on or off
          {props.at.get().rolesOff.length > 0 && `: ${props.at.get().rolesOff.length} off`}
        </summary>
        <div class="grid">
          <For each={props.base.roles.filter(canSwitchOff)}>
            {({ id, name }) => <Tick label={name} at={isOn(id)} />}
          </For>
        </div>
      </details>
    </section>
  );
}
