import { createSignal, For, type JSX, Show } from 'solid-js';
import { type Lair, noteOutcome, outcomeOf, pinLair } from '../../../campaign/moves/scenes';
import { outcomeWords } from '../../../campaign/outcomes';
import {
  type OutcomeKind,
  OUTCOME_KINDS,
  type SceneOutcome as Outcome,
} from '../../../campaign/record/step-ins';
import { LONGEST_NAME } from '../../../campaign/record/values';
import { toggle } from '../../../engine/contract/fields';
import { sceneKey } from '../../../engine/runner/procedure';
import type { Scene } from '../../../engine/runner/requests';
import { capitalised } from '../../../engine/text/words';
import { sitesOf } from '../../../world/key';
import { isSurelyNobody } from '../../../world/who-is-met';
import { DialogButton } from '../../controls/Dialog';
import { FieldControl } from '../../controls/FieldControl';
import { Glyph } from '../../controls/Glyph';
import { useGm } from '../gm';
import { TellingForm } from './Telling';
import './scene.css';

const IN_KEY = toggle(
  'inKey',
  'Add it to this hex’s key',
  true,
  'It opens a scene when the party comes back.',
);
const ON_MAP = toggle('onTheirMap', 'Pin it on the party’s map', true, 'Where they believe they are.');

function LairForm(props: { onPin: (lair: Lair) => void }): JSX.Element {
  const [lair, setLair] = createSignal<Lair>({ name: 'A lair', inKey: true, onTheirMap: true });
  const change = (changes: Partial<Lair>): void => void setLair({ ...lair(), ...changes });
  return (
    <>
      <label>
        What the players call it
        <input
          type="text"
          maxLength={LONGEST_NAME}
          value={lair().name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
      </label>
      <FieldControl field={IN_KEY} value={lair().inKey} onChange={(on) => change({ inKey: !!on })} />
      <FieldControl
        field={ON_MAP}
        value={lair().onTheirMap}
        onChange={(on) => change({ onTheirMap: !!on })}
      />
      <button
        class="primary"
        disabled={!lair().name.trim() || !(lair().inKey || lair().onTheirMap)}
        onClick={() => props.onPin({ ...lair(), name: lair().name.trim() })}
      >
        Mark the lair
      </button>
    </>
  );
}

/** What came of a scene, for the journal. Nothing waits for it. */
export function SceneOutcome(props: { scene: Scene }): JSX.Element {
  const gm = useGm();
  const key = (): string => sceneKey(props.scene);
  const outcome = (): Outcome => outcomeOf(gm.record(), key());
  // A hazard or a find cannot be fought or talked to. The buttons stay where that is only a guess from the scene's words.
  const isNobody = ({ meeting }: Scene): boolean => !!meeting && isSurelyNobody(meeting);
  function flip(kind: OutcomeKind): void {
    gm.play(
      noteOutcome(key(), ({ kinds }) => ({
        kinds: kinds.includes(kind) ? kinds.filter((each) => each !== kind) : [...kinds, kind],
      })),
    );
  }
  function lairName(): string | undefined {
    const [{ lair }, { world, history }] = [outcome(), gm.record()];
    if (!lair) return undefined;
    const keyed = sitesOf(world.lands).find(({ site }) => site.id === lair);
    return keyed?.site.name ?? history.notes.find(({ id }) => id === lair)?.text;
  }
  return (
    <section class="stack tight outcome" aria-label="How it went">
      <span class="eyebrow">How it went, for the journal</span>
      <Show when={!isNobody(props.scene)}>
        <div class="row outcome-kinds">
          <For each={OUTCOME_KINDS}>
            {(kind) => (
              <button class="tool" aria-pressed={outcome().kinds.includes(kind)} onClick={() => flip(kind)}>
                {capitalised(kind)}
              </button>
            )}
          </For>
        </div>
      </Show>
      <Show when={outcomeWords(outcome())}>{(words) => <p class="muted">{words()}</p>}</Show>
      <div class="row">
        <DialogButton class="quiet" label="Add words" title="How it went">
          {(close) => (
            <TellingForm
              label="For the players’ journal"
              action="Write it down"
              text={outcome().words}
              onTell={(words) => {
                close();
                gm.play(noteOutcome(key(), () => ({ words })));
              }}
            />
          )}
        </DialogButton>
        <Show when={lairName()}>{(name) => <span class="chip">Marked: {name()}</span>}</Show>
        <Show when={!lairName() && !isNobody(props.scene)}>
          <DialogButton
            class="quiet"
            label={
              <>
                <Glyph name="position-marker" /> Pin a lair
              </>
            }
            title="Pin a lair"
          >
            {(close) => (
              <LairForm
                onPin={(lair) => {
                  close();
                  gm.editWorld('Pin a lair', pinLair(key(), lair));
                }}
              />
            )}
          </DialogButton>
        </Show>
      </div>
    </section>
  );
}
