import { createEffect, createMemo, createSignal, For, type JSX, onCleanup, Show, untrack } from 'solid-js';
import type { CheckPreview } from '../../engine/contract/role-odds';
import { type Character, people, type Roles } from '../../engine/state/party';
import { namesOf } from '../../engine/text/words';
import type { RoleSearch } from '../../forecast/role-search';
import { DialogButton } from '../controls/Dialog';
import { RoleGlyph } from '../controls/Glyph';
import { Lightbulb } from '../controls/icons';
import { ErrorText } from '../shell/notices';
import type { Adviser } from './adviser';
import { givenUp } from './given-up';
import { ChanceList } from './Odds';
import { roleName } from './wording';

function SuggestedRole(props: {
  adviser: Adviser;
  character: Character;
  roles: Roles;
  previews: CheckPreview[];
}): JSX.Element {
  const role = (): string | undefined => props.roles[props.character.id];
  const held = (): string | undefined => props.adviser.plan().roles[props.character.id];
  const previews = (): CheckPreview[] => props.previews.filter(({ who }) => who.includes(props.character.id));
  function why(): string {
    const [chief] = previews().toSorted((a, b) => b.worth - a.worth);
    if (props.adviser.fixedRoles()[props.character.id]) return 'Has rolled, so keeps the role.';
    if (!chief) return 'No role would add more than it costs here.';
    const lead = props.adviser.input().party.characters.find(({ id }) => id === chief.who[0]);
    return lead && lead.id !== props.character.id ? `Backs up ${lead.name}. ${chief.why}` : chief.why;
  }
  return (
    <li class="emblem">
      <RoleGlyph role={props.adviser.ruleSet.roles.find(({ id }) => id === role())} />
      <p class="grow">
        <strong>
          {props.character.name}: {roleName(props.adviser.ruleSet, role())}
        </strong>{' '}
        <Show when={role() !== held()}>
          <span class="chip">was {roleName(props.adviser.ruleSet, held())}</span>
        </Show>
        <small>{why()}</small>
        <ChanceList adviser={props.adviser} previews={previews()} />
      </p>
    </li>
  );
}

interface AdviceProps {
  adviser: Adviser;
  action: string;
  /** The one character whose role `onUse` will change. Left out: everyone's. */
  whose?: Pick<Character, 'id' | 'name'>;
  onUse: (roles: Roles) => void;
}

function Advice(props: AdviceProps & { onCancel: () => void }): JSX.Element {
  const [search, setSearch] = createSignal<RoleSearch>({ tried: 0 });
  const previews = createMemo(() => {
    const { roles } = search();
    return (roles && props.adviser.roleOdds()?.previews(roles)) ?? [];
  });
  const [failure, setFailure] = createSignal('');
  const party = (): Character[] => people(props.adviser.input().party);
  const whoChanges = (roles: Roles): Character[] =>
    party().filter(({ id }) => roles[id] !== props.adviser.plan().roles[id]);
  const canAct = (roles: Roles): boolean =>
    whoChanges(roles).some(({ id }) => !props.whose || id === props.whose.id);
  createEffect(() => {
    const { forecaster, input, plan, fixedRoles } = props.adviser;
    onCleanup(
      forecaster.begin(input(), plan(), { kind: 'roles', fixed: untrack(fixedRoles) }, setSearch, setFailure),
    );
  });
  return (
    <Show
      when={search().roles}
      fallback={
        failure() ? (
          <ErrorText text={`No roles could be suggested. ${failure()}`} />
        ) : (
          <>
            <p class="empty">
              <span role="status">Trying the party in every role…</span>
              <Show when={search().tried}>
                {(tried) => <> {tried().toLocaleString('en')} tried so far.</>}
              </Show>
            </p>
            <button onClick={() => props.onCancel()}>Cancel</button>
          </>
        )
      }
    >
      {(roles) => (
        <>
          <p class="muted">
            The best for this party in this hex, with today’s orders.
            {props.adviser.guesses() && ' It goes by the party’s map, so ≈ marks an estimate.'}
          </p>
          <Show when={givenUp(props.adviser, roles()).join(' ')}>
            {(losses) => (
              <p>
                <strong>Given up:</strong> {losses()}
              </p>
            )}
          </Show>
          <ul class="ledger">
            <For each={party()}>
              {(character) => (
                <SuggestedRole
                  adviser={props.adviser}
                  character={character}
                  roles={roles()}
                  previews={previews()}
                />
              )}
            </For>
          </ul>
          <Show
            when={canAct(roles())}
            fallback={
              <p class="good">
                {whoChanges(roles()).length > 0
                  ? `${props.whose?.name} need not change. The rest is up to ${namesOf(whoChanges(roles()))}.`
                  : 'The party already has these roles.'}
              </p>
            }
          >
            <button class="primary large" onClick={() => props.onUse(roles())}>
              {props.action}
            </button>
          </Show>
        </>
      )}
    </Show>
  );
}

export function RoleAdvice(props: AdviceProps): JSX.Element {
  return (
    <Show
      when={people(props.adviser.input().party).some(
        (each) => props.adviser.roleOdds()?.rolesFor(each).length,
      )}
    >
      <DialogButton
        label={
          <>
            <Lightbulb /> Suggest roles
          </>
        }
        title="Suggested roles"
      >
        {(close) => (
          <Advice
            {...props}
            onCancel={close}
            onUse={(roles) => {
              close();
              props.onUse(roles);
            }}
          />
        )}
      </DialogButton>
    </Show>
  );
}
