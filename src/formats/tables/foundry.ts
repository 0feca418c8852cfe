import { Parser } from 'htmlparser2';
import * as v from 'valibot';
import { parseFormula } from '../../dice/notation';
import { Refusal } from '../../engine/refusal';
import { areProse } from './prose';
import { guarded } from './results';
import { type ReadTable, type Row, rowsToTable } from './rows';
import { htmlToText, oneLine } from '../text';

const Text = v.nullish(v.string(), '');

/** The fields differ between Foundry's versions, and a file need not say which it is. */
const ResultSchema = v.object({
  type: v.optional(v.unknown()),
  range: v.nullish(v.array(v.nullable(v.number()))),
  weight: v.nullish(v.number(), 1),
  text: Text,
  name: Text,
  description: Text,
  collection: Text,
  documentCollection: Text,
  documentUuid: Text,
  documentId: Text,
  resultId: Text,
  img: Text,
});
const RollTableSchema = v.object({ _id: Text, name: Text, formula: Text, results: v.array(ResultSchema) });

type Result = v.InferOutput<typeof ResultSchema>;

/** The file's tables' names, by id and by name. */
type Names = Map<string, string>;

/** Even if it is damaged. Other programs' JSON may have results too, but not with odds. */
export function isFoundry(text: string): boolean {
  if (!/^\s*[{[/]/.test(text) || !/"results"\s*:\s*\[/.test(text)) return false;
  return /"(?:range|formula|weight)"\s*:|"results"\s*:\s*\[\s*(?:\]|$)/.test(text);
}

/** Foundry shows a secret section only to the GM, until it is revealed. */
function withoutSecrets(html: string): { open: string; secret: string } {
  if (!html.includes('secret')) return { open: html, secret: '' };
  const parts = { open: '', secret: '' };
  let [from, depth] = [0, 0];
  function cut(part: keyof typeof parts, to: number): void {
    parts[part] += `${html.slice(from, to)} `;
    from = to;
  }
  const parser: Parser = new Parser({
    onopentag(_name, attributes) {
      const classes = (attributes.class ?? '').split(/\s+/);
      if (depth > 0) depth++;
      else if (classes.includes('secret') && !classes.includes('revealed')) {
        cut('open', parser.startIndex);
        depth = 1;
      }
    },
    onclosetag(_name, isImplied) {
      if (depth > 0 && --depth === 0) cut('secret', isImplied ? html.length : parser.endIndex + 1);
    },
  });
  parser.end(html);
  cut(depth > 0 ? 'secret' : 'open', html.length);
  return parts;
}

const DOCUMENTS = new Map([
  ['Actor', 'creature'],
  ['Item', 'item'],
  ['RollTable', 'table'],
  ['JournalEntry', 'journal entry'],
  ['JournalEntryPage', 'journal page'],
  ['Scene', 'scene'],
]);
const UNNAMED_LINK = /\(a linked [a-z ]{1,20}\)/;

/** A link with no label holds a name or an id, and only Foundry knows what an id stands for. */
function linkName(kind: string, target: string, names: Names): string {
  const parts = (target.split('#')[0] ?? '').split('.');
  const last = parts.at(-1) ?? '';
  if (kind !== 'UUID' && kind !== 'Embed' && !/^[a-z\d]{16}$/i.test(last)) return last;
  return names.get(last) ?? `(a linked ${DOCUMENTS.get(parts.at(-2) ?? kind) ?? 'document'})`;
}

function plain(markup: string, names: Names): string {
  const text = htmlToText(markup)
    .replace(/(?:[@&]\w{1,30}\[[^[\]]*\]|\[\[(?:(?!\]\]|\[\[).){0,300}\]\])\{([^{}]+)\}/g, '$1')
    .replace(/[@&](\w{1,30})\[([^[\]]*)\](?:\{\})?/g, (_, kind: string, target: string) =>
      linkName(kind, target, names),
    )
    .replace(/\[\[((?:(?!\]\]|\[\[).){0,300})\]\]/g, (_, roll: string) =>
      (roll.trim().split('#')[0] ?? '').replace(/^\/(?:(?:r|roll|gmr|gmroll|br|pr)\s+)?/, '').trim(),
    );
  return oneLine(text);
}

const OTHER_PACKS = /monster|bestiar|creature|actor|npc|item|equipment|spell|journal|scene/i;

/** Before version 13, a link into a compendium names its pack, and does not say what kind of thing it leads to. */
function linkOf(result: Result, label: string, names: Names): string | undefined {
  const pack = result.documentCollection || result.collection;
  const known = names.get(result.documentUuid.split('.').at(-1) || result.documentId || result.resultId);
  if ([pack, result.documentUuid].some((link) => /(^|\.)RollTable(\.|$)/.test(link))) return known ?? label;
  if (result.type !== 2 && result.type !== 'pack') return undefined;
  const packName = pack.slice(pack.indexOf('.') + 1);
  // A result takes the picture of what it links to, and a table's is a grey die until it is given another.
  const seemsTable = result.img ? result.img.endsWith('/d20-grey.svg') : !OTHER_PACKS.test(packName);
  const isTable = seemsTable || /\b(?:roll)?tables?\b/i.test(packName) || / table$/i.test(label);
  return known ?? names.get(label) ?? (isTable ? label : undefined);
}

function readRollTable(
  { name: given, formula, results }: v.InferOutput<typeof RollTableSchema>,
  fallbackName: string,
  names: Names,
): ReadTable {
  const name = oneLine(given) || fallbackName;
  const [rows, rated] = [new Map<unknown, Row>(), new Set<unknown>()];
  for (const result of results) {
    const [min, max] = result.range ?? [];
    const ranged = typeof min === 'number' && typeof max === 'number';
    const parts = [result.name, result.text, result.description].map(withoutSecrets);
    const words = (part: 'open' | 'secret'): string[] =>
      [...new Set(parts.map((each) => plain(each[part], names)))].filter(Boolean);
    const [open, secret] = [words('open'), words('secret')];
    // A link to a table of the same name is to something else, such as the creature that the table is named for.
    const found = linkOf(result, open[0] ?? '', names);
    const link = found === name && (result.type === 2 || result.type === 'pack') ? undefined : found;
    // Results that share a range are one outcome; and where there are ranges, they decide the odds.
    const row = rows.get(ranged ? `${min}/${max}` : result) ?? {
      text: '',
      ...(ranged ? { range: [min, max] } : { weight: Math.round(result.weight) }),
    };
    const add = (before = '', more: string): string =>
      before && more ? `${before} — ${more}` : before + more;
    const key = ranged ? `${min}/${max}` : result;
    // A number alone after the creature is its CR, and the columns from there on are the GM's.
    if (row.text && /^\d{1,2}(?:\/\d)?$/.test(open.join())) rated.add(key);
    const [told, kept] = rated.has(key) ? [[], [...open, ...secret]] : [open, secret];
    rows.set(key, {
      ...row,
      text: add(row.text, told.join(': ')),
      notes: add(row.notes, kept.join(' ')),
      ...(link && { link }),
    });
  }
  if (rows.size === 0) throw new Refusal(`${name} has no rows.`);
  const dice = parseFormula(formula) ?? undefined;
  const sorted = [...rows.values()].toSorted((a, b) => (a.range?.[0] ?? 0) - (b.range?.[0] ?? 0));
  const isProse = areProse(sorted.map(({ text }) => text));
  const kept = (row: Row): Row => {
    if (!row.text) return row.notes && !row.link ? { ...row, name: 'Secret' } : row;
    if (!isProse || row.text === row.link) return row;
    const parted = guarded(row.text);
    return { ...row, ...parted, notes: [parted.notes, row.notes].filter(Boolean).join('\n') };
  };
  const { table, warnings } = rowsToTable(name, sorted.map(kept), dice);
  const flaws = sorted.flatMap(({ range = [], text, notes = '', link }, index) => {
    const row = `${name}: row ${[...new Set(range)].join('–') || index + 1}`;
    if (!text && !notes && !link) return `${row} is empty`;
    return UNNAMED_LINK.test(text + notes) ? `${row} links to something that this file does not name` : [];
  });
  const unread =
    formula && !dice ? [`${name}: its formula “${formula}” could not be read, so ${table.dice} is used`] : [];
  return { table, warnings: [...unread, ...flaws, ...warnings] };
}

/** One Foundry VTT RollTable, or a list of them. */
export function readFoundry(text: string, name: string): ReadTable[] {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success)
    throw new Refusal(
      `This is not valid JSON: ${oneLine(String(json.issues[0].received))}. Export it from Foundry again.`,
    );
  const tables = v.safeParse(v.array(RollTableSchema), [json.output].flat());
  if (!tables.success)
    throw new Refusal(
      `This JSON is not a Foundry VTT RollTable: its “${v.getDotPath(tables.issues[0])?.replace(/^0\.?/, '')}” is missing or wrong.`,
    );
  const names: Names = new Map(
    tables.output.flatMap((table) =>
      [table._id, oneLine(table.name)]
        .filter(Boolean)
        .map((key) => [key, oneLine(table.name) || name] as const),
    ),
  );
  return tables.output.map((table) => readRollTable(table, name, names));
}
