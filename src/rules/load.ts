import { Refusal } from '../engine/refusal';
import type { RuleSet } from '../engine/contract/rule-set';
import type { RulesFile } from './own/file';
import { UNKNOWN_RULES } from './unknown';

/** For a phone, which needs only the rule set that it plays. */
export async function loadRuleSet(id: string, file?: RulesFile): Promise<RuleSet> {
  if (file?.kind === 'rules') return (await import('./own')).compile(file);
  if (file) {
    const [{ withHouseRules }, base] = await Promise.all([import('./house'), loadRuleSet(id)]);
    return withHouseRules(base, file);
  }
  if (id === 'half-the-fun') return (await import('./half-the-fun')).halfTheFun;
  if (id === 'red-hack') return (await import('./red-hack')).redHack;
  if (id === 'hit-dice') return (await import('./hit-dice')).hitDice;
  throw new Refusal(UNKNOWN_RULES);
}
