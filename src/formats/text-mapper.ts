import { capitalised } from '../engine/words';
import { type Hex, hexToKey, keyToHex, neighbour, opposite } from '../hex/hex';
import { type Cell, cellToLabel, hexToLabel, labelToCell, type Numbering } from '../hex/numbering';
import { type Ground, PATH_KINDS, type SiteKind, type Terrain } from '../world/land';
import { guessSite, guessTerrain, type MapDraft, refuseLargeMap } from './map-draft';

const POINT = String.raw`(?:-?\d{2,4}\.-?\d{2,4}(?:\.\d\d)?|-?\d\d-?\d\d(?:\d\d)?)`;
const HEX_LINE = new RegExp(String.raw`^(${POINT})(?:\s+(.*))?$`);
const PATH_LINE = new RegExp(String.raw`^(${POINT}(?:-${POINT})+)\s+([\w-]+)`);
const COLOUR =
  /^((light|dark)-)?(green|grey|gray|blue|brown|yellow|red|white|black|soil|dust|rock)(-\w+)?$|^cliff\d$|^arrow\d$|^\d+$/;
const LABEL = /["“](.*)["”]/;

const linesOf = (text: string): string[] => text.split(/[\r\n]+/).map((line) => line.trim());

export function isTextMapper(text: string): boolean {
  const hexes = linesOf(text).filter((line) => HEX_LINE.test(line));
  const worded = hexes.filter((line) => /^\S+(\s+[a-z][\w-]*)*(\s+["“].*)?$/.test(line));
  // A d1000 table starts "0001"; a map has no column 00 beside such words as these.
  return (
    hexes.length > 0 &&
    worded.length >= hexes.length * 0.8 &&
    (hexes.some((line) => guessTerrain(line.replace(LABEL, ''))) || /^(include|option) /m.test(text))
  );
}

function cellOf(point: string): Cell {
  return labelToCell(/^-?\d+\.-?\d+|^-?\d\d-?\d\d/.exec(point)?.[0] ?? '') ?? [0, 0];
}

/** An `include` is never fetched. */
export function readTextMapper(text: string): { map: MapDraft; warnings: string[] } {
  const lines = linesOf(text);
  const option = (name: string): boolean => lines.includes(`option ${name}`);
  const numbering: Numbering = {
    pointy: option('horizontal'),
    shoved: option('swap-even-odd') ? 'odd' : 'even',
    origin: [1, 1],
  };
  const hexes = new Map<string, { cell: Cell; words: string[]; name?: string }>();
  const paths: MapDraft['paths'] = [];
  const warnings = lines
    .filter((line) => line.startsWith('include '))
    .map((line) => `“${line}” was not fetched; Hexfare draws its own terrain`);
  for (const line of lines) {
    const [, points = '', kind] = PATH_LINE.exec(line) ?? [];
    if (kind)
      paths.push({
        kind,
        cells: [...points.matchAll(new RegExp(`(${POINT})(?:-|$)`, 'g'))].map(([, point = '']) =>
          cellOf(point),
        ),
      });
    const [, point, rest = ''] = (!kind && HEX_LINE.exec(line)) || [];
    if (!point) continue;
    if (/^-?\d\d-?\d\d(?!00)\d\d$|\..*\.(?!00)/.test(point)) {
      warnings.push('Only the top level of the map was read');
      continue;
    }
    const cell = cellOf(point);
    const hex = hexes.get(cellToLabel(cell)) ?? { cell, words: [] };
    hex.words.push(
      ...rest
        .replace(/["“].*/, '')
        .split(/\s+/)
        .filter(Boolean),
    );
    hex.name = LABEL.exec(rest)?.[1]?.replace(/^.*\|/, '') ?? hex.name;
    refuseLargeMap(hexes.set(cellToLabel(cell), hex).size);
  }
  if (hexes.size === 0) throw new Error('This Text Mapper text has no hexes on its top level.');
  const drafted = [...hexes.values()].map(({ cell, words, name }) => {
    const site = words.find((word) => guessSite(word) && !guessTerrain(word));
    const ground = words.filter((word) => word !== site && !COLOUR.test(word));
    const sites = site
      ? [
          {
            id: cell.join('-'),
            // Not by its hex's number, which the phones must not see.
            name: name ?? capitalised(site),
            kind: guessSite(site) ?? 'ruin',
            hidden: guessSite(site) === 'cave',
            description: '',
          },
        ]
      : [];
    return {
      cell,
      name,
      sites,
      kind: (ground.length > 0 ? ground : words.filter((word) => word !== site)).join(' '),
    };
  });
  return { map: { numbering, hexes: drafted, paths }, warnings: [...new Set(warnings)] };
}

/** Words that Text Mapper's Gnomeyland library draws, and that read back as the same terrain. */
const WORDS: Record<Terrain, string> = {
  plains: 'light-green grass',
  farmland: 'soil fields',
  scrub: 'light-green bushes',
  forest: 'green forest',
  'deep-forest': 'dark-green deep-forest forest',
  hills: 'light-grey hill',
  'forested-hills': 'green forest-hill',
  mountains: 'white mountains',
  swamp: 'dark-grey swamp',
  jungle: 'dark-green jungle',
  desert: 'sand desert',
  barrens: 'dust barrens',
  tundra: 'white tundra',
  coast: 'soil coast',
  lake: 'water lake',
  ocean: 'ocean',
};

export type Mappable = Ground & {
  unpainted?: boolean;
  name?: string;
  downstream?: number;
  sites: readonly { name: string; kind: SiteKind }[];
};

export function makeTextMapper(lands: Record<string, Mappable>, numbering: Numbering): string {
  const label = (hex: Hex): string => hexToLabel(numbering, hex);
  const [hexes, paths]: [string[], string[]] = [[], []];
  for (const [key, land] of Object.entries(lands)) {
    const [hex, [site]] = [keyToHex(key), land.sites];
    // A label cannot hold quotes or line breaks, and Text Mapper puts it into SVG as it is.
    const name = (site?.name ?? land.name)?.replace(/["“”<>&|\s]+/g, ' ').trim();
    hexes.push(
      [label(hex), land.unpainted ? '' : WORDS[land.terrain], site?.kind, name && `"${name}"`]
        .filter(Boolean)
        .join(' '),
    );
    for (const kind of PATH_KINDS) {
      for (const side of land.paths[kind] ?? []) {
        const next = lands[hexToKey(neighbour(hex, side))];
        const flows = kind === 'river' && (land.downstream === side || next?.downstream === opposite(side));
        if (next && (flows ? land.downstream === side : side < 3))
          paths.push(`${label(hex)}-${label(neighbour(hex, side))} ${kind}`);
      }
    }
  }
  const options = [
    ...(numbering.pointy ? ['option horizontal'] : []),
    ...(numbering.shoved === 'odd' ? ['option swap-even-odd'] : []),
  ];
  return [...options, ...hexes.toSorted(), ...paths.toSorted(), 'include gnomeyland.txt', ''].join('\n');
}
