import { cleanup, fireEvent, render, screen, waitFor, within } from '@solidjs/testing-library';
import { createSignal } from 'solid-js';
import { afterEach, expect, test } from 'vitest';
import { Observable } from '../../../src/campaign/observable';
import { amended } from '../../../src/campaign/record/record';
import { readText } from '../../../src/formats/read';
import { createGm, type Gm, GmContext } from '../../../src/ui/gm/gm';
import type { GmSession } from '../../../src/ui/gm/session';
import { KeyPreview } from '../../../src/ui/importing/KeyPreview';
import { NoticeBoard } from '../../../src/ui/shell/notices';
import { BLANK_CHART } from '../../../src/world/chart';
import { painted, unpaintedLand } from '../../../src/world/editing';
import '../support/jsdom';
import { calmRandom } from '../support/random';
import { sampleRecord, seatTable } from '../support/table';

afterEach(cleanup);

/** The map is hills at 0101 and 0102. */
async function preview(text: string) {
  const hills = painted(unpaintedLand(), 'hills');
  const record = amended(sampleRecord(), {
    world: {
      lands: { '0,0': hills, '0,1': hills },
      numbering: { pointy: false, shoved: 'even', origin: [1, 1] },
    },
    party: { chart: BLANK_CHART },
  });
  const { referee } = await seatTable([], calmRandom(), record);
  const [draft, setDraft] = createSignal(readText(text).map);
  let gm: Gm;
  function Campaign() {
    gm = createGm({ referee, host: new Observable() } as unknown as GmSession);
    return (
      <GmContext.Provider value={gm}>
        <KeyPreview draft={draft()} onDone={() => undefined} />
      </GmContext.Provider>
    );
  }
  render(() => (
    <NoticeBoard>
      <Campaign />
    </NoticeBoard>
  ));
  return { lands: () => Object.values(gm.record().world.lands), setDraft };
}

const press = (name: string, among: Pick<typeof screen, 'getByRole'> = screen) =>
  fireEvent.click(among.getByRole('button', { name }));

test('the GM settles each clash, corrects a terrain and marks one entry', async () => {
  const { lands } = await preview(
    'Hex,Terrain,Name,Notes\n0101,swamp,Fen,A hag.\n0102,forest,Wood,Elk.\n0103,constructor,Yard,Cranes.',
  );
  expect(document.body.textContent).toMatch(
    /2 of 3 hexes matched your map. New: 0103.*2 hexes: 0101 and 0102/,
  );
  expect(screen.queryByText(/numbering may differ/)).toBeNull();
  fireEvent.click(
    within(screen.getByRole('radiogroup', { name: 'Hex 0102' })).getByLabelText('Take the file’s'),
  );
  fireEvent.change(screen.getByRole('combobox', { name: '“constructor” is' }), {
    target: { value: 'Desert' },
  });
  const wood = within(screen.getByRole('group', { name: '0102 Wood' }));
  press('Landmark', wood);
  press('Read aloud', wood);
  press('Merge into the map');
  await waitFor(() =>
    expect(lands()).toMatchObject([
      { terrain: 'hills', sites: [{ tier: 'secret', description: '', notes: 'A hag.' }] },
      { terrain: 'forest', sites: [{ tier: 'landmark', description: 'Elk.', notes: '' }] },
      { terrain: 'desert' },
    ]),
  );
});

test('few matches point to the numbering, and marks do not pass to a text that is read again', async () => {
  const { lands, setDraft } = await preview('0909 Fen. A hag.');
  expect(screen.getByText(/numbering may differ.*Numbering/)).toBeTruthy();
  press('Make all landmarks');
  press('Read all aloud');
  setDraft(readText('0909 Fen. She is the queen.').map);
  press('Merge into the map');
  await waitFor(() => expect(lands()[2]?.sites).toMatchObject([{ tier: 'secret', description: '' }]));
  expect(screen.getByText(/would change nothing/)).toBeTruthy();
});

test('the taps for all leave alone what the GM already has, unless they take the file’s', async () => {
  const { lands, setDraft } = await preview('0101 Weir. A hag.\n0102 Kiln. Elk.');
  const side = (name: string) =>
    fireEvent.click(
      within(screen.getByRole('radiogroup', { name: 'Wherever they differ' })).getByLabelText(name),
    );
  const told = () => lands().flatMap(({ sites }) => sites.map((site) => `${site.tier} ${site.description}`));
  press('Merge into the map');
  await waitFor(() => expect(told()).toHaveLength(2));
  const again = '0101 Weir. A hag.\n0102 Kiln. Boar.\n0103 Inn. Beds.';
  setDraft(readText(again).map);
  side('Take the file’s');
  press('Make all landmarks');
  press('Read all aloud');
  side('Keep mine');
  press('Merge into the map');
  await waitFor(() => expect(told()).toEqual(['secret ', 'secret ', 'landmark Beds.']));
  side('Take the file’s');
  press('Make all landmarks');
  press('Merge into the map');
  await waitFor(() => expect(told()).toEqual(['secret ', 'landmark ', 'landmark Beds.']));
});
