import { createSignal, For, type JSX, Show } from 'solid-js';
import { layImage } from '../../campaign/moves/replacing-maps';
import { useGm } from '../gm/gm';
import { FileButton } from '../parts/Inputs';
import { explain } from '../parts/explain';
import { ErrorText } from '../parts/notices';
import { Aligning, type Cut, type Whose } from './Aligning';
import { cutImage } from './cut-image';
import { DAYS_KEPT } from '../../campaign/keeping';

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
      setRefusal(explain(error));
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
                  <Show when={gm.record().world.images[whose]}>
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
                  </Show>
                </div>
              </section>
            )}
          </For>
          <p class="muted">
            When an image is replaced or removed, the map as it was stays under Earlier maps for {DAYS_KEPT}{' '}
            days.
          </p>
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
