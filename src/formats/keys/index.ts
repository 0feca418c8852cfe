import type { Format, Source } from '../format';
import { isTextMapper } from '../maps/text-mapper';
import { isData } from '../tables/lines';
import { shownText } from '../text';
import { keyOf } from './draft';
import { isOwnMarkdown, readOwnMarkdown } from './own-markdown';
import { isProseKey, readProseKey } from './prose';
import { findKeySheets, type KeySheets, readKeySheets } from './sheet';

/** A key in prose may have a table for an index, and a spreadsheet's cells may hold numbered prose. */
function layoutOf(source: Source): KeySheets | 'own' | 'prose' | undefined {
  if (isOwnMarkdown(source.text)) return 'own';
  if (isData(source)) return undefined;
  const sheets = findKeySheets(source);
  if (sheets?.isSure) return sheets;
  if (isTextMapper(shownText(source.text))) return undefined;
  return isProseKey(source.text) ? 'prose' : sheets;
}

export const HEX_KEY: Format = {
  id: 'hex-key',
  name: 'a hex key',
  claims: (source) => !!layoutOf(source),
  read(source, hints) {
    const layout = layoutOf(source);
    if (layout === 'own') return keyOf(readOwnMarkdown(source.text), []);
    const prose = typeof layout === 'object' ? undefined : readProseKey(source.text);
    if (prose && prose.said.length > 0) return keyOf(prose.said, prose.warnings);
    const sheets = typeof layout === 'object' ? layout : findKeySheets(source, true);
    if (!sheets) return keyOf([], []);
    const { said, warnings, grids } = readKeySheets(sheets, hints, !layout);
    return { ...keyOf(said, warnings), grids };
  },
};
