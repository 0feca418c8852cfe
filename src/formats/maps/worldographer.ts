import { DomUtils, parseDocument, Parser } from 'htmlparser2';
import { Refusal } from '../../engine/refusal';
import { capitalised, counted } from '../../engine/text/words';
import type { Cell } from '../../hex/numbering';
import type { Site } from '../../world/land';
import { newSite } from '../keys/entries';
import { type DraftHex, type MapDraft, refuseLargeMap } from './map-draft';
import { guessSite } from './map-words';
import { htmlToText, oneLine } from '../text';

/** Hex centres are 225 units apart across the lines, and 300 along them; odd lines are 150 farther along. */
function cellAt(across: number, along: number): Cell {
  const line = Math.round((across - 150) / 225);
  return [line, Math.round((along - 150 - (line % 2) * 150) / 300)];
}

type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number];

const LEVELS = ['WORLD', 'CONTINENT', 'KINGDOM', 'PROVINCE'];

function depthOf({ attribs }: Element): number {
  return Math.max(0, LEVELS.indexOf(attribs.viewLevel ?? ''));
}

/** A note is the GM's, and comes up on the first visit. One that belongs to a feature joins its entry. */
function addNote(hex: DraftHex, note: Element, feature: Site | undefined): void {
  const title = oneLine(note.attribs.title ?? '');
  const text = htmlToText(DomUtils.textContent(note)).replaceAll('\n', '\n\n');
  if (!title && !text) return;
  if (!feature) {
    hex.sites.push(
      newSite({ name: title || undefined, notes: text }, {}, `${hex.cell.join('-')}-${hex.sites.length}`),
    );
    return;
  }
  const heading = title && title !== feature.name ? `**${title}**` : '';
  feature.notes = [feature.notes, heading, text].filter(Boolean).join('\n\n');
  if (feature.notes && feature.tier !== 'landmark') feature.opens = 'first';
}

const DEEPEST_ELEMENT = 30;

/** Elements that are never closed would each be searched again for every one above them. */
function refuseDeepNesting(xml: string): void {
  let depth = 0;
  const onopentagname = (): void => {
    if (++depth > DEEPEST_ELEMENT) throw new Refusal('This Worldographer file is damaged. Save it again.');
  };
  new Parser({ onopentagname, onclosetag: () => depth-- }, { xmlMode: true }).end(xml);
}

export function readWorldographer(xml: string): { map: MapDraft; warnings: string[] } {
  refuseDeepNesting(xml);
  const document = parseDocument(xml, { xmlMode: true });
  const all = (
    name: string,
    within: Parameters<typeof DomUtils.getElementsByTagName>[1] = document,
  ): Element[] => DomUtils.getElementsByTagName(name, within);
  const [[root], [legend]] = [all('map'), all('terrainmap')];
  const [tiles] = all('tiles').toSorted((a, b) => depthOf(a) - depthOf(b));
  if (!root || !tiles || !legend || !/<\/map>\s*$/.test(xml))
    throw new Refusal('This Worldographer file is incomplete: it lacks its tiles, or is cut short.');
  const orientation = root.attribs.hexOrientation;
  if (orientation !== 'COLUMNS' && orientation !== 'ROWS')
    throw new Refusal('This Worldographer map has squares, not hexes.');
  refuseLargeMap(Number(tiles.attribs.tilesWide) * Number(tiles.attribs.tilesHigh));
  const pairs = DomUtils.textContent(legend).trim().split('\t');
  const kinds = new Map(
    pairs.flatMap((name, index) =>
      index % 2 === 0 ? [[pairs[index + 1], name === 'Blank' ? '' : name.replace(/^.*\//, '')] as const] : [],
    ),
  );

  // Each tilerow is a column, in both orientations. Hexes are numbered from 0101.
  const columns = all('tilerow', tiles).map((tilerow, column) =>
    DomUtils.textContent(tilerow)
      .split('\n')
      .filter((line) => line.trim())
      .map((line, row): DraftHex => ({
        cell: [column + 1, row + 1],
        kind: kinds.get(line.trim().split('\t')[0]) ?? '',
        sites: [],
      })),
  );
  const hexes = columns.flat();
  refuseLargeMap(hexes.length);
  if (hexes.length === 0) throw new Refusal('This Worldographer map has no hexes.');
  const level = LEVELS[depthOf(tiles)] ?? '';
  const shownOnTop = `is${capitalised(level.toLowerCase())}`;
  let deeper = 0;
  // Each level has coordinates of its own. An older note holds its place itself.
  const hexAt = (located: Element): DraftHex | undefined => {
    const { x = 0, y = 0, viewLevel = level } = (all('location', located.children)[0] ?? located).attribs;
    if (viewLevel !== level || located.attribs[shownOnTop] === 'false') {
      deeper++;
      return undefined;
    }
    const [column = 0, row = 0] =
      orientation === 'COLUMNS' ? cellAt(Number(x), Number(y)) : cellAt(Number(y), Number(x)).toReversed();
    return columns[column]?.[row];
  };
  const features = new Map<string | undefined, { hex: DraftHex; site: Site }>();
  for (const feature of all('feature')) {
    const [hex, type] = [hexAt(feature), (feature.attribs.type ?? '').replace(/^.*\//, '')];
    if (!hex) continue;
    const name = oneLine(DomUtils.textContent(feature)) || type;
    const site: Site = {
      id: `${hex.cell.join('-')}-${hex.sites.length}`,
      name,
      kind: guessSite(type) ?? 'stones',
      tier: feature.attribs.isGMOnly === 'true' ? 'hidden' : 'landmark',
      notes: '',
      description: '',
    };
    hex.sites.push(site);
    hex.name ??= name;
    if (feature.attribs.uuid) features.set(feature.attribs.uuid, { hex, site });
  }
  for (const label of all('labels').flatMap((labels) => all('label', labels))) {
    const hex = hexAt(label);
    if (hex) hex.name ??= oneLine(DomUtils.textContent(label));
  }
  for (const note of all('note')) {
    const feature = features.get(note.attribs.parent);
    const hex = feature?.hex ?? hexAt(note);
    if (hex) addNote(hex, note, feature?.site);
  }
  const shapes = all('shape').length;
  const warnings = [
    shapes > 0 &&
      `${shapes} drawn shapes were not read. Worldographer keeps rivers and roads as such; draw them again with the path tool`,
    deeper > 0 &&
      `Only the map’s top level was read, which leaves out ${counted(deeper, 'feature, label or note', 'features, labels or notes')}`,
  ].filter((warning) => warning !== false);
  return {
    map: { numbering: { pointy: orientation === 'ROWS', shoved: 'even', origin: [1, 1] }, hexes, paths: [] },
    warnings,
  };
}
