import { type Component, createEffect, createMemo, createSignal, For, type JSX, on, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { WriteQueue } from '../../storage/write-queue';
import { follow } from './follow';
import { House } from '../controls/icons';
import { UpdateOffer } from './UpdateOffer';

export interface Tab {
  page: string;
  label: string;
  icon: Component;
}

/** The frame around every page of a campaign: its name, today's date, whether it is saved, and the tabs. */
export function Shell(props: {
  name: string;
  /** A phone has none until the campaign reaches it. */
  date?: JSX.Element;
  base: string;
  page: string;
  tabs: readonly Tab[];
  writeQueue: WriteQueue;
  /** Things that need an answer, under the masthead. */
  banners?: JSX.Element;
  /** Offered beside a failure to save. */
  rescue?: JSX.Element;
  status: JSX.Element;
  children: JSX.Element;
}): JSX.Element {
  // oxlint-disable-next-line solid/reactivity -- a session keeps one write queue
  const storage = follow(props.writeQueue, () => ({
    state: props.writeQueue.state,
    failure: props.writeQueue.failure,
  }));
  // Every page scrolls in the same element, so each would open where the last was left.
  const [main, setMain] = createSignal<HTMLElement>();
  const page = createMemo(() => props.page);
  createEffect(on(page, () => main()?.scrollTo(0, 0), { defer: true }));
  return (
    <div class="shell">
      <header class="masthead">
        <a class="button quiet" href="#/">
          <House /> Home
        </a>
        <div class="titles">
          <span class="name">{props.name}</span>
          {props.date}
        </div>
        <small class="saving" data-state={storage().state}>
          {{ saving: 'Saving', saved: 'Saved', failed: 'Not saved' }[storage().state]}
        </small>
        {props.status}
        <Show when={storage().failure}>
          <div class="alarm spread">
            <span class="grow" role="alert">
              Not saved: {storage().failure}. Play can go on, but keep the app open until it is saved.
            </span>
            <button onClick={() => props.writeQueue.retry()}>Try again</button>
            {props.rescue}
          </div>
        </Show>
        <UpdateOffer />
        {props.banners}
      </header>
      <main ref={setMain}>{props.children}</main>
      <nav class="tabs" aria-label="Pages">
        <For each={props.tabs}>
          {(tab) => (
            <a href={`${props.base}/${tab.page}`} aria-current={tab.page === props.page ? 'page' : undefined}>
              <Dynamic component={tab.icon} />
              {tab.label}
            </a>
          )}
        </For>
      </nav>
    </div>
  );
}
