import { Refusal } from '../engine/refusal';
import type { RuleSet } from '../engine/contract/rule-set';
import { halfTheFun } from './half-the-fun';
import { hitDice } from './hit-dice';
import { UNKNOWN_RULES } from './unknown';
import { redHack } from './red-hack';

export const RULE_SETS: readonly RuleSet[] = [halfTheFun, redHack, hitDice];

export function ruleSetNamed(id: string): RuleSet {
  const ruleSet = RULE_SETS.find((candidate) => candidate.id === id);
  if (!ruleSet) throw new Refusal(UNKNOWN_RULES);
  return ruleSet;
}
