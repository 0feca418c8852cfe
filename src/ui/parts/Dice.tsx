import { createSignal, For, type JSX } from 'solid-js';
import { type Dice, diceName, parseFaces } from '../../dice/dice';
import { ErrorText } from './notices';

/** A null face is a die thrown behind the GM's screen. */
export function Faces(props: { sides: number; faces: readonly (number | null)[] }): JSX.Element {
  return (
    <span class="faces">
      <For each={props.faces}>{(face) => <span class={`die d${props.sides}`}>{face ?? '?'}</span>}</For>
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
            inputMode={props.dice.count === 1 ? 'numeric' : 'text'}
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
