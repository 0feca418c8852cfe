import * as v from 'valibot';
import { Refusal } from '../../engine/refusal';
import { capitalised } from '../../engine/text/words';
import { type Hex, hexToKey, keyToHex, neighbour, opposite } from '../../hex/hex';
import {
  type Cell,
  cellToLabel,
  hexToCell,
  hexToLabel,
  labelToCell,
  type Numbering,
} from '../../hex/numbering';
import { PATH_KINDS, type Site, SITE_KINDS, TIERS } from '../../world/land';
import type { Lands } from '../../world/world';
import { type MapDraft, refuseLargeMap } from './map-draft';
import { areHexNumbers, namesRoll } from '../keys/labels';
import { guessSite, guessTerrain, isOnlyTerrain } from './map-words';
import { BLANK, DEFINITIONS, WORDS } from './text-mapper-library';

const POINT = String.raw`(?:-?\d{2,4}\.-?\d{2,4}(?:\.\d\d)?|-?\d\d-?\d\d(?:\d\d)?)`;
const HEX_LINE = new RegExp(String.raw`^(${POINT})(?:\s+(.*))?$`, 's');
const PATH_LINE = new RegExp(String.raw`^(${POINT}(?:-${POINT}){1,5000})\s+([\w-]+)`);
const COLOUR =
  /^((light|dark)-)?(green|grey|gray|blue|brown|yellow|red|white|black|soil|dust|rock)(-\w+)?$|^cliff\d$|^arrow\d$|^\d+$/;
/** With its size and its turn. A hex may have several, and `name="…"` says which is its name. */
const LABELS = /(?:\b([a-z]{1,20})=)?["“]([^"“”]*)["”] ?\d*(?: ?[a-z]{1,20}\([^()]*\)){0,9}/g;
const DIRECTIVE = /^(?:include \S+$|option [\w-]+|\S+ (?:path )?attributes \S+=)/;
const OTHER_SYNTAX = /^(?:$|#|<|(?:text|glow|label|license|other|url) |\S+ (?:path|lib|xml) )/;
const PROSE_WORD = /^(?:an?|the|of|is|are|in|with|and)$/;

/** A hex's line has room for one site and no secrets. The rest goes in a comment, which Text Mapper skips. */
const SITES_LINE = new RegExp(String.raw`^# hexfare (${POINT})\s+(.*)$`, 's');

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

function wordsOf(rest: string): string[] {
  return rest.replace(LABELS, ' ').split(/\s+/).filter(Boolean);
}

function labelIn(rest: string): string | undefined {
  const labels = [...rest.matchAll(LABELS)];
  const [, , label] = labels.find(([, tag]) => tag === 'name') ?? labels.find(([, tag]) => !tag) ?? [];
  // Obsidian puts a link before it.
  return label?.slice(label.lastIndexOf('|') + 1);
}

/** A key's lines and a d1000 table's begin as a map's do, but go on with names and sentences. */
export function isTextMapper(text: string): boolean {
  const lines = linesOf(text);
  const hexes = lines.map((line) => HEX_LINE.exec(line)).filter((hex) => !!hex);
  const isSyntax = (line: string): boolean =>
    DIRECTIVE.test(line) || /\d [a-z][\w-]*(?: ["“]|$)/.test(PATH_LINE.test(line) ? line : '');
  const hasSyntax = lines.some(isSyntax);
  const others =
    lines.filter((line) => !OTHER_SYNTAX.test(line) && !PATH_LINE.test(line)).length - hexes.length;
  const isKnown = (word: string): boolean =>
    isOnlyTerrain(word) || !!guessSite(word) || COLOUR.test(word.toLowerCase()) || isBlank(word);
  const worded = hexes.filter(([, , rest = '']) =>
    wordsOf(rest).every(
      (word) =>
        /^[\w-]+$/.test(word) && (hasSyntax || (/[A-Z]/.test(word) ? isKnown(word) : !PROSE_WORD.test(word))),
    ),
  );
  if (hexes.length === 0 || worded.length < hexes.length * (hasSyntax ? 0.8 : 0.95)) return false;
  if (hasSyntax) return others <= hexes.length + lines.filter(isSyntax).length;
  // One line may be a title.
  if (others > hexes.length / 20 + (HEX_LINE.test(lines.find(Boolean) ?? '') ? 0 : 1)) return false;
  const points = hexes.map(([, point = '']) => point);
  const hasTerrain = hexes.some(([, , rest = '']) => guessTerrain(wordsOf(rest).join(' ')));
  const isRolled = lines.some((line) => !line.startsWith('#') && !HEX_LINE.test(line) && namesRoll(line));
  return (
    !isRolled &&
    hexes.some(([, , rest]) => rest) &&
    (areHexNumbers(points, hasTerrain) || (hasTerrain && points.some((point) => point.includes('-'))))
  );
}

const isBlank = (word: string): boolean => /^(?:empty|blank)$/i.test(word);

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
        kind: kind.toLowerCase(),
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
    for (const word of wordsOf(rest)) if (!isBlank(word)) hex.words.push(word.toLowerCase());
    hex.name = labelIn(rest) ?? hex.name;
    refuseLargeMap(hexes.set(cellToLabel(cell), hex).size);
  }
  if (hexes.size === 0) throw new Refusal('This Text Mapper text has no hexes on its top level.');
  const keyedHexes = readKeyedHexes(lines);
  const drafted = [...hexes].map(([label, { cell, words, name }]) => {
    const isSite = (word: string): boolean => !!guessSite(word) && !guessTerrain(word);
    const siteWords = [...new Set(words.filter(isSite))];
    const others = words.filter((word) => !isSite(word));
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

/** Past 99, Text Mapper reads a path only if each of its points has dots and a level: 99.05.00-100.05.00. */
function stretch(ends: Cell[]): string {
  const labels = ends.map(cellToLabel);
  const dotted = (label: string): string => `${label.replace(/^(-?\d\d)(-?\d\d)$/, '$1.$2')}.00`;
  return (labels.some((label) => label.includes('.')) ? labels.map(dotted) : labels).join('-');
}

export function makeTextMapper(lands: Lands, numbering: Numbering): string {
  const label = (hex: Hex): string => hexToLabel(numbering, hex);
  const [hexes, paths, comments]: [string[], string[], string[]] = [[], [], []];
  for (const [key, land] of Object.entries(lands)) {
    const [hex, [site]] = [keyToHex(key), land.sites];
    const name = asLabel(site?.name ?? land.name ?? '');
    if (site) comments.push(`# hexfare ${label(hex)} ${keyedHexToText(land)}`);
    hexes.push(
      [label(hex), land.unpainted ? BLANK : WORDS[land.terrain], site?.kind, name && `"${name}"`]
        .filter(Boolean)
        .join(' '),
    );
    for (const kind of PATH_KINDS) {
      for (const side of land.paths[kind] ?? []) {
        const next = lands[hexToKey(neighbour(hex, side))];
        const flows = kind === 'river' && (land.downstream === side || next?.downstream === opposite(side));
        if (next && (flows ? land.downstream === side : side < 3))
          paths.push(
            `${stretch([hex, neighbour(hex, side)].map((end) => hexToCell(numbering, end)))} ${kind}`,
          );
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
    ...DEFINITIONS,
    '',
  ].join('\n');
}
