import { createSignal, type JSX, Show } from 'solid-js';
import { tellScene } from '../../../campaign/moves/play';
import { LONGEST_TEXT } from '../../../engine/contract/fields';
import { sceneKey } from '../../../engine/runner/procedure';
import type { Scene } from '../../../engine/runner/requests';
import { DialogButton } from '../../controls/Dialog';
import { Megaphone, Pencil } from '../../controls/icons';
import { useGm } from '../gm';

export function TellingForm(props: {
  text: string;
  label?: string;
  action?: string;
  onTell: (text: string) => void;
}): JSX.Element {
  const [typed, setTyped] = createSignal<string>();
  return (
    <>
      <label>
        {props.label ?? 'What the phones show'}
        <textarea
          rows={5}
          maxLength={Math.max(LONGEST_TEXT, props.text.length)}
          value={props.text}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button class="primary" onClick={() => props.onTell(typed() ?? props.text)}>
        {props.action ?? 'Tell them this'}
      </button>
    </>
  );
}

/** Tells a scene and stays in it. */
export function Telling(props: { scene: Scene }): JSX.Element {
  const gm = useGm();
  const told = (): string | undefined => gm.record().turn.told[sceneKey(props.scene)];
  return (
    <div class="row">
      <Show
        when={told() === undefined}
        fallback={<button onClick={() => gm.play(tellScene(null))}>Told. Take it back</button>}
      >
        <Show when={props.scene.text}>
          <button onClick={() => gm.play(tellScene(props.scene.text))}>
            <Megaphone /> Tell the players
          </button>
        </Show>
      </Show>
      <DialogButton
        class="quiet"
        label={
          <>
            <Pencil /> In my words
          </>
        }
        title="Tell the players"
      >
        {(close) => (
          <TellingForm
            text={told() ?? props.scene.text}
            onTell={(text) => {
              close();
              gm.play(tellScene(text));
            }}
          />
        )}
      </DialogButton>
    </div>
  );
}
