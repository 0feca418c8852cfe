const KIND =
  '(?:acid|bludgeoning|cold|electric(?:al|ity)?|energy|falling|fire|force|heat|lightning|necrotic|negative|non-?lethal|piercing|poison|psychic|radiant|slashing|sonic|thunder|bleed|str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)';
const MORE_DICE = String.raw`(?: ?\+ ?\d{0,4}d\d{1,3}(?: ?\+ ?\d{1,3})?){0,3}`;
const CLAUSE_END = String.raw` ?(?:$|[.,;:)/]|(?:and|or|plus|per|each|on|to|if)\b)`;

/** "2d6 points of fire damage", or "11d6 fire," but not "2d6 fire beetles". */
const NAMED_AFTER = new RegExp(
  String.raw`^${MORE_DICE}\)? ?(?:(?:points?|pts\.?) (?:of )?)?(?:(?:(?:${KIND}|extra|additional|and|or) ){0,4}(?:damage|dmg|hp|hit points?)\b|${KIND}${CLAUSE_END})`,
  'i',
);
/** "Dmg: 1d8", or an attack: "bite +5 (1d6+2)". */
const NAMED_BEFORE = /(?:\bdmg\.?:? ?|\bdamage ?[:(] ?|[a-z] [+−–-]\d{1,2}(?: melee| ranged| to hit)? \()$/i;
const HURTS = /\b(?:takes?|taking|deals?|dealing|suffers?|inflicts?|damage|bite|claws?) \(?$/i;
const ENDS = new RegExp(`^${MORE_DICE}${CLAUSE_END}`, 'i');

/** Whether the dice between these words are damage. That is thrown at the table, when and if it lands. */
export function isDamage(wordsBefore: string, wordsAfter: string): boolean {
  const plain = (words: string): string => words.replace(/[*_]/g, '').replace(/\s+/g, ' ');
  const [before, after] = [plain(wordsBefore), plain(wordsAfter)];
  return NAMED_AFTER.test(after) || NAMED_BEFORE.test(before) || (HURTS.test(before) && ENDS.test(after));
}
