import { oneLine } from '../text';

/** A Pathfinder 1e character, as far as travel needs. */
export interface StatBlock {
  name: string;
  level: number;
  stats: Record<string, number | boolean | null>;
  /** The conditional bonuses in brackets, as differences from the totals. */
  conditionals: { stat: string; label: string; amount: number }[];
}

/** Each with its ability; null where it cannot be used untrained. */
const SKILLS: [stat: string, name: RegExp, ability: string | null][] = [
  ['survival', /^survival/, 'wis'],
  ['perception', /^perception/, 'wis'],
  ['stealth', /^stealth/, 'dex'],
  ['diplomacy', /^diplomacy/, 'cha'],
  ['perform', /^perform/, 'cha'],
  ['religion', /^knowledge\s*\(.*\b(religion|all)\b/, null],
  ['cartography', /^profession\s*\(.*\b(cartograph|map)/, null],
  ['linguistics', /^linguistics/, null],
  ['cooking', /^(profession|craft)\s*\(.*\b(cook|chef|baker)/, 'int'],
];

const CLASSES =
  /\b(alchemist|antipaladin|arcanist|barbarian|bard|bloodrager|brawler|cavalier|cleric|druid|fighter|gunslinger|hunter|inquisitor|investigator|kineticist|magus|medium|mesmerist|monk|ninja|occultist|oracle|paladin|psychic|ranger|rogue|samurai|shaman|shifter|skald|slayer|sorcerer|spiritualist|summoner|swashbuckler|vigilante|warpriest|witch|wizard|adept|aristocrat|commoner|expert|warrior)\b/i;
const DIVINE =
  /\b(cleric|druid|oracle|inquisitor|shaman|warpriest|hunter|adept)\b|\b(ranger|paladin)\b.* spells (prepared|known)/i;
const NEXT_SECTION =
  /\n(?:Languages|SQ|Gear|Combat Gear|Other Gear|Equipment|Traits|Feats|Special|Possessions|Ecology|-{3,})|;\s*Racial Modifiers|$/i;

export function isStatBlock(text: string): boolean {
  return (
    /\bFort(itude)?:?\s*[+−–-]?\d/i.test(text) &&
    /\bWill:?\s*[+−–-]?\d/i.test(text) &&
    /\b(Init|AC|Str)\b/i.test(text)
  );
}

/** Splits on the commas and semicolons that are outside brackets. */
function itemsOf(list: string): string[] {
  return (list.match(/(?:\([^)]*\)|\[[^\]]*\]|[^,;([])+/g) ?? []).map(oneLine);
}

function levelOf(heading: string): number {
  const line =
    heading
      .split('\n')
      .find(
        (each) => CLASSES.test(each) && /[a-z)]\s+\d+\s*([;/,]|$)/i.test(each) && !/\b(CR|XP)\b/.test(each),
      ) ?? '';
  return [...line.replace(/\([^)]*\)/g, '').matchAll(/[a-z]\s+(\d+)/gi)].reduce(
    (total, [, level]) => total + Number(level),
    0,
  );
}

export function readStatBlock(given: string): { character: StatBlock; warnings: string[] } {
  const text = given
    .replace(/\r\n?/g, '\n')
    .replace(/[−–](?=\d)/g, '-')
    .replace(/\[\/?[bi]\]|\*\*/g, '')
    .trim();
  const heading = text.split(/\bInit\b/i)[0] ?? '';
  const name = oneLine(text.split('\n')[0] ?? '').replace(/\s+CR\s*[\d/]+.*$/, '');
  const warnings: string[] = [];
  const number = (pattern: string, within = text): number | null => {
    const found = new RegExp(String.raw`\b${pattern}`, 'im').exec(within)?.[1];
    return found === undefined ? null : Number(found);
  };
  // "Str 16/20" is the score without and with gear.
  const modifier = (ability: string): number => {
    const score = number(
      String.raw`${ability}:?\s+(?:\d+/)?(\d+)\s*(?:[,;(]|$)`,
      /\bStr:?\s+[\d—-][^]*/i.exec(text)?.[0] ?? '',
    );
    if (score === null && !warnings.some((warning) => warning.includes(ability.toUpperCase())))
      warnings.push(`${name}: no ${ability.toUpperCase()} score was found, so +0 stands in for it`);
    return Math.floor(((score ?? 10) - 10) / 2);
  };
  const [list = ''] = (/(?:^|\n)\s*Skills:?\s([^]*)/i.exec(text)?.[1] ?? '').split(NEXT_SECTION);
  const skills = itemsOf(list).flatMap((item) => {
    const [, skill = '', total, bracket = ''] =
      /^([a-z][a-z ]*(?:\([^)]*\))?):?\s*([+-]?\d+)\s*(?:[([](.*)[)\]])?/i.exec(item) ?? [];
    return total === undefined ? [] : { skill: skill.toLowerCase(), total: Number(total), bracket };
  });

  const stats: StatBlock['stats'] = {};
  const conditionals: StatBlock['conditionals'] = [];
  for (const [stat, pattern, ability] of SKILLS) {
    const [best] = skills.filter(({ skill }) => pattern.test(skill)).toSorted((a, b) => b.total - a.total);
    const sensed =
      stat === 'perception'
        ? number(String.raw`Perception:?\s*([+-]?\d+)`, /\bSenses\b.*/i.exec(text)?.[0] ?? '')
        : null;
    stats[stat] = best?.total ?? sensed ?? (ability ? modifier(ability) : null);
    if (stat === 'cooking') stats.trainedCook = !!best;
    for (const [, total, when = ''] of best?.bracket.matchAll(/([+-]\d+)\s+([^,;]+)/g) ?? []) {
      conditionals.push({ stat, label: oneLine(when), amount: Number(total) - (best?.total ?? 0) });
    }
  }
  for (const [stat, pattern] of Object.entries({
    fortitude: 'Fort(?:itude)?',
    reflex: 'Ref(?:lex)?',
    will: 'Will',
  })) {
    stats[stat] =
      number(String.raw`${pattern}:?\s*([+-]?\d+)`, /\bFort(?:itude)?:?\s*[+-]?\d[^]*/i.exec(text)?.[0]) ?? 0;
  }
  Object.assign(stats, {
    hitPoints: number(String.raw`(?:hp|hit points):?\s*(?:\d+\s*/\s*)?(\d+)`) || null,
    constitution: modifier('con'),
    bard: /\bbard\b/i.test(heading),
    divineCaster: DIVINE.test(heading) || /\b(ranger|paladin) spells/i.test(text),
    seesInDark: /darkvision/i.test(text),
  });
  const level = levelOf(heading) || number(String.raw`hp\s+\d+\s*\((\d+)\s*(?:HD|d\d)`);
  if (!level) warnings.push(`${name}: no level was found, so 1 stands in for it`);
  if (skills.length === 0) warnings.push(`${name}: no Skills line was found`);
  return { character: { name, level: level || 1, stats, conditionals }, warnings };
}
