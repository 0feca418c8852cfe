import { For, Index, type JSX, Show } from 'solid-js';
import type { Landing } from '../../engine/runner/events';
import { Faces } from '../controls/Dice';
import { useGm } from './gm';

/** One die against each column of a table: the faces that pass are shaded, and those thrown are marked. */
function LandingTable(props: { landing: Landing }): JSX.Element {
  const faces = (): number[] => Array.from({ length: props.landing.sides }, (_, index) => index + 1);
  return (
    <table class="landing">
      <caption>
        <span class="spread">
          {props.landing.title} <Faces sides={props.landing.sides} faces={[props.landing.face]} />
        </span>
      </caption>
      <tbody>
        <Index each={props.landing.columns}>
          {(column) => (
            <tr>
              <th scope="row">{column().label}</th>
              <td>
                <span class="strip" aria-hidden="true">
                  <For each={faces()}>
                    {(face) => (
                      <i
                        classList={{
                          passes: column().passing.includes(face),
                          landed: face === props.landing.face || face === column().second,
                        }}
                      />
                    )}
                  </For>
                </span>
              </td>
              <td class={column().passed ? 'good' : 'bad'}>
                {column().outcome}
                <Show when={column().second}>
                  {(second) => (
                    <small class="both-dice">
                      {props.landing.face} and {second()}
                    </small>
                  )}
                </Show>
              </td>
            </tr>
          )}
        </Index>
      </tbody>
    </table>
  );
}

export function Landings(): JSX.Element {
  const gm = useGm();
  return (
    <Index each={gm.game().run.events.filter((event) => event.kind === 'landing')}>
      {(landing) => <LandingTable landing={landing()} />}
    </Index>
  );
}
