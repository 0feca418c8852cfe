/** A copy whose JSON is the same whichever key was written first. */
export function inKeyOrder<Fields extends object>(fields: Fields): Fields {
  const sorted = {} as Fields;
  for (const key of Object.keys(fields).toSorted() as (keyof Fields)[]) sorted[key] = fields[key];
  return sorted;
}
