import type { Value, Values } from '../../world/land';

export interface Option<T extends string | number = string> {
  value: T;
  label: string;
}

/** A supply or a track. */
export interface Count extends Option {
  /** Given if its values have names, such as the sizes of a die. */
  names?: Option<number>[];
  min?: number;
  max?: number;
}

export function countName({ names = [] }: Pick<Count, 'names'>, value = 0): string {
  return labelOf(names, value);
}

export interface FieldBase {
  id: string;
  label: string;
  hint?: string;
  /** Seldom changed, so screens fold it away. */
  rare?: boolean;
  /** An order that is back at `initial` once its turn is over. */
  oneTurn?: boolean;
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

export type ValueOf<F> = F extends { type: 'switch' }
  ? boolean
  : F extends { type: 'number'; initial: infer Initial }
    ? number | Extract<Initial, null>
    : F extends { type: 'select'; options: readonly { value: infer Choice extends string | number }[] }
      ? Choice
      : string;

/** What these fields hold once they are filled in, by their ids. */
export type ValuesOf<Fields extends readonly Field[]> = { [F in Fields[number] as F['id']]: ValueOf<F> };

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

/** `fillIn`, for fields whose types are known. */
export function valuesOf<Fields extends readonly Field[]>(fields: Fields, given?: Values): ValuesOf<Fields> {
  return fillIn(fields, given) as ValuesOf<Fields>;
}

/** `values`, with those that hold for one turn taken from `others`, or else as they start. */
export function withOneTurnValues(fields: readonly Field[], values: Values, others?: Values): Values {
  const lapsing = fields.filter(({ oneTurn }) => oneTurn);
  return { ...values, ...fillIn(lapsing, others) };
}

export function applicable(fields: readonly Field[], values: Values): Field[] {
  return fields.filter((field) => field.when?.(values) ?? true);
}

export function labelOf(options: readonly Option<string | number>[], value: Value | undefined): string {
  return options.find((option) => option.value === value)?.label ?? String(value);
}

export function keysOf<Key extends string>(table: Readonly<Partial<Record<Key, unknown>>>): Key[] {
  return Object.keys(table) as Key[];
}

export function optionsOf<Choice extends string>(
  labels: Readonly<Partial<Record<Choice, string>>>,
): Option<Choice>[] {
  return keysOf(labels).map((value) => ({ value, label: labels[value] ?? value }));
}

export function toggle<Id extends string>(
  id: Id,
  label: string,
  initial: boolean,
  hint?: string,
): FieldBase & { id: Id; type: 'switch'; initial: boolean } {
  return { id, label, hint, type: 'switch', initial };
}

export function whole<Id extends string, Initial extends number | null>(
  id: Id,
  label: string,
  initial: Initial,
  min: number,
  max: number,
  hint?: string,
): FieldBase & { id: Id; type: 'number'; initial: Initial; min: number; max: number } {
  return { id, label, hint, type: 'number', initial, min, max };
}

export function select<Id extends string, const Choice extends string | number>(
  id: Id,
  label: string,
  options: readonly Option<Choice>[],
  initial: NoInfer<Choice>,
  hint?: string,
): FieldBase & { id: Id; type: 'select'; initial: Choice; options: readonly Option<Choice>[] } {
  return { id, label, hint, type: 'select', initial, options };
}

export function words<Id extends string>(
  id: Id,
  label: string,
  initial: string,
  refuse?: (text: string) => string | null,
): FieldBase & { id: Id; type: 'text'; initial: string; refuse?: (text: string) => string | null } {
  return { id, label, type: 'text', initial, refuse };
}
