/** A copy of the set with these ids all in it, or all out of it. */
export function toggled(set: ReadonlySet<string> | undefined, ids: string[], isOn: boolean): Set<string> {
  const next = new Set(set);
  for (const id of ids) {
    if (isOn) next.add(id);
    else next.delete(id);
  }
  return next;
}
