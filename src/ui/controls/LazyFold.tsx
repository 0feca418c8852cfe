import { createSignal, type JSX, Show, untrack } from 'solid-js';

/** A fold whose content is made only while it is open. */
export function LazyFold(props: {
  summary: string;
  startsOpen?: boolean;
  class?: string;
  onToggle?: (isOpen: boolean) => void;
  children: JSX.Element;
}): JSX.Element {
  const startsOpen = untrack(() => !!props.startsOpen);
  const [isOpen, setOpen] = createSignal(startsOpen);
  function toggle(open: boolean): void {
    setOpen(open);
    props.onToggle?.(open);
  }
  return (
    <details
      class={props.class ?? 'fold'}
      open={startsOpen}
      onToggle={(event) => toggle(event.currentTarget.open)}
    >
      <summary>{props.summary}</summary>
      <Show when={isOpen()}>{props.children}</Show>
    </details>
  );
}
