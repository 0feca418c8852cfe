import * as v from 'valibot';
import { Refusal } from '../../engine/refusal';

/** A record, or a part of one, that does not fit its schema. */
export class Damage extends Refusal {}

/** Gives what the schema makes of it, or refuses it with the name of the first field at fault. */
export function parseOrRefuse<Output>(schema: v.GenericSchema<unknown, Output>, given: unknown): Output {
  const { success, output, issues } = v.safeParse(schema, given, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const fault =
    issue.input === undefined
      ? 'is missing'
      : issue.expected
        ? `should be ${issue.expected}, not ${issue.received.slice(0, 40)}`
        : 'is not valid';
  throw new Damage(`This campaign is damaged: “${v.getDotPath(issue) ?? 'record'}” ${fault}.`);
}

/** Like `v.record`, for a map of many hexes: it copies nothing, and checks a hex that is stored once for many only once. */
export function manyOf<Item>(
  itemAt: (key: string) => v.GenericSchema<unknown, Item>,
): v.GenericSchema<unknown, Record<string, Item>> {
  return v.pipe(
    v.custom<Record<string, Item>>((given) => typeof given === 'object' && given !== null),
    v.rawCheck(({ dataset, addIssue }) => {
      if (!dataset.typed) return;
      const input = dataset.value;
      const checked = new Set<unknown>();
      for (const key in input) {
        const value = input[key];
        if (checked.has(value)) continue;
        if (value instanceof Object) checked.add(value);
        const [issue] = v.safeParse(itemAt(key), value, { abortEarly: true }).issues ?? [];
        if (!issue) continue;
        const pathItem = { type: 'object', origin: 'value', input, key, value } as const;
        return addIssue({
          input: issue.input,
          expected: issue.expected ?? undefined,
          received: issue.received,
          path: [pathItem, ...(issue.path ?? [])],
        });
      }
    }),
  );
}
