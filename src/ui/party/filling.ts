import type { Member } from '../../campaign/record/record';
import { LARGEST_MODIFIER, MOST_MODIFIERS } from '../../campaign/record/sheets';
import { LONGEST_NAME } from '../../campaign/record/values';
import { refuseValue } from '../../engine/contract/fields';
import type { RuleSet } from '../../engine/contract/rule-set';
import { Refusal } from '../../engine/refusal';
import type { NamedModifier } from '../../engine/state/party';
import { isolated } from '../../engine/text/words';
import type { StatBlock } from '../../formats/characters/stat-block';
import type { Reading } from '../../formats/read';
import { TERRAINS, type Values } from '../../world/land';

// How a stat block fills in a sheet.

/** Begins the id of each modifier that came from a stat block. The random ids of the others never begin so. */
const MARK = 'stat-block-';

export function gameName({ game }: Pick<StatBlock, 'game'> = {}): string {
  return game ?? 'Pathfinder';
}

/** The two games share the names of their skills, but not the size of their bonuses. */
export function fits({ statBlocks }: RuleSet, block: StatBlock): boolean {
  return !!statBlocks && statBlocks.game === block.game;
}

export function charactersOf(ruleSet: RuleSet, { characters }: Reading): StatBlock[] {
  const [wanted, fitting] = [
    gameName(ruleSet.statBlocks),
    characters.filter((block) => fits(ruleSet, block)),
  ];
  if (fitting.length > 0) return fitting;
  if (characters.length > 0)
    throw new Refusal(
      `These numbers were read as ${gameName(characters[0])} ones, and ${ruleSet.name} takes a ${wanted} stat block. Paste one, or type the numbers on the sheet.`,
    );
  const lack = ruleSet.statBlocks?.game
    ? 'armour class, hit points and ability scores'
    : 'line with Fort and Will saves';
  throw new Refusal(`This is not a ${wanted} stat block: it has no ${lack}.`);
}

/** Empty if the block has none. */
export function nameFrom({ name }: StatBlock): string {
  // Room is left for the two direction marks that `isolated` may add.
  return isolated(name.slice(0, LONGEST_NAME - 2).trim());
}

/** The numbers that the sheet can hold, and why it cannot hold the others. */
export function statsFrom(ruleSet: RuleSet, block: StatBlock): { stats: Values; refusals: string[] } {
  const { hitPoints, ...others } = block.stats;
  const given: Values = {
    ...(block.level && { level: block.level }),
    ...(hitPoints && { hitPoints }),
    ...others,
  };
  const fields = ruleSet.stats.filter(({ id }) => id in given);
  return {
    stats: Object.fromEntries(
      fields.flatMap((field) =>
        refuseValue(field, given[field.id]) ? [] : [[field.id, given[field.id] ?? null]],
      ),
    ),
    refusals: fields.flatMap((field) => refuseValue(field, given[field.id]) ?? []),
  };
}

/** The same for a bonus in every printing of the block, wherever it stands and however large it has grown. */
function idOf(stat: string, condition: string): string {
  let hash = 0;
  for (const letter of condition) hash = (Math.imul(hash, 31) + (letter.codePointAt(0) ?? 0)) >>> 0;
  return `${MARK}${stat}-${hash.toString(36)}`;
}

export function bonusesFrom(ruleSet: RuleSet, { conditionals }: StatBlock): NamedModifier[] {
  const bonuses = conditionals
    .filter(({ amount }) => amount !== 0 && Math.abs(amount) <= LARGEST_MODIFIER)
    .slice(0, MOST_MODIFIERS)
    .map(({ stat, label, amount }) => ({
      id: idOf(stat, label),
      amount,
      lastDay: null,
      label: `${stat} ${label}`.slice(0, LONGEST_NAME).trim(),
      checks: ruleSet.statBlocks?.checksOf[stat] ?? [],
      terrain: TERRAINS.find((terrain) => label.toLowerCase().includes(terrain.replace(/s$/, ''))) ?? null,
    }));
  return [...new Map(bonuses.map((bonus) => [bonus.id, bonus])).values()];
}

export function isFromStatBlock({ id }: NamedModifier): boolean {
  return id.startsWith(MARK);
}

/** Release 0.2 gave what it imported random ids, so such a bonus is known only by being worded and used alike. */
function isTwin(old: NamedModifier, bonus: NamedModifier): boolean {
  return (
    old.lastDay === null && old.label.trim() === bonus.label && String(old.checks) === String(bonus.checks)
  );
}

/** `bonuses` take the place of those from an earlier stat block. What a person added stays. */
export function filledIn(
  ruleSet: RuleSet,
  member: Member,
  block: StatBlock,
  bonuses: NamedModifier[],
): Pick<Member, 'name' | 'stats' | 'modifiers'> {
  const modifiers = [
    ...member.modifiers.filter(
      (each) => !isFromStatBlock(each) && !bonuses.some((bonus) => isTwin(each, bonus)),
    ),
    ...bonuses,
  ];
  if (modifiers.length > MOST_MODIFIERS)
    throw new Refusal(`A sheet holds at most ${MOST_MODIFIERS} named modifiers. Add fewer bonuses.`);
  return {
    name: nameFrom(block) || member.name,
    stats: { ...member.stats, ...statsFrom(ruleSet, block).stats },
    modifiers,
  };
}
