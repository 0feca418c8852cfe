import { Index, type JSX, Show, untrack } from 'solid-js';
import { listOf } from '../../engine/text/words';
import type { RulesFile } from '../../rules/own/file';
import { ConfirmButton } from '../controls/Dialog';
import { ArrowUp, X } from '../controls/icons';
import { AddButton, Mistakes } from './Blanks';
import { brokenBy } from './blocks';
import { type Cursor, swapped, without, withValueAt } from './cursor';
import { useEditing } from './editing';

/** "“Forage” and “Hunt” use it, …", or nothing if removing it breaks no other block. */
export function useWarning(): (after: RulesFile) => string {
  const { file, base } = useEditing();
  return (after) => {
    const users = brokenBy(file.get(), after, base()).map((name) => `“${name}”`);
    if (users.length === 0) return '';
    return `${listOf(users)} ${users.length === 1 ? 'uses' : 'use'} it, and will be marked for you to mend.`;
  };
}

/** A list inside a form, a sentence to each item. */
export function SentenceList<Item>(props: {
  at: Cursor<Item[]>;
  /** What one is called. */
  noun: string;
  /** The label of the button that adds one, if more may be added. */
  add: string | false;
  fresh: () => NoInfer<Item>;
  least?: number;
  ordered?: boolean;
  /** Other blocks can name its items, so removing one may need a warning. */
  named?: boolean;
  children: (item: Cursor<Item>, index: number) => JSX.Element;
}): JSX.Element {
  const [{ file }, warningFor] = [useEditing(), useWarning()];
  const remove = (index: number): void => props.at.set(without(props.at.get(), index));
  const warning = (index: number): string =>
    props.named ? warningFor(withValueAt(file.get(), props.at.path, without(props.at.get(), index))) : '';
  const label = (index: number): string => `${props.noun} ${index + 1}`;
  return (
    <>
      <Index each={props.at.get()}>
        {(_item, index) => (
          <div class="line" role="group" aria-label={label(index)}>
            <div class="sentence">
              {/* Made once, or each edit would replace the field that the finger is in. */}
              {untrack(() => props.children(props.at.at(index), index))}
              <Mistakes path={[...props.at.path, index]} />
            </div>
            <div class="line-tools">
              <Show when={props.ordered && index > 0}>
                <button
                  class="quiet"
                  aria-label={`Move ${label(index)} up`}
                  onClick={() => props.at.set(swapped(props.at.get(), index, index - 1))}
                >
                  <ArrowUp />
                </button>
              </Show>
              <Show when={props.at.get().length > (props.least ?? 0)}>
                <Show
                  when={warning(index)}
                  fallback={
                    <button class="quiet" aria-label={`Remove ${label(index)}`} onClick={() => remove(index)}>
                      <X />
                    </button>
                  }
                >
                  <ConfirmButton
                    label={<X role="img" aria-hidden={false} aria-label={`Remove ${label(index)}`} />}
                    title={`Remove this ${props.noun}?`}
                    text={warning(index)}
                    action="Remove it"
                    onConfirm={() => remove(index)}
                  />
                </Show>
              </Show>
            </div>
          </div>
        )}
      </Index>
      <Mistakes path={props.at.path} />
      <Show when={props.add}>
        {(add) => (
          <AddButton label={add()} onClick={() => props.at.set([...props.at.get(), props.fresh()])} />
        )}
      </Show>
    </>
  );
}
