import { type Accessor, createMemo, For, type JSX, Show } from 'solid-js';

/**
 * Like `For`, but an item is known by its id. Its row, with whatever is typed or open in it, stays while the item is
 * edited, and never passes to another item.
 */
export function ForById<Item extends { id: string }>(props: {
  each: readonly Item[];
  children: (item: Accessor<Item>) => JSX.Element;
}): JSX.Element {
  const byId = createMemo(() => new Map(props.each.map((item) => [item.id, item])));
  return (
    <For each={[...byId().keys()]}>
      {(id) => <Show when={byId().get(id)}>{(item) => props.children(item)}</Show>}
    </For>
  );
}
