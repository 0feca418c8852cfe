import { cleanup, fireEvent, render, screen, waitFor } from '@solidjs/testing-library';
import type { JSX } from 'solid-js';
import { afterEach, expect, test } from 'vitest';
import { putRulesInForce } from '../../../src/campaign/moves/rules';
import { setOut } from '../../../src/campaign/moves/play';
import { Observable } from '../../../src/campaign/observable';
import { migrate } from '../../../src/campaign/record/migrate';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { project } from '../../../src/campaign/view/projection';
import { sampleJourney } from '../../../src/content/sample';
import { ruleSetOf } from '../../../src/rules';
import { DayPanel } from '../../../src/ui/gm/DayPanel';
import { createGm, type Gm, GmContext } from '../../../src/ui/gm/gm';
import type { GmSession } from '../../../src/ui/gm/session';
import { bearingsOf, orderPhrases } from '../../../src/ui/journal/wording';
import { Yesterday } from '../../../src/ui/journal/Yesterday';
import { PartyPage } from '../../../src/ui/party/PartyPage';
import { NoticeBoard } from '../../../src/ui/shell/notices';
import { counter, track } from '../rules/own/files';
import '../support/jsdom';
import { calmRandom } from '../support/random';
import { OWNER, seatTable, Solo, usualMove } from '../support/table';

afterEach(cleanup);

const start = (id: string) => new Solo(calmRandom(), newCampaign(sampleJourney(id), OWNER, calmRandom()));

async function onTablet({ game }: Solo, page: (gm: Gm) => JSX.Element) {
  const { referee } = await seatTable([], calmRandom('seated'), game.record);
  function Campaign() {
    const gm = createGm({
      referee,
      host: new Observable(),
      cutter: new Observable(),
    } as unknown as GmSession);
    return <GmContext.Provider value={gm}>{page(gm)}</GmContext.Provider>;
  }
  const { container } = render(() => (
    <NoticeBoard>
      <Campaign />
    </NoticeBoard>
  ));
  return { referee, container };
}

const dayAndParty = (gm: Gm) => (
  <>
    <DayPanel />
    <PartyPage partyActions={gm.partyActions} />
  </>
);

test.each([
  ['old-school', {}, ['Food: forage on the way']],
  ['old-school', { forcedMarch: true }, ['Forced march', 'Food: forage on the way']],
  ['watches', {}, ['This watch: march']],
  ['fifth-edition', {}, ['Pace: normal']],
  ['fifth-edition', { extraHours: 2 }, ['Pace: normal', 'Extra hours: 2']],
])('the orders of %s with %j leave out what is off or zero', (id, changes, words) => {
  const { game } = start(id);
  const [view, ruleSet] = [project(game), ruleSetOf(game.record.rules)];
  const orders = { ...view.today.orders, values: { ...view.today.orders.values, ...changes } };
  const summary = orderPhrases(ruleSet, view.table.settings, orders, bearingsOf(view, ruleSet));
  expect(summary.slice(2)).toEqual([...words, 'Going by: foot']);
});

test('the GM sees, changes and undoes secret counters, and the view has no trace of it', async () => {
  const table = start('old-school');
  const { file } = table.game.record.rules;
  const secrets = [
    track('Taint', { secret: true, max: 3 }),
    counter('Doom', { secret: true, shownAs: undefined, initial: 2, max: 3 }),
  ];
  table.play(putRulesInForce({ ...file, counters: [...file.counters, ...secrets] }));
  const { referee } = await onTablet(table, dayAndParty);
  const before = JSON.stringify(referee.view);
  const shown = () => ['Doom', 'Sister Ysolde: Taint'].map((label) => screen.getByLabelText(label).value);
  expect((await screen.findByRole('region', { name: 'Secret counters' })).textContent).toContain('GM only');
  expect(shown()).toEqual(['2', '0']);

  fireEvent.click(screen.getByLabelText('+1 Doom'));
  fireEvent.click(screen.getByLabelText('+1 Sister Ysolde: Taint'));
  await waitFor(() => expect(shown()).toEqual(['3', '1']));
  expect(screen.getByLabelText('+1 Doom').disabled).toBe(true);
  expect(JSON.stringify(referee.view)).toBe(before);

  const reopened = new Solo(calmRandom('again'), migrate(JSON.parse(JSON.stringify(referee.game.record))));
  expect(reopened.finishDay().game.record.turn.start.memory.secret).toMatchObject({
    'counter/Doom party': 3,
    [`counter/Taint ${table.game.record.party.members[2].id}`]: 1,
  });

  fireEvent.click(screen.getByText('Undo: Change Taint'));
  await waitFor(() => expect(shown()).toEqual(['3', '0']));
  fireEvent.click(screen.getByText('Undo: Change Doom'));
  await waitFor(() => expect(shown()).toEqual(['2', '0']));
}, 20_000);

test('a counter with names is shown and picked by them', async () => {
  const { container } = await onTablet(start('watches'), dayAndParty);
  const header = () => container.querySelector('.day header small').textContent;
  expect(header()).toBe('Food d12 · Gear d8');
  const food = screen.getByLabelText<HTMLSelectElement>('Food');
  expect(food.selectedOptions[0].text).toBe('d12');
  expect(screen.getByLabelText('+1 Food').disabled).toBe(true);
  food.selectedIndex = 0;
  fireEvent.change(food);
  await waitFor(() => expect(header()).toBe('Food Gone · Gear d8'));
}, 20_000);

test('rules with no roles speak of none', async () => {
  const { container } = await onTablet(start('old-school'), dayAndParty);
  expect(container.textContent).not.toMatch(/\broles?\b|No role|players roll/i);
}, 20_000);

test('a night in which nothing happens has a line, and Yesterday has all three watches', async () => {
  const table = start('watches').finishDay().finishDay().play(setOut);
  while (table.phase !== 'camp') table.play(usualMove);
  const { container } = await onTablet(table, () => <DayPanel />);
  expect(container.querySelector('.narrative').textContent).not.toBe('');
  const { game } = table.finishDay();
  const card = render(() => <Yesterday view={project(game)} ruleSet={ruleSetOf(game.record.rules)} />);
  expect(card.container.querySelector('h2').textContent).toBe('Yesterday');
  expect(card.container.querySelector('.narrative').textContent).toMatch(/miles/);
  expect(card.container.querySelector('.closing').textContent).toMatch(/Food: d\d+\. Gear: d\d+\./);
}, 20_000);
