import { createEffect, createMemo, createSignal, type JSX, on, Show } from 'solid-js';
import { type Hex, hexToKey, sameHex } from '../../hex/hex';
import { hexToCell } from '../../hex/numbering';
import { around, hexAfter, type Listed } from '../../world/gazetteer';
import type { Land } from '../../world/land';
import { Dialog } from '../controls/Dialog';
import { MapIcon } from '../controls/icons';
import { useGm } from '../gm/gm';
import { hexTitle } from '../gm/gm-picture';
import { createKeyedHexes, outlineOf } from './Gazetteer';
import { KeyEditor } from './KeyEditor';
import { showHex } from './show-hex';

/** Edits one hex's key, and leads on to the next. */
export function KeyDialog(props: { hex: Hex; land: Land; onGo: (hex?: Hex) => void }): JSX.Element {
  const gm = useGm();
  const keyed = createKeyedHexes(gm);
  const world = createMemo(() => gm.record().world);
  const [top, setTop] = createSignal<HTMLElement>();
  const nearby = createMemo(() => {
    if (!world().numbering.gridMiles) return around(keyed(), hexToCell(world().numbering, props.hex));
    const index = keyed().findIndex(({ hex }) => sameHex(hex, props.hex));
    return { before: keyed()[index - 1], after: keyed()[index + 1] };
  });
  const next = createMemo(() => hexAfter(world(), hexToCell(world().numbering, props.hex)));

  // An empty hex is ready for its name, so that a book's key can be typed straight in.
  const key = createMemo(() => hexToKey(props.hex));
  createEffect(
    on(key, () => {
      const dialog = top()?.closest('dialog');
      if (dialog) dialog.scrollTop = 0;
      if (props.land.sites.length === 0) queueMicrotask(() => dialog?.querySelector('input')?.focus());
    }),
  );

  function Step(step: { to: Listed | undefined; label: string; primary?: boolean }): JSX.Element {
    return (
      <button
        classList={{ primary: step.primary }}
        data-main
        data-repeats
        disabled={!step.to}
        onClick={() => props.onGo(step.to?.hex)}
      >
        {step.label}
      </button>
    );
  }

  return (
    <Dialog
      title={[hexTitle(gm, props.hex), props.land.name].filter(Boolean).join(' · ')}
      onClose={() => props.onGo()}
    >
      <div ref={setTop} class="spread">
        <small>{outlineOf(gm, props.hex, props.land)}</small>
        <button class="quiet" data-main onClick={() => showHex(gm, props.hex)}>
          <MapIcon /> Show on the map
        </button>
      </div>
      <KeyEditor hex={props.hex} land={props.land} />
      <div class="key-steps">
        <Step to={nearby().before} label="Previous keyed" />
        <Step to={nearby().after} label="Next keyed" />
        <Show when={!world().numbering.gridMiles}>
          <Step to={next()} label="Next hex" primary />
        </Show>
      </div>
    </Dialog>
  );
}
