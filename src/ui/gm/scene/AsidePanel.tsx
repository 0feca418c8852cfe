import { type JSX, Show } from 'solid-js';
import { endAside, rollTable } from '../../../campaign/moves/stepping-in';
import type { Aside } from '../../../campaign/record/step-ins';
import { sceneOf } from '../../../campaign/step-ins';
import { RefreshCw } from '../../controls/icons';
import { useGm } from '../gm';
import { Panel } from '../Panel';
import { GoOn } from './GoOn';
import { SceneArticle } from './SceneArticle';

/** The GM's own scene, a table's entry or a reminder. The step beneath it comes back when it ends. */
export function AsidePanel(props: { aside: Aside }): JSX.Element {
  const gm = useGm();
  const isOwn = (): boolean => gm.record().turn.stepIns.asides.some(({ id }) => id === props.aside.id);
  const actions = (
    <>
      <Show when={isOwn()}>
        <div class="row endings">
          <button onClick={() => gm.play(endAside(props.aside.id, 'dismiss'))}>Dismiss</button>
        </div>
      </Show>
      <GoOn scene={sceneOf(props.aside)} label="Continue" move={endAside(props.aside.id, 'done')} />
    </>
  );
  return (
    <Panel actions={actions} scene={sceneOf(props.aside)}>
      <SceneArticle scene={sceneOf(props.aside)}>
        <Show when={props.aside.draw}>
          {(draw) => (
            <button onClick={() => gm.play(rollTable(draw(), props.aside.id))}>
              <RefreshCw /> Reroll
            </button>
          )}
        </Show>
      </SceneArticle>
    </Panel>
  );
}
