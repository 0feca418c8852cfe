import { editLands, eraseHexes, hide, placeParty, reveal } from '../../campaign/moves/mapmaking';
import type { Move } from '../../campaign/moves/play';
import { paintRegion } from '../../campaign/moves/regions';
import { type Field, optionsOf, select } from '../../engine/contract/fields';
import { type Hex, hexToKey, offsetsWithin, shift } from '../../hex/hex';
import { cellToSubHex } from '../../hex/sub-hex';
import {
  changeLands,
  drawPath,
  eraseAlong,
  joinUp,
  painted,
  paintSubHexes,
  regionOf,
} from '../../world/editing';
import type { Land, PathKind, Terrain, Values } from '../../world/land';
import type { Lands, World } from '../../world/world';
import { byName, TERRAIN_OPTIONS } from '../controls/options';
import { DANGER } from './LandEditor';
import { paintChosen, paintOptions } from './paints';

export interface Tool {
  label: string;
  hint: string;
  /** What to paint with, where that is among the things that the GM has made. */
  palette?: (world: World) => Field[];
  fields: Field[];
  /** It works on sub-hexes. */
  fine?: true;
  /** It needs to show what the party has not seen. */
  veils?: true;
  /** Without this, tapping opens the hex. `cells` are those that the stroke crossed, on a grid of `grid`. */
  move?: (cells: Hex[], values: Values, grid: number) => Move;
  /** The hexes that it shows the party, which must have a terrain first. */
  shows?: (cells: Hex[], values: Values) => Hex[];
}

const TERRAIN = select('terrain', 'Paint with', TERRAIN_OPTIONS, 'forest');
const BRUSH: Field = {
  id: 'brush',
  label: 'Brush',
  type: 'select',
  initial: 'one',
  options: optionsOf({ one: 'One hex', wide: 'Wide', fill: 'Fill' }),
};
const AREA: Field = { ...BRUSH, id: 'area', options: optionsOf({ one: 'One hex', wide: 'Wide' }) };

function swept(cells: Hex[], width: Values[string] | undefined): Hex[] {
  const hexes = joinUp(cells).flatMap((hex) =>
    offsetsWithin(width === 'wide' ? 1 : 0).map((offset) => shift(hex, offset)),
  );
  return [...new Map(hexes.map((hex) => [hexToKey(hex), hex])).values()];
}

function brushed(lands: Lands, cells: Hex[], values: Values, likeness: (land: Land) => unknown): Hex[] {
  return values.brush === 'fill' ? regionOf(lands, cells[0] as Hex, likeness) : swept(cells, values.brush);
}

function brush(
  cells: Hex[],
  values: Values,
  likeness: (land: Land) => unknown,
  change: (land: Land) => Land,
): Move {
  return editLands((lands) => changeLands(lands, brushed(lands, cells, values, likeness), change));
}

function terrainOf(land: Land): string {
  return land.unpainted ? 'unpainted' : (land.own ?? land.terrain);
}

export const TOOLS: Record<string, Tool> = {
  details: {
    label: 'Details',
    hint: 'Tap a hex to edit its name, key and table, or to pin a rumour on it.',
    fields: [],
  },
  terrain: {
    label: 'Terrain',
    hint: 'Painting on blank paper adds hexes.',
    palette: (world) => [{ ...TERRAIN, options: paintOptions(world) }],
    fields: [BRUSH],
    move: (cells, values) => (game, random) => {
      const paint = paintChosen(game.record.world, values.terrain);
      return brush(cells, values, terrainOf, (land) => painted(land, paint))(game, random);
    },
  },
  region: {
    label: 'Regions',
    hint: 'Fill spreads over hexes of the same terrain and region. Rubbing out leaves their Danger.',
    palette: (world) =>
      world.regions.slice(0, 1).map(({ id }) => select('region', 'Region', byName(world.regions), id)),
    fields: [
      BRUSH,
      select('rubbing', 'A stroke', optionsOf({ paints: 'Paints it', rubs: 'Rubs it out' }), 'paints'),
    ],
    move: (cells, values) => (game, random) => {
      const rubs = values.rubbing === 'rubs';
      const likeness = (land: Land): unknown => (rubs ? land.region : `${land.region} ${terrainOf(land)}`);
      const hexes = brushed(game.record.world.lands, cells, values, likeness);
      return paintRegion(hexes, rubs ? undefined : String(values.region))(game, random);
    },
  },
  danger: {
    label: 'Danger',
    hint: 'Fill spreads over hexes of the same Danger and terrain.',
    fields: [DANGER, BRUSH],
    move: (cells, values) =>
      brush(
        cells,
        values,
        (land) => `${land.danger} ${land.own ?? land.terrain}`,
        (land) => ({ ...land, danger: Number(values.danger) }),
      ),
  },
  path: {
    label: 'Paths',
    hint: 'Drag from hex to hex. A river flows the way you draw it. Erasing takes only the chosen kind.',
    fields: [
      {
        id: 'path',
        label: 'Path',
        type: 'select',
        initial: 'road',
        options: optionsOf({ road: 'Road', trail: 'Trail', river: 'River', stream: 'Stream' }),
      },
      {
        id: 'stroke',
        label: 'A stroke',
        type: 'select',
        initial: 'draws',
        options: optionsOf({ draws: 'Draws it', erases: 'Erases it' }),
      },
    ],
    move: (cells, { path, stroke }) =>
      editLands((lands) =>
        stroke === 'erases'
          ? eraseAlong(lands, path as PathKind, cells)
          : drawPath(lands, path as PathKind, cells),
      ),
  },
  erase: {
    label: 'Erase hexes',
    hint: 'Hexes become blank paper, on the phones too. Their keys go with them.',
    fields: [AREA],
    move: (cells, { area }) => eraseHexes(swept(cells, area)),
  },
  subHexes: {
    label: 'Sub-hexes',
    hint: 'Paint a hex’s own terrain to clear a patch.',
    fields: [TERRAIN],
    fine: true,
    move: (cells, { terrain }, grid) =>
      editLands((lands) =>
        paintSubHexes(
          lands,
          joinUp(cells).map((cell) => cellToSubHex(cell, grid)),
          terrain as Terrain,
        ),
      ),
  },
  party: {
    label: 'Place the party',
    hint: 'Tap the hex where the party stands.',
    fields: [],
    move: (cells) => placeParty(cells.at(-1) as Hex),
  },
  reveal: {
    label: 'Reveal',
    veils: true,
    hint: 'The phones’ map shows these hexes at once.',
    fields: [AREA],
    move: (cells, { area }) => reveal(swept(cells, area)),
    shows: (cells, { area }) => swept(cells, area),
  },
  hide: {
    label: 'Hide',
    veils: true,
    hint: 'The party keeps the hexes around it.',
    fields: [AREA],
    move: (cells, { area }) => hide(swept(cells, area)),
  },
};
