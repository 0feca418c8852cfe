import type { Note } from '../../campaign/record/notes';
import { hexesAhead } from '../../engine/travel/itinerary';
import type { Course } from '../../engine/runner/requests';
import { type Direction, type Hex, sameHex } from '../../hex/hex';
import type { Point } from '../../hex/layout';
import { stepsToHexes } from '../../hex/route';
import { CENTRE, scale, type SubHex, subHexToCell, subHexToSpot } from '../../hex/sub-hex';
import type { Ground, SiteKind, Tier } from '../../world/land';
import type { MapImage } from '../../world/map-image';
import type { RegionName } from '../../world/region-names';
import type { Unit } from '../../hex/scale';
import type { Backdrop } from './backdrop';
import type { Look } from './palette';
import type { Pen } from './pen';

export interface MapSite {
  name: string;
  kind: SiteKind;
  /** Left out, it is drawn as a landmark. So is any site that the party has found. */
  tier?: Tier;
}

/** What is drawn in one hex. */
export interface MapHex extends Ground {
  sites: readonly MapSite[];
  /** Of a terrain of the GM's own. */
  look?: Look;
  danger?: number;
  explored?: boolean;
  /** Has special features. */
  strange?: boolean;
  /** Drawn faint: the GM sees it, and the party does not. */
  veiled?: boolean;
  unpainted?: boolean;
  name?: string;
}

export interface Marker {
  /** Fractional, for a sub-hex. */
  hex: Hex;
  kind: 'party' | 'believed' | 'destination' | 'waypoint' | 'pin' | 'rival';
  label?: string;
  /** A rival's. */
  glyph?: string;
}

export interface Art {
  has(hex: Hex): boolean;
  /** Draws those of these hexes that it has. Resolves true if more have been loaded since. */
  draw(pen: Pen, hexes: readonly Hex[]): Promise<boolean>;
}

/** The part of a picture that is slow to paint. It is painted again only when it is another object. */
export interface Landscape {
  mapHexAt(hex: Hex): MapHex | undefined;
  /** Steps between hex centres on the finer grid, which shows when zoomed in; 1 if there is none. */
  subHexes: number;
  /** Where the party has been. */
  trail: Hex[];
  pointy: boolean;
  /** Given if the hexes are not to be drawn: the miles from one's centre to the next. */
  gridMiles?: number | null;
  unit?: Unit;
  image?: MapImage | null;
  backdrop?: Backdrop;
  /** On a phone: the patches of the GM's own image that it has been given. */
  art?: Art;
  /** The hexes that have a name or a site. */
  named?: readonly Hex[];
  /** `tint` picks one of the inks for regions. */
  regionNames?: readonly (RegionName & { tint?: number })[];
  /** Given if regions have borders: a number for the hex's region, which is its tint too. */
  regionAt?: (hex: Hex) => number | undefined;
  labelOf?: (hex: Hex) => string;
  /** It has few enough hexes to draw each in its own shape, however far off. */
  small?: boolean;
}

/** All that the canvas is told. It knows nothing of who is looking. */
export interface Picture {
  landscape: Landscape;
  /** The grid that the party is moving on. The view zooms to suit it. */
  grid: number;
  /** Where the view is centred, and returns to. */
  focus: Hex;
  markers: Marker[];
  route: Hex[];
  /** Those that were not chosen. */
  otherRoutes?: Hex[][];
  /** Marks on an image that has no grid yet. */
  crosses?: { at: Point; name?: string }[];
  /** The view opens on all of these, in place of the focus. */
  fit?: Hex[];
  /** It cannot be zoomed or tapped, so no name waits for a closer look. */
  everyName?: boolean;
}

/** With no party in it. */
export function pictureOf(landscape: Partial<Landscape>): Picture {
  const blank = { mapHexAt: () => undefined, subHexes: 1, trail: [], pointy: false };
  return { landscape: { ...blank, ...landscape }, grid: 1, focus: CENTRE, markers: [], route: [] };
}

/** Where to draw someone who is moving on this grid. */
export function spotOf(subHex: SubHex, grid: number): Hex {
  return grid === 1 ? subHex.hex : subHexToSpot(subHex, grid);
}

export function stepsToSpots(from: SubHex, steps: readonly Direction[], grid: number): Hex[] {
  const cell = subHexToCell(grid === 1 ? { ...from, within: CENTRE } : from, grid);
  return stepsToHexes(cell, steps).map((each) => scale(each, 1 / grid));
}

export function destinationMarkers(course: Course, party: Hex): Marker[] {
  return 'destination' in course && !sameHex(course.destination, party)
    ? [{ hex: course.destination, kind: 'destination' }]
    : [];
}

/** Empty for a course that has no route. */
export function routeAhead(course: Course, party: Hex): Hex[] {
  const ahead = hexesAhead(course);
  return ahead.length > 0 ? [party, ...ahead] : [];
}

/** On a `landscape`, each has its title until a site is drawn in its hex. */
export function pinMarkers(notes: readonly Note[], landscape?: Landscape): Marker[] {
  return notes.flatMap(({ hex, title }): Marker | [] => {
    if (!hex) return [];
    const isTitled = title && landscape && !landscape.mapHexAt(hex)?.sites.length;
    return { hex, kind: 'pin', ...(isTitled && { label: title }) };
  });
}
