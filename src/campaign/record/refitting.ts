import { fillIn } from '../../engine/contract/fields';
import type { Numbers } from '../../engine/contract/numbers';
import type { RuleSet } from '../../engine/contract/rule-set';
import type { Journey } from '../../engine/state/journey';
import { startingSupplies } from '../../content/starting-supplies';
import { type RulesFile, ruleSetOf } from '../../rules';
import { amended, type GmRecord } from './record';

function mapValues<From, To>(from: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(from).map(([key, value]) => [key, change(value)]));
}

/** A changed cell would bring back its row, half empty, after the rules file had lost it. */
function cellsLeft({ numbers: tables }: RuleSet, edits: Numbers): Numbers {
  return Object.fromEntries(
    Object.entries(edits).flatMap(([id, rows]) => {
      const table = tables[id];
      const kept = Object.entries(rows).filter(([row]) => table?.addable ?? table?.rows[row]);
      return table ? [[id, Object.fromEntries(kept)]] : [];
    }),
  );
}

/** Makes the morning's party, orders and journey fit the record's rules. A number that they have no use for is kept. */
export function refitted(record: GmRecord): GmRecord {
  const { rules, party, turn } = record;
  const ruleSet = ruleSetOf(rules);
  const settings = fillIn(ruleSet.settings, rules.settings);
  const isRole = (role: string | null): boolean => ruleSet.roles.some(({ id }) => id === role);
  const isCondition = ({ kind }: { kind: string }): boolean =>
    ruleSet.conditions.some(({ id }) => id === kind);
  const start: Journey = {
    ...turn.start,
    supplies: { ...startingSupplies(rules.file), ...turn.start.supplies },
    health: mapValues(turn.start.health, (health) => ({
      ...health,
      conditions: health.conditions.filter(isCondition),
    })),
  };
  return amended(record, {
    rules: { settings, numbers: cellsLeft(ruleSet, rules.numbers) },
    party: {
      members: party.members.map((member) => ({
        ...member,
        stats: { ...member.stats, ...fillIn(ruleSet.stats, member.stats) },
        role: isRole(member.role) ? member.role : null,
      })),
      orders: { ...party.orders, values: fillIn(ruleSet.orders(settings), party.orders.values) },
    },
    turn: {
      start,
      rulesVersion: ruleSet.version,
      locked: turn.locked.filter((id) => party.members.some((each) => each.id === id && isRole(each.role))),
      suggestions: {},
    },
  });
}

/** Puts another edition of the same rules in force. The last turn's is remembered, for when its camp is undone. */
export function withFile(record: GmRecord, file: RulesFile | undefined): GmRecord {
  const { rules, history } = record;
  const last = rules.last ?? (history.previousTurn ? { file: rules.file } : undefined);
  return refitted(amended(record, { rules: { file, next: undefined, last } }));
}

function turnsInADay(file: RulesFile | undefined): number | undefined {
  return file?.kind === 'rules' ? file.day.length : undefined;
}

/** A day keeps the number of turns that it began with. */
export function canBeginNow({ rules, turn }: GmRecord, file: RulesFile | undefined): boolean {
  return !turn.frozen && (!turn.start.part || turnsInADay(file) === turnsInADay(rules.file));
}

/** Edits that were waiting take effect as soon as no turn is under way. */
export function withRulesDue(record: GmRecord): GmRecord {
  const { next } = record.rules;
  return next && canBeginNow(record, next.file) ? withFile(record, next.file) : record;
}

/** As a new turn opens, which follows one that was played by the rules in force. */
export function withRulesForNewTurn(record: GmRecord): GmRecord {
  return withRulesDue(record.rules.last ? amended(record, { rules: { last: undefined } }) : record);
}

/** For the turn before, as it is opened again. Edits made since then wait once more for it to end. */
export function withLastRules(record: GmRecord): GmRecord {
  const { file, next, last } = record.rules;
  if (!last) return record;
  const reverted = amended(record, { rules: { file: last.file, next: next ?? { file }, last: undefined } });
  // The turn itself is as it was left.
  return withRulesDue({ ...refitted(reverted), turn: record.turn });
}
