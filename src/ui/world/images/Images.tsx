import { createSignal, For, type JSX, onCleanup, Show } from 'solid-js';
import { layImage } from '../../../campaign/moves/replacing-maps';
import type { Sending } from '../../../campaign/record/ink';
import { DAYS_KEPT } from '../../../campaign/retention';
import { optionsOf, select } from '../../../engine/contract/fields';
import type { Whose } from '../../../world/world';
import { SendingChoice } from '../../art/SendingChoice';
import { FieldControl } from '../../controls/FieldControl';
import { FileButton } from '../../controls/FileButton';
import { useGm } from '../../gm/gm';
import { explain } from '../../shell/explain';
import { createLongJob, JobProgress } from '../../shell/LongJob';
import { ErrorText } from '../../shell/notices';
import { Aligning } from './Aligning';
import { type Cut, cutImage } from './cut-image';
import { Measuring } from './Measuring';

const KINDS: [Whose, title: string, more: string][] = [
  ['gm', 'Your map', ' Hexes that you have not painted ask for their terrain when the party first needs it.'],
  ['players', 'The players’ map', ''],
];

function fateOf(whose: Whose, sending: Sending): string {
  if (sending === whose) return 'The phones get it hex by hex.';
  return whose === 'players' && sending === 'whole'
    ? 'Every phone gets the whole of this image, so it must hold no secrets. To send it hex by hex, choose that above first.'
    : 'It stays on this device.';
}

const GRID = select('grid', 'Grid', optionsOf({ hexes: 'Hexes', none: 'No hexes' }), 'hexes');

function Laying(props: { whose: Whose; cut: Cut; onDone: () => void }): JSX.Element {
  const gm = useGm();
  const [gridless, setGridless] = createSignal(!!gm.record().world.numbering.gridMiles);
  return (
    <>
      {/* The players' image is laid in the same way as the GM's, if there is one. */}
      <Show when={props.whose === 'gm' || !gm.record().world.images.gm}>
        <div class="beside">
          <FieldControl
            field={GRID}
            value={gridless() ? 'none' : 'hexes'}
            onChange={(grid) => setGridless(grid === 'none')}
          />
        </div>
      </Show>
      <Show when={gridless()} fallback={<Aligning {...props} />}>
        <Measuring {...props} />
      </Show>
    </>
  );
}

export function Images(props: { onDone: () => void }): JSX.Element {
  const gm = useGm();
  const [work, setWork] = createSignal<{ whose: Whose; cut: Cut }>();
  const [refusal, setRefusal] = createSignal('');
  const job = createLongJob();
  onCleanup(job.cancel);
  async function take(whose: Whose, file: File): Promise<void> {
    try {
      setRefusal('');
      const cut = await job.run('Cutting the image into tiles', (advance) =>
        cutImage(gm.session.database, `gm-${gm.record().id}`, file, advance),
      );
      if (cut) setWork({ whose, cut });
    } catch (error) {
      setRefusal(explain(error));
    }
  }
  return (
    <Show
      when={work()}
      fallback={
        <Show when={!job.state()} fallback={<JobProgress job={job} />}>
          <ErrorText text={refusal()} />
          <SendingChoice />
          <For each={KINDS}>
            {([whose, title, more]) => (
              <section class="card stack" aria-label={title}>
                <h3>
                  {title}
                  <small>{fateOf(whose, gm.record().party.ink.sending) + more}</small>
                </h3>
                <div class="row">
                  <FileButton label="Choose an image" onFile={(file) => void take(whose, file)} />
                  <Show when={gm.record().world.images[whose]}>
                    {(cut) => (
                      <>
                        <button onClick={() => setWork({ whose, cut: cut() })}>Lay it again</button>
                        <button
                          onClick={() =>
                            gm.editWorld(
                              'Remove image',
                              layImage(whose, undefined, gm.record().world.numbering, Date.now()),
                            )
                          }
                        >
                          Remove it
                        </button>
                      </>
                    )}
                  </Show>
                </div>
              </section>
            )}
          </For>
          <p class="muted">
            When an image is replaced, laid again or removed, the map as it was stays under Earlier maps for{' '}
            {DAYS_KEPT} days.
          </p>
        </Show>
      }
    >
      {(now) => <Laying whose={now().whose} cut={now().cut} onDone={props.onDone} />}
    </Show>
  );
}
