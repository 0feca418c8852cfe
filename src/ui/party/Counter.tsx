import { createMemo, createSignal, createUniqueId, type JSX } from 'solid-js';
import { MOST_IN_A_CHANGE } from '../../campaign/sync/party-document';
import { refuseValue } from '../../engine/fields';
import { ErrorText } from '../parts/notices';

/** A count that is changed by differences, so that two people's changes both count. */
export function Counter(props: {
  label: string;
  value: number;
  onChange: (by: number) => void;
}): JSX.Element {
  const id = createUniqueId();
  const value = createMemo(() => props.value);
  const [refusal, setRefusal] = createSignal<string | null>(null);
  const setTo = (typed: number): void => {
    const field = {
      id,
      label: props.label,
      type: 'number',
      initial: 0,
      min: 0,
      max: MOST_IN_A_CHANGE,
    } as const;
    if (!setRefusal(refuseValue(field, typed))) props.onChange(typed - value());
  };
  return (
    <div>
      <div class="counter">
        <label for={id} class="grow">
          {props.label}
        </label>
        <button aria-label={`−1 ${props.label}`} disabled={value() === 0} onClick={() => props.onChange(-1)}>
          −1
        </button>
        <input
          id={id}
          type="number"
          inputMode="numeric"
          value={value()}
          onChange={(event) => setTo(event.currentTarget.valueAsNumber)}
        />
        <button aria-label={`+1 ${props.label}`} onClick={() => props.onChange(1)}>
          +1
        </button>
      </div>
      <ErrorText text={refusal()} />
    </div>
  );
}
