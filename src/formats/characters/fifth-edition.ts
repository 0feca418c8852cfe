import { capitalised } from '../../engine/text/words';
import { hasSaves } from './dividing';
import { ABILITIES, type Ability, ABILITY_NAMES, modifierFor, type StatBlock } from './stat-block';
import { tidy } from './tidy';

// A fifth-edition stat block. The 2014 layout has "14 (+2)" under each ability and lists the saves that differ; the 2024
// layout gives each ability its score, modifier and save.

const OPENING = /\b(?:Armou?r Class|AC)[:.]?\s{0,9}\d[^]{0,200}?\b(?:Hit Points|HP)[:.]?\s{0,9}\d/gi;
const KIND =
  /\b(?:Tiny|Small|Medium|Large|Huge|Gargantuan)(?: or \w{1,10})?,? (?:swarm|aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead)\b/gi;
const NEXT_HEADING =
  /\b(?:Skills|Senses|Passive|Languages|Gear|Damage|Condition|Resistances|Immunities|Vulnerabilities|Challenge|CR|Traits|Actions)\b/i;
const ACROSS = new RegExp(ABILITIES.map((ability) => ABILITY_NAMES[ability]).join(String.raw`\s+`), 'i');
const BONUS = String.raw`[+-]? ?\d{1,2}\b`;
const SKILLS = { survival: 'wis', perception: 'wis', stealth: 'dex' } as const;
/** All that is read stands this near to the armour class. */
const NEAR = 2000;

interface Scored {
  modifier: number;
  save?: number;
}

function numberOf(written: string | undefined): number | undefined {
  return written === undefined ? undefined : Number(written.replace(' ', '')) + 0;
}

/** With a sign on every bracketed modifier, so that "11 (0)" is not taken for two scores. */
function tidied(text: string): string {
  return tidy(text.replace(/\(\s?(\d{1,2})\s?\)/g, '(+$1)'));
}

/** Under headings that come all together: a row of scores, and perhaps one of saves. */
function scoredAcross(text: string, ability: Ability): Scored | undefined {
  const headings = ACROSS.exec(text);
  if (!headings) return undefined;
  const rows = text.slice(headings.index + headings[0].length);
  const cellIn = (row = ''): number | undefined =>
    numberOf(row.replace(/\([^()]{0,9}\)/g, '').match(/[+-]?\d+/g)?.[ABILITIES.indexOf(ability)]);
  const score = cellIn(/^[\s:-]*(?:score:?)?([\s\d()+-]+)/i.exec(rows)?.[1]);
  const save = cellIn(/^saves?:?([\s\d+-]+)/im.exec(rows)?.[1]);
  return score === undefined ? undefined : { modifier: modifierFor(score), save };
}

/** A PDF's small capitals can come apart: "C on". */
function scoredBeside(text: string, ability: Ability): Scored | undefined {
  const name = ABILITY_NAMES[ability].replace(/^./, '$& ?');
  const [, score, save] =
    new RegExp(String.raw`\b${name}:?\s*(\d{1,2})\b(?:\s*${BONUS}\s*(${BONUS}))?`, 'i').exec(text) ?? [];
  return score === undefined ? undefined : { modifier: modifierFor(Number(score)), save: numberOf(save) };
}

function listAfter(heading: RegExp, text: string): string {
  return text.split(heading, 2)[1]?.split(NEXT_HEADING, 1)[0] ?? '';
}

/** Null if it is listed with no number that can be read. A link may follow its name. */
function bonusIn(list: string, name: string): number | null | undefined {
  const found = new RegExp(String.raw`\b${name}\b(?:\s?\([^()]{0,200}\))?:?\s*(${BONUS})?`, 'i').exec(list);
  return found ? (numberOf(found[1]) ?? null) : undefined;
}

/** It stands before the size and kind, or else just above the armour class. */
function nameIn(above: string): string {
  const heading = above.slice(-NEAR / 4);
  const lines = heading.slice(0, [...heading.matchAll(KIND)].at(-1)?.index).split('\n');
  const named = lines
    .map((line) => line.replace(/^[#> ]+|^(?:name|title): ?"?|"$/gi, '').trim())
    .findLast((line) => /\p{L}/u.test(line) && !/^\w+:|^Initiative\b/i.test(line));
  return named?.replace(/[ ,(]+$/, '') ?? '';
}

function blockOf(above: string, text: string): StatBlock {
  const block: StatBlock = {
    game: 'fifth-edition',
    name: nameIn(above),
    level: null,
    stats: {},
    conditionals: [],
    standIns: {},
    warnings: [],
  };
  const missing = new Set<string>();
  function scored(ability: Ability): Scored | undefined {
    const found = scoredAcross(text, ability) ?? scoredBeside(text, ability);
    if (!found) missing.add(`${capitalised(ability)} score`);
    return found;
  }
  function fill(stat: string, listed: number | null | undefined, ability: Ability): void {
    const value = listed === undefined ? scored(ability)?.modifier : listed;
    if (value === null) block.warnings.push(`the bonus for ${capitalised(stat)} could not be read`);
    else if (value !== undefined) block.stats[stat] = value;
  }

  const [skills, saves] = [listAfter(/\bSkills\b/i, text), listAfter(/\b(?:Saving Throws|Saves)\b/i, text)];
  for (const [skill, ability] of Object.entries(SKILLS)) {
    const listed = bonusIn(skills, skill);
    fill(skill, listed, ability);
    if (listed === undefined && skill in block.stats) block.standIns[skill] = capitalised(ability);
  }
  fill('wisdom', undefined, 'wis');
  // The rules roll Constitution only to save.
  fill('constitution', scored('con')?.save ?? bonusIn(saves, ABILITY_NAMES.con) ?? undefined, 'con');
  if (missing.size > 0) block.warnings.push(`not found: ${[...missing].join(', ')}`);
  return block;
}

/** `most`: no more than so many are read. */
export function fifthEditionBlocksIn(given: string, most: number): StatBlock[] {
  const text = tidied(given);
  const starts = [...text.matchAll(OPENING)].map(({ index }) => index);
  return (
    starts
      .map((start, at) => ({
        above: text.slice(starts[at - 1] ?? 0, start),
        own: text.slice(start, Math.min(start + NEAR, starts[at + 1] ?? Infinity)),
      }))
      // A web or a wall among a creature's actions has an armour class and hit points too.
      .filter(({ own }) => /\bw ?is(?:dom)?:?\s*(?:\d|cha)|\bSkills\b/i.test(own))
      .slice(0, most)
      .map(({ above, own }) => blockOf(above, own))
  );
}

/** Not a table, which may have its creatures' stat blocks under it. */
export function isFifthEdition(given: string): boolean {
  const text = tidied(given.slice(0, 5 * NEAR));
  const start = text.search(OPENING);
  if (start < 0 || hasSaves(text) || (text.slice(0, start).match(/^\d/gm)?.length ?? 0) > 2) return false;
  return /\b(?:Str(?:ength)?:?\s*(?:\d|Dex))/i.test(text.replace(/\bS tr\b/gi, 'Str'));
}
