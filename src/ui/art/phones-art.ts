import type { Gm } from '../gm/gm';
import type { Art } from '../map/picture';
import { PatchPainter } from './patch-painter';

/** Lends `use` the patches that the phones are given, cut on the GM's device. */
export async function withPhonesArt<Result>(
  gm: Gm,
  use: (art: Art | undefined) => Promise<Result>,
): Promise<Result> {
  const { edition } = gm.record().party.ink;
  const painter = new PatchPainter({
    hasPatch: () => true,
    readPatch: async (_id, hex) => (edition ? gm.session.cutter.cut(edition, hex) : undefined),
  });
  try {
    return await use(painter.artOf(gm.view().art));
  } finally {
    painter.close();
  }
}
