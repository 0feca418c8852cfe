import { equalityDeep } from 'lib0/function';
import { createEffect, createMemo, createSignal, For, Index, type JSX, on, Show } from 'solid-js';
import { LONGEST_NAME } from '../../campaign/record/values';
import { LONGEST_TEXT } from '../../engine/contract/fields';
import { isolated, withoutDirectionMarks } from '../../engine/text/words';
import { MISSING } from '../../rules/own/describe';
import type { Figure } from '../../rules/own/file';
import { Select } from '../controls/FieldControl';
import { Plus, X } from '../controls/icons';
import { createTypedField } from '../controls/typed-field';
import { ErrorText } from '../shell/notices';
import type { Cursor, Path } from './cursor';
import { useEditing } from './editing';

// The blanks in a form's sentences. The words around a blank are its visible label.

export interface Choosable<Value extends string = string> {
  value: Value;
  label: string;
  group?: string;
}

export function Sentence(props: { children: JSX.Element }): JSX.Element {
  return <div class="sentence">{props.children}</div>;
}

export function Mistakes(props: { path: Path }): JSX.Element {
  const path = createMemo(() => props.path, undefined, { equals: equalityDeep });
  // oxlint-disable-next-line solid/reactivity -- it is read in a memo
  const mistakes = useEditing().showMistakes(path);
  return <Index each={mistakes()}>{(mistake) => <ErrorText text={mistake().text} />}</Index>;
}

function Typed<Value>(props: {
  label: string;
  at: Cursor<Value>;
  class: string;
  longest: number;
  placeholder?: string;
  read: (text: string) => Value;
  refuse?: (value: Value) => string | null;
}): JSX.Element {
  const text = (): string => withoutDirectionMarks(String(props.at.get() ?? ''));
  const typed = createTypedField({
    text,
    read: ({ value }) => props.read(value.trim()),
    refuse: (value) => props.refuse?.(value) ?? null,
    onChange: (value) => props.at.set(value),
  });
  return (
    <>
      <input
        ref={typed.ref}
        type="text"
        dir="auto"
        class={props.class}
        style={{ '--letters': text().length }}
        aria-label={props.label}
        placeholder={props.placeholder}
        maxLength={props.longest}
        autocapitalize={props.class === 'figure' ? 'none' : undefined}
      />
      <ErrorText text={typed.refusal()} />
      <Mistakes path={props.at.path} />
    </>
  );
}

export function NameBlank(props: { label: string; at: Cursor<string> }): JSX.Element {
  return <Typed {...props} class="name" longest={LONGEST_NAME} read={isolated} />;
}

export function TextBlank(props: { label: string; at: Cursor<string> }): JSX.Element {
  return <Typed {...props} class="prose-line" longest={LONGEST_TEXT} read={isolated} />;
}

/** Any text is kept, so that what is wrong with it is a mistake in the draft like any other. */
function readFigure(text: string): Figure {
  const plain = text.replace(/[−–]/g, '-');
  return /^[+-]?\d{1,9}(\.\d+)?$/.test(plain) ? Number(plain) + 0 : plain;
}

export function FigureBlank(props: { label: string; at: Cursor<Figure> }): JSX.Element {
  return <Typed {...props} class="figure" longest={LONGEST_NAME} read={readFigure} />;
}

/** With `blank`, which says what that means, it may be left empty. */
export function NumberBlank(
  props: { label: string } & ({ at: Cursor<number> } | { at: Cursor<number | undefined>; blank: string }),
): JSX.Element {
  const blank = (): string | undefined => ('blank' in props ? props.blank : undefined);
  return (
    <Typed<Figure | undefined>
      label={props.label}
      at={props.at}
      class="figure"
      longest={LONGEST_NAME}
      placeholder={blank()}
      read={(text) => (text === '' && blank() ? undefined : readFigure(text))}
      refuse={(value) => (typeof value === 'string' ? `${props.label} must be a number.` : null)}
    />
  );
}

