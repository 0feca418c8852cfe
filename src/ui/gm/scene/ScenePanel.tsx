import { Index, type JSX, Show } from 'solid-js';
import { endScene } from '../../../campaign/moves/play';
import { editRival } from '../../../campaign/moves/rivals';
import { isToBeTold, tellAnd } from '../../../campaign/moves/scenes';
import type { Scene, SceneAnswer, SceneRequest } from '../../../engine/runner/requests';
import { DialogButton } from '../../controls/Dialog';
import { Hint } from '../../controls/Hint';
import { Dices } from '../../controls/icons';
import { Compass } from '../../controls/OrdersForm';
import { useGm } from '../gm';
import { Panel } from '../Panel';
import { GoOn } from './GoOn';
import { Redrawing } from './Redrawing';
import { SavesForm } from './SavesForm';
import { SceneArticle } from './SceneArticle';

export function ScenePanel(props: { request: SceneRequest }): JSX.Element {
  const gm = useGm();
  const scene = (): Scene => props.request.scene;
  function end(answer: SceneAnswer): void {
    const move = endScene(props.request.id, answer);
    // A party that camps, turns aside or flees has seen why.
    const isSeen = 'flee' in answer || ('ending' in answer && answer.ending !== 'dismiss');
    gm.play(isSeen ? tellAnd(move) : move);
  }
  const actions = (
    <>
      <div class="row endings">
        <Index each={scene().endings.slice(1)}>
          {(ending) => <button onClick={() => end({ ending: ending().value })}>{ending().label}</button>}
        </Index>
        <Show when={scene().exits?.length}>
          <DialogButton label="Flee" title="Flee which way?">
            {(close) => (
              <Compass
                label="Flee"
                map={gm.turn()}
                open={scene().exits}
                onChoose={(flee) => {
                  end({ flee });
                  close();
                }}
              />
            )}
          </DialogButton>
        </Show>
      </div>
      <Show when={scene().endings[0]}>
        {(ending) => (
          <GoOn
            scene={scene()}
            label={ending().label}
            move={endScene(props.request.id, { ending: ending().value })}
          />
        )}
      </Show>
    </>
  );
  return (
    <Panel actions={actions} scene={scene()}>
      <SceneArticle scene={scene()}>
        <Redrawing draws={scene().draws ?? []} />
        <Show when={scene().saves}>
          {(saves) => (
            <DialogButton
              label={
                <>
                  <Dices /> Saves
                </>
              }
              title="Call for saves"
            >
              {(close) => (
                <SavesForm
                  saves={saves()}
                  onCall={(call) => {
                    end({ saves: call });
                    close();
                  }}
                />
              )}
            </DialogButton>
          )}
        </Show>
        <Show when={gm.record().world.rivals.find(({ id }) => id === scene().rival)}>
          {(rival) => (
            <button
              onClick={() => gm.editWorld('Edit a rival', editRival(rival().id, { gone: !rival().gone }))}
            >
              {rival().gone ? 'Bring them back into play' : 'Take them out of play'}
            </button>
          )}
        </Show>
      </SceneArticle>
      <Show when={isToBeTold(gm.game(), scene())}>
        <Hint id="scene">
          Only you can see a scene until you tell it. The main button sends its text to the phones and goes
          on; <strong>Unseen</strong> goes on without.
        </Hint>
      </Show>
    </Panel>
  );
}
