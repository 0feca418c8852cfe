import type { OwnTerrain } from '../../world/regions';
import type { Look } from './palette';

/** Bounds on a ground's luminance, within which the theme's ink reads on it as on the stock terrains. */
const [DARKEST_BY_DAY, LIGHTEST_BY_NIGHT] = [0.29, 0.09];

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/** As WCAG defines it. */
export function luminanceOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour).map((channel) =>
    channel <= 10 ? channel / 3295 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The colour with a quarter or more of another mixed in: as little as makes it readable. */
function toned(colour: string, toward: string, isReadable: (luminance: number) => boolean): string {
  const [from, to] = [channelsOf(colour), channelsOf(toward)];
  for (let share = 0.25; share < 1; share += 0.05) {
    const channels = from.map((channel, index) => Math.round(channel + ((to[index] ?? 0) - channel) * share));
    const mixed = `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
    if (isReadable(luminanceOf(mixed))) return mixed;
  }
  return toward;
}

export function ownLook({ glyph, colour }: Pick<OwnTerrain, 'glyph' | 'colour'>): Look {
  return [
    glyph,
    toned(colour, '#e4ddcc', (luminance) => luminance >= DARKEST_BY_DAY),
    toned(colour, '#26231f', (luminance) => luminance <= LIGHTEST_BY_NIGHT),
  ];
}

/** By id. */
export function ownLooks(terrains: readonly OwnTerrain[]): Map<string | undefined, Look> {
  return new Map(terrains.map((terrain) => [terrain.id, ownLook(terrain)]));
}
