import type { Entry } from '../../world/tables';

const named = new Map<Entry, Entry>();

/** An entry that several tables share has one id in all of them, and so rests in all at once. */
export function withId(entry: Entry): Entry {
  const withOne = named.get(entry) ?? { ...entry, id: `stock-${named.size}` };
  named.set(entry, withOne);
  return withOne;
}
