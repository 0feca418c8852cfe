import { createSignal, For, type JSX } from 'solid-js';
import { type Dice, diceName, explodes, hitsIn, parseFaces, type Scoring } from '../../dice/dice';
import { ErrorText } from './notices';

/** A null face is a die thrown behind the GM's screen. */
export function Faces(props: {
  sides: number;
  scoring?: Scoring;
  faces: readonly (number | null)[];
}): JSX.Element {
  const marks = (face: number | null): Record<string, boolean> =>
    explodes(props) && face ? { miss: hitsIn(props, [face]) === 0, exploded: face === props.sides } : {};
  return (
    <span class="faces">
      <For each={props.faces}>
        {(face, index) => (
          <span class={`die d${props.sides}`} classList={marks(face)} style={{ '--order': index() }}>
            {face ?? '?'}
          </span>
        )}
      </For>
    </span>
  );
}

export function buzz(): void {
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) navigator.vibrate?.([20, 40, 20]);
}

/** Takes the faces of real dice. */
export function FacesForm(props: {
  label: string;
  dice: Dice;
  action: string;
  onFaces: (faces: number[]) => void;
}): JSX.Element {
  const [typed, setTyped] = createSignal('');
  const [refusal, setRefusal] = createSignal('');
  const submit = (event: Event): void => {
    event.preventDefault();
    const read = parseFaces(props.dice, typed());
    if ('refusal' in read) return void setRefusal(read.refusal);
    setRefusal('');
    setTyped('');
    props.onFaces(read.faces);
  };
  return (
    <form onSubmit={submit}>
      <div class="inline-form">
        <label>
          {props.label} ({diceName(props.dice)})
          <input
            type="text"
            inputMode={props.dice.count === 1 && !explodes(props.dice) ? 'numeric' : 'text'}
            placeholder={explodes(props.dice) ? 'Each face, or: 3 hits 1 favor' : undefined}
            autocomplete="off"
            value={typed()}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button>{props.action}</button>
      </div>
      <ErrorText text={refusal()} />
    </form>
  );
}
