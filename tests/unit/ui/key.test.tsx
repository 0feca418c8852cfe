import { cleanup, fireEvent, render, screen, waitFor } from '@solidjs/testing-library';
import type { JSX } from 'solid-js';
import { afterEach, expect, test, vi } from 'vitest';
import { Observable } from '../../../src/campaign/observable';
import { writeSite } from '../../../src/campaign/moves/keying';
import { amended, type GmRecord } from '../../../src/campaign/record/record';
import { hexToKey } from '../../../src/hex/hex';
import { cellToHex, type Numbering } from '../../../src/hex/numbering';
import { createGm, type Gm, GmContext } from '../../../src/ui/gm/gm';
import type { GmSession } from '../../../src/ui/gm/session';
import { KeyPage } from '../../../src/ui/key/KeyPage';
import { KeyText } from '../../../src/ui/key/KeyText';
import { KnownPlaces } from '../../../src/ui/key/KnownPlaces';
import { type Seat, SeatContext } from '../../../src/ui/player/seat';
import { NoticeBoard } from '../../../src/ui/shell/notices';
import { BLANK_CHART } from '../../../src/world/chart';
import type { Land, Site } from '../../../src/world/land';
import '../support/jsdom';
import { calmRandom } from '../support/random';
import { sampleRecord, seatTable } from '../support/table';

afterEach(() => {
  cleanup();
  sessionStorage.clear();
});

const NUMBERING: Numbering = { pointy: false, shoved: 'even', origin: [2, 2] };
const at = (column: number, row: number) => cellToHex(NUMBERING, [column, row]);
const site = (name: string, more: Partial<Site> = {}): Site => ({
  id: name,
  name,
  kind: 'ruin',
  tier: 'landmark',
  description: '',
  notes: '',
  ...more,
});

/** Plains, with the party at 0202. */
function campaign(
  keyed: (column: number, row: number) => Partial<Land> | undefined,
  side = 5,
  gridMiles?: number,
) {
  const lands: Record<string, Land> = {};
  for (let column = 1; column <= side; column++)
    for (let row = 1; row <= side; row++)
      lands[hexToKey(at(column, row))] = {
        terrain: 'plains',
        danger: 1,
        paths: {},
        details: {},
        sites: [],
        ...keyed(column, row),
      };
  return amended(sampleRecord(), {
    world: { lands, numbering: { ...NUMBERING, gridMiles }, regions: [{ id: 'fen', name: 'The Fen' }] },
    party: { chart: BLANK_CHART },
  });
}

const KEYED: Record<string, Partial<Land>> = {
  '1,4': { sites: [site('Ford', { notes: 'The owl’s toll' })] },
  '2,2': { sites: [site('Alderby', { kind: 'town' })] },
  '2,3': { region: 'fen', sites: [site('Owl Tower'), site('Crypt', { tier: 'hidden' })] },
  '5,5': { region: 'fen', name: 'Far Moor' },
};
const usual = (gridMiles?: number) => campaign((column, row) => KEYED[`${column},${row}`], 5, gridMiles);

async function show(record: GmRecord, Screen = (): JSX.Element => <KeyPage header={null} />) {
  const { referee } = await seatTable([], calmRandom(), record);
  // Any edit makes the party look around.
  await referee.play(writeSite(at(2, 2), record.world.lands['0,0'].sites[0] ?? site('Home')));
  let gm: Gm;
  function Campaign() {
    gm = createGm({ referee, host: new Observable() } as unknown as GmSession);
    return (
      <GmContext.Provider value={gm}>
        <SeatContext.Provider value={{ view: gm.view } as Seat}>
          <Screen />
        </SeatContext.Provider>
      </GmContext.Provider>
    );
  }
  render(() => (
    <NoticeBoard>
      <Campaign />
    </NoticeBoard>
  ));
  return {
    gm,
    keyAt: (column: number, row: number) => gm.record().world.lands[hexToKey(at(column, row))].sites,
  };
}

const press = (name: string | RegExp, index = 0) =>
  fireEvent.click(screen.getAllByRole('button', { name })[index]);
const search = (value: string) => fireEvent.input(screen.getByLabelText(/^Search/), { target: { value } });
const write = (label: string, value: string) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const rows = (part = '.hex-number') =>
  [...document.querySelectorAll(`.places ${part}`)].map((each) => each.textContent.trim());
const title = () => screen.getByRole('heading', { level: 2 }).textContent;
function goTo(sought: string) {
  search(sought);
  fireEvent.keyDown(screen.getByLabelText(/^Search/), { key: 'Enter' });
}

test('the gazetteer is searched by name first, then by text, and filtered', async () => {
  await show(usual());
  expect(rows()).toEqual(['0104', '0202', '0203', '0505']);
  search('OWL');
  expect(rows()).toEqual(['0203', '0104']);
  search('');
  press('Unvisited');
  expect(rows()).toEqual(['0104', '0203', '0505']);
  fireEvent.change(screen.getByLabelText('Region'), { target: { selectedIndex: 1 } });
  expect(rows()).toEqual(['0203', '0505']);
  press('Still hidden');
  expect(rows()).toEqual(['0203']);
  search('0909');
  expect(screen.getByRole('status').textContent).toBe('This map has no hex 0909.');
});

