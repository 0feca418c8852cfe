import { createSignal, For, type JSX, Show } from 'solid-js';
import { removeSite, writeSite } from '../../campaign/moves/keying';
import { liveRandom } from '../../campaign/random';
import { capitalised } from '../../engine/text/words';
import { type Hex, hexToKey, keyToHex } from '../../hex/hex';
import type { Land, Site } from '../../world/land';
import { Plus, Undo } from '../controls/icons';
import { useGm } from '../gm/gm';
import { followLabels } from '../gm/last-history';
import { useNotices } from '../shell/notices';
import { SiteForm } from './SiteForm';
import './key.css';

/** A secret until the GM says otherwise, so that it can be saved as it is written and still reach no phone. */
function blankSite(): Site {
  return { id: liveRandom.newId(), name: '', kind: 'other', tier: 'secret', description: '', notes: '' };
}

/** For an entry whose text is written before its name. */
function standInName({ kind, tier }: Site): string {
  if (kind !== 'other') return capitalised(kind);
  return tier === 'secret' ? 'Notes' : 'A place of note';
}

function KeyForm(props: { hex: Hex; sites: readonly Site[] }): JSX.Element {
  const gm = useGm();
  const notices = useNotices();
  const worldEdits = followLabels(gm.history, gm.record);
  // The next entry. It joins the key with the first words that are typed in it.
  const [blank, setBlank] = createSignal(blankSite());
  const [adding, setAdding] = createSignal(false);
  const [removal, setRemoval] = createSignal<{ name: string; label: string }>();
  const [element, setElement] = createSignal<HTMLElement>();
  const stored = (id: string): Site | undefined => props.sites.find((site) => site.id === id);
  const showsBlank = (): boolean => (adding() || props.sites.length === 0) && !stored(blank().id);
  const ids = (): string[] => [...props.sites, ...(showsBlank() ? [blank()] : [])].map(({ id }) => id);

  function write(site: Site, changes: Partial<Site>): void {
    const isWorded = !!(changes.name || changes.description || changes.notes);
    if (!stored(site.id) && !isWorded) return void setBlank({ ...site, ...changes });
    gm.editWorld(
      'Edit the key',
      writeSite(props.hex, { ...site, name: site.name || standInName(site) }, changes),
    );
  }

  async function reroll(site: Site): Promise<void> {
    const [{ rerolled }, { rewriteSite }] = await Promise.all([
      import('../../world/generator/stocking'),
      import('../../campaign/moves/rerolling'),
    ]);
    const words = rerolled(gm.record().world, props.hex, stored(site.id) ?? site, liveRandom.chance);
    const label = `Reroll ${site.name || 'an entry'}`;
    if (stored(site.id)) setRemoval({ name: site.name, label });
    gm.editWorld(label, rewriteSite(props.hex, site, words));
  }

  function add(): void {
    setBlank(blankSite());
    setAdding(true);
    element()?.querySelector<HTMLElement>('.site-form:last-of-type input')?.focus();
  }

  function remove({ id, name }: Site): void {
    if (id === blank().id) {
      setAdding(false);
      setBlank(blankSite());
    }
    if (!stored(id)) return;
    const label = `Remove ${name}`;
    setRemoval({ name, label });
    gm.editWorld(label, removeSite(props.hex, id));
  }

  return (
    <div ref={setElement} class="stack">
      <For each={ids()}>
        {(id) => (
          <Show when={stored(id) ?? (id === blank().id && blank())}>
            {(site) => (
              <SiteForm
                site={site()}
                map={gm.legend()}
                onChange={(changes) => write(site(), changes)}
                onReroll={() => notices.attempt(reroll(site()))}
              >
                <Show when={props.sites.length > 0}>
                  <button class="quiet" onClick={() => remove(site())}>
                    Remove this entry
                  </button>
                </Show>
              </SiteForm>
            )}
          </Show>
        )}
      </For>
      <Show when={removal() && removal()?.label === worldEdits().undo}>
        <button onClick={() => gm.play(gm.history.undo)}>
          <Undo /> Put back {removal()?.name}
        </button>
      </Show>
      <Show when={!showsBlank()}>
        <button onClick={add}>
          <Plus /> Add an entry
        </button>
      </Show>
      <small>
        Write **bold**, *italics* and lists. Dice such as 2d6 can be rolled
        {!gm.record().world.numbering.gridMiles && ', and hex numbers become links'}.
      </small>
    </div>
  );
}

/** Edits one hex's key. Each hex gets a form of its own, so that what is typed for one cannot land on another. */
export function KeyEditor(props: { hex: Hex; land: Land }): JSX.Element {
  return (
    <Show when={hexToKey(props.hex)} keyed>
      {(key) => <KeyForm hex={keyToHex(key)} sites={props.land.sites} />}
    </Show>
  );
}
