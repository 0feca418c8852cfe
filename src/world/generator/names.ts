import type { Chance } from '../../dice/dice';
import type { Site, SiteKind } from '../land';

const words = (list: string): string[] => list.split('|');

const ROOTS = words(
  'Ash|Barrow|Bram|Cold|Crow|Dun|Elder|Fal|Fern|Gors|Hazel|Holl|Kes|Lark|Mar|Nether|Oak|Otter|Raven|Rush|Sedge|Stan|Thorn|Wether|Wil|Yar',
);
const ENDINGS = words(
  'bridge|bury|by|combe|cross|den|field|ford|gate|ham|holt|ley|mere|stead|stow|ton|well|wick',
);
const TRADES = words('wool|cider|salt fish|slate|rope|horses|beeswax|iron nails|smoked eels|blue cloth');
const MOODS = words(
  'Broken|Drowned|Whispering|Hollow|Burnt|Forgotten|Crooked|Silent|Weeping|Sunken|Hungry|Pale|Last|Moonlit',
);

const PLACES: [SiteKind, noun: string, description: string][] = [
  ['ruin', 'Abbey', 'Roofless cloisters around a well that someone still uses.'],
  ['ruin', 'Village', 'A street of empty houses, with every table laid.'],
  ['tower', 'Tower', 'A lone tower with no door on the ground floor.'],
  ['tower', 'Beacon', 'A signal tower whose brazier is still warm.'],
  ['cave', 'Delve', 'A mine mouth, propped with fresh timber.'],
  ['cave', 'Den', 'A cave with a midden of cracked bones before it.'],
  ['stones', 'Ring', 'A circle of stones, with one more each time they are counted.'],
  ['stones', 'Barrow', 'A long mound, opened from the inside.'],
  ['castle', 'Keep', 'A small keep, flying a banner that nobody knows.'],
];

/** Makes sites, no two with the same name. */
export function siteMaker(chance: Chance): { town(): Site; hidden(): Site } {
  const used = new Set<string>();
  const pick = <T>(items: T[]): T => items[chance(items.length) - 1] as T;
  const unique = (make: () => string): string => {
    let name = make();
    for (let tries = 0; used.has(name); tries++)
      name = tries < 9 ? make() : `${make()} of ${pick(ROOTS)}${pick(ENDINGS)}`;
    used.add(name);
    return name;
  };
  return {
    town: () => ({
      id: `site-${used.size}`,
      kind: 'town',
      tier: 'landmark',
      notes: '',
      name: unique(() => pick(ROOTS) + pick(ENDINGS)),
      description: `A town known for its ${pick(TRADES)}.`,
    }),
    hidden() {
      const [kind, noun, description] = pick(PLACES);
      return {
        id: `site-${used.size}`,
        kind,
        description,
        tier: 'hidden',
        notes: '',
        name: unique(() => `The ${pick(MOODS)} ${noun}`),
      };
    },
  };
}
