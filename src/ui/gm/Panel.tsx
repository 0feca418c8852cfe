import { Index, type JSX, Show } from 'solid-js';
import { choose } from '../../campaign/moves/play';
import { openChoices, pendingChoices } from '../../campaign/progress';
import { eventsOf } from '../../campaign/step-ins';
import type { Check, Throw } from '../../engine/runner/events';
import type { Scene } from '../../engine/runner/requests';
import { isIdle } from '../../engine/text/sharing';
import { InkTheMap } from '../art/InkControls';
import { ChoiceControl } from '../controls/FieldControl';
import { LazyFold } from '../controls/LazyFold';
import { LatestQuestion } from '../deciding/Asking';
import { UnmetWishes, WhoWants } from '../deciding/Wishes';
import { Narrative } from '../journal/Narrative';
import { RollRow, rollsIn } from '../journal/RollRow';
import { standingAnswer } from '../journal/wording';
import { later } from '../shell/lazy-component';
import { useGm } from './gm';
import { HereKey } from './Here';
import { Landings } from './Landings';
import { OverruleTools } from './Overruling';

const SuppliesAndConditions = later(() => import('./SuppliesAndConditions'), 'SuppliesAndConditions');

type OpenChoices = ReturnType<typeof openChoices>;

function Choices(props: { choices: OpenChoices }): JSX.Element {
  const gm = useGm();
  return (
    <Index each={props.choices}>
      {(choice) => (
        <>
          <ChoiceControl
            field={choice().request.field}
            value={choice().answer}
            onChange={(value) => gm.play(choose(choice().request, value))}
          />
          <WhoWants request={choice().request} />
        </>
      )}
    </Index>
  );
}

/** Ids are paths, and a scene's own choices share the first part of its id. Others, such as a forced march, are folded away. */
function isAtHand(choice: string, scene: Scene | undefined): boolean {
  return !scene || choice.split('/')[0] === scene.id.split('/')[0];
}

/** What every step of the day has: its own content, the choices still open, the dice so far, and its buttons. */
export function Panel(props: { actions: JSX.Element; scene?: Scene; children: JSX.Element }): JSX.Element {
  const gm = useGm();

  const rolls = (): (Check | Throw)[] => rollsIn(gm.game().run.events);
  const choices = (atHand: boolean): OpenChoices =>
    openChoices(gm.game()).filter(({ request }) => isAtHand(request.id, props.scene) === atHand);
  return (
    <>
      <div class="panel-body">
        <LatestQuestion />
        <Show when={!props.scene}>
          <HereKey />
          <InkTheMap />
        </Show>
        {props.children}
        <Show when={props.scene}>{(scene) => <HereKey scene={scene()} />}</Show>
        <Landings />
        <Show when={choices(true).length > 0}>
          <section class="card stack" aria-label="Choices">
            <Choices choices={choices(true)} />
          </section>
        </Show>
        <div>
          <Show when={choices(false).length > 0}>
            <details class="fold">
              <summary>The day’s other choices ({choices(false).length})</summary>
              <div class="stack">
                <Choices choices={choices(false)} />
              </div>
            </details>
          </Show>
          <Show when={rolls().length > 0}>
            <LazyFold summary={`Today’s dice (${rolls().length})`}>
              <Index each={rolls()}>
                {(roll) => (
                  <RollRow roll={roll()} ruleSet={gm.ruleSet}>
                    <OverruleTools roll={roll()} />
                  </RollRow>
                )}
              </Index>
              <Narrative lines={eventsOf(gm.game()).filter(isIdle)} />
            </LazyFold>
          </Show>
          <LazyFold summary="Supplies and conditions">
            <SuppliesAndConditions />
          </LazyFold>
        </div>
      </div>
      <footer class="panel-actions">
        <Index each={pendingChoices(gm.game())}>
          {(choice) => (
            <p class="pending-choice" role="status">
              <strong>{choice().chooser.name} has yet to choose.</strong> {choice().request.field.label}.
              Unless they change it, it is {standingAnswer(choice().request.field, choice().answer)}.
            </p>
          )}
        </Index>
        <UnmetWishes />
        {props.actions}
      </footer>
    </>
  );
}
