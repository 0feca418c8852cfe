import { equalityDeep } from 'lib0/function';
import { createMemo, createSignal, For, Index, type JSX, Show } from 'solid-js';
import { counted } from '../../engine/text/words';
import type { Named, RulesFile } from '../../rules/own/file';
import { DialogButton } from '../controls/Dialog';
import { ArrowUp, Plus } from '../controls/icons';
import { NameInput } from '../controls/NameInput';
import { AddButton } from './Blanks';
import { BlockDialog } from './BlockDialog';
import { type ListedBlock, entriesOf, entryOf, isListKind, type Kind, type ListKind } from './blocks';
import { swapped, valueAt } from './cursor';
import { useEditing } from './editing';
import { FRESH, type NewBlocks, STARTING_POINTS, type StartingPoint, withBlocks } from './starting-points';

interface Section {
  title: string;
  about: string;
  kinds: Kind[];
  /** Its blocks count in their order. */
  ordered?: true;
}

const SECTIONS: Section[] = [
  {
    title: 'Steps',
    about: 'What happens in a day. Those of one moment happen in this order.',
    kinds: ['steps'],
    ordered: true,
  },
  { title: 'Roles', about: 'The jobs that a traveller can take.', kinds: ['roles'], ordered: true },
  {
    title: 'Supplies, tracks and conditions',
    about: 'Whatever is counted, and the weather.',
    kinds: ['counters'],
    ordered: true,
  },
  { title: 'Meals', about: 'What everyone eats or drinks at camp.', kinds: ['meals'], ordered: true },
  {
    title: 'Modifiers',
    about: 'Bonuses and penalties to the rules on this page. They apply in this order.',
    kinds: ['modifiers'],
    ordered: true,
  },
  { title: 'The party’s choices', about: 'Orders such as the pace.', kinds: ['choices'], ordered: true },
  { title: 'Stats', about: 'The numbers on a character’s sheet.', kinds: ['stats'], ordered: true },
  {
    title: 'Terrain and look-ups',
    about: 'Numbers that depend on the terrain, or on another number.',
    kinds: ['terrain', 'lookUps'],
  },
  {
    title: 'The day and movement',
    about: 'How a day is divided, and how far it goes.',
    kinds: ['day', 'movement'],
  },
  { title: 'About these rules', about: '', kinds: ['about', 'party'] },
];

const NOUNS: Record<ListKind, string> = {
  steps: 'step',
  roles: 'role',
  counters: 'counter',
  meals: 'meal',
  modifiers: 'modifier',
  choices: 'choice',
  stats: 'stat',
  lookUps: 'look-up',
};

function Starting(props: {
  point: StartingPoint;
  food: string | undefined;
  onAdd: (blocks: NewBlocks) => void;
}): JSX.Element {
  const [typed, setName] = createSignal<string>();
  const name = (): string => typed() ?? props.point.example;
  return (
    <>
      <NameInput label="What is it called?" value={name()} onChange={setName} />
      <button class="primary" onClick={() => props.onAdd(props.point.make(name(), props.food))}>
        Add it
      </button>
    </>
  );
}

