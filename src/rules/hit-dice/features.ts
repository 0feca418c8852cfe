import { type Field, toggle, whole } from '../../engine/fields';
import { DIRECTIONS } from '../../hex/hex';
import type { Land } from '../../world/land';

/** H15–H22 */
export const FEATURES = {
  ancient: 'Ancient',
  blessed: 'Blessed',
  cursed: 'Cursed',
  spire: 'Mana Spire',
  siphon: 'Mana Siphon',
  hostile: 'Hostile',
  tainted: 'Tainted',
  dangerous: 'Dangerous',
  difficult: 'Difficult',
  rift: 'Rift',
  portal: 'Portal',
  wild: 'Wild',
} as const;
export type Feature = keyof typeof FEATURES;

/** h21 */
const USUAL_DR = 3;

export const HEX_DETAILS: readonly Field[] = [
  whole('featureDr', 'Feature DR', USUAL_DR, 0, 20),
  whole('loreDr', 'Lore DR', USUAL_DR, 0, 20),
  ...Object.entries(FEATURES).map(([id, label]) => toggle(id, label, false)),
  {
    ...whole('portalTiles', 'Portal leads, in tiles', 0, 0, 99, '0: it is broken'),
    when: ({ portal }) => !!portal,
  },
  {
    id: 'portalHeading',
    label: 'Toward',
    type: 'select',
    initial: 0,
    when: ({ portal }) => !!portal,
    options: DIRECTIONS.map((value) => ({ value, label: `Side ${value + 1}` })),
    hint: 'Clockwise, from the top or the upper right.',
  },
];

export function featuresOf({ details }: Land): Feature[] {
  return (Object.keys(FEATURES) as Feature[]).filter((feature) => details[feature]);
}

export function featureNames(land: Land): string[] {
  return featuresOf(land).map((feature) => FEATURES[feature]);
}

export function drOf({ details }: Land, which: 'featureDr' | 'loreDr'): number {
  return Number(details[which] ?? USUAL_DR);
}
