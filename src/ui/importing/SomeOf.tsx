import { type Accessor, createSignal, Index, type JSX, Show } from 'solid-js';

const AT_A_TIME = 50;

/** The start of a list that may be thousands long, and a button for more. */
export function SomeOf<Item>(props: {
  each: readonly Item[];
  class: string;
  children: (item: Accessor<Item>) => JSX.Element;
}): JSX.Element {
  const [shown, setShown] = createSignal(AT_A_TIME);
  return (
    <Show when={props.each.length > 0}>
      <div class={props.class}>
        <Index each={props.each.slice(0, shown())}>{props.children}</Index>
      </div>
      <Show when={props.each.length > shown()}>
        <button class="quiet" data-repeats onClick={() => setShown(shown() + AT_A_TIME)}>
          Show more ({props.each.length - shown()} left)
        </button>
      </Show>
    </Show>
  );
}
