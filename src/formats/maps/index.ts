import type { Format, Reading } from '../format';
import { shownText } from '../text';
import { draftWarnings, type MapDraft } from './map-draft';
import { isTextMapper, readTextMapper } from './text-mapper';
import { readWorldographer } from './worldographer';

function ofMap({ map, warnings }: { map: MapDraft; warnings: string[] }): Partial<Reading> {
  return { map, warnings: [...draftWarnings(map), ...warnings] };
}

export const MAP_FORMATS: Format[] = [
  {
    id: 'worldographer',
    name: 'a Worldographer map',
    claims: ({ text }) => /<map\s[^<>]*hexOrientation/.test(text),
    read: ({ text }) => ofMap(readWorldographer(text)),
  },
  {
    id: 'text-mapper',
    name: 'a Text Mapper map',
    claims: ({ text }) => isTextMapper(shownText(text)),
    read: ({ text }) => ofMap(readTextMapper(shownText(text))),
  },
];
