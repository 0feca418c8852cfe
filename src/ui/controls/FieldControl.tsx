import { createMemo, createUniqueId, Index, type JSX, Match, Show, Switch } from 'solid-js';
import { applicable, type Field, LONGEST_TEXT, type Option, refuseValue } from '../../engine/contract/fields';
import { isolated, withoutDirectionMarks } from '../../engine/text/words';
import type { Value, Values } from '../../world/land';
import { attemptsOf, ErrorText } from '../shell/notices';
import { createTypedField, readNumber } from './typed-field';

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
  function pick(select: HTMLSelectElement): void {
    const listed = [undefined, ...groups()].flatMap((group) =>
      props.options.filter((each) => each.group === group),
    );
    const [option, before] = [
      listed[select.selectedIndex],
      listed.findIndex(({ value }) => value === props.value),
    ];
    if (!option) return;
    // oxlint-disable-next-line solid/reactivity -- an event handler
    const work = attemptsOf(() => props.onChange(option.value), 'noticed');
    // A refused choice must not stay on show.
    Promise.all(work).catch(() => (select.selectedIndex = before));
  }
  return (
    <select id={props.id} aria-label={props.label} onChange={(event) => pick(event.currentTarget)}>
      {inGroup()}
      <Index each={groups()}>{(group) => <optgroup label={group()}>{inGroup(group())}</optgroup>}</Index>
    </select>
  );
}

/** A few short choices side by side. */
export function Segments(props: {
  label: string;
  options: readonly Choice[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}): JSX.Element {
  const name = createUniqueId();
  return (
    <div class="segments" role="radiogroup" aria-label={props.label}>
      <Index each={props.options}>
        {(option) => (
          <label>
            <input
              type="radio"
              name={name}
              checked={props.value === option().value}
              onChange={() => props.onChange(option().value)}
            />
            {option().label}
          </label>
        )}
      </Index>
    </div>
  );
}

interface ControlProps {
  field: Field;
  value: Value | undefined;
  onChange: (value: Value) => void;
}

function FieldHint(props: { field: Field }): JSX.Element {
  return (
    <Show when={props.field.hint}>
      <small>{props.field.hint}</small>
    </Show>
  );
}

function TypedControl(props: ControlProps): JSX.Element {
  const id = createUniqueId();
  const typed = createTypedField<Value>({
    text: () => withoutDirectionMarks(String(props.value ?? '')),
    read: (input) => (props.field.type === 'number' ? readNumber(input) : isolated(input.value)),
    refuse: (value) => refuseValue(props.field, value),
    onChange: (value) => props.onChange(value),
  });
  return (
    <>
      <label for={id}>{props.field.label}</label>
      <input ref={typed.ref} id={id} type={props.field.type} maxLength={LONGEST_TEXT} />
      <FieldHint field={props.field} />
      <ErrorText text={typed.refusal()} />
    </>
  );
}

function PickedControl(props: ControlProps): JSX.Element {
  const id = createUniqueId();
  const value = createMemo(() => props.value);
  const options = (): readonly Choice[] => (props.field.type === 'select' ? props.field.options : []);
  return (
    <>
      <Switch>
        <Match when={props.field.type === 'switch'}>
          <label class="switch">
            <input
              type="checkbox"
              checked={value() === true}
              onChange={(event) => props.onChange(event.currentTarget.checked)}
            />
            {props.field.label}
          </label>
        </Match>
        <Match when={props.field.type === 'select' && fitsInARow(options())}>
          <span class="label" aria-hidden="true">
            {props.field.label}
          </span>
          <Segments label={props.field.label} options={options()} value={value()} onChange={props.onChange} />
        </Match>
        <Match when={props.field.type === 'select'}>
          <label for={id}>{props.field.label}</label>
          <Select id={id} options={options()} value={value()} onChange={props.onChange} />
        </Match>
      </Switch>
      <FieldHint field={props.field} />
    </>
  );
}

export function FieldControl(props: ControlProps): JSX.Element {
  const isTyped = (): boolean => props.field.type === 'number' || props.field.type === 'text';
  // Keyed, so that a field which takes another's place does not inherit its text or its error.
  return (
    <div class={`field ${props.field.type}`}>
      <Show
        when={isTyped() && `${props.field.type} ${props.field.id}`}
        fallback={<PickedControl {...props} />}
        keyed
      >
        <TypedControl {...props} />
      </Show>
    </div>
  );
}

/** A choice in mid-turn. A small number is a row of buttons, for one thumb. */
export function ChoiceControl(props: ControlProps): JSX.Element {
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
