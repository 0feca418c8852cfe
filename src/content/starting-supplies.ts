import type { RulesFile } from '../rules';

export function startingSupplies(file: RulesFile | undefined): Record<string, number> {
  return Object.fromEntries(
    (file?.counters ?? []).flatMap(({ id, shownAs, initial, secret }) =>
      shownAs === 'supply' && !secret ? [[id, initial]] : [],
    ),
  );
}
