import type { RulesFile } from '../../rules';
import { publicPart } from '../../rules/own/public-part';
import { onceEach } from '../../world/once-each';
import type { GmRecord } from '../record/record';

const publicPartOf = onceEach((file: RulesFile) => publicPart(file));

/** Only the rules in force: never a draft, or edits that are waiting. */
export function shownRules({ rules: { file } }: GmRecord): RulesFile | null {
  return file ? publicPartOf(file) : null;
}
