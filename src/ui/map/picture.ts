import { type Direction, type Hex, neighbour } from '../../hex/hex';
import type { Ground, SiteKind } from '../../world/land';

export interface Tile extends Ground {
  sites: readonly { name: string; kind: SiteKind; hidden?: boolean }[];
  downstream?: Direction;
  danger?: number;
  explored?: boolean;
  /** Drawn faint: the GM sees it, and the party does not. */
  veiled?: boolean;
}

export interface Marker {
  hex: Hex;
  kind: 'party' | 'believed' | 'destination';
  label?: string;
}

/** All that the canvas is told. It knows nothing of who is looking. */
export interface Picture {
  tileAt(hex: Hex): Tile | undefined;
  /** Where the view is centred, and returns to. */
  focus: Hex;
  markers: Marker[];
  route: Hex[];
}

export function stepsToHexes(from: Hex, steps: readonly Direction[]): Hex[] {
  let hex = from;
  return [from, ...steps.map((direction) => (hex = neighbour(hex, direction)))];
}
