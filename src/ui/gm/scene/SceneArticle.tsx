import { createEffect, createMemo, createSignal, type JSX, on, Show } from 'solid-js';
import { meetingFacts } from '../../../campaign/meetings';
import { rerollMeeting } from '../../../campaign/moves/scenes';
import { sceneKey } from '../../../engine/runner/procedure';
import type { Scene } from '../../../engine/runner/requests';
import { Facts } from '../../controls/Facts';
import { RefreshCw } from '../../controls/icons';
import { KeyText } from '../../key/KeyText';
import { useGm } from '../gm';
import { withGuidance } from './guidance';
import { Leads } from './Leads';
import { SceneName } from './SceneName';
import { SceneOutcome } from './SceneOutcome';
import { Telling } from './Telling';
import './scene.css';

/** A scene as the GM reads it: the prose, its own tools (`children`), and then the figures. */
export function SceneArticle(props: { scene: Scene; children: JSX.Element }): JSX.Element {
  const [article, setArticle] = createSignal<HTMLElement>();
  const gm = useGm();
  const guided = createMemo(() => withGuidance(gm, props.scene));
  const manner = createMemo(() => meetingFacts(gm.record().turn, props.scene));
  const id = createMemo(() => props.scene.id);
  // On a short screen the map would otherwise hold a new scene out of sight.
  createEffect(on(id, () => article()?.scrollIntoView({ block: 'start' })));
  return (
    <article ref={setArticle} class="stack scene" aria-live="polite">
      <header>
        <span class="eyebrow">{props.scene.when}</span>
        <h2>{props.scene.title}</h2>
      </header>
      <Show when={props.scene.text}>
        <blockquote>
          <KeyText text={props.scene.text} />
        </blockquote>
      </Show>
      <Telling scene={props.scene} />
      <Show when={guided().notes}>
        {(notes) => (
          <div class="gm-notes">
            <KeyText text={notes()} />
          </div>
        )}
      </Show>
      <div class="row scene-tools">
        {props.children}
        <Facts facts={[...manner(), ...props.scene.facts]} />
        <Show when={manner().length > 0}>
          <button onClick={() => gm.play(rerollMeeting(sceneKey(props.scene)))}>
            <RefreshCw /> Another mood
          </button>
        </Show>
        <SceneName scene={props.scene} />
        <Leads scene={guided()} />
      </div>
      <SceneOutcome scene={props.scene} />
    </article>
  );
}
