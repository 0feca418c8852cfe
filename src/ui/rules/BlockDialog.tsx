import { equalityDeep } from 'lib0/function';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { LONGEST_NAME } from '../../campaign/record/values';
import type { Explained, RulesFile } from '../../rules/own/file';
import type { Mistake } from '../../rules/own/mistakes';
import { ConfirmButton, Dialog } from '../controls/Dialog';
import { Copy } from '../controls/icons';
import { TextArea } from '../controls/TextArea';
import { ErrorText } from '../shell/notices';
import { Flag, Mistakes, More, NameBlank, Sentence } from './Blanks';
import { ChoiceForm, CounterForm, MealForm, ModifierForm, RangeBlanks, RoleForm } from './BlockForms';
import {
  type ListedBlock,
  entriesOf,
  entryOf,
  isListKind,
  type Kind,
  type ListKind,
  withoutBlock,
} from './blocks';
import type { Cursor } from './cursor';
import { newId, useEditing } from './editing';
import { AboutForm, DayForm, MovementForm, PartyForm } from './FrameForms';
import { useWarning } from './SentenceList';
import { StepForm } from './StepForm';
import { LookUpForm, TerrainForm } from './TableForms';

const FORMS: Record<Kind, (props: { at: never }) => JSX.Element> = {
  steps: StepForm,
  roles: RoleForm,
  counters: CounterForm,
  meals: MealForm,
  modifiers: ModifierForm,
  choices: ChoiceForm,
  stats: RangeBlanks,
  lookUps: LookUpForm,
  terrain: TerrainForm,
  day: DayForm,
  movement: MovementForm,
  party: PartyForm,
  about: AboutForm,
};

function Explanation(props: { at: Cursor<Explained> }): JSX.Element {
  const { file } = useEditing();
  return (
    <More label="In the rules reference">
      <TextArea
        label="Your own words for it"
        value={props.at.get().text ?? ''}
        onChange={(text) => props.at.at('text').set(text || undefined)}
      />
      <Mistakes path={props.at.at('text').path} />
      <Show when={file.get().kind === 'rules'}>
        <Flag label="Mark it as a ruling, and not the game’s own rule" at={props.at.at('ours')} />
      </Show>
    </More>
  );
}

function ListActions(props: {
  kind: ListKind;
  index: number;
  onOpen: (id: string | null) => void;
}): JSX.Element {
  const [{ file }, warningFor] = [useEditing(), useWarning()];
  const list = (): Cursor<Explained[]> => file.at(props.kind);
  const block = (): Explained => list().get()[props.index] as Explained;
  const after = (): RulesFile => withoutBlock(file.get(), props.kind, props.index);
  function copy(): void {
    const [all, next] = [list().get(), props.index + 1];
    const twin = { ...block(), id: newId(), name: `Copy of ${block().name}`.slice(0, LONGEST_NAME) };
    list().set([...all.slice(0, next), twin, ...all.slice(next)]);
    props.onOpen(twin.id);
  }
  function remove(): void {
    const left = after();
    props.onOpen(null);
    file.set(left);
  }
  return (
    <>
      <button class="quiet" onClick={copy}>
        <Copy /> Copy
      </button>
      <ConfirmButton
        label="Remove"
        title={`Remove “${block().name}”?`}
        text={warningFor(after()) || 'No other rule uses it.'}
        action="Remove it"
        onConfirm={remove}
      />
    </>
  );
}

/** Those of the file as a whole, such as a list that is too long. */
function LooseMistakes(): JSX.Element {
  const { file, names, showMistakes } = useEditing();
  const mistakes = showMistakes(() => []);
  const loose = (): Mistake[] =>
    mistakes().filter(({ path }) => entryOf(entriesOf(file.get(), names()), path)?.kind === 'about');
  return <For each={loose()}>{({ place, text }) => <ErrorText text={`${place}: ${text}`} />}</For>;
}

/** One block's form, under the sentence that it now comes to. */
export function BlockDialog(props: { entry: ListedBlock; onOpen: (id: string | null) => void }): JSX.Element {
  const { file } = useEditing();
  const path = createMemo(() => props.entry.path, undefined, { equals: equalityDeep });
  const at = (): Cursor<Explained> =>
    path().reduce<Cursor<never>>((cursor, key) => cursor.at(key), file as Cursor<never>);
  const listKind = (): ListKind | false => isListKind(props.entry.kind) && props.entry.kind;
  return (
    <Dialog title={props.entry.name || 'No name'} wide onClose={() => props.onOpen(null)}>
      <div class="stack rule-form">
        <p class="as-it-reads">{props.entry.sentence}</p>
        <Show when={props.entry.kind !== 'about'} fallback={<LooseMistakes />}>
          <Mistakes path={props.entry.path} />
        </Show>
        <Show when={listKind()}>
          <Sentence>
            <span>Name</span>
            <NameBlank label="Name" at={at().at('name')} />
          </Sentence>
        </Show>
        <Dynamic component={FORMS[props.entry.kind]} at={at() as never} />
        <Show when={listKind() && listKind() !== 'stats'}>
          <Explanation at={at()} />
        </Show>
        <div class="row form-actions">
          <Show when={listKind()}>
            {(kind) => (
              <ListActions kind={kind()} index={Number(props.entry.path[1])} onOpen={props.onOpen} />
            )}
          </Show>
          <button class="primary" onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}>
            Done
          </button>
        </div>
      </div>
    </Dialog>
  );
}
