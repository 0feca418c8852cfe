import { createSignal, Index, type JSX, Show } from 'solid-js';
import type { Member } from '../../campaign/record/record';
import { labelOf } from '../../engine/contract/fields';
import { Dialog, DialogButton } from '../controls/Dialog';
import { Glyph } from '../controls/Glyph';
import { Pencil } from '../controls/icons';
import { AddFromFile } from './AddCharacters';
import { Counter } from './Counter';
import type { PartyActions } from './party-actions';
import { fallenAs } from './fallen';
import { HealthEditor } from './HealthEditor';
import { HealthChips } from './Health';
import { Modifiers } from './Modifiers';
import { SecretCounters } from './SecretCounters';
import { KINDS, NewCharacter, PRESENCE, Sheet } from './Sheet';
import { Trip } from './Trip';

const NUMBERS_ON_A_CARD = 6;

/** The first few of the sheet's, for a GM who is asked for one in passing. */
function chiefNumbers({ ruleSet }: PartyActions, { stats }: Member): string {
  return ruleSet.stats
    .filter(({ id, type }) => type === 'number' && stats[id] !== null)
    .slice(0, NUMBERS_ON_A_CARD)
    .map(({ id, label }) => `${label}\u00a0${String(stats[id]).replace('-', '−')}`)
    .join(' · ');
}

export function Supplies(props: { partyActions: PartyActions }): JSX.Element {
  return (
    <Index each={props.partyActions.ruleSet.supplies(props.partyActions.settings())}>
      {(supply) => (
        <Counter
          count={supply()}
          value={props.partyActions.supplies()[supply().value] ?? 0}
          onSet={(to) => props.partyActions.change({ kind: 'supply', supply: supply().value, to })}
          onChange={(by) => props.partyActions.change({ kind: 'supply', supply: supply().value, by })}
        />
      )}
    </Index>
  );
}

export function ConditionsButton(props: { partyActions: PartyActions; member: Member }): JSX.Element {
  return (
    <DialogButton label="Conditions" title={`${props.member.name}’s conditions`}>
      {() => <HealthEditor partyActions={props.partyActions} character={props.member.id} />}
    </DialogButton>
  );
}

export function SheetDialog(props: {
  partyActions: PartyActions;
  id: string | undefined;
  onClose: () => void;
}): JSX.Element {
  return (
    <Show when={props.partyActions.members().find(({ id }) => id === props.id)}>
      {(member) => (
        <Dialog title={member().name} onClose={props.onClose}>
          <Sheet partyActions={props.partyActions} member={member()} />
        </Dialog>
      )}
    </Show>
  );
}

export function PartyPage(props: {
  partyActions: PartyActions;
  extra?: (member: Member) => JSX.Element;
  /** For a phone, whose one column would put them below every character. */
  suppliesFirst?: boolean;
}): JSX.Element {
  const [editing, setEditing] = createSignal<string>();
  const roleOf = (member: Member): { name: string; glyph: string } =>
    props.partyActions.ruleSet.roles.find(({ id }) => id === member.role) ?? {
      name: props.partyActions.ruleSet.roles.length > 0 ? 'No role' : '',
      glyph: 'boot-prints',
    };
  const standing = (member: Member): string =>
    [
      fallenAs(props.partyActions, member.id) ?? roleOf(member).name,
      ...props.partyActions.ruleSet.roles.map(
        ({ id, sets, group, name }) => sets && member.stats[sets] === id && `${group}: ${name}`,
      ),
      member.kind !== 'pc' && labelOf(KINDS, member.kind),
      member.presence !== 'present' && labelOf(PRESENCE, member.presence),
    ]
      .filter(Boolean)
      .join(' · ');
  const supplies = (): JSX.Element => (
    <section class="card stack">
      <h2>Supplies</h2>
      <Supplies partyActions={props.partyActions} />
    </section>
  );
  return (
    <div class="page">
      <header class="spread">
        <h1>Party</h1>
        <NewCharacter partyActions={props.partyActions} onMade={setEditing} />
      </header>
      <div class="cards">
        <Show when={props.suppliesFirst}>{supplies()}</Show>
        <Index each={props.partyActions.members()}>
          {(member) => (
            <article class="card stack" aria-label={member().name}>
              <header class="emblem">
                <Glyph name={roleOf(member()).glyph} />
                <div>
                  <h2>{member().name}</h2>
                  <small>{standing(member())}</small>
                </div>
              </header>
              <small>{chiefNumbers(props.partyActions, member())}</small>
              <HealthChips partyActions={props.partyActions} character={member().id} />
              <Show when={member().notes}>
                <p class="notes">{member().notes}</p>
              </Show>
              <Show when={props.partyActions.trip?.(member().id)}>
                {(trip) => <Trip trip={trip()} ruleSet={props.partyActions.ruleSet} />}
              </Show>
              <div class="row">
                <Show when={props.partyActions.mayEdit(member())}>
                  <button onClick={() => setEditing(member().id)}>
                    <Pencil /> Sheet
                  </button>
                  <ConditionsButton partyActions={props.partyActions} member={member()} />
                </Show>
                {props.extra?.(member())}
              </div>
            </article>
          )}
        </Index>
      </div>
      <Show when={props.partyActions.addAll && props.partyActions.ruleSet.statBlocks}>
        <div class="row">
          <AddFromFile partyActions={props.partyActions} />
        </div>
      </Show>
      <div class="cards">
        <Show when={!props.suppliesFirst}>{supplies()}</Show>
        <SecretCounters partyActions={props.partyActions} />
        <section class="card stack">
          <h2>Modifiers for everyone</h2>
          <Modifiers
            partyActions={props.partyActions}
            modifiers={props.partyActions.partyModifiers()}
            onChange={props.partyActions.setPartyModifiers}
          />
        </section>
      </div>
      <SheetDialog partyActions={props.partyActions} id={editing()} onClose={() => setEditing()} />
    </div>
  );
}
