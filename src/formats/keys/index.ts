import { tableAt, unquoted } from '../cells';
import type { Format, Hints, Reading, Source } from '../format';
import { isTextMapper } from '../maps/text-mapper';
import { isData } from '../tables/lines';
import { shownText } from '../text';
import { keyOf } from './draft';
import { isOwnMarkdown, readOwnMarkdown } from './own-markdown';
import { isProseKey, leftOutWarnings, type ProseKey, readProseKey } from './prose';
import { findKeySheets, type KeySheets, readKeySheets } from './sheet';
import { stretchesOf, tablesBeside } from './tables-beside';

/** A key in prose may have a table for an index, and a spreadsheet's cells may hold numbered prose. */
function layoutOf(source: Source): KeySheets | 'own' | 'prose' | undefined {
  if (isOwnMarkdown(source.text)) return 'own';
  if (isData(source)) return undefined;
  const sheets = findKeySheets(source);
  if (sheets?.isSure) return sheets;
  if (isTextMapper(shownText(source.text))) return undefined;
  return isProseKey(source.text) ? 'prose' : sheets;
}

function fromProse(
  { said, warnings, outside, tail }: ProseKey,
  source: Source,
  hints: Hints,
): Partial<Reading> {
  const { unread, ...beside } = tablesBeside([...outside, tail], source, hints);
  const leftOut = leftOutWarnings(unread.filter((lines) => lines !== tail));
  return { ...beside, ...keyOf(said, [...leftOut, ...warnings, ...beside.warnings]) };
}

/** A note's lines in stretches, each of which ends with a table or before a heading. */
function tableByTable(text: string): string[][] {
  return stretchesOf(text.split('\n')).flatMap((lines) => {
    const [plain, stretches]: [string[], string[][]] = [lines.map(unquoted), []];
    let from = 0;
    for (let at = 0; at < lines.length; at++) {
      const { length } = tableAt(plain, at);
      if (length === 0) continue;
      at += length - 1;
      stretches.push([...lines.slice(from, at + 1), '']);
      from = at + 1;
    }
    return [...stretches, lines.slice(from)];
  });
}

function fromSheets(sheets: KeySheets, source: Source, hints: Hints, any: boolean): Partial<Reading> {
  const stretches = sheets.division.isMarkdown && !any ? tableByTable(source.text) : [];
  const others = stretches.filter((lines) => !findKeySheets({ ...source, text: lines.join('\n') }));
  const beside = tablesBeside(others, source, hints);
  const [all, unread] = [new Set(others), new Set(beside.unread)];
  const rest = stretches.filter((lines) => !all.has(lines) || unread.has(lines));
  const own = rest.length < stretches.length && findKeySheets({ ...source, text: rest.flat().join('\n') });
  const { said, warnings, grids } = readKeySheets(own || sheets, hints, any);
  return {
    ...keyOf(said, [...warnings, ...beside.warnings]),
    tables: beside.tables,
    grids: [...grids, ...beside.grids],
  };
}

export const HEX_KEY: Format = {
  id: 'hex-key',
  name: 'a hex key',
  claims: (source) => !!layoutOf(source),
  read(source, hints) {
    const layout = layoutOf(source);
    if (layout === 'own') return keyOf(readOwnMarkdown(source.text), []);
    const prose = typeof layout === 'object' ? undefined : readProseKey(source.text);
    if (prose && prose.said.length > 0) return fromProse(prose, source, hints);
    const sheets = typeof layout === 'object' ? layout : findKeySheets(source, true);
    return sheets ? fromSheets(sheets, source, hints, !layout) : keyOf([], []);
  },
};
