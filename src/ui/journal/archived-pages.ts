import { type Accessor, createMemo, mapArray } from 'solid-js';
import type { Archive } from '../../campaign/record/archive';
import { type Page, pagesIn } from './chapters';

/** An archive keeps its pages while others come and go, so that it is unpacked and searched only once. */
export function createArchivedPages<Packed>(
  archives: Accessor<readonly Archive[]>,
  toPage: (packed: Packed) => Page,
): Accessor<Page[]> {
  const byArchive = mapArray(archives, (archive) => pagesIn([archive], toPage));
  const pages = createMemo(() => byArchive().flat());
  return pages;
}
