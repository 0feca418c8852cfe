import { Index, type JSX, Show } from 'solid-js';
import { pickEntry, rerollEntry } from '../../../campaign/moves/play';
import { answeredOf } from '../../../campaign/progress';
import { spentRows } from '../../../campaign/spent-rows';
import type { DrawRequest } from '../../../engine/runner/requests';
import { entriesOf } from '../../../world/tables';
import { DialogButton } from '../../controls/Dialog';
import { RefreshCw } from '../../controls/icons';
import { useGm } from '../gm';

export function Redrawing(props: { draws: string[] }): JSX.Element {
  const gm = useGm();
  const requests = (): DrawRequest[] =>
    answeredOf(gm.game().run, 'draw')
      .map(({ request }) => request)
      .filter(({ id }) => props.draws.includes(id));
  return (
    <Show when={requests()[0]}>
      {(first) => (
        <>
          <button onClick={() => gm.play(rerollEntry(first()))}>
            <RefreshCw /> Reroll
          </button>
          <DialogButton label="Pick another" title="Pick an encounter">
            {(close) => (
              <Index each={requests().toReversed()}>
                {(request) => (
                  <>
                    <h3>{gm.record().world.tables.find(({ id }) => id === request().table)?.name}</h3>
                    <Index each={entriesOf(gm.record().world.tables, request().table)}>
                      {(entry, row) => (
                        <button
                          class="card shelf"
                          onClick={() => {
                            gm.play(pickEntry(request(), { ...entry(), row }));
                            close();
                          }}
                        >
                          <strong>{entry().name}</strong>
                          <Show when={spentRows(gm.game()).includes(entry().once ?? '')}>
                            <span class="chip">Played</span>
                          </Show>
                          <small>{entry().text}</small>
                        </button>
                      )}
                    </Index>
                  </>
                )}
              </Index>
            )}
          </DialogButton>
        </>
      )}
    </Show>
  );
}
