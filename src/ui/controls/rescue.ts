// A reload does not wait for the database, so the text being typed is also kept where a write is instant.

import { tabStorage } from '../shell/web-storage';

const KEY = 'hexfare/typing';

type Input = HTMLInputElement | HTMLTextAreaElement;

interface Kept {
  fieldKey: string;
  /** The field's value when the typing began. */
  was: string;
  text: string;
}

/** A field does not know what it belongs to, so it is known by the page and by the rest of its form. */
function fieldKeyOf(input: Input): string {
  const form = input.closest('dialog, main');
  const fields = [...(form?.querySelectorAll<Input>('input, textarea, select') ?? [])];
  return JSON.stringify([
    location.hash,
    form?.querySelector('h1, h2')?.textContent,
    fields.map((field) => (field === input ? null : field.value)),
  ]);
}

export function keepTyping(input: Input, was: string): void {
  tabStorage.set(KEY, JSON.stringify({ fieldKey: fieldKeyOf(input), was, text: input.value } satisfies Kept));
}

export function forgetTyping(): void {
  tabStorage.remove(KEY);
}

/** What was being typed in this field when the page was reloaded, if it was not saved in time. */
export function rescueTyping(input: Input): string | undefined {
  const kept = JSON.parse(tabStorage.get(KEY) ?? 'null') as Kept | null;
  if (!kept || kept.fieldKey !== fieldKeyOf(input)) return undefined;
  forgetTyping();
  return kept.was === input.value ? kept.text : undefined;
}
