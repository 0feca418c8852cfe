import { createUniqueId, type JSX } from 'solid-js';
import { MOST_IN_A_CHANGE } from '../../campaign/sync/changes';
import { refuseValue, whole } from '../../engine/contract/fields';
import { ErrorText } from '../shell/notices';
import { createTypedField, readNumber } from '../controls/typed-field';

/** A step is a difference, so that two people's steps both count. A typed number is what results. */
export function Counter(props: {
  label: string;
  value: number;
  onChange: (by: number) => void;
  onSet: (to: number) => void;
}): JSX.Element {
  const id = createUniqueId();
  const typed = createTypedField({
    text: () => String(props.value),
    read: readNumber,
    refuse: (count) => refuseValue(whole(id, props.label, 0, 0, MOST_IN_A_CHANGE), count),
    onChange: (count) => props.onSet(Number(count)),
  });
  return (
    <div>
      <div class="counter">
        <label for={id} class="grow">
          {props.label}
        </label>
        <button
          data-repeats
          aria-label={`−1 ${props.label}`}
          disabled={props.value === 0}
          onClick={() => props.onChange(-1)}
        >
          −1
        </button>
        <input ref={typed.ref} id={id} type="number" inputMode="numeric" />
        <button data-repeats aria-label={`+1 ${props.label}`} onClick={() => props.onChange(1)}>
          +1
        </button>
      </div>
      <ErrorText text={typed.refusal()} />
    </div>
  );
}
