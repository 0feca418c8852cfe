import * as v from 'valibot';

// The record's schemas check types, and not the limits on input: whatever the app has written must open.

/** The compiler then holds a schema to every field that its type requires. */
export type Of<Type> = v.GenericSchema<unknown, Type>;

export const Flag = v.optional(v.literal(true));
export const SomeText = v.optional(v.string());
export const SomeNumber = v.optional(v.number());
export const Texts = v.array(v.string());
export const Numbers = v.array(v.number());
export const TextsByKey = v.record(v.string(), v.string());
