import { fillIn } from '../../../engine/contract/fields';
import type { RuleSet } from '../../../engine/contract/rule-set';
import type { Blocks, Choice, Counter, Named } from '../file';
import { SAVES } from '../saves';

/** All that a block can name. A rules file is one as it stands. */
export interface Vocabulary {
  roles: readonly Named[];
  stats: readonly Named[];
  counters: readonly (Named & Partial<Pick<Counter, 'min' | 'max' | 'names'>>)[];
  steps: readonly Named[];
  choices: readonly (Named & { type?: Choice['type']; options?: readonly Named[] })[];
  terrain: { columns: readonly Named[] };
  lookUps: readonly (Named & { columns: readonly Named[] })[];
  /** What the rule set that house rules change counts its movement in. */
  movedIn?: string;
  /** The rolls that are no step's: a scene's saves, or those of the rule set that house rules change. */
  checks?: readonly Named[];
  /** The campaign's encounter tables, where they are known. */
  tables?: readonly Named[];
}

export const SCENE_ROLLS = [{ id: SAVES.value, name: SAVES.label }];

/** House rules can also name the roles, stats and supplies of the rule set that they change. */
export function vocabularyOf(blocks: Blocks, base?: RuleSet): Vocabulary {
  if (!base) return { ...blocks, checks: SCENE_ROLLS };
  const settings = fillIn(base.settings);
  const counters = [...base.supplies(settings), ...base.tracks(settings)];
  const stats = base.stats.filter(({ type }) => type === 'number');
  return {
    ...blocks,
    movedIn: base.seams?.movement,
    checks: base.checks.map(({ value, label }) => ({ id: value, name: label })),
    roles: [...blocks.roles, ...base.roles.filter(({ sets }) => !sets)],
    stats: [...blocks.stats, ...stats.map(({ id, label }) => ({ id, name: label }))],
    counters: [...blocks.counters, ...counters.map(({ value, label }) => ({ id: value, name: label }))],
  };
}
