import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { layImage } from '../../../campaign/moves/replacing-maps';
import { UNIT } from '../../../campaign/moves/scale';
import { termsOf } from '../../../campaign/record/record';
import { labelOf } from '../../../engine/contract/fields';
import { gridOf, hexMilesOf, partWayOf } from '../../../engine/contract/rule-set';
import { subHexOf } from '../../../engine/travel/whereabouts';
import { type Hex, shift } from '../../../hex/hex';
import { hexToPoint, type Point } from '../../../hex/layout';
import type { Numbering } from '../../../hex/numbering';
import { distanceName, milesToUnit, type Unit, unitToMiles } from '../../../hex/scale';
import { pointToPixel } from '../../../world/map-image';
import { coinciding, isOnImage, measure, milesCovered, type Placement } from '../../../world/measuring';
import type { Whose } from '../../../world/world';
import { useGm } from '../../gm/gm';
import { spotOf } from '../../map/picture';
import { ErrorText } from '../../shell/notices';
import type { Cut } from './cut-image';
import { Marking } from './Marking';
import './measuring.css';

const MARKS = ['A', 'B', 'Party'] as const;
type MarkName = (typeof MARKS)[number];

/** Lays an image that has no hexes, from two points and the miles between them. */
export function Measuring(props: { whose: Whose; cut: Cut; onDone: () => void }): JSX.Element {
  const gm = useGm();
  const numbering = (): Numbering => gm.record().world.numbering;
  const gridMiles = (): number => hexMilesOf(gm.ruleSet, termsOf(gm.record()));
  const unit = (): Unit => gm.record().rules.scale.unit;
  const unitName = (): string => labelOf(UNIT.options, unit());
  // Phones get where the players' image lies, so that must not depend on where a lost party really is.
  const spot = (): Hex =>
    shift(
      spotOf(subHexOf(gm.turn(), 'believed'), gridOf(gm.ruleSet, gm.record().party.orders.values)),
      partWayOf(gm.ruleSet, gm.turn().journey, { gridMiles: gridMiles() }),
    );

  /** An image that is measured again keeps the party where it is. */
  function partyAsLaid(): Point | undefined {
    const laid = gm.record().world.images[props.whose];
    const pixel = laid?.id === props.cut.id && pointToPixel(laid, hexToPoint(spot(), numbering().pointy));
    return pixel && isOnImage(props.cut, pixel) ? pixel : undefined;
  }
  const [marks, setMarks] = createSignal<Partial<Record<MarkName, Point>>>({ Party: partyAsLaid() });
  const [marking, setMarking] = createSignal<MarkName>('A');
  const [miles, setMiles] = createSignal(NaN);
  const [missed, setMissed] = createSignal(false);

  function tap(pixel: Point): void {
    if (setMissed(!isOnImage(props.cut, pixel))) return;
    setMarks({ ...marks(), [marking()]: pixel });
    setMarking(MARKS.find((name) => !marks()[name]) ?? marking());
  }
  const outcome = createMemo((): { placement?: Placement; refusal?: string } => {
    const { A, B, Party } = marks();
    if (!A || !B || !Party || Number.isNaN(miles())) return {};
    const party = { pixel: Party, spot: spot() };
    const measured = measure(
      props.cut,
      { ends: [A, B], miles: miles(), unit: unit(), party },
      gridMiles(),
      numbering().pointy,
    );
    return 'refusal' in measured ? measured : { placement: measured };
  });
  function extent(placement: Placement): string {
    const { x, y } = milesCovered({ ...props.cut, ...placement }, gridMiles());
    return `The map is ${Math.round(milesToUnit(x, unit())).toLocaleString('en')} by ${distanceName(y, { unit: unit() }, 0)}.`;
  }
  function prompt(): string {
    const { placement } = outcome();
    if (placement) return extent(placement);
    if (marks()[marking()])
      return `Give the ${unitName().toLowerCase()} from A to B. To move a mark, choose it and tap again.`;
    if (marking() !== 'Party')
      return 'Tap two points a known distance apart, such as the ends of the scale bar.';
    return `Now tap where the party ${gm.turn().journey.lost ? 'thinks it is' : 'stands'}.`;
  }
  function placementLikeGmImage(): Placement | null {
    const { gm: gms } = gm.record().world.images;
    return props.whose === 'players' && gms ? coinciding(props.cut, gms) : null;
  }
  function lay(placement: Placement | null | undefined): void {
    if (!placement) return;
    const gridless = { ...numbering(), gridMiles: gridMiles() };
    gm.editWorld('Map image', layImage(props.whose, { ...props.cut, ...placement }, gridless, Date.now()));
    props.onDone();
  }
  return (
    <>
      <Show when={placementLikeGmImage()}>
        <button onClick={() => lay(placementLikeGmImage())}>
          It shows the same land as my map, edge to edge
        </button>
      </Show>
      <p role="status">{prompt()}</p>
      <Marking cut={props.cut} marks={MARKS.map((name) => ({ name, pixel: marks()[name] }))} onTap={tap} />
      <div class="measuring">
        <div class="row" role="group" aria-label="The next tap marks">
          <For each={MARKS}>
            {(name) => (
              <button class="tool" aria-pressed={marking() === name} onClick={() => setMarking(name)}>
                {name === 'Party' ? 'The party' : `Point ${name}`}
              </button>
            )}
          </For>
        </div>
        <label>
          {unitName()} from A to B
          <input
            type="number"
            inputMode="decimal"
            step="any"
            onInput={(event) => setMiles(unitToMiles(event.currentTarget.valueAsNumber, unit()))}
          />
        </label>
        <button class="primary" disabled={!outcome().placement} onClick={() => lay(outcome().placement)}>
          Lay the map
        </button>
      </div>
      <ErrorText text={missed() ? 'That is off the image. Tap a point on it.' : outcome().refusal} />
    </>
  );
}
