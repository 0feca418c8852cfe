import { type JSX, onCleanup } from 'solid-js';
import { chartOf } from '../../campaign/view/view';
import { keyToHex } from '../../hex/hex';
import { partyMap } from '../../world/chart';
import { withPhonesArt } from '../art/phones-art';
import { useGm } from '../gm/gm';
import { partyLandscape, partyPicture } from '../map/party-map';
import { type Picture } from '../map/picture';
import { fileNameOf, handOver } from '../shell/files';
import { createLongJob, JobProgress } from '../shell/LongJob';
import { useNotices } from '../shell/notices';
import { pictureToPng } from './map-png';

export function MapExports(props: { picture: Picture }): JSX.Element {
  const gm = useGm();
  const notices = useNotices();
  const job = createLongJob();
  onCleanup(job.cancel);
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
    const notes = whose === 'GM' ? gm.notebook.notes() : gm.view().table.notes;
    const made = await job.run('Drawing the map', (advance) =>
      whose === 'GM'
        ? pictureToPng(picture, hexes, notes, advance)
        : withPhonesArt(gm, (art) =>
            pictureToPng({ ...picture, landscape: { ...picture.landscape, art } }, hexes, notes, advance),
          ),
    );
    if (made) await save(made, whose, 'png', 'image/png');
  }
  async function text(): Promise<void> {
    const { makeTextMapper } = await import('../../formats/maps/text-mapper');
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
      <JobProgress job={job} />
    </>
  );
}
