import { type Field, refuseValue } from '../../engine/contract/fields';
import type { RuleSet } from '../../engine/contract/rule-set';
import type { Entry } from '../../world/tables';
import { FINDERS, type Found } from './effects';
import { foesIn } from './foes';
import { type Prose, proseOf } from './prose';

/** Foes or an effect, to be laid over a row. */
export type Suggestion = Pick<Entry, 'foes' | 'effect' | 'amount'>;

type Rules = Pick<RuleSet, 'effects' | 'rollsSurprise'>;

/** With these the creatures do not come upon the party now. */
const WITHOUT_FOES = new Set(['trap', 'mirage', 'stalker', 'guides']);

function fits(fields: readonly Field[] | undefined, { values }: Found): boolean {
  return !!fields?.every((field) => !(field.id in values) || !refuseValue(field, values[field.id]));
}

function effectIn(prose: Prose, { effects }: Rules): Suggestion | undefined {
  for (const [kind, find] of Object.entries(FINDERS)) {
    const found = effects[kind] && find(prose);
    if (found && fits(effects[kind], found))
      return { effect: { kind, values: found.values }, ...(found.amount && { amount: found.amount }) };
  }
  return undefined;
}

/** What a row's words plainly call for, and it lacks. Where they leave doubt, nothing. `heading` is its table's name. */
export function suggestionsFor(entry: Entry, heading: string, rules: Rules): Suggestion[] {
  const prose = proseOf(heading, entry.name, entry.text, entry.notes);
  // Choices that were not made a table of their own are not all true at once.
  if (/\b1[.)] .{1,400} 2[.)] /.test(prose.all)) return [];
  const effect = entry.effect ? undefined : effectIn(prose, rules);
  const kind = (entry.effect ?? effect?.effect)?.kind ?? '';
  const foes = entry.foes || WITHOUT_FOES.has(kind) ? undefined : foesIn(prose, !!rules.rollsSurprise);
  // Food that foes have is not the party's yet.
  if (kind === 'provisions' && (foes || entry.foes)) return foes && !entry.effect ? [foes] : [];
  return [foes ?? [], effect ?? []].flat();
}
