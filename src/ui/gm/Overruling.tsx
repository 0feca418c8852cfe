import { createSignal, For, type JSX, Show } from 'solid-js';
import { askAgain, overrule, type Overruling, scenesAtStake, typeDice } from '../../campaign/moves/dice';
import { answeredOf } from '../../campaign/progress';
import type { Check, Throw } from '../../engine/runner/events';
import type { DiceRequest } from '../../engine/runner/requests';
import { Dialog } from '../controls/Dialog';
import { FacesForm } from '../controls/Dice';
import { useGm } from './gm';

/** The ways to change a roll. One that would take played scenes with it names them first. */
export function OverruleTools(props: { roll: Check | Throw }): JSX.Element {
  const gm = useGm();
  const [asking, setAsking] = createSignal<ReturnType<typeof scenesAtStake> & { move: Overruling }>();
  const id = (): string => (props.roll.kind === 'check' ? props.roll.dice : props.roll.id);
  const request = (): DiceRequest | undefined =>
    answeredOf(gm.game().run, 'dice').find((each) => each.request.id === id())?.request;
  function propose(move: Overruling): void {
    const stake = scenesAtStake(gm.game(), move);
    if (stake.scenes.length > 0) setAsking({ ...stake, move });
    else gm.play(move);
  }
  return (
    <>
      <FacesForm
        wanted={[
          {
            id: id(),
            label: 'Change the die',
            dice: request()?.dice ?? { count: 1, sides: props.roll.sides },
          },
        ]}
        action="Change"
        onFaces={(typed) => propose(typeDice(id(), typed[id()] ?? []))}
      />
      <div class="row">
        <Show when={props.roll.kind === 'check' && props.roll.passed !== null && props.roll}>
          {(check) => (
            <button onClick={() => propose(overrule(check().id, !check().passed))}>
              Make it {check().passed ? 'fail' : 'pass'}
            </button>
          )}
        </Show>
        <button onClick={() => propose(askAgain(id()))}>
          {request()?.roller ? 'Ask again' : 'Throw again'}
        </button>
      </div>
      <Show when={asking()} keyed>
        {({ scenes, certain, move }) => (
          <Dialog title="This reaches back into the day" onClose={() => setAsking()}>
            <p>
              {certain ? 'These scenes would go' : 'Depending on dice yet to be thrown, these scenes may go'},
              with whatever came of them and what the players were told:
            </p>
            <ul class="ledger">
              <For each={scenes}>
                {({ when, title }) => (
                  <li>
                    {when}: <strong>{title}</strong>
                  </li>
                )}
              </For>
            </ul>
            <p class="muted">Undo brings them back.</p>
            <button
              class="primary"
              onClick={() => {
                setAsking();
                gm.play(move);
              }}
            >
              Go ahead
            </button>
          </Dialog>
        )}
      </Show>
    </>
  );
}
