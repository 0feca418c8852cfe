import { createSignal, For, type JSX, Show } from 'solid-js';
import { liveRandom } from '../../campaign/random';
import { toggle } from '../../engine/contract/fields';
import { MOST_CHARACTERS } from '../../engine/state/party';
import { capitalised, counted } from '../../engine/text/words';
import type { StatBlock } from '../../formats/characters/stat-block';
import type { Values } from '../../world/land';
import { DialogButton } from '../controls/Dialog';
import { Fields } from '../controls/FieldControl';
import { ReadingInput } from '../importing/ReadingInput';
import { ErrorText } from '../shell/notices';
import { BlockNumbers, BlockWarnings, titleOf } from './BlockPreview';
import { bonusesFrom, charactersOf, gameName, nameFrom, statsFrom } from './filling';
import type { PartyActions } from './party-actions';

/** The characters of one file, for the GM to add together. */
export function AddCharacters(props: {
  partyActions: PartyActions;
  blocks: StatBlock[];
  onDone: () => void;
}): JSX.Element {
  const [ticks, setTicks] = createSignal(new Map<StatBlock, Values>());
  const hasNamesake = (block: StatBlock): boolean =>
    props.partyActions.members().some(({ name }) => name === nameFrom(block));
  const ticksOf = (block: StatBlock): Values => ({ joins: !hasNamesake(block), ...ticks().get(block) });
  const tick = (block: StatBlock, changes: Values): void =>
    void setTicks(new Map(ticks()).set(block, { ...ticksOf(block), ...changes }));
  const joining = (): StatBlock[] => props.blocks.filter((block) => ticksOf(block).joins);
  const tooMany = (): number => props.partyActions.members().length + joining().length - MOST_CHARACTERS;
  const add = (): void => {
    const { ruleSet } = props.partyActions;
    props.partyActions.addAll?.(
      joining().map((block) => ({
        id: liveRandom.newId(),
        name: nameFrom(block) || 'No name',
        stats: statsFrom(ruleSet, block).stats,
        modifiers: bonusesFrom(ruleSet, block).filter(({ id }) => ticksOf(block)[id]),
      })),
    );
    props.onDone();
  };
  return (
    <>
      <For each={props.blocks}>
        {(block) => (
          <section class="card stack" aria-label={titleOf(block)}>
            <Fields
              fields={[
                toggle(
                  'joins',
                  titleOf(block),
                  true,
                  hasNamesake(block)
                    ? 'The party has one of this name. To update them, use their sheet.'
                    : undefined,
                ),
              ]}
              values={ticksOf(block)}
              onChange={(changes) => tick(block, changes)}
            />
            <BlockWarnings ruleSet={props.partyActions.ruleSet} block={block} />
            <details>
              <summary>Numbers and bonuses</summary>
              <BlockNumbers
                ruleSet={props.partyActions.ruleSet}
                block={block}
                unread="not read"
                taken={ticksOf(block)}
                onTake={(changes) => tick(block, changes)}
              />
            </details>
          </section>
        )}
      </For>
      <ErrorText
        text={
          tooMany() > 0
            ? `A party holds at most ${MOST_CHARACTERS} characters. Leave out ${tooMany()} more.`
            : ''
        }
      />
      <button class="primary" disabled={joining().length === 0 || tooMany() > 0} onClick={add}>
        Add {counted(joining().length, 'character')}
      </button>
    </>
  );
}

export function AddFromFile(props: { partyActions: PartyActions }): JSX.Element {
  const content = (close: () => void): JSX.Element => {
    const [blocks, setBlocks] = createSignal<StatBlock[]>();
    return (
      <Show
        when={blocks()}
        fallback={
          <ReadingInput onReading={(read) => setBlocks(charactersOf(props.partyActions.ruleSet, read))} />
        }
      >
        {(read) => <AddCharacters partyActions={props.partyActions} blocks={read()} onDone={close} />}
      </Show>
    );
  };
  return (
    <DialogButton
      label="Add from stat blocks"
      title={capitalised(`${gameName(props.partyActions.ruleSet.statBlocks)} stat blocks`)}
    >
      {content}
    </DialogButton>
  );
}
