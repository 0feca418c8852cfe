import { createMemo, createSignal, createUniqueId, Index, type JSX, Match, Show, Switch } from 'solid-js';
import { applicable, type Field, LONGEST_TEXT, type Option, refuseValue } from '../../engine/fields';
import type { Value, Values } from '../../world/land';
import { ErrorText } from './notices';

type Choice = Option<string | number>;

/** As many letters as fit side by side on a phone. */
const LETTERS_IN_A_ROW = 32;

function fitsInARow(options: readonly Choice[]): boolean {
  return options.length <= 4 && options.map(({ label }) => label).join('').length <= LETTERS_IN_A_ROW;
}

export function Select<T extends Value>(props: {
  id?: string;
  label?: string;
  options: readonly { value: T; label: string; group?: string }[];
  value: Value | undefined;
  onChange: (value: T) => void;
}): JSX.Element {
  const groups = (): string[] => [...new Set(props.options.flatMap(({ group }) => group ?? []))];
  const inGroup = (group?: string): JSX.Element => (
    <Index each={props.options.filter((each) => each.group === group)}>
      {(option) => <option selected={option().value === props.value}>{option().label}</option>}
    </Index>
  );
  const pick = (index: number): void => {
    const option = [undefined, ...groups()].flatMap((group) =>
      props.options.filter((each) => each.group === group),
    )[index];
    if (option) props.onChange(option.value);
  };
  return (
    <select
      id={props.id}
      aria-label={props.label}
      onChange={(event) => pick(event.currentTarget.selectedIndex)}
    >
      {inGroup()}
      <Index each={groups()}>{(group) => <optgroup label={group()}>{inGroup(group())}</optgroup>}</Index>
    </select>
  );
}

export function FieldControl(props: {
  field: Field;
  value: Value | undefined;
  onChange: (value: Value) => void;
}): JSX.Element {
  const id = createUniqueId();
  const [refusal, setRefusal] = createSignal<string | null>(null);
  // A memo, so that news from another device does not wipe what is being typed.
  const value = createMemo(() => props.value);
  const options = (): readonly Choice[] => (props.field.type === 'select' ? props.field.options : []);
  const offer = (given: Value): void => {
    if (!setRefusal(refuseValue(props.field, given))) props.onChange(given);
  };
  const readNumber = (input: HTMLInputElement): Value =>
    input.value === '' && !input.validity.badInput ? null : input.valueAsNumber;

  return (
    <div class={`field ${props.field.type}`}>
      <Switch>
        <Match when={props.field.type === 'switch'}>
          <label class="switch">
            <input
              type="checkbox"
              checked={value() === true}
              onChange={(event) => offer(event.currentTarget.checked)}
            />
            {props.field.label}
          </label>
        </Match>
        <Match when={props.field.type === 'select' && fitsInARow(options())}>
          <span id={id} class="label">
            {props.field.label}
          </span>
          <div class="segments" role="radiogroup" aria-labelledby={id}>
            <Index each={options()}>
              {(option) => (
                <label>
                  <input
                    type="radio"
                    name={id}
                    checked={value() === option().value}
                    onChange={() => offer(option().value)}
                  />
                  {option().label}
                </label>
              )}
            </Index>
          </div>
        </Match>
        <Match when={props.field.type === 'select'}>
          <label for={id}>{props.field.label}</label>
          <Select id={id} options={options()} value={value()} onChange={offer} />
        </Match>
        <Match when={props.field.type === 'number'}>
          <label for={id}>{props.field.label}</label>
          <input
            id={id}
            type="number"
            value={String(value() ?? '')}
            onChange={(event) => offer(readNumber(event.currentTarget))}
          />
        </Match>
        <Match when={props.field.type === 'text'}>
          <label for={id}>{props.field.label}</label>
          <input
            id={id}
            type="text"
            maxLength={LONGEST_TEXT}
            value={String(value() ?? '')}
            onChange={(event) => offer(event.currentTarget.value)}
          />
        </Match>
      </Switch>
      <Show when={props.field.hint}>
        <small>{props.field.hint}</small>
      </Show>
      <ErrorText text={refusal()} />
    </div>
  );
}

/** A choice in mid-turn. A small number is a row of buttons, for one thumb. */
export function ChoiceControl(props: Parameters<typeof FieldControl>[0]): JSX.Element {
  const asButtons = (field: Field): Field => {
    if (field.type !== 'number' || field.max - field.min > 12) return field;
    const options = Array.from({ length: field.max - field.min + 1 }, (_, index) => ({
      value: field.min + index,
      label: String(field.min + index),
    }));
    return { ...field, type: 'select', initial: field.min, options };
  };
  return <FieldControl {...props} field={asButtons(props.field)} />;
}

/** Draws declared fields, folding the rare ones away. */
export function Fields(props: {
  fields: readonly Field[];
  values: Values;
  class?: string;
  onChange: (changes: Values) => void;
}): JSX.Element {
  const some = (rare: boolean): Field[] =>
    applicable(props.fields, props.values).filter((field) => !!field.rare === rare);
  const controls = (rare: boolean): JSX.Element => (
    <div class={props.class ?? 'stack'}>
      <Index each={some(rare)}>
        {(field) => (
          <FieldControl
            field={field()}
            value={props.values[field().id]}
            onChange={(value) => props.onChange({ [field().id]: value })}
          />
        )}
      </Index>
    </div>
  );
  const changed = (): string =>
    some(true)
      .filter(({ id, initial }) => props.values[id] !== initial)
      .map(({ label }) => label)
      .join(', ');
  return (
    <>
      {controls(false)}
      <Show when={some(true).length > 0}>
        <details class="fold">
          <summary>More{changed() && `: ${changed()}`}</summary>
          {controls(true)}
        </details>
      </Show>
    </>
  );
}
