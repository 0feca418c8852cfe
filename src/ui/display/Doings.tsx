import { Index, type JSX, Show } from 'solid-js';
import type { View } from '../../campaign/view/view';
import { Fitted } from './Fitted';

/** What each character's rolls did in the turn just told: one deed each, a proud one if there is any. */
export function Doings(props: { view: View }): JSX.Element {
  const deeds = (): { text: string; proud: boolean }[] =>
    props.view.members.flatMap(({ id }) => {
      const latest = props.view.trips?.[id]?.latest ?? [];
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
