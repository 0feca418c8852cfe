import { createUniqueId, type JSX, Show } from 'solid-js';
import { MOST_IN_A_CHANGE } from '../../campaign/sync/changes';
import { type Count, refuseValue, whole } from '../../engine/contract/fields';
import { Select } from '../controls/FieldControl';
import { ErrorText } from '../shell/notices';
import { createTypedField, readNumber } from '../controls/typed-field';

/** A tap on −1 or +1 is sent as a difference, so that two people's taps both count. A typed number is sent as it is. */
export function Counter(props: {
  count: Omit<Count, 'value'>;
  value: number;
  onChange: (by: number) => void;
  onSet: (to: number) => void;
}): JSX.Element {
  const id = createUniqueId();
  const min = (): number => props.count.min ?? 0;
  const names = (): Count['names'] =>
    props.count.names?.some(({ value }) => value === props.value) ? props.count.names : undefined;
  const typed = createTypedField({
    text: () => String(props.value),
    read: readNumber,
    refuse: (count) =>
      refuseValue(whole(id, props.count.label, 0, min(), props.count.max ?? MOST_IN_A_CHANGE), count),
    onChange: (count) => props.onSet(Number(count)),
  });
  return (
    <div>
      <div class="counter">
        <label for={id} class="grow">
          {props.count.label}
        </label>
        <button
          data-repeats
          aria-label={`−1 ${props.count.label}`}
          disabled={props.value <= min()}
          onClick={() => props.onChange(-1)}
        >
          −1
        </button>
        <Show when={names()} fallback={<input ref={typed.ref} id={id} type="number" inputMode="numeric" />}>
          {(options) => <Select id={id} options={options()} value={props.value} onChange={props.onSet} />}
        </Show>
        <button
          data-repeats
          aria-label={`+1 ${props.count.label}`}
          disabled={props.value >= (props.count.max ?? Infinity)}
          onClick={() => props.onChange(1)}
        >
          +1
        </button>
      </div>
      <ErrorText text={typed.refusal()} />
    </div>
  );
}