test('the steps lead through the keyed hexes, or on by number into the next column', async () => {
  await show(usual());
  goTo('ford');
  const steps = ['Next hex', 'Next hex', 'Next keyed', 'Next keyed', 'Previous keyed'];
  expect(steps.map((step) => (press(step), title()))).toEqual([
    'Hex 0105',
    'Hex 0201',
    'Hex 0202',
    'Hex 0203',
    'Hex 0202',
  ]);
});

test('an entry next door reaches no phone until it is made a landmark', async () => {
  const { gm, keyAt } = await show(usual());
  const shown = () => JSON.stringify(gm.view());
  const before = shown();
  goTo('0201');
  write('Entry’s name', 'Old Well');
  await waitFor(() => expect(keyAt(2, 1)).toHaveLength(1));
  write('For the GM', 'Poisoned');
  await waitFor(() => expect(keyAt(2, 1)).toMatchObject([{ name: 'Old Well', notes: 'Poisoned' }]));
  expect(shown()).toBe(before);
  press('Landmark');
  await waitFor(() => expect(shown()).toContain('Old Well'));
  expect(shown()).not.toContain('Poisoned');
});

test('a tier that is chosen first waits for the name, and an untouched form adds nothing', async () => {
  const { keyAt } = await show(usual());
  goTo('0401');
  press('Landmark');
  press('Next hex');
  press('Hidden');
  write('Entry’s name', 'Den');
  await waitFor(() => expect(keyAt(4, 2)).toMatchObject([{ name: 'Den', tier: 'hidden' }]));
  expect(keyAt(4, 1)).toEqual([]);
});

test('too long a text is refused, and stays in its field', async () => {
  const { keyAt } = await show(usual());
  goTo('0104');
  write('Read aloud', 'a'.repeat(20_000));
  expect((await screen.findByRole('alert')).textContent).toContain('at most 20,000 characters');
  const field = screen.getByLabelText<HTMLTextAreaElement>('Read aloud');
  expect([field.value.length, field.hasAttribute('maxlength')]).toEqual([20_000, false]);
  expect(keyAt(1, 4)[0].description).toBe('');
});

test('a removed entry is put back where it was', async () => {
  const { keyAt } = await show(usual());
  goTo('0203');
  press('Remove this entry');
  await waitFor(() => expect(keyAt(2, 3)).toHaveLength(1));
  press('Put back Owl Tower');
  await waitFor(() => expect(keyAt(2, 3)).toEqual(KEYED['2,3'].sites));
});

test('a map with no hexes shows no numbers', async () => {
  await show(usual(6), () => (
    <>
      <KeyPage header={null} />
      <KeyText text="See 0203" />
    </>
  ));
  expect(screen.queryByRole('button', { name: /Show hex/ })).toBeNull();
  goTo('tower');
  expect(document.body.textContent.replace('See 0203', '')).not.toMatch(/\d{4}|[Hh]ex/);
});

test('dice in a text are rolled by a tap, and a hex’s number chooses it', async () => {
  const { gm, keyAt } = await show(usual(), () => (
    <KeyText text="1d1+4 owls from 0203, not 0909, with 0104 gp" />
  ));
  expect(screen.getAllByRole('button').map((each) => each.textContent)).toEqual(['1d1+4', '0203']);
  vi.stubGlobal('matchMedia', () => ({ matches: true }));
  press('Roll 1d1+4');
  press('Show hex 0203');
  expect(gm.chosen()).toEqual(at(2, 3));
  gm.play(writeSite(at(4, 4), site('Den')));
  await waitFor(() => expect(keyAt(4, 4)).toHaveLength(1));
  expect(screen.getByText('= 5')).toBeTruthy();
});

test('the players’ list has only what they know, with bearings', async () => {
  const onPick = vi.fn();
  await show(usual(), () => <KnownPlaces onPick={onPick} />);
  press('Places');
  expect(rows('button')).toEqual([
    'Alderby We are here · plains · visited',
    'Owl Tower 1 hex south · plains',
  ]);
  search('crypt');
  expect(rows('button')).toEqual([]);
  goTo('owl');
  expect(onPick).toHaveBeenCalledWith(at(2, 3));
});

test('3,000 entries are listed a part at a time, and all are searched', async () => {
  const notes = 'The owl’s roost — a long and winding account of it. '.repeat(12);
  const keyed = (column: number, row: number) =>
    column <= 20 && row <= 150 ? { sites: [site(`Place ${column}x${row}y`, { notes })] } : undefined;
  await show(campaign(keyed, 158));
  expect(rows()).toHaveLength(40);
  fireEvent.click(screen.getByText('Show more (2960 left)'));
  expect(rows()).toHaveLength(80);
  search('20x150y');
  expect(rows()).toEqual(['20.150']);
});