export function PickOne<Value extends string>(props: {
  label: string;
  at: Cursor<Value>;
  options: readonly Choosable<Value>[];
}): JSX.Element {
  const options = createMemo((): readonly Choosable<Value>[] =>
    props.options.some(({ value }) => value === props.at.get())
      ? props.options
      : [{ value: props.at.get(), label: props.at.get() ? MISSING : 'choose…' }, ...props.options],
  );
  // A select is as wide as its longest option, so the chosen one, unseen, gives the width instead.
  return (
    <>
      <span class="pick" data-chosen={options().find(({ value }) => value === props.at.get())?.label}>
        <Select
          label={props.label}
          options={options()}
          value={props.at.get()}
          onChange={(value) => value !== props.at.get() && props.at.set(value)}
        />
      </span>
      <Mistakes path={props.at.path} />
    </>
  );
}

/** `none` names the option that leaves it out. */
export function PickOrNone<Value extends string>(props: {
  label: string;
  at: Cursor<Value | undefined>;
  options: readonly Choosable<Value>[];
  none: string;
}): JSX.Element {
  return (
    <PickOne<Value | ''>
      label={props.label}
      at={props.at.as<Value | ''>(
        (value) => value ?? '',
        (value) => value || undefined,
      )}
      options={[{ value: '', label: props.none }, ...props.options]}
    />
  );
}

export function Tick(props: { label: string; at: Cursor<boolean> }): JSX.Element {
  return (
    <>
      <label class="switch">
        <input
          type="checkbox"
          checked={props.at.get()}
          onChange={(event) => props.at.set(event.currentTarget.checked)}
        />
        {props.label}
      </label>
      <Mistakes path={props.at.path} />
    </>
  );
}

/** A switch that is left out of the file while it is off. */
export function Flag(props: { label: string; at: Cursor<boolean | undefined> }): JSX.Element {
  return <Tick label={props.label} at={props.at.as(Boolean, (on) => on || undefined)} />;
}

/** Several of a list: those picked, each with a way to drop it, and a picker for one more. */
export function PickSome(props: {
  label: string;
  at: Cursor<string[]>;
  options: readonly Choosable[];
  /** What the picker says while none is picked, and after. */
  prompts: readonly [string, string];
}): JSX.Element {
  const labelOf = (id: string): string => props.options.find(({ value }) => value === id)?.label ?? MISSING;
  const prompt = (): string => props.prompts[props.at.get().length > 0 ? 1 : 0];
  const others = (): Choosable[] => props.options.filter(({ value }) => !props.at.get().includes(value));
  return (
    <>
      <For each={props.at.get()}>
        {(id) => (
          <button
            class="picked"
            aria-label={`Drop ${labelOf(id)}`}
            onClick={() => props.at.set(props.at.get().filter((each) => each !== id))}
          >
            {labelOf(id)} <X />
          </button>
        )}
      </For>
      <Show when={others().length > 0 || props.at.get().length === 0}>
        <span class="pick" data-chosen={prompt()}>
          <select
            aria-label={props.label}
            onChange={({ currentTarget: select }) => {
              const picked = others()[select.selectedIndex - 1];
              if (picked) props.at.set([...props.at.get(), picked.value]);
              select.selectedIndex = 0;
            }}
          >
            <option>{prompt()}</option>
            <Index each={others()}>{(option) => <option>{option().label}</option>}</Index>
          </select>
        </span>
      </Show>
      <Mistakes path={props.at.path} />
    </>
  );
}

export function AddButton(props: { label: string; onClick: () => void }): JSX.Element {
  return (
    <button class="quiet add" onClick={() => props.onClick()}>
      <Plus /> {props.label}
    </button>
  );
}

/** The fields that are seldom changed. It opens by itself on a mistake. */
export function More(props: { label: string; children: JSX.Element }): JSX.Element {
  const [fold, setFold] = createSignal<HTMLDetailsElement>();
  function openOnMistake(): void {
    const details = fold();
    if (details?.querySelector('.error')) details.open = true;
  }
  createEffect(on(useEditing().mistakes, openOnMistake));
  return (
    <details ref={setFold} class="fold">
      <summary>{props.label}</summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}
