import { type JSX, Show } from 'solid-js';
import type { Move } from '../../../campaign/moves/play';
import { isToBeTold, tellAnd } from '../../../campaign/moves/scenes';
import type { Scene } from '../../../engine/runner/requests';
import { catchFocus } from '../../controls/focus';
import { EyeOff, Megaphone } from '../../controls/icons';
import { useGm } from '../gm';

/** A scene's main button. While there is text that the players have not had, it tells that too. */
export function GoOn(props: { scene: Scene; label: string; move: Move }): JSX.Element {
  const gm = useGm();
  const tells = (): boolean => isToBeTold(gm.game(), props.scene);
  return (
    <>
      <Show when={tells()}>
        <button class="large unseen" onClick={() => gm.play(props.move)}>
          <EyeOff /> Unseen
        </button>
      </Show>
      <button ref={catchFocus} class="primary large" onClick={() => gm.play(tellAnd(props.move))}>
        <Show when={tells()} fallback={props.label}>
          <Megaphone /> {props.scene.finds ? 'Reveal and' : 'Tell and'} {props.label.toLowerCase()}
        </Show>
      </button>
    </>
  );
}
