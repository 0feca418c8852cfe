import { capitalised } from '../../engine/text/words';
import { type ListedSkill, SKILLS } from './skills';

/** A character, as far as travel needs. What could not be read is left out, with a warning. */
export interface StatBlock {
  /** Left out: Pathfinder 1e. */
  game?: 'fifth-edition';
  /** Empty if the file gives none. */
  name: string;
  level: number | null;
  stats: Record<string, number | boolean | null>;
  /** The conditional bonuses in brackets, as differences from the totals. */
  conditionals: { stat: string; label: string; amount: number }[];
  /** For each skill that is not listed, the ability that it was worked out from. */
  standIns: Record<string, string>;
  warnings: string[];
}

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];
/** As patterns. */
export const ABILITY_NAMES = {
  str: 'str(?:ength)?',
  dex: 'dex(?:terity)?',
  con: 'con(?:stitution)?',
  int: 'int(?:elligence)?',
  wis: 'wis(?:dom)?',
  cha: 'cha(?:risma)?',
};
export const SAVES = ['fortitude', 'reflex', 'will'] as const;

export function modifierFor(score: number): number {
  return Math.floor((score - 10) / 2);
}

/** What a reader found of one character, before any rule is applied. */
export interface Findings {
  name: string;
  level: number | null;
  /** Their names, without archetypes. */
  classes: string[];
  /** Whether there is a list of a divine class's spells. */
  divineSpells: boolean;
  size: string;
  senses: string;
  hitPoints: number | null;
  modifierOf(ability: Ability): number | null;
  saveOf(save: (typeof SAVES)[number]): number | null;
  skills: ListedSkill[];
  warnings: string[];
}

/** Rangers and paladins count only once they have spells. */
export const FULL_DIVINE_CLASSES = 'cleric|druid|oracle|inquisitor|shaman|warpriest|hunter|adept';
const FULL_DIVINE = new RegExp(`^(?:${FULL_DIVINE_CLASSES})$`, 'i');
/** Each step from Medium is worth 4 on Stealth. */
export const SIZES = 'fine diminutive tiny small medium large huge gargantuan colossal'.split(' ');

function stealthFor(size: string): number {
  const index = SIZES.indexOf(size.toLowerCase());
  return index < 0 ? 0 : 4 * (SIZES.indexOf('medium') - index);
}

export function statBlockOf(found: Findings): StatBlock {
  const { name, level } = found;
  const block: StatBlock = { name, level, stats: {}, conditionals: [], standIns: {}, warnings: [] };
  const warnings = new Set(found.warnings);
  const missing = new Set(level === null ? ['level'] : []);
  const fill = (stat: string, value: number | null, source: string): void => {
    if (value === null) missing.add(source);
    else block.stats[stat] = value;
  };
  const fillFromAbility = (stat: string, ability: Ability, bonus = 0): void => {
    const modifier = found.modifierOf(ability);
    fill(stat, modifier === null ? null : modifier + bonus, `${capitalised(ability)} score`);
  };

  for (const { stat, ability } of SKILLS) {
    const listed = found.skills.filter((skill) => skill.stat === stat);
    const [best] = listed.toSorted((a, b) => (b.total ?? -Infinity) - (a.total ?? -Infinity));
    if (best?.total === null) warnings.add(`the total in “${best.written}” could not be read`);
    else if (best) {
      block.stats[stat] = best.total;
      for (const conditional of best.conditionals) block.conditionals.push({ stat, ...conditional });
    } else if (ability) {
      const forSize = stat === 'stealth' ? stealthFor(found.size) : 0;
      fillFromAbility(stat, ability, forSize);
      if (stat in block.stats) block.standIns[stat] = capitalised(ability) + (forSize ? ' and size' : '');
    } else block.stats[stat] = null;
    if (stat === 'cooking') block.stats.trainedCook = !!best;
  }
  for (const save of SAVES) fill(save, found.saveOf(save), `${capitalised(save)} save`);
  fillFromAbility('constitution', 'con');
  Object.assign(block.stats, {
    hitPoints: found.hitPoints,
    bard: found.classes.some((each) => /^bard$/i.test(each)),
    divineCaster: found.divineSpells || found.classes.some((each) => FULL_DIVINE.test(each)),
    seesInDark: /dark ?vision|see in darkness/i.test(found.senses),
  });
  if (missing.size > 0) warnings.add(`not found: ${[...missing].join(', ')}`);
  return { ...block, warnings: [...warnings] };
}
