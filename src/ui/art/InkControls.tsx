import PenTool from 'lucide-solid/icons/pen-tool';
import { createMemo, type JSX, Show } from 'solid-js';
import { awaitingInk, holdBack, inkTheMap } from '../../campaign/moves/inking';
import { inkedHexes } from '../../campaign/record/ink';
import { editionOf, isCovered } from '../../campaign/view/shown-art';
import type { Hex } from '../../hex/hex';
import { drawnAt } from '../../world/chart';
import { hasHex, isEmpty } from '../../world/hex-set';
import { FieldControl } from '../controls/FieldControl';
import { useGm } from '../gm/gm';
import { follow } from '../shell/follow';
import { ErrorText } from '../shell/notices';

/** For a hex's card. It shows before the art is turned on, so that a hex can be held back in time. */
export function HoldBack(props: { hex: Hex }): JSX.Element {
  const gm = useGm();
  const isHeld = (): boolean => hasHex(gm.record().party.ink.heldBack, props.hex);
  function state(): string {
    const [{ ink, chart }, edition] = [gm.record().party, editionOf(gm.record())];
    if (!edition) return 'This counts once an image is sent hex by hex.';
    if (isHeld()) return 'The phones get only a sketch of this hex.';
    if (!isCovered(edition, props.hex)) return 'It runs off the image, so it stays a sketch.';
    if (hasHex(inkedHexes(ink), props.hex)) return 'The phones show its art.';
    return drawnAt(chart, props.hex)
      ? 'It is a sketch on the phones until the map is next inked.'
      : 'The phones have nothing of it yet.';
  }
  return (
    <Show when={gm.record().world.images.gm ?? gm.record().world.images.players}>
      <FieldControl
        field={{ type: 'switch', id: 'hold-back', label: 'Hold back its art', initial: false, hint: state() }}
        value={isHeld()}
        onChange={(held) => gm.play(holdBack(props.hex, held === true))}
      />
    </Show>
  );
}

/** Says so if the phones are waiting for patches that cannot be cut. */
export function CuttingFailure(): JSX.Element {
  const gm = useGm();
  const { cutter } = gm.session;
  const failed = follow(cutter, () => cutter.failed);
  return (
    <Show when={failed() === gm.view().art?.edition}>
      <ErrorText text="This device could not read the map image, so the phones show sketches. Choose the image again under Map image, on the World page." />
    </Show>
  );
}

/** For the day's panel. It shows between turns, while the party has sketches that could be inked. */
export function InkTheMap(): JSX.Element {
  const gm = useGm();
  const isOffered = createMemo(() => {
    const record = gm.record();
    if (!gm.view().art || record.turn.frozen) return false;
    return Object.keys(record.party.chart.sketched).length > 0 || !isEmpty(awaitingInk(record));
  });
  return (
    <>
      <Show when={isOffered()}>
        <button onClick={() => gm.play(inkTheMap)}>
          <PenTool /> Ink the map
        </button>
      </Show>
      <CuttingFailure />
    </>
  );
}
