import { Index, type JSX, Show } from 'solid-js';
import type { View } from '../../campaign/view/view';
import { Fitted } from './Fitted';

/** What each character's rolls did in the turn just told: one deed each, a proud one if there is any. */
export function LatestDeeds(props: { view: View }): JSX.Element {
  // The story of that turn is beside this, and has the notable ones.
  const isInStory = (text: string): boolean =>
    !!props.view.journal?.at(-1)?.lines.some((line) => line.kind === 'note' && line.text === text);
  const deeds = (): { text: string; proud: boolean }[] =>
    props.view.members.flatMap(({ id }) => {
      const latest = (props.view.trips?.[id]?.latest ?? []).filter(({ text }) => !isInStory(text));
      return latest.find(({ proud }) => proud) ?? latest[0] ?? [];
    });
  return (
    <Show when={props.view.today.phase === 'orders' && deeds().length > 0}>
      <Fitted class="display-stage display-deeds" label="Deeds">
        <ul>
          <Index each={deeds()}>{(deed) => <li classList={{ proud: deed().proud }}>{deed().text}</li>}</Index>
        </ul>
      </Fitted>
    </Show>
  );
}
