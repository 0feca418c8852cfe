import { createSignal, type JSX } from 'solid-js';
import { nameScene } from '../../../campaign/moves/naming-scenes';
import { nameKey, usualName } from '../../../campaign/view/scene-names';
import { sceneKey } from '../../../engine/runner/procedure';
import type { Scene } from '../../../engine/runner/requests';
import { isolated } from '../../../engine/text/words';
import { DialogButton } from '../../controls/Dialog';
import { useGm } from '../gm';

const LONGEST_SCENE_NAME = 80;

function NameForm(props: { name: string; onName: (name: string) => void }): JSX.Element {
  const [typed, setTyped] = createSignal<string>();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        props.onName(typed() ?? props.name);
      }}
    >
      <label>
        The name that the phones show
        <input
          type="text"
          maxLength={LONGEST_SCENE_NAME}
          value={props.name}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <p class="muted">Left empty, it is headed only by its day and time.</p>
      <button class="primary">Use this name</button>
    </form>
  );
}

/** The name under which a scene is told, which need not be the GM's own for it. */
export function SceneName(props: { scene: Scene }): JSX.Element {
  const gm = useGm();
  const name = (): string => {
    const [{ told }, key] = [gm.record().turn, sceneKey(props.scene)];
    return told[nameKey(key)] ?? usualName(props.scene, told[key] ?? props.scene.text);
  };
  return (
    <DialogButton
      class="quiet"
      label={name() ? `Players see it as “${isolated(name())}”` : 'Give it a name for the players'}
      title="Name the scene"
    >
      {(close) => (
        <NameForm
          name={name()}
          onName={(typed) => {
            close();
            gm.play(nameScene(props.scene, typed));
          }}
        />
      )}
    </DialogButton>
  );
}
