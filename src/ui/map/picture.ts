import type { Course } from '../../engine/requests';
import { type Direction, type Hex, neighbour, sameHex } from '../../hex/hex';
import { CENTRE, scale, type SubHex, subHexToCell, subHexToSpot } from '../../hex/sub-hex';
import type { Ground, SiteKind } from '../../world/land';

export interface Tile extends Ground {
  sites: readonly { name: string; kind: SiteKind; hidden?: boolean }[];
  danger?: number;
  explored?: boolean;
  /** Has special features. */
  strange?: boolean;
  /** Drawn faint: the GM sees it, and the party does not. */
  veiled?: boolean;
}

export interface Marker {
  /** Fractional, for a sub-hex. */
  hex: Hex;
  kind: 'party' | 'believed' | 'destination';
  label?: string;
}

/** All that the canvas is told. It knows nothing of who is looking. */
export interface Picture {
  tileAt(hex: Hex): Tile | undefined;
  /** Steps between hex centres on the finer grid, which shows when zoomed in; 1 if there is none. */
  subHexes: number;
  /** The grid that the party is moving on. The view zooms to suit it. */
  grid: number;
  /** Where the view is centred, and returns to. */
  focus: Hex;
  markers: Marker[];
  route: Hex[];
}

/** Where to draw someone who is moving on this grid. */
export function spotOf(subHex: SubHex, grid: number): Hex {
  return grid === 1 ? subHex.hex : subHexToSpot(subHex, grid);
}

export function stepsToSpots(from: SubHex, steps: readonly Direction[], grid: number): Hex[] {
  let cell = subHexToCell(grid === 1 ? { ...from, within: CENTRE } : from, grid);
  return [cell, ...steps.map((direction) => (cell = neighbour(cell, direction)))].map((each) =>
    scale(each, 1 / grid),
  );
}

export function destinationMarkers(course: Course, party: Hex): Marker[] {
  return 'destination' in course && !sameHex(course.destination, party)
    ? [{ hex: course.destination, kind: 'destination' }]
    : [];
}
