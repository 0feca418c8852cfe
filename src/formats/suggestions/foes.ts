import type { Entry, Foes } from '../../world/tables';
import { AMOUNT, amountOf, type Prose, sentenceSaying } from './prose';

/** Creatures that are a threat in any book. A word is left out if it is as often something harmless. */
const THREATS =
  `ankheg assassin bandit basilisk bear boar brigand bugbear bulette centipede chimera cockatrice cougar
  crocodile cultist cutthroat demon devil dragon drake elemental ettercap ettin gargoyle ghast ghost ghoul giant gnoll
  goblin gorgon griffon hag hobgoblin hydra hyena jackal kobold lion lizardfolk manticore marauder minotaur ogre ooze orc
  outlaw owlbear panther pirate raider reaver robber roc scorpion serpent shark skeleton slaver snake specter spectre
  spider stirge tiger troglodyte troll vampire viper warband warg wight worg wraith wyvern zombie`.split(
    /\s+/,
  );
const CREATURE = `(?:(?:${THREATS.join('|')})s?|[a-z]{0,12}wol(?:f|ves)|harp(?:y|ies)|highwaym[ae]n|(?:war|raiding) (?:party|band))`;

/** The phrase ends here: "giant" is no creature in "giant mushrooms", nor "wolf" in "wolf pelts". */
const PHRASE_END = String.raw`(?= ?(?:$|[.,;:(!—–])| (?:${AMOUNT})\b| (?:and|with|in|on|at|from|led|who|that|are|is|[a-z]{2,12}ing|(?:hide|lurk|prowl|stalk|hunt|attack|wait|charge|circle|burst|leap|block|demand|guard)s?)\b)`;
const NOT_A_MEASURE = String.raw`(?!(?:of|the|an?|to|in|and|or|with|from|ft|feet|foot|(?:yard|mile|hour|day|round|minute|year|week)s?|[gsc]p)\b)`;
const NOT_A_RATING = String.raw`(?<![\w+−–-]|(?:CR|DC|EL|HD|AC|level|p\.|page) )`;
const KINDS = String.raw`(?:${NOT_A_MEASURE}[a-z-]{2,14} ){0,2}`;

const COUNTED = new RegExp(String.raw`${NOT_A_RATING}(${AMOUNT}) ${KINDS}${CREATURE}${PHRASE_END}`, 'gi');
const COUNTED_AFTER = new RegExp(
  String.raw`^${KINDS}${CREATURE}[,:]? \(?(\d{0,2}d\d{1,3}(?:[+−–-]\d{1,2})?|(?<=\()\d{1,2}(?=\)))(?![\w+]| ?[×x*] ?\d| (?:ft|feet|yards|miles|hours|days|[gsc]p|hp|damage)\b)`,
  'i',
);
/** A spreadsheet's column, as it stands in the notes. */
const APPEARING = new RegExp(
  String.raw`(?:\b(?:No|Number)\.?(?: (?:App|Enc)[a-z]{0,9}\.?)?|# ?(?:App[a-z]{0,6}\.?)?|\b(?:Count|Qty|Quantity|Amount|How many)): (${AMOUNT})(?![\w–-]| ?[×x*] ?\d| [gsc]p\b)`,
  'i',
);
const ANY_GROUP = new RegExp(String.raw`${NOT_A_RATING}(?:${AMOUNT}) ${NOT_A_MEASURE}[a-z]`, 'gi');
const NAMED = new RegExp(
  String.raw`^(?:an? |the |(?:pack|band|gang) of )?${KINDS}${CREATURE}(?: pack)?${PHRASE_END}`,
  'i',
);
const ATTACKS =
  /\b(?:(?:is|are) (?:ambushed|attacked) by|(?:ambush(?:es)?|attacks?|assassinate|murder) (?:the (?:party|PCs|characters|camp|travell?ers)|them\b|on sight))/i;
/** Only a trace of the creature is here, or it means no harm. */
const NO_THREAT =
  /\b(?:dead|slain|corpses?|carcass(?:es)?|bodies|bones|skulls?|remains of|tracks|(?:foot|paw)?prints|spoor|droppings|signs? of|statues?|carved|carvings?|painted|abandoned|rumou?rs?|tales?|friendly|peaceful|harmless|tame|caged|captive|illusions?|illusory|inn|tavern|dust devils?|ghost (?:town|ship|light)s?|bleached|picked clean)\b/i;

function bonusOf(text: string, skill: string): number | undefined {
  const found = [...text.matchAll(new RegExp(String.raw`\b${skill}:? ([+−–-]) ?(\d{1,2})\b`, 'g'))];
  const bonuses = new Set(found.map(([, sign, size]) => Number(size) * (sign === '+' ? 1 : -1) + 0));
  return bonuses.size === 1 ? [...bonuses][0] : undefined;
}

/** Of several kinds of creature, no one number says how many there are. */
function numberIn({ all, sentences }: Prose): number | string | undefined {
  const [, appearing] = APPEARING.exec(all) ?? [];
  if (appearing) return amountOf(appearing);
  const isMixed = (sentence: string): boolean =>
    sentence.search(COUNTED) >= 0 && [...sentence.matchAll(ANY_GROUP)].length > 1;
  if (sentences.some(isMixed)) return undefined;
  const counted = [...all.matchAll(COUNTED)].map(([, amount = '']) => amount);
  const after = sentences.slice(0, 2).flatMap((sentence) => COUNTED_AFTER.exec(sentence)?.[1] ?? []);
  const amounts = new Set([...counted, ...after].map(amountOf));
  return amounts.size === 1 ? [...amounts][0] : undefined;
}

export function foesIn(prose: Prose, rollsSurprise: boolean): Pick<Entry, 'foes' | 'amount'> | undefined {
  const { all, sentences } = prose;
  const opening = sentences.slice(0, 2).join(' ');
  if (NO_THREAT.test(opening)) return undefined;
  const [stealth, perception] = [bonusOf(all, 'Stealth'), bonusOf(all, 'Perception')];
  const hasStats = stealth !== undefined && perception !== undefined;
  if (!hasStats && !NAMED.test(opening) && opening.search(COUNTED) < 0 && !sentenceSaying(prose, ATTACKS))
    return undefined;
  const number = numberIn(prose);
  const foes: Foes = {
    ...(typeof number === 'number' && number > 0 && { count: number }),
    ...(rollsSurprise && stealth !== undefined && { stealth }),
    ...(rollsSurprise && perception !== undefined && { perception }),
  };
  return { foes, ...(typeof number === 'string' && { amount: number }) };
}
