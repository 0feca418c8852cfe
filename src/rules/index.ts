import { Refusal } from '../engine/refusal';
import type { RuleSet } from '../engine/contract/rule-set';
import { RULE_SETS } from './built-in';
import { withHouseRules } from './house';
import { compile } from './own';
import type { RulesFile } from './own/file';
import { UNKNOWN_RULES } from './unknown';

export { RULE_SETS };

export type * from './own/file';

/** The rules that a campaign is played by: a built-in rule set, one with house rules, or a whole rules file. */
export interface ChosenRules {
  id: string;
  file?: RulesFile;
}

export function ruleSetOf({ id, file }: ChosenRules): RuleSet {
  return ruleSetNamed(id, file);
}

const compiled = new WeakMap<RulesFile, RuleSet>();

export function ruleSetNamed(id: string, file?: RulesFile): RuleSet {
  if (file) {
    const ruleSet =
      compiled.get(file) ??
      (file.kind === 'rules' ? compile(file) : withHouseRules(ruleSetNamed(file.id), file));
    compiled.set(file, ruleSet);
    return ruleSet;
  }
  const ruleSet = RULE_SETS.find((candidate) => candidate.id === id);
  if (!ruleSet) throw new Refusal(UNKNOWN_RULES);
  return ruleSet;
}
