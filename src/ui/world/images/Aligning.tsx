import { createSignal, Index, type JSX, Show } from 'solid-js';
import { layImage } from '../../../campaign/moves/replacing-maps';
import { type Point, pointToHex } from '../../../hex/layout';
import { cellToHex, hexToLabel, labelToCell, showingHexes } from '../../../hex/numbering';
import { align, type AlignmentMark, type MapImage, pixelToPoint } from '../../../world/map-image';
import type { Whose } from '../../../world/world';
import { FieldControl } from '../../controls/FieldControl';
import { useGm } from '../../gm/gm';
import { MapCanvas } from '../../map/MapCanvas';
import { type Picture, pictureOf } from '../../map/picture';
import { ErrorText } from '../../shell/notices';
import { GridForm, labelField } from '../Numbering';
import type { Cut } from './cut-image';
import { Marking } from './Marking';

export function Aligning(props: { whose: Whose; cut: Cut; onDone: () => void }): JSX.Element {
  const gm = useGm();
  const [numbering, setNumbering] = createSignal(showingHexes(gm.record().world.numbering));
  const [marks, setMarks] = createSignal<{ pixel?: Point; label: string }[]>([{ label: '' }, { label: '' }]);
  const [marking, setMarking] = createSignal(0);
  const mark = (index: number, changes: object): void =>
    void setMarks(marks().map((each, at) => (at === index ? { ...each, ...changes } : each)));
  const placed = (): MapImage | 'unfit' | null => {
    const complete = marks().flatMap(({ pixel, label }): AlignmentMark | [] =>
      pixel && labelToCell(label) ? { pixel, hex: cellToHex(numbering(), labelToCell(label) ?? [0, 0]) } : [],
    );
    const placement =
      complete.length === 2
        ? (align(complete as [AlignmentMark, AlignmentMark], numbering().pointy) ?? 'unfit')
        : null;
    return placement && placement !== 'unfit' ? { ...props.cut, ...placement } : placement;
  };
  function tap(pixel: Point): void {
    mark(marking(), { pixel });
    if (marking() === 0 && !marks()[1]?.pixel) setMarking(1);
  }
  const aligned = (): MapImage | undefined =>
    [placed()].find((each) => typeof each === 'object' && each !== null);
  const [checking, setChecking] = createSignal(false);
  const preview = (image: MapImage): Picture => ({
    ...pictureOf({
      image,
      backdrop: gm.backdrop,
      pointy: numbering().pointy,
      labelOf: (hex) => hexToLabel(numbering(), hex),
      mapHexAt: () => ({ terrain: 'plains', paths: {}, sites: [], unpainted: true, veiled: true }),
    }),
    focus: pointToHex(
      pixelToPoint(image, { x: image.width * 0.9, y: image.height * 0.9 }),
      numbering().pointy,
    ),
  });
  return (
    <Show
      when={checking() && aligned()}
      fallback={
        <>
          <p>
            Zoom in and tap the centre of a hex near one corner, then of one near the opposite corner, and
            give their numbers.
          </p>
          <Marking cut={props.cut} marks={marks()} onTap={tap} />
          <Show when={props.whose === 'gm'}>
            <GridForm numbering={numbering()} onChange={setNumbering} />
          </Show>
          <div class="grid wide">
            <Index each={marks()}>
              {(each, index) => (
                <div class="stack tight">
                  <FieldControl
                    field={labelField(index === 0 ? 'First hex’s number' : 'Second hex’s number')}
                    value={each().label}
                    onChange={(label) => mark(index, { label })}
                  />
                  <button class="tool" aria-pressed={marking() === index} onClick={() => setMarking(index)}>
                    {each().pixel ? 'Marked: move it' : 'Tap its centre'}
                  </button>
                </div>
              )}
            </Index>
          </div>
          <ErrorText
            text={
              placed() === 'unfit'
                ? 'Those marks do not fit those numbers. Choose hexes far apart, and check the numbers and the hexes’ shape.'
                : null
            }
          />
          <button class="primary" disabled={!aligned()} onClick={() => setChecking(true)}>
            Preview the grid
          </button>
        </>
      }
    >
      {(image) => (
        <>
          <div class="preview">
            <MapCanvas picture={preview(image())} selected={undefined} onSelect={() => undefined} bare />
          </div>
          <div class="row">
            <button onClick={() => setChecking(false)}>Mark again</button>
            <button
              class="primary"
              onClick={() => {
                gm.editWorld('Map image', layImage(props.whose, image(), numbering(), Date.now()));
                props.onDone();
              }}
            >
              Lay it under the grid
            </button>
          </div>
        </>
      )}
    </Show>
  );
}
