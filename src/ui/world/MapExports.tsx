import type { JSX } from 'solid-js';
import { chartOf } from '../../campaign/view/view';
import { type Hex, keyToHex } from '../../hex/hex';
import { boundsOf } from '../../hex/layout';
import { partyMap } from '../../world/chart';
import { useGm } from '../gm/gm';
import { paintLand } from '../map/paint-land';
import { paintMarks } from '../map/paint-marks';
import { LIGHT } from '../map/palette';
import { Pen } from '../map/pen';
import { partyLandscape, partyPicture, type Picture } from '../map/picture';
import { fileNameOf, handOver } from '../parts/files';
import { useNotices } from '../parts/notices';

/** The largest canvas that a tablet will make. */
const LONGEST_SIDE = 4096;
const RADIUS = 48;
/** In hex radii. */
const MARGIN = 2;

async function pictureToPng(picture: Picture, hexes: Hex[]): Promise<Blob> {
  const bounds = boundsOf(hexes, picture.landscape.pointy);
  const [left, right, top, bottom] = [
    bounds.left - MARGIN,
    bounds.right + MARGIN,
    bounds.top - MARGIN,
    bounds.bottom + MARGIN,
  ];
  const k = Math.min(RADIUS, LONGEST_SIDE / Math.max(right - left, bottom - top));
  const extent = { x: Math.floor((right - left) * k), y: Math.floor((bottom - top) * k) };
  const canvas = Object.assign(document.createElement('canvas'), { width: extent.x, height: extent.y });
  const pen = new Pen(
    canvas.getContext('2d') as CanvasRenderingContext2D,
    LIGHT,
    { x: -left * k, y: -top * k, k },
    picture.landscape.pointy,
  );
  while (await paintLand(pen, picture.landscape, extent, 1));
  paintMarks(pen, picture);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The image could not be made.')))),
  );
}

export function MapExports(props: { picture: Picture }): JSX.Element {
  const gm = useGm();
  const notices = useNotices();
  const save = async (content: BlobPart, what: string, ending: string, type: string): Promise<boolean> =>
    handOver(new File([content], fileNameOf(`${gm.record().table.name} ${what}`, ending), { type }));
  async function png(whose: 'GM' | 'players'): Promise<void> {
    // The players' is drawn from the view, so it can hold only what their phones do.
    const picture =
      whose === 'GM'
        ? props.picture
        : partyPicture(gm.view(), [], gm.ruleSet, partyLandscape(gm.view(), gm.ruleSet, gm.backdrop));
    const hexes = Object.keys(whose === 'GM' ? gm.record().world.lands : partyMap(chartOf(gm.view()))).map(
      keyToHex,
    );
    await save(await pictureToPng(picture, hexes), whose, 'png', 'image/png');
  }
  async function text(): Promise<void> {
    const { makeTextMapper } = await import('../../formats/text-mapper');
    await save(
      makeTextMapper(gm.record().world.lands, gm.record().world.numbering),
      'map',
      'txt',
      'text/plain',
    );
  }
  return (
    <>
      <button onClick={() => notices.attempt(png('GM'))}>Your map, as a PNG</button>
      <button onClick={() => notices.attempt(png('players'))}>The players’ map, as a PNG</button>
      <button onClick={() => notices.attempt(text())}>Your map, as Text Mapper text</button>
    </>
  );
}
