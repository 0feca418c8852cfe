import type { RulesFile } from '../../rules';
import { publicPart } from '../../rules/own/public-part';
import type { GmRecord } from '../record/record';

const shown = new WeakMap<RulesFile, RulesFile>();

/** Only the rules in force: never a draft, or edits that are waiting. */
export function shownRules({ rules: { file } }: GmRecord): RulesFile | null {
  if (!file) return null;
  const part = shown.get(file) ?? publicPart(file);
  shown.set(file, part);
  return part;
}
