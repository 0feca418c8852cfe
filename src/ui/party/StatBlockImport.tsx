import { createSignal, For, type JSX, Show } from 'solid-js';
import type { Member } from '../../campaign/record/record';
import type { NamedModifier } from '../../engine/state/party';
import { listOf } from '../../engine/text/words';
import type { StatBlock } from '../../formats/characters/stat-block';
import type { Values } from '../../world/land';
import { DialogButton } from '../controls/Dialog';
import { Undo } from '../controls/icons';
import { ReadingInput } from '../importing/ReadingInput';
import { explain } from '../shell/explain';
import { ErrorText } from '../shell/notices';
import { BlockNumbers, BlockWarnings, titleOf } from './BlockPreview';
import { bonusesFrom, charactersOf, filledIn, gameName, isFromStatBlock } from './filling';
import type { PartyActions } from './party-actions';

interface FillingProps {
  partyActions: PartyActions;
  member: Member;
  onConfirm: (changes: Partial<Member>) => void;
}

function Preview(props: FillingProps & { block: StatBlock }): JSX.Element {
  const [ticked, setTicked] = createSignal<Values>({});
  const [refusal, setRefusal] = createSignal('');
  const earlier = (): NamedModifier[] => props.member.modifiers.filter(isFromStatBlock);
  const taken = (): Values => ({ ...Object.fromEntries(earlier().map(({ id }) => [id, true])), ...ticked() });
  const bonuses = (): NamedModifier[] =>
    bonusesFrom(props.partyActions.ruleSet, props.block).filter(({ id }) => taken()[id]);
  const dropped = (): string[] =>
    earlier().flatMap(({ id, label }) => (bonuses().some((each) => each.id === id) ? [] : label));
  const confirm = (): void => {
    try {
      props.onConfirm(filledIn(props.partyActions.ruleSet, props.member, props.block, bonuses()));
    } catch (error) {
      setRefusal(explain(error));
    }
  };
  return (
    <>
      <h3>{props.block.name}</h3>
      <BlockWarnings ruleSet={props.partyActions.ruleSet} block={props.block} />
      <BlockNumbers
        ruleSet={props.partyActions.ruleSet}
        block={props.block}
        unread="not read: stays as it is"
        taken={taken()}
        onTake={(changes) => setTicked({ ...ticked(), ...changes })}
      />
      <Show when={dropped().length > 0}>
        <p class="muted">These bonuses from the last stat block will go: {listOf(dropped())}.</p>
      </Show>
      <ErrorText text={refusal()} />
      <button class="primary" onClick={confirm}>
        Use these numbers
      </button>
    </>
  );
}

function Filling(props: FillingProps): JSX.Element {
  const [blocks, setBlocks] = createSignal<StatBlock[]>([]);
  const [picked, setPicked] = createSignal<StatBlock>();
  const question = (): JSX.Element => (
    <>
      <h3>Which one is {props.member.name}?</h3>
      <For each={blocks()}>
        {(block) => <button onClick={() => setPicked(block)}>{titleOf(block)}</button>}
      </For>
    </>
  );
  return (
    <Show
      when={blocks().length > 0}
      fallback={
        <ReadingInput onReading={(read) => setBlocks(charactersOf(props.partyActions.ruleSet, read))} />
      }
    >
      <Show when={blocks().length === 1 ? blocks()[0] : picked()} fallback={question()}>
        {(block) => <Preview {...props} block={block()} />}
      </Show>
      <Show when={picked()}>
        <button class="quiet" onClick={() => setPicked()}>
          Choose another character
        </button>
      </Show>
    </Show>
  );
}

export function StatBlockImport(props: { partyActions: PartyActions; member: Member }): JSX.Element {
  const [before, setBefore] = createSignal<Partial<Member>>();
  const fill = (changes: Partial<Member>): void => {
    const { name, stats, modifiers } = props.member;
    const kept = new Set(changes.modifiers?.map(({ id }) => id));
    setBefore({
      name,
      stats,
      modifiers: modifiers.filter((each) => isFromStatBlock(each) || !kept.has(each.id)),
    });
    props.partyActions.edit(props.member, changes);
  };
  const undo = ({ modifiers = [], ...old }: Partial<Member>): void => {
    const byHand = props.member.modifiers.filter((each) => !isFromStatBlock(each));
    props.partyActions.edit(props.member, { ...old, modifiers: [...byHand, ...modifiers] });
    setBefore();
  };
  return (
    <div class="row">
      <DialogButton
        label="Fill in from a stat block"
        title={`A ${gameName(props.partyActions.ruleSet.statBlocks)} stat block`}
      >
        {(close) => (
          <Filling
            {...props}
            onConfirm={(changes) => {
              fill(changes);
              close();
            }}
          />
        )}
      </DialogButton>
      <Show when={before()}>
        {(old) => (
          <button class="quiet" onClick={() => undo(old())}>
            <Undo /> Undo the import
          </button>
        )}
      </Show>
    </div>
  );
}
