import type { Chance } from '../../dice/dice';
import type { Site, SiteKind } from '../land';

const words = (list: string): string[] => list.split('|');

const ROOTS = words(
  'Ash|Barrow|Bram|Cold|Crow|Dun|Elder|Fal|Fern|Gors|Hazel|Holl|Kes|Lark|Mar|Nether|Oak|Otter|Raven|Rush|Sedge|Stan|Thorn|Wether|Wil|Yar',
);
const ENDINGS = words(
  'bridge|bury|by|combe|cross|den|field|ford|gate|ham|holt|ley|mere|stead|stow|ton|well|wick',
);

/** Any of these suits a man or a woman. */
const GIVEN_NAMES = words(
  'Aldith|Bryn|Corin|Dessel|Emlyn|Fenn|Garnet|Hollis|Idony|Jory|Kit|Linnet|Merrin|Noll|Oriel|Pell|Quill|Robin|Sorrel|Tace|Ulla|Vesey|Wren|Yorath',
);
const SURNAMES = words(
  'Applegarth|Blunt|Cobb|Dray|Eames|Farrow|Gaunt|Hobday|Inchbald|Jessop|Kettle|Lovelace|Mudge|Nettle|Orrell|Pike|Rudd|Sallow|Thrupp|Upjohn|Voysey|Wick',
);

export function pick<T>(items: readonly T[], chance: Chance): T {
  return items[chance(items.length) - 1] as T;
}

export const townName = (chance: Chance): string => pick(ROOTS, chance) + pick(ENDINGS, chance);

export const personName = (chance: Chance): string =>
  `${pick(GIVEN_NAMES, chance)} ${pick(SURNAMES, chance)}`;

const KINDS: SiteKind[] = ['ruin', 'ruin', 'tower', 'tower', 'cave', 'cave', 'stones', 'stones', 'castle'];

/**
 * Marks out sites, for `stock` to write. It shares its dice with whatever places them, so every throw here must stay,
 * used or not: with one fewer, a seed that a GM has kept would put its sites elsewhere.
 */
export function siteMaker(chance: Chance): { town(): Site; hidden(): Site } {
  const used = new Set<string>();
  const unique = (make: () => string): string => {
    let name = make();
    for (let tries = 0; used.has(name); tries++)
      name = tries < 9 ? make() : `${make()} of ${townName(chance)}`;
    used.add(name);
    return name;
  };
  const blank = (): Pick<Site, 'id' | 'description' | 'notes'> => ({
    id: `site-${used.size}`,
    description: '',
    notes: '',
  });
  return {
    town() {
      const town: Site = { ...blank(), kind: 'town', tier: 'landmark', name: unique(() => townName(chance)) };
      chance(10);
      return town;
    },
    hidden() {
      const face = chance(KINDS.length);
      return {
        ...blank(),
        kind: KINDS[face - 1] as SiteKind,
        tier: 'hidden',
        name: unique(() => `${chance(14)}/${face}`),
      };
    },
  };
}
