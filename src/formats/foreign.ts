import { filetypeinfo } from 'magic-bytes.js';
import type { Source } from './format';
import { lookalikeOf } from './tables/lookalikes';

// What a file that Hexfare does not read seems to be, and what to do instead.

const PASTE = 'Open it, copy the table, key or stat block, and paste it here.';
const AS_XLSX = 'Save it as .xlsx or CSV, or copy its cells and paste them here.';
const AS_IMAGE = 'put it under your hexes with Map image, on the World page’s Map';
const MAPS = `Only Text Mapper and Worldographer maps are read. Export this one as an image, and ${AS_IMAGE}.`;
const STAT_BLOCK =
  'Paste a Pathfinder 1e or fifth-edition stat block instead, or type the numbers on the character’s sheet.';
const BACKUP = 'This is a Hexfare backup. Open it with Restore a campaign, on the first screen.';
const IMAGE = `This is an image, whose words cannot be read. If it is a map, ${AS_IMAGE}.`;
const NOTHING = 'There is no table, map or stat block in this';
const EMPTY = `${NOTHING}: it is empty. Open another file, or paste some text.`;

/** The first whose pattern is found gives the words. */
type Signs = [RegExp, string][];

function wordsFor(signs: Signs, text: string): string | undefined {
  return signs.find(([pattern]) => pattern.test(text))?.[1];
}

