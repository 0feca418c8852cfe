import { createSignal, For, Index, type JSX, Show } from 'solid-js';
import { layImage, renumber } from '../../campaign/mapmaking';
import { type Field, optionsOf } from '../../engine/fields';
import type { Hex } from '../../hex/hex';
import { type Point, pointToHex } from '../../hex/layout';
import { cellToHex, hexToCell, hexToLabel, labelToCell, type Numbering } from '../../hex/numbering';
import type { Values } from '../../world/land';
import { align, type MapImage, type Mark, pixelToPoint } from '../../world/map-image';
import { numberingOf } from '../../world/world';
import { useGm } from '../gm/gm';
import { MapCanvas } from '../map/MapCanvas';
import { type Picture, pictureOf } from '../map/picture';
import { FieldControl, Fields } from '../parts/FieldControl';
import { FileButton } from '../parts/Inputs';
import { ErrorText } from '../parts/notices';
import { cutImage } from './cut-image';

type Whose = 'gm' | 'players';
type Cut = Awaited<ReturnType<typeof cutImage>>;

const NOT_A_LABEL = 'A hex number is its column and then its row, such as 0304 or 3.4.';
const labelField = (label: string): Field => ({
  id: 'label',
  label,
  type: 'text',
  initial: '',
  refuse: (text) => (labelToCell(text) ? null : NOT_A_LABEL),
});

function GridForm(props: { numbering: Numbering; onChange: (numbering: Numbering) => void }): JSX.Element {
  const fields = (): Field[] => [
    {
      id: 'shape',
      label: 'Hexes',
      type: 'select',
      initial: 'flat',
      options: optionsOf({ flat: 'Flat-top', pointy: 'Pointy-top' }),
    },
    {
      id: 'shoved',
      label: props.numbering.pointy ? 'Rows that sit to the right' : 'Columns that sit lower',
      type: 'select',
      initial: 'even',
      options: optionsOf({ even: 'Even', odd: 'Odd' }),
    },
  ];
  const change = ({ shape, shoved }: Values): void =>
    props.onChange({
      ...props.numbering,
      ...(shape ? { pointy: shape === 'pointy' } : { shoved: shoved as Numbering['shoved'] }),
    });
  return (
    <Fields
      class="grid wide"
      fields={fields()}
      values={{ shape: props.numbering.pointy ? 'pointy' : 'flat', shoved: props.numbering.shoved }}
      onChange={change}
    />
  );
}

/** Makes the hex labels follow a book's. */
export function NumberingForm(): JSX.Element {
  const gm = useGm();
  const numbering = (): Numbering => numberingOf(gm.record().world);
  const party = (): Hex => gm.record().turn.start.position;
  const change = (changed: Numbering): void => gm.editWorld('Numbering', renumber(changed));
  function relabel(label: string): void {
    const [cell, { q, r }] = [labelToCell(label), party()];
    if (cell)
      change({ ...numbering(), origin: hexToCell({ ...numbering(), origin: cell }, { q: -q, r: -r }) });
  }
  return (
    <>
      <GridForm numbering={numbering()} onChange={change} />
      <FieldControl
        field={labelField('The party’s hex is number')}
        value={hexToLabel(numbering(), party())}
        onChange={(label) => relabel(String(label))}
      />
    </>
  );
}

function Aligning(props: { whose: Whose; cut: Cut; onDone: () => void }): JSX.Element {
  const gm = useGm();
  const [numbering, setNumbering] = createSignal(numberingOf(gm.record().world));
  const [marks, setMarks] = createSignal<{ pixel?: Point; label: string }[]>([{ label: '' }, { label: '' }]);
  const [marking, setMarking] = createSignal(0);
  const mark = (index: number, changes: object): void =>
    void setMarks(marks().map((each, at) => (at === index ? { ...each, ...changes } : each)));
  // While it is being marked, the image lies at a size that fits the view.
  const loose = (): MapImage => {
    const scale = Math.max(props.cut.width / 17, props.cut.height / 8);
    return {
      ...props.cut,
      scale: { x: scale, y: scale },
      origin: { x: props.cut.width / 2, y: props.cut.height / 2 },
    };
  };
  const placed = (): MapImage | 'unfit' | null => {
    const complete = marks().flatMap(({ pixel, label }): Mark | [] =>
      pixel && labelToCell(label) ? { pixel, hex: cellToHex(numbering(), labelToCell(label) ?? [0, 0]) } : [],
    );
    const placement =
      complete.length === 2 ? (align(complete as [Mark, Mark], numbering().pointy) ?? 'unfit') : null;
    return placement && placement !== 'unfit' ? { ...props.cut, ...placement } : placement;
  };
  const picture = (): Picture => ({
    ...pictureOf({ image: loose(), backdrop: gm.backdrop }),
    crosses: marks().flatMap(({ pixel }) => (pixel ? pixelToPoint(loose(), pixel) : [])),
  });
  function tap({ x, y }: Point): void {
    const { origin, scale } = loose();
    mark(marking(), { pixel: { x: origin.x + x * scale.x, y: origin.y + y * scale.y } });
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
      tileAt: () => ({ terrain: 'plains', paths: {}, sites: [], unpainted: true, veiled: true }),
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
          <div class="preview">
            <MapCanvas
              picture={picture()}
              selected={undefined}
              onSelect={() => undefined}
              onPoint={tap}
              bare
            />
          </div>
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
                gm.editWorld('Map image', layImage(props.whose, image(), numbering()));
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

const KINDS: [Whose, title: string, text: string][] = [
  [
    'gm',
    'Your map',
    'It stays on this device. Hexes that you have not painted ask for their terrain when the party first needs it.',
  ],
  ['players', 'The players’ map', 'Every phone gets the whole of this image, so it must hold no secrets.'],
];

export function Images(props: { onDone: () => void }): JSX.Element {
  const gm = useGm();
  const [work, setWork] = createSignal<{ whose: Whose; cut?: Cut }>();
  const [refusal, setRefusal] = createSignal('');
  async function take(whose: Whose, file: File): Promise<void> {
    try {
      setRefusal('');
      setWork({ whose });
      setWork({ whose, cut: await cutImage(gm.session.database, `gm-${gm.record().id}`, file) });
    } catch (error) {
      setWork();
      setRefusal((error as Error).message);
    }
  }
  return (
    <Show
      when={work()}
      fallback={
        <>
          <ErrorText text={refusal()} />
          <For each={KINDS}>
            {([whose, title, text]) => (
              <section class="card stack" aria-label={title}>
                <h3>
                  {title}
                  <small>{text}</small>
                </h3>
                <div class="row">
                  <FileButton label="Choose an image" onFile={(file) => void take(whose, file)} />
                  <Show when={gm.record().world.images?.[whose]}>
                    <button
                      onClick={() =>
                        gm.editWorld(
                          'Remove image',
                          layImage(whose, undefined, numberingOf(gm.record().world)),
                        )
                      }
                    >
                      Remove it
                    </button>
                  </Show>
                </div>
              </section>
            )}
          </For>
        </>
      }
    >
      {(now) => (
        <Show when={now().cut} fallback={<p role="status">Cutting the image into tiles…</p>}>
          {(cut) => <Aligning whose={now().whose} cut={cut()} onDone={props.onDone} />}
        </Show>
      )}
    </Show>
  );
}
