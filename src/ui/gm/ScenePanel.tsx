import { createEffect, createMemo, createSignal, Index, type JSX, on, Show } from 'solid-js';
import { endScene } from '../../campaign/moves/play';
import type { Scene, SceneAnswer, SceneRequest } from '../../engine/runner/requests';
import { DialogButton } from '../controls/Dialog';
import { Facts } from '../controls/Facts';
import { catchFocus } from '../controls/focus';
import { Hint } from '../controls/Hint';
import { Dices } from '../controls/icons';
import { Compass } from '../controls/OrdersForm';
import { useGm } from './gm';
import { Panel } from './Panel';
import { Redrawing, SavesForm, Telling } from './SceneTools';

export function ScenePanel(props: { request: SceneRequest }): JSX.Element {
  const gm = useGm();
  const scene = (): Scene => props.request.scene;
  const end = (answer: SceneAnswer): void => gm.play(endScene(props.request.id, answer));
  const [article, setArticle] = createSignal<HTMLElement>();
  const id = createMemo(() => scene().id);
  // On a short screen the map would otherwise hold a new scene out of sight.
  createEffect(on(id, () => article()?.scrollIntoView({ block: 'start' })));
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
          <button ref={catchFocus} class="primary large" onClick={() => end({ ending: ending().value })}>
            {ending().label}
          </button>
        )}
      </Show>
    </>
  );
  return (
    <Panel actions={actions}>
      <article ref={setArticle} class="stack scene" aria-live="polite">
        <header>
          <span class="eyebrow">{scene().when}</span>
          <h2>{scene().title}</h2>
        </header>
        <blockquote>{scene().text}</blockquote>
        <Telling scene={scene()} />
        <Show when={scene().notes}>
          <p class="gm-notes">{scene().notes}</p>
        </Show>
        <Facts facts={scene().facts} />
        <div class="row">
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
        </div>
      </article>
      <Hint id="scene">
        Only you can see a scene. Read it out or send it to the phones, play it at the table, and then say how
        it ended.
      </Hint>
    </Panel>
  );
}
