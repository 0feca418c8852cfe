import { createSignal, type JSX, Show } from 'solid-js';
import { type Hex, hexToKey } from '../../hex/hex';
import { firstHex } from '../../world/gazetteer';
import type { Land } from '../../world/land';
import { DialogButton } from '../controls/Dialog';
import { useGm } from '../gm/gm';
import { fileNameOf, handOver } from '../shell/files';
import { useNotices } from '../shell/notices';
import { Gazetteer } from './Gazetteer';
import { KeyDialog } from './KeyDialog';

function KeyExports(): JSX.Element {
  const gm = useGm();
  const notices = useNotices();
  async function save(ending: 'md' | 'csv', type: string): Promise<void> {
    const { makeKeyCsv, makeKeyMarkdown } = await import('../../formats/key-files');
    const { world, table } = gm.record();
    const text = ending === 'csv' ? makeKeyCsv(world) : makeKeyMarkdown(table.name, world);
    await handOver(new File([text], fileNameOf(`${table.name} key`, ending), { type }));
  }
  return (
    <>
      <p>Both files hold the whole key, with its secrets.</p>
      <button onClick={() => notices.attempt(save('md', 'text/markdown'))}>As Markdown, to read</button>
      <button onClick={() => notices.attempt(save('csv', 'text/csv'))}>As CSV, for a spreadsheet</button>
    </>
  );
}

/** The gazetteer, for editing. */
export function KeyPage(props: { header: JSX.Element }): JSX.Element {
  const gm = useGm();
  const [opened, setOpened] = createSignal<Hex>();
  function editing(): { hex: Hex; land: Land } | undefined {
    const hex = opened();
    const land = hex && gm.record().world.lands[hexToKey(hex)];
    return land && { hex, land };
  }
  return (
    <div class="page narrow">
      {props.header}
      <Gazetteer
        onPick={setOpened}
        tools={
          <DialogButton label="Export" title="Export the key">
            {() => <KeyExports />}
          </DialogButton>
        }
        empty={
          <Show
            when={!gm.record().world.numbering.gridMiles}
            fallback={<p>Nothing is keyed yet. Choose Map above, and tap a place to write about it.</p>}
          >
            <p>Nothing is keyed yet. Type a hex’s number above, or work through the map in order.</p>
            <button class="primary" onClick={() => setOpened(firstHex(gm.record().world)?.hex)}>
              Key the first hex
            </button>
          </Show>
        }
      />
      <Show when={editing()}>
        {(open) => <KeyDialog hex={open().hex} land={open().land} onGo={setOpened} />}
      </Show>
    </div>
  );
}