const BY_SIGNATURE: Signs = [
  [/\bpdf\b/, `This is a PDF, not a text file. ${PASTE}`],
  [/\brtf\b/, `This is a word processor’s RTF document. ${PASTE}`],
  [/\bimage\//, IMAGE],
  [
    /\b(doc|xls|msi)\b/,
    'This is an old Excel or Word file (.xls or .doc), or one with a password. Save it as .xlsx with no password, or copy its text and paste it here.',
  ],
  [/\b(rar|7z|tar|xz|bz2)\b/, 'This is an archive. Unpack it, and open the file that you need.'],
];

/** For a file that is not text. */
export function foreignBytes(bytes: Uint8Array): string {
  const head = bytes.subarray(0, 600);
  const kinds = filetypeinfo(head).map(({ typename, mime }) => `${typename} ${mime}`);
  return (
    wordsFor(BY_SIGNATURE, kinds.join(' ')) ??
    `This is not a text file, but some program’s own. Export it from there as text, CSV or .xlsx; or, if it is a map, as an image, and ${AS_IMAGE}.`
  );
}

const BY_PACKED_NAMES: Signs = [
  [/^campaign\.json$/m, BACKUP],
  [/^word\/document/m, `This is a Word document. ${PASTE}`],
  [/^ppt\//m, `This is a PowerPoint file. ${PASTE}`],
  [/^xl\//m, `This kind of Excel workbook is not read. ${AS_XLSX}`],
  [/\.iwa$/m, `This is a Numbers or Pages file. Export it to Excel, or copy its text and paste it here.`],
  [/^META-INF\/container\.xml$/m, `This is an e-book. ${PASTE}`],
  [/^properties\.xml$/m, `This seems to be a MapTool file. ${MAPS}`],
];

function foreignZip(packed: NonNullable<Source['packed']>): string {
  const type = packed.names.includes('mimetype') ? packed.textOf('mimetype') : '';
  if (type.includes('opendocument.spreadsheet'))
    return `This is an OpenDocument spreadsheet (.ods). ${AS_XLSX}`;
  if (type.includes('opendocument')) return `This is an OpenDocument file. ${PASTE}`;
  return (
    wordsFor(BY_PACKED_NAMES, packed.names.join('\n')) ??
    'This is a ZIP archive. Unpack it, and open the file that you need.'
  );
}

const BY_TAGS: Signs = [
  [/<svg[\s>]/, IMAGE],
  [/<map\s[^<>]{0,300}\b(orientation|tiledversion)=|<tileset\s/, `This is a Tiled map. ${MAPS}`],
  [/<Workbook[\s>]|<office:spreadsheet/, `This is a spreadsheet saved as XML. ${AS_XLSX}`],
  [/<(character|charsheet|pc|npc)[\s>]/i, `This XML seems to be a character, and is not read. ${STAT_BLOCK}`],
  [/<(map|kml|gpx)[\s>]/i, `This XML seems to be another program’s map. ${MAPS}`],
  [
    /<(!doctype html|html|body|div|p|table|h\d)[\s>]/i,
    `This is a web page with no table, key or stat block that can be read. ${PASTE}`,
  ],
];

const OWN_FILES: Signs = [
  [/"file"\s*:\s*"Hexfare backup"/, BACKUP],
  [
    /"file"\s*:\s*"Hexfare/,
    'This is one of Hexfare’s own files, but not a map, a key or tables. Open it on the page that saved it.',
  ],
  [
    /^\s*\{\s*"rules"\s*:\s*"|"(orders|land)"\s*:\s*\{[^]{0,2000}"rules"\s*:\s*"/,
    'This is a setup for the command “hexfare simulate”. It holds nothing to import.',
  ],
];

/** What it is, if it is one of the app's own JSON files other than rules. */
export function ownFileWords(text: string): string | undefined {
  return wordsFor(OWN_FILES, text.slice(0, 20_000));
}

export const RULES_FILE =
  'This is a Hexfare rules file, and holds no table, map or stat block. Import it in the rules editor, under Settings; or name it as the “rules” of a setup for “hexfare simulate”.';

export function isRulesFile(text: string): boolean {
  return /^\s*\{/.test(text) && /"kind"\s*:\s*"(house-)?rules"/.test(text);
}

const BY_FIELDS: Signs = [
  ...OWN_FILES,
  [/"tiledversion"/, `This is a Tiled map. ${MAPS}`],
  [
    /"(abilities|skills|classes|hitPoints|build|prototypeToken)"\s*:/,
    `This JSON seems to be another program’s character or creature, and is not read. ${STAT_BLOCK}`,
  ],
  [
    /"(tiles|hexes|layers|TerrainField|cells|walls|map_size|features)"\s*:/,
    `This JSON seems to be another program’s map. ${MAPS}`,
  ],
  [
    /"(months|weekdays)"\s*:/,
    'This JSON seems to be another program’s calendar, and is not read. Set your calendar under Dates, on the World page.',
  ],
];

const BY_LINES: Signs = [
  [
    /^(PCGVERSION|CHARACTERNAME):/m,
    `This is a PCGen character. Export its stat block from PCGen, and paste that.`,
  ],
];

function isYaml(head: string): boolean {
  const lines = head.split('\n').filter((line) => !/^\s*(#|$)|^---/.test(line));
  const fields = lines.filter((line) => /^ *(- )?[a-z_][\w-]*:( |$)|^ +- /.test(line));
  return lines.length > 1 && fields.length >= lines.length * 0.8;
}

/** For a source that no format claims. */
export function foreignSource(source: Source): string {
  const { text, sheets, packed } = source;
  if (packed) return foreignZip(packed);
  if (sheets?.length)
    return `${NOTHING} workbook. Give a sheet headings such as “d6” and “Result”, or “Hex” and “Notes”; or say what to read it as.`;
  const head = text.trimStart().slice(0, 20_000);
  if (!head) return EMPTY;
  if (/^<[?!a-z]/i.test(head))
    return (
      wordsFor(BY_TAGS, head) ??
      `This is XML of a kind that is not read. Copy the table, key or stat block from the program that made it, and paste it here.`
    );
  if (/^(\{\s*["}]|\[\s*[[\]{"\d])/.test(head) && /[\]}"\d,]$/.test(text.trimEnd().slice(-1)))
    return (
      wordsFor(BY_FIELDS, head) ??
      'This is JSON of a kind that is not read: of JSON, only Foundry VTT’s tables are. Export a table as CSV, or copy it and paste it here; export a map as an image.'
    );
  if (isYaml(head))
    return 'This is YAML, which is not read. Export a table as JSON from Foundry VTT, or as CSV; or copy it and paste it here.';
  return (
    wordsFor(BY_LINES, head) ??
    lookalikeOf(source) ??
    `${NOTHING}: it seems to be prose or notes. A table needs a number before each row, a key one such as 0308 before each hex, and a stat block its saves. Edit the text, or say what to read it as.`
  );
}