/** Every block of the draft as its sentence, each opening into its form. */
export function BlockLists(props: {
  /** What a block is marked as differing from. */
  inForce: RulesFile;
  food: string | undefined;
}): JSX.Element {
  const { file, names, mistakes } = useEditing();
  const entries = createMemo(() => entriesOf(file.get(), names()));
  const [opened, setOpened] = createSignal<{ kind: Kind; id: string } | null>(null);
  const openEntry = (): ListedBlock | undefined =>
    entries().find(({ kind, id }) => kind === opened()?.kind && id === opened()?.id);
  const mistakesOf = (entry: ListedBlock): string[] =>
    mistakes().flatMap(({ path, text }) => (entryOf(entries(), path) === entry ? text : []));

  function add(blocks: NewBlocks, kind: ListKind): void {
    file.set(withBlocks(file.get(), blocks));
    setOpened({ kind, id: blocks[kind]?.[0]?.id ?? '' });
  }

  function change({ kind, id, path }: ListedBlock): string {
    if (kind === 'about' || props.inForce.id !== file.get().id) return '';
    const list: Named[] | null = isListKind(kind) ? props.inForce[kind] : null;
    const before = list ? list.find((each) => each.id === id) : valueAt(props.inForce, path);
    if (!before) return 'new';
    return equalityDeep(before, valueAt(file.get(), path)) ? '' : 'changed';
  }

  function StartingButton(own: { point: StartingPoint }): JSX.Element {
    return (
      <DialogButton
        label={
          <>
            <Plus /> {own.point.label}
          </>
        }
        title={own.point.label}
      >
        {(close) => (
          <Starting
            point={own.point}
            food={props.food}
            onAdd={(blocks) => {
              close();
              add(blocks, own.point.opens);
            }}
          />
        )}
      </DialogButton>
    );
  }

  function List(own: { section: Section }): JSX.Element {
    const [reordering, setReordering] = createSignal(false);
    const listed = createMemo(() =>
      own.section.kinds.flatMap((kind) => entries().filter((each) => each.kind === kind)),
    );
    const listKind = (): ListKind | undefined => own.section.kinds.find(isListKind);
    const wrong = (): number => listed().flatMap(mistakesOf).length;
    const isWhole = (): boolean => file.get().kind === 'rules';
    // A preset has too many blocks to show at once; house rules have few.
    const startsOpen = createMemo<boolean>(
      (was) =>
        was ||
        wrong() > 0 ||
        (isWhole() ? listKind() === 'steps' : listed().some(({ kind }) => isListKind(kind))),
      false,
    );
    function swap(index: number, other: number): void {
      const list = file.at(listKind() as ListKind);
      list.set(swapped<Named>(list.get(), index, other) as never);
    }
    return (
      <Show when={listKind() || listed().length > 0}>
        <details class="card rule-list" open={startsOpen()}>
          <summary>
            <h2 class="grow">{own.section.title}</h2>
            <Show
              when={wrong() > 0}
              fallback={<small>{own.section.ordered && (listed().length || 'none')}</small>}
            >
              <span class="chip">{counted(wrong(), 'mistake')}</span>
            </Show>
          </summary>
          <p class="muted">{own.section.about}</p>
          <ul>
            <Index each={listed()}>
              {(entry, index) => (
                <li>
                  <button class="block" onClick={() => setOpened(entry())}>
                    <span>
                      <strong>{entry().name}</strong>{' '}
                      <Show when={change(entry())}>{(how) => <span class="chip">{how()}</span>}</Show>
                    </span>
                    <Show when={entry().text} fallback={<span>{entry().sentence}</span>}>
                      <span>{entry().text}</span>
                      <small>{entry().sentence}</small>
                      <Show when={change(entry()) === 'changed'}>
                        <small>The players read its text alone. Check that it still fits.</small>
                      </Show>
                    </Show>
                    <For each={mistakesOf(entry())}>{(text) => <span class="error">{text}</span>}</For>
                  </button>
                  <Show when={reordering()}>
                    <div class="movers">
                      <button
                        aria-label={`Move ${entry().name} up`}
                        disabled={index === 0}
                        onClick={() => swap(index, index - 1)}
                      >
                        <ArrowUp />
                      </button>
                      <button
                        class="down"
                        aria-label={`Move ${entry().name} down`}
                        disabled={index === listed().length - 1}
                        onClick={() => swap(index, index + 1)}
                      >
                        <ArrowUp />
                      </button>
                    </div>
                  </Show>
                </li>
              )}
            </Index>
          </ul>
          <div class="row">
            <Show when={listKind()} keyed>
              {(kind) =>
                kind === 'meals' ? (
                  <For each={STARTING_POINTS.filter(({ opens }) => opens === kind)}>
                    {(point) => <StartingButton point={point} />}
                  </For>
                ) : (
                  <AddButton
                    label={`Add a ${NOUNS[kind]}`}
                    onClick={() => add({ [kind]: [FRESH[kind]()] }, kind)}
                  />
                )
              }
            </Show>
            <Show when={own.section.ordered && listed().length > 1}>
              <button class="quiet" onClick={() => setReordering(!reordering())}>
                {reordering() ? 'Keep this order' : 'Reorder'}
              </button>
            </Show>
          </div>
        </details>
      </Show>
    );
  }

  return (
    <>
      <section class="card stack starting-points">
        <h2>Add a rule</h2>
        <div class="row">
          <For each={STARTING_POINTS}>{(point) => <StartingButton point={point} />}</For>
        </div>
      </section>
      <For each={SECTIONS}>{(section) => <List section={section} />}</For>
      <Show when={opened()} keyed>
        {({ kind }) => (
          <Show when={openEntry()}>
            {(entry) => (
              <BlockDialog entry={entry()} onOpen={(id) => setOpened(id === null ? null : { kind, id })} />
            )}
          </Show>
        )}
      </Show>
    </>
  );
}
