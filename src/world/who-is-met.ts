import type { Entry, Who } from './tables';

// A row that does not say who it brings is judged by its English words. The GM can put that right in its editor.

export type MetWords = Pick<Entry, 'name' | 'text' | 'notes' | 'foes' | 'effect' | 'who'>;

const anyOf = (nouns: string): RegExp =>
  new RegExp(`^(?:${nouns.trim().split(/\s+/).join('|')})(?:e?s)?$`, 'i');

const NOUNS: [Who, RegExp][] = [
  [
    'beasts',
    anyOf(`animal ant antelope ape auroch baboon badger basilisk bat bear beast bee beetle bird bison boar buffalo
      bull camel cat cattle centipede chimera cockatrice cougar coyote crab crocodile crow deer dinosaur dog eagle eel
      elephant elk falcon fox frog goat griffin griffon hawk herd hippo hippogriff horse hound hydra hyena jackal
      jaguar leech leopard lion lizard lynx mammoth monkey moose mule octopus owl owlbear ox oxen panther pig python
      rat raven rhino roc scorpion serpent shark sheep snake spider stag stirge swarm tiger toad viper vulture warg
      wasp weasel whale wolf wolve wolverine worg worm wyvern`),
  ],
  [
    'uncanny',
    anyOf(`apparition banshee construct elemental fungus ghast ghost ghoul golem jelly mummie mummy ooze phantom
      pudding revenant shade shadow skeleton slime specter spectre spirit undead wight wisp wraith zombie`),
  ],
  [
    'people',
    anyOf(`acolyte actor adventurer archer bandit barbarian bard beggar berserker boy brigand bugbear caravan carter clerk corsair
      centaur child children cleric courier cultist drover druid dryad dwarf dwarve elf elve farmer \\w*folk footpad
      forager giant girl gnoll gnome goblin guard hag halfling herder hermit hobgoblin hunter knight kobold
      (?:fisher|oars|clans|crafts|tribes|horse|woods|hunts|herds|spear|lizard|noble|mer)?(?:wo)?m[ae]n mage mercenarie mercenary
      merchant messenger miner minstrel monk noble nomad officer ogre orc outlaw patrol peasant peddler pedlar people pilgrim
      pirate poacher priest raider ranger refugee rider robber sailor satyr scholar scout shepherd smuggler soldier thief
      thieve thug tinker trader trapper travell?er troll villager warrior witch wizard woodcutter`),
  ],
];

/** With one of these, the creature that is named is not there: "wolf tracks", "a dead merchant". */
const SIGNS = anyOf(`abandoned bone burial cairn carcass corpse dead dropping empty footprint grave idol print
  remain ruin ruined shrine sign skull spoor statue tomb track trap`);

/** Only so many words of a text name its subject. Later ones are more likely to be scenery. */
const OPENING_WORDS = 6;

function wordsIn(text: string): string[] {
  return text.replace(/\([^)]*\)|\d*d\d+/gi, ' ').match(/[\p{L}’']+/gu) ?? [];
}

function kindOf(word: string | undefined): Who | undefined {
  return NOUNS.find(([, nouns]) => nouns.test(word ?? ''))?.[0];
}

/** What follows one of these is not the subject: "a clerk on a mule". */
const PREPOSITIONS = /^(?:at|by|for|from|in|like|near|on|over|to|under|with)$/i;

/** Of nouns in a row the last counts: a giant spider is a spider, and a wolf rider a rider. */
function subjectOf(words: string[]): Who | undefined {
  const end = words.findIndex((word, index) => index > 0 && PREPOSITIONS.test(word));
  const kinds = (end < 0 ? words : words.slice(0, end)).map(kindOf);
  return kinds.find((kind, index) => kind && !kinds[index + 1]);
}

export function whoIsMet({ who, name, text, foes, effect }: MetWords): Who {
  if (who) return who;
  const [title, opening] = [wordsIn(name), wordsIn(text).slice(0, OPENING_WORDS)];
  if (!foes && (effect || [...title, ...opening].some((word) => SIGNS.test(word)))) return 'nobody';
  return subjectOf(title) ?? subjectOf(opening) ?? (foes ? 'creatures' : 'nobody');
}

/** A hazard or a find, by the row's own settings and not by a guess from its words. */
export function isSurelyNobody(met: MetWords): boolean {
  return !!(met.who ?? met.effect) && whoIsMet(met) === 'nobody';
}

/** False for words that only name them, such as "2d6 wolves". True if in doubt, so that no suggestion contradicts the row. */
export function saysWhatTheyDo({ name, text, notes = '' }: MetWords): boolean {
  const onlyNames = (words: string[]): boolean =>
    words.length <= 1 ||
    (words.length <= 4 && !!kindOf(words.at(-1)) && !words.slice(0, -1).some((word) => /ing$/i.test(word)));
  return !onlyNames(wordsIn(name)) || !onlyNames(wordsIn(text)) || wordsIn(notes).length > 4;
}
