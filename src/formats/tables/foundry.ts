import * as v from 'valibot';
import { parseFormula } from '../../dice/notation';
import { Refusal } from '../../engine/refusal';
import { type ReadTable, type Row, rowsToTable } from './rows';
import { htmlToText, oneLine } from '../text';

const Text = v.nullish(v.string(), '');

/** The fields differ between Foundry's versions, and a file need not say which it is. */
const ResultSchema = v.object({
  range: v.nullish(v.array(v.nullable(v.number()))),
  weight: v.nullish(v.number(), 1),
  text: Text,
  name: Text,
  description: Text,
  collection: Text,
  documentCollection: Text,
  documentUuid: Text,
});
const RollTableSchema = v.object({ name: Text, formula: Text, results: v.array(ResultSchema) });

function plain(markup: string): string {
  const text = htmlToText(markup)
    .replace(/(?:[@&]\w+\[[^\]]*\]|\[\[(?:(?!\]\]).)*\]\])\{([^}]*)\}/g, '$1')
    .replace(/[@&]\w+\[(?:[^\]]*\.)?([^\].]*)\]/g, '$1')
    .replace(/\[\[\s*(?:\/(?:r|roll|gmr|gmroll|br|pr)\s+|\/)?(.*?)\s*(?:#[^\]]*)?\]\]/g, '$1');
  return oneLine(text);
}

function readRollTable(
  { name: given, formula, results }: v.InferOutput<typeof RollTableSchema>,
  fallbackName: string,
): ReadTable {
  const name = oneLine(given) || fallbackName;
  const rows = new Map<unknown, Row>();
  for (const result of results) {
    const [min, max] = result.range ?? [];
    const ranged = typeof min === 'number' && typeof max === 'number';
    const text = [...new Set([result.name, result.text, result.description].map(plain))]
      .filter(Boolean)
      .join(': ');
    const nested = [result.collection, result.documentCollection, result.documentUuid].some((link) =>
      /(^|\.)RollTable(\.|$)/.test(link),
    );
    // Results that share a range are one outcome; and where there are ranges, they decide the odds.
    const row = rows.get(ranged ? `${min}/${max}` : result) ?? {
      text: '',
      ...(ranged ? { range: [min, max] } : { weight: Math.round(result.weight) }),
    };
    rows.set(ranged ? `${min}/${max}` : result, {
      ...row,
      text: [row.text, text].filter(Boolean).join(' — '),
      ...(nested && { link: plain(result.name || result.text) }),
    });
  }
  if (rows.size === 0) throw new Refusal(`${name} has no rows.`);
  const dice = parseFormula(formula) ?? undefined;
  const read = rowsToTable(
    name,
    [...rows.values()].toSorted((a, b) => (a.range?.[0] ?? 0) - (b.range?.[0] ?? 0)),
    dice,
  );
  return formula && !dice
    ? {
        ...read,
        warnings: [
          `${name}: its formula “${formula}” could not be read, so ${read.table.dice} is used`,
          ...read.warnings,
        ],
      }
    : read;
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
  return tables.output.map((table) => readRollTable(table, name));
}
