import type { SiteKind, Terrain } from '../../world/land';

// Other people's words for terrains and places. Only whole words count: a lighthouse is not a house.

/** Of the terrains that a phrase names, the first here wins. */
const TERRAIN_WORDS: [Terrain, string][] = [
  ['mountains', 'mountain mountainous mountainside mtn volcano volcanic peak cliffs alpine'],
  ['swamp', 'swamp marsh wetland bog boggy fen moor mire saltmarsh'],
  ['jungle', 'jungle rainforest'],
  ['hills', 'hill foothill hillside highland'],
  ['forest', 'forest fir tree wood pinewood taiga'],
  ['farmland', 'farm field cultivated cultivation'],
  ['scrub', 'bush brush scrub shrub heath'],
  ['desert', 'desert dune sand'],
  ['barrens', 'barren badland waste broken'],
  ['tundra', 'tundra snow glacier ice arctic'],
  ['coast', 'coast coastal coastline beach shore shoreline seashore island'],
  ['lake', 'lake pond'],
  ['ocean', 'ocean sea water reef shoal'],
  ['plains', 'plain grass steppe savanna savannah prairie grazing meadow'],
];

const SITE_WORDS: [SiteKind, string][] = [
  ['ruin', 'ruin ruined abandoned'],
  ['town', 'thorp thorpe village town city cities capital hamlet port'],
  ['castle', 'castle keep fort fortress hillfort stronghold citadel'],
  ['tower', 'tower watchtower lighthouse cathedral temple church'],
  ['cave', 'cave cavern grotto mine dungeon lair'],
  ['stones', 'shrine stones monolith menhir obelisk tomb barrow cairn'],
];

const THICK = new Set(['deep', 'heavy', 'dense', 'thick']);
const QUALIFIERS = new Set([...THICK, 'light', 'open', 'rolling', 'rocky', 'flat', 'mixed', 'and', 'land']);

function byWord<Meaning>(lists: [Meaning, string][], endings: string[]): Map<string, Meaning> {
  return new Map(
    lists.flatMap(([meaning, words]) =>
      words.split(' ').flatMap((word) => endings.map((ending) => [word + ending, meaning] as const)),
    ),
  );
}

const TERRAIN_OF = byWord(TERRAIN_WORDS, ['', 's', 'es', 'ed', 'y', 'land', 'lands', 'field', 'fields']);
const SITE_OF = byWord(SITE_WORDS, ['', 's']);

export function wordsIn(phrase: string): string[] {
  return (
    phrase
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

export function guessTerrain(phrase: string): Terrain | undefined {
  const words = wordsIn(phrase);
  const named = new Set(words.map((word) => TERRAIN_OF.get(word)));
  if (named.has('hills') && (named.has('forest') || named.has('jungle')) && !named.has('mountains'))
    return 'forested-hills';
  const [first] = TERRAIN_WORDS.find(([terrain]) => named.has(terrain)) ?? [];
  return first === 'forest' && words.some((word) => THICK.has(word)) ? 'deep-forest' : first;
}

/** "Dense forest" is a terrain and no more. "Owl Forest" is a name. */
export function isOnlyTerrain(phrase: string): boolean {
  return (
    !!guessTerrain(phrase) && wordsIn(phrase).every((word) => TERRAIN_OF.has(word) || QUALIFIERS.has(word))
  );
}

export function guessKind(name: string): SiteKind | undefined {
  const named = new Set(wordsIn(name).map((word) => SITE_OF.get(word)));
  return SITE_WORDS.find(([kind]) => named.has(kind))?.[0];
}

/** What a map's symbol stands for. A house there is a settlement, though a place called a house is not. */
export function guessSite(symbol: string): SiteKind | undefined {
  const isHouse = wordsIn(symbol).some((word) => word === 'house' || word === 'houses');
  return guessKind(symbol) ?? (isHouse ? 'town' : symbol.toLowerCase() === 'other' ? 'other' : undefined);
}
