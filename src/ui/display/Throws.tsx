import { createMemo, For, Index, type JSX, Show } from 'solid-js';
import type { Ask, View } from '../../campaign/view/view';
import type { RuleSet } from '../../engine/contract/rule-set';
import { Faces } from '../controls/Dice';
import { RoleGlyph } from '../controls/Glyph';
import { certaintyOf, outcomeOf } from '../journal/wording';

function Throw(props: { ask: Ask }): JSX.Element {
  // The same list for as long as the faces are, so that other people's dice do not set these tumbling again.
  const faces = createMemo(() => props.ask.faces ?? [null], [], { equals: (a, b) => a.join() === b.join() });
  return (
    <div class="throw">
      <span class="muted">
        {[props.ask.label, certaintyOf(props.ask.dice, props.ask.faces)].filter(Boolean).join('. ')}
      </span>
      <Show
        when={props.ask.thrown}
        fallback={<span class="unthrown" role="img" aria-label="Not yet rolled" />}
      >
        <Faces sides={props.ask.dice.sides} scoring={props.ask.dice.scoring} faces={faces()} />
      </Show>
      <strong>{props.ask.faces && outcomeOf(props.ask.dice, props.ask.faces, props.ask.modifiers)}</strong>
    </div>
  );
}

/** Each character with their role, and their dice as they land. */
export function Throws(props: { view: View; ruleSet: RuleSet }): JSX.Element {
  const asksOf = (id: string): Ask[] => props.view.today.asks.filter(({ character }) => character === id);
  const rollers = (): string[] => props.view.members.flatMap(({ id }) => (asksOf(id).length > 0 ? id : []));
  const roleOf = (id: string): RuleSet['roles'][number] | undefined =>
    props.ruleSet.roles.find((role) => role.id === props.view.today.fixedRoles[id]);
  return (
    <ul class="throws" aria-label="The dice">
      <For each={rollers()}>
        {(id) => (
          <li>
            <h2>
              <RoleGlyph role={roleOf(id)} />{' '}
              <bdi>{props.view.members.find((member) => member.id === id)?.name}</bdi>
            </h2>
            <div>
              <Index each={asksOf(id)}>{(ask) => <Throw ask={ask()} />}</Index>
            </div>
          </li>
        )}
      </For>
    </ul>
  );
}
