import { createSignal, For, Show, type Accessor, type JSX } from 'solid-js';
import { type Dice, diceName, explodes, hitsIn, type Scoring } from '../../dice/dice';
import { parseFaces } from '../../dice/typed-faces';
import { ErrorText } from '../shell/notices';
import { ForById } from './ForById';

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

function hitsHint({ sides, scoring }: Dice): string | false {
  return (
    typeof scoring === 'object' &&
    'hitsFrom' in scoring &&
    `Each ${scoring.hitsFrom} or more is one Hit. Each ${sides} is also a Favor: throw another die for it, and count that too.`
  );
}

interface Wanted {
  id: string;
  label: string;
  dice: Dice;
}

/** Takes the faces of real dice, with one button for them all. A die that is left blank is left to be thrown. */
export function FacesForm(props: {
  wanted: Wanted[];
  action: string;
  /** It is all that a dialog holds, so typing can begin at once. */
  autofocus?: boolean;
  onFaces: (faces: Record<string, number[]>) => void;
}): JSX.Element {
  const [typed, setTyped] = createSignal<Record<string, string>>({});
  const [refusals, setRefusals] = createSignal<Record<string, string>>({});
  function submit(event: Event): void {
    event.preventDefault();
    const filled = props.wanted.filter(({ id }) => typed()[id]?.trim());
    const read = (filled.length > 0 ? filled : props.wanted).map(({ id, dice }) => ({
      id,
      ...parseFaces(dice, typed()[id] ?? ''),
    }));
    const faults = read.flatMap((each) => ('refusal' in each ? [[each.id, each.refusal] as const] : []));
    setRefusals(Object.fromEntries(faults));
    if (faults.length > 0) return;
    setTyped({});
    props.onFaces(
      Object.fromEntries(read.flatMap((each) => ('faces' in each ? [[each.id, each.faces]] : []))),
    );
  }
  function fieldFor(wanted: Accessor<Wanted>): JSX.Element {
    return (
      <div class="grow">
        <label>
          {wanted().label} ({diceName(wanted().dice)})
          <input
            type="text"
            inputMode={wanted().dice.count === 1 && !explodes(wanted().dice) ? 'numeric' : 'text'}
            placeholder={explodes(wanted().dice) ? 'Each face, or: 3 hits 1 favor' : undefined}
            autocomplete="off"
            autofocus={props.autofocus}
            value={typed()[wanted().id] ?? ''}
            onInput={(event) => {
              setTyped({ ...typed(), [wanted().id]: event.currentTarget.value });
              setRefusals({ ...refusals(), [wanted().id]: '' });
            }}
          />
        </label>
        <ErrorText text={refusals()[wanted().id]} />
      </div>
    );
  }
  return (
    <>
      <Show when={props.wanted.map(({ dice }) => hitsHint(dice)).find(Boolean)}>
        {(hint) => <small>{hint()}</small>}
      </Show>
      <form class={props.wanted.length > 1 ? 'stack' : 'inline-form'} onSubmit={submit}>
        <ForById each={props.wanted}>{fieldFor}</ForById>
        <button classList={{ primary: props.wanted.length > 1 }}>{props.action}</button>
      </form>
    </>
  );
}
