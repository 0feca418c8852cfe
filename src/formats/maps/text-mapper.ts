import * as v from 'valibot';
import { Refusal } from '../../engine/refusal';
import { capitalised } from '../../engine/text/words';
import { type Hex, hexToKey, keyToHex, neighbour, opposite } from '../../hex/hex';
import { type Cell, cellToLabel, hexToLabel, labelToCell, type Numbering } from '../../hex/numbering';
import { PATH_KINDS, type Site, SITE_KINDS, TIERS, type Terrain } from '../../world/land';
import type { Lands } from '../../world/world';
import { type MapDraft, refuseLargeMap } from './map-draft';
import { guessSite, guessTerrain } from './map-words';

const POINT = String.raw`(?:-?\d{2,4}\.-?\d{2,4}(?:\.\d\d)?|-?\d\d-?\d\d(?:\d\d)?)`;
const HEX_LINE = new RegExp(String.raw`^(${POINT})(?:\s+(.*))?$`);
const PATH_LINE = new RegExp(String.raw`^(${POINT}(?:-${POINT})+)\s+([\w-]+)`);
const COLOUR =
  /^((light|dark)-)?(green|grey|gray|blue|brown|yellow|red|white|black|soil|dust|rock)(-\w+)?$|^cliff\d$|^arrow\d$|^\d+$/;
const LABEL = /["“](.*)["”]/;

/** A hex's line has room for one site and no secrets. The rest goes in a comment, which Text Mapper skips. */
const SITES_LINE = new RegExp(String.raw`^# hexfare (${POINT})\s+(.*)$`);

const KeyedHexSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    name: v.optional(v.string()),
    sites: v.array(
      v.object({
        name: v.string(),
        kind: v.picklist(SITE_KINDS),
        tier: v.picklist(TIERS),
        description: v.optional(v.string(), ''),
      }),
    ),
  }),
);
type KeyedHex = v.InferOutput<typeof KeyedHexSchema>;

/** A label cannot hold quotes or line breaks, and Text Mapper puts it into SVG as it is. */
const asLabel = (name: string): string => name.replace(/["“”<>&|\s]+/g, ' ').trim();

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

function readKeyedHexes(lines: string[]): Map<string, KeyedHex> {
  const keyed = new Map<string, KeyedHex>();
  for (const line of lines) {
    const [, point, json] = SITES_LINE.exec(line) ?? [];
    if (!point) continue;
    const { success, output } = v.safeParse(KeyedHexSchema, json);
    if (!success)
      throw new Refusal(
        `The line that begins “# hexfare ${point}” is damaged. It says which sites are hidden.`,
      );
    keyed.set(cellToLabel(cellOf(point)), output);
  }
  return keyed;
}

/** The hex's line may have been edited since the comment was written, so it has the last word on the first site. */
function sitesOf(words: string[], label: string | undefined, keyed: KeyedHex['sites']): Omit<Site, 'id'>[] {
  const [first, ...unlisted] = keyed;
  const listed = words.map((word, index) => {
    const kind = guessSite(word) ?? 'ruin';
    // Not by its hex's number, which the phones must not see.
    const name = (index === 0 && label) || capitalised(word);
    if (index > 0 || !first)
      return { name, kind, tier: kind === 'cave' ? 'hidden' : 'landmark', description: '' } as const;
    return { ...first, kind, name: asLabel(first.name) === (label ?? '') ? first.name : name };
  });
  return [...listed, ...unlisted].map((site) => ({ ...site, notes: '' }));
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
  if (hexes.size === 0) throw new Refusal('This Text Mapper text has no hexes on its top level.');
  const keyedHexes = readKeyedHexes(lines);
  const drafted = [...hexes].map(([label, { cell, words, name }]) => {
    const siteWords = [...new Set(words.filter((word) => guessSite(word) && !guessTerrain(word)))];
    const others = words.filter((word) => !siteWords.includes(word));
    const ground = others.filter((word) => !COLOUR.test(word));
    const keyed = keyedHexes.get(label);
    return {
      cell,
      name: keyed && siteWords.length > 0 ? keyed.name : name,
      sites: sitesOf(siteWords, name, keyed?.sites ?? []).map((site, index) => ({
        ...site,
        id: [...cell, index].join('-'),
      })),
      kind: (ground.length > 0 ? ground : others).join(' '),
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

/** Text Mapper copies its source into the SVG, and a line ends at U+2028 too; so such characters are escaped. */
function keyedHexToText({ name, sites }: Lands[string]): string {
  return JSON.stringify({
    name,
    sites: sites.map(({ name, kind, tier, description }) => ({ name, kind, tier, description })),
  }).replace(
    /[<>&\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function makeTextMapper(lands: Lands, numbering: Numbering): string {
  const label = (hex: Hex): string => hexToLabel(numbering, hex);
  const [hexes, paths, comments]: [string[], string[], string[]] = [[], [], []];
  for (const [key, land] of Object.entries(lands)) {
    const [hex, [site]] = [keyToHex(key), land.sites];
    const name = asLabel(site?.name ?? land.name ?? '');
    if (site) comments.push(`# hexfare ${label(hex)} ${keyedHexToText(land)}`);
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
  return [
    ...options,
    ...hexes.toSorted(),
    ...paths.toSorted(),
    ...comments.toSorted(),
    'include gnomeyland.txt',
    '',
  ].join('\n');
}
