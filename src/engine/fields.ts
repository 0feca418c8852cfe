import type { Value, Values } from '../world/land';

export interface Option<T extends string | number = string> {
  value: T;
  label: string;
}

interface FieldBase {
  id: string;
  label: string;
  hint?: string;
  /** Seldom changed, so screens fold it away. */
  rare?: boolean;
  /** Left out: it always applies. */
  when?: (values: Values) => boolean;
}

/** A form control, declared by a rule set and drawn by the screens. A number that starts null may be blank. */
export type Field = FieldBase &
  (
    | { type: 'switch'; initial: boolean }
    | { type: 'number'; initial: number | null; min: number; max: number }
    | { type: 'select'; initial: string | number; options: readonly Option<string | number>[] }
    | { type: 'text'; initial: string; refuse?: (text: string) => string | null }
  );

export const LONGEST_TEXT = 2000;

/** Why the field cannot hold this value, or null if it can. */
export function refuseValue(field: Field, value: unknown): string | null {
  switch (field.type) {
    case 'switch':
      return typeof value === 'boolean' ? null : `${field.label} is either on or off.`;
    case 'select':
      return field.options.some((option) => option.value === value)
        ? null
        : `${field.label} has no such choice.`;
    case 'text':
      return typeof value === 'string' && value.length <= LONGEST_TEXT
        ? (field.refuse?.(value) ?? null)
        : `${field.label} holds at most ${LONGEST_TEXT} characters.`;
    case 'number':
      if (value === null && field.initial === null) return null;
      return typeof value === 'number' && Number.isInteger(value) && value >= field.min && value <= field.max
        ? null
        : `${field.label} must be a whole number from ${field.min} to ${field.max}.`;
  }
}

/** Exactly the declared fields, each with the given value if it fits, or else its initial one. */
export function fillIn(fields: readonly Field[], given: Readonly<Record<string, unknown>> = {}): Values {
  return Object.fromEntries(
    fields.map((field) => [
      field.id,
      refuseValue(field, given[field.id]) ? field.initial : (given[field.id] as Value),
    ]),
  );
}

export function applicable(fields: readonly Field[], values: Values): Field[] {
  return fields.filter((field) => field.when?.(values) ?? true);
}

export function labelOf(options: readonly Option<string | number>[], value: Value | undefined): string {
  return options.find((option) => option.value === value)?.label ?? String(value);
}

export function optionsOf(labels: Readonly<Record<string, string>>): Option[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

export function toggle(id: string, label: string, initial: boolean, hint?: string): Field {
  return { id, label, hint, type: 'switch', initial };
}

export function whole(
  id: string,
  label: string,
  initial: number | null,
  min: number,
  max: number,
  hint?: string,
): Field {
  return { id, label, hint, type: 'number', initial, min, max };
}
