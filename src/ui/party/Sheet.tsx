import { createSignal, type JSX, Show } from 'solid-js';
import type { Member } from '../../campaign/record/record';
import { type Field, fillIn } from '../../engine/contract/fields';
import { ConfirmButton, DialogButton } from '../controls/Dialog';
import { Fields } from '../controls/FieldControl';
import { Plus } from '../controls/icons';
import { NameInput } from '../controls/NameInput';
import { TextArea } from '../controls/TextArea';
import { explain } from '../shell/explain';
import { ErrorText } from '../shell/notices';
import { Modifiers } from './Modifiers';
import type { PartyActions } from './party-actions';
import { StatBlockImport } from './StatBlockImport';

export const KINDS = [
  { value: 'pc', label: 'PC' },
  { value: 'npc', label: 'NPC' },
  { value: 'mount', label: 'Mount' },
];
export const PRESENCE = [
  { value: 'present', label: 'Present' },
  { value: 'tagging-along', label: 'Tagging along' },
  { value: 'away', label: 'Away' },
];

const STANDING: Field[] = [
  { id: 'kind', label: 'Kind', type: 'select', initial: 'pc', options: KINDS },
  {
    id: 'presence',
    label: 'Presence',
    hint: 'Someone tagging along is rolled for automatically.',
    type: 'select',
    initial: 'present',
    options: PRESENCE,
  },
];

/** Each field is saved as it is changed. */
export function Sheet(props: { partyActions: PartyActions; member: Member }): JSX.Element {
  const edit = (changes: Partial<Member>): void => props.partyActions.edit(props.member, changes);
  return (
    <>
      <NameInput label="Name" value={props.member.name} onChange={(name) => edit({ name })} />
      <Fields
        fields={STANDING}
        values={{ kind: props.member.kind, presence: props.member.presence }}
        onChange={edit}
      />
      <h3>Numbers</h3>
      <Show when={props.partyActions.ruleSet.statBlocks}>
        <StatBlockImport partyActions={props.partyActions} member={props.member} />
      </Show>
      <Fields
        class="grid"
        fields={props.partyActions.ruleSet.stats}
        values={fillIn(props.partyActions.ruleSet.stats, props.member.stats)}
        onChange={(stats) => edit({ stats: { ...props.member.stats, ...stats } })}
      />
      <TextArea
        label="Notes, for the whole table"
        value={props.member.notes}
        onChange={(notes) => edit({ notes })}
      />
      <h3>Named modifiers</h3>
      <Modifiers
        partyActions={props.partyActions}
        modifiers={props.member.modifiers}
        onChange={(modifiers) => edit({ modifiers })}
      />
      <Show when={props.partyActions.remove}>
        <ConfirmButton
          label="Remove this character"
          title={`Remove ${props.member.name}?`}
          action="Remove for good"
          text="Their sheet is deleted. To leave them behind for a while, mark them as away instead."
          onConfirm={() => props.partyActions.remove?.(props.member.id)}
        />
      </Show>
    </>
  );
}

export function NewCharacter(props: {
  partyActions: PartyActions;
  onMade: (id: string) => void;
}): JSX.Element {
  const [name, setName] = createSignal('');
  const [refusal, setRefusal] = createSignal('');
  const make = (event: Event, close: () => void): void => {
    event.preventDefault();
    if (!name()) return;
    try {
      const id = props.partyActions.add(name());
      close();
      setName('');
      props.onMade(id);
    } catch (error) {
      setRefusal(explain(error));
    }
  };
  return (
    <DialogButton
      label={
        <>
          <Plus /> Make a character
        </>
      }
      title="A new character"
    >
      {(close) => (
        <form class="stack" onSubmit={(event) => make(event, close)}>
          <NameInput label="Name" value={name()} onChange={setName} />
          <ErrorText text={refusal()} />
          <button class="primary">Next: their numbers</button>
        </form>
      )}
    </DialogButton>
  );
}
