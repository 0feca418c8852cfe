import type { Option, RuleSet } from '../../engine';
import { valuesOf } from '../../engine';
import type { Blocks, Counter, HouseRules } from '../own/file';

function counterOf(shownAs: 'supply' | 'track'): (option: Option) => Counter {
  const owner = shownAs === 'supply' ? 'party' : 'traveller';
  return ({ value, label }) => ({
    id: value,
    name: label,
    owner,
    shownAs,
    initial: 0,
    min: 0,
    max: Infinity,
  });
}

/** With the rule set's own roles, stats and counters, so that steps can read and change them like any others. */
export function blocksOver(base: RuleSet, file: HouseRules): Blocks {
  const settings = valuesOf(base.settings);
  return {
    ...file,
    roles: [...file.roles, ...base.roles.map(({ id, name }) => ({ id, name }))],
    stats: [
      ...file.stats,
      ...base.stats.flatMap((field) =>
        field.type === 'number' ? { ...field, name: field.label, initial: field.initial ?? 0 } : [],
      ),
    ],
    counters: [
      ...file.counters,
      ...base.supplies(settings).map(counterOf('supply')),
      ...base.tracks(settings).map(counterOf('track')),
    ],
  };
}
