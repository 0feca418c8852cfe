import { type Accessor, createEffect, createMemo, createSignal, on, onCleanup, untrack } from 'solid-js';
import { explain } from '../shell/explain';
import { attemptsOf } from '../shell/notices';
import { forgetTyping, keepTyping, rescueTyping } from './rescue';
import { type PendingText, pendingTexts } from './typing';

type Input = HTMLInputElement | HTMLTextAreaElement;

interface TypedField<Value> {
  /** The value as it stands, as text. */
  text: Accessor<string>;
  read(input: Input): Value;
  refuse?(value: Value): string | null;
  onChange(value: Value): void;
}

/** Blank is null, and anything else that is not a number is NaN. */
export function readNumber(input: Input): number | null {
  if (input.validity.badInput) return NaN;
  return input.value === '' ? null : Number(input.value);
}

/**
 * What every field that is typed in shares. Its text counts once, when the user turns to something else: never at
 * each key, so that nothing half typed reaches the rules, the phones or Undo. Give `ref` to the input.
 */
export function createTypedField<Value>(field: TypedField<Value>): {
  ref: (input: Input) => void;
  refusal: Accessor<string | null>;
} {
  const latest = createMemo(field.text);
  const text = (): string => untrack(latest);
  const [refusal, setRefusal] = createSignal<string | null>(null);

  function ref(input: Input): void {
    const pending: PendingText = { input, state: 'typing', offer, saved: Promise.resolve() };
    const is = (state: PendingText['state']): boolean => pendingTexts.has(pending) && pending.state === state;
    /** The text that last counted here, and the text last seen here. */
    let [counted, seen] = ['', ''];
    let shown = true;

    function become(state: PendingText['state'] | null, why: string | null = null): void {
      if (state) pendingTexts.add(Object.assign(pending, { state }));
      else pendingTexts.delete(pending);
      setRefusal(why);
      input.toggleAttribute('data-unsaved', state !== null);
      input.setAttribute('aria-invalid', String(why !== null));
    }

    function showValue(): void {
      // Setting it, even to what it holds, would move the caret.
      if (input.value !== text() || input.validity.badInput) input.value = text();
      counted = seen = input.value;
      become(null);
    }

    function onInput(): void {
      seen = input.value;
      become('typing');
      keepTyping(input, text());
    }

    function offer(): void {
      if (!is('typing') && !is('refused')) return;
      const value = field.read(input);
      const why = field.refuse?.(value);
      if (why) return finish(() => become('refused', why));
      if (input.value === counted && counted === text()) return finish(showValue);
      become('saving');
      const work = attemptsOf(() => field.onChange(value), 'mine to show');
      // With no work to wait for, the new value has come already or is on its way from the GM.
      if (work.length === 0) return finish(keepText);
      pending.saved = Promise.all(work).then(
        () => finish(showValue, is('saving')),
        (error: unknown) => finish(() => become('refused', explain(error)), is('saving')),
      );
    }

    function keepText(): void {
      counted = input.value;
      become(null);
    }

    function finish(end: () => void, current = true): void {
      if (current) end();
      if (![...pendingTexts].some(({ state }) => state !== 'refused')) forgetTyping();
    }

    showValue();
    // News from another device replaces an error, but not what is being typed.
    createEffect(on(latest, () => is('typing') || showValue(), { defer: true }));
    input.addEventListener('input', onInput);
    input.addEventListener('change', () => {
      // The browser also reports, on leaving the field, text that has already counted.
      if (shown && input.value !== seen) onInput();
      offer();
    });
    input.addEventListener('blur', offer);
    if (input instanceof HTMLInputElement)
      input.addEventListener('keydown', ({ key, isComposing }) => key === 'Enter' && !isComposing && offer());
    // By then the rest of the form has its values.
    queueMicrotask(() => {
      const rescued = shown ? rescueTyping(input) : undefined;
      if (rescued === undefined) return;
      input.value = rescued;
      onInput();
      offer();
    });
    onCleanup(() => {
      shown = false;
      pendingTexts.delete(pending);
    });
  }

  return { ref, refusal };
}
