import { createSignal, type JSX, Show, untrack } from 'solid-js';
import type { Move } from '../../campaign/moves/play';
import { busyUntil } from '../controls/taps';
import { useGm } from '../gm/gm';
import { explain } from '../shell/explain';
import { attemptsOf, ErrorText } from '../shell/notices';
import { deviceStorage } from '../shell/web-storage';

export interface Drafting<Draft> {
  draft: () => Draft;
  change: (changes: Partial<Draft>) => void;
}

/**
 * A form that counts only when it is saved, as one edit of the world. Until then its draft is kept on this device,
 * through Close and a reload, for as long as what it began from is unchanged.
 */
export function DraftForm<Draft extends object>(props: {
  /** Tells its draft from those of other forms. */
  name: string;
  initial: Draft;
  action: string;
  /** What Undo calls it. */
  edit: string;
  /** It may throw a Refusal. */
  toMove: (draft: Draft) => Move;
  onDone: () => void;
  children: (drafting: Drafting<Draft>) => JSX.Element;
}): JSX.Element {
  const gm = useGm();
  const initial = untrack(() => props.initial);
  const key = untrack(() => `hexfare/dates/${gm.record().id}/${props.name}`);
  const from = JSON.stringify(initial);
  const kept = JSON.parse(deviceStorage.get(key) ?? 'null') as { from: string; draft: Draft } | null;
  const [draft, setDraft] = createSignal(kept?.from === from ? kept.draft : initial);
  const [refusal, setRefusal] = createSignal('');
  const changed = (): boolean => JSON.stringify(draft()) !== from;

  function change(changes: Partial<Draft>): void {
    setDraft((before) => ({ ...before, ...changes }));
    setRefusal('');
    if (changed()) deviceStorage.set(key, JSON.stringify({ from, draft: draft() }));
    else deviceStorage.remove(key);
  }

  function close(): void {
    deviceStorage.remove(key);
    props.onDone();
  }

  async function save(): Promise<void> {
    try {
      const [edit, move] = [props.edit, props.toMove(draft())];
      await Promise.all(attemptsOf(() => gm.editWorld(edit, move), 'mine to show'));
      close();
    } catch (error) {
      setRefusal(explain(error));
    }
  }

  return (
    <>
      {untrack(() => props.children({ draft, change }))}
      <div class="stack tight dialog-actions">
        <ErrorText text={refusal()} />
        <div class="row">
          <button class="primary grow" onClick={() => busyUntil(save())}>
            {props.action}
          </button>
          <Show when={changed()}>
            <button class="quiet" onClick={close}>
              Discard
            </button>
          </Show>
        </div>
      </div>
    </>
  );
}
