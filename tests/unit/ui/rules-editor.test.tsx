// oxlint-disable solid/reactivity -- a test reads its signals when it looks
import { cleanup, fireEvent, render, screen, waitFor, within } from '@solidjs/testing-library';
import { createSignal } from 'solid-js';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { setOut } from '../../../src/campaign/moves/play';
import { keepDraft, putRulesInForce } from '../../../src/campaign/moves/rules';
import { switchRules } from '../../../src/campaign/moves/switching-rules';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { sampleJourney } from '../../../src/content/sample';
import { readRulesFile, rulesFileToText } from '../../../src/formats/rules-file';
import { RULE_SETS, ruleSetOf } from '../../../src/rules';
import type { RulesFile } from '../../../src/rules/own/file';
import { mistakesIn } from '../../../src/rules/own/mistakes';
import { presetNamed, PRESETS } from '../../../src/rules/presets';
import { GmContext } from '../../../src/ui/gm/gm';
import { BlockDialog } from '../../../src/ui/rules/BlockDialog';
import { entriesOf } from '../../../src/ui/rules/blocks';
import { Cursor } from '../../../src/ui/rules/cursor';
import { noHouseRules } from '../../../src/ui/rules/draft';
import { createEditing, EditingContext } from '../../../src/ui/rules/editing';
import { RulesPage } from '../../../src/ui/rules/RulesPage';
import { FRESH, STARTING_POINTS, withBlocks } from '../../../src/ui/rules/starting-points';
import { NoticeBoard } from '../../../src/ui/shell/notices';
import '../support/jsdom';
import { calmRandom } from '../support/random';
import { OWNER, Solo } from '../support/table';

const handed: File[] = [];
vi.mock('../../../src/ui/shell/files', async (real) => ({
  ...(await real()),
  handOver: async (file: File) => handed.push(file),
}));

afterEach(cleanup);

function openPage(solo = new Solo()) {
  const [record, setRecord] = createSignal(solo.game.record);
  const play = (move) => setRecord(solo.play(move).game.record);
  render(() => (
    <NoticeBoard>
      <GmContext.Provider value={{ ruleSet: ruleSetOf(record().rules), record, play, session: solo }}>
        <RulesPage />
      </GmContext.Provider>
    </NoticeBoard>
  ));
  return { solo, rules: () => solo.game.record.rules };
}

/** With a copy of the fifth-edition preset as its draft. */
function openCopy() {
  const page = openPage();
  tap('Copy a preset');
  tap('5E compatible');
  return page;
}

const top = () => [...document.querySelectorAll('dialog')].at(-1) ?? document.body;
const button = (text: string) =>
  within(top()).getByText(text, { selector: 'button, button strong' }).closest('button');
const tap = (text: string) => fireEvent.click(button(text));
const open = (name: string) => fireEvent.click(screen.getAllByText(name, { selector: '.block strong' })[0]);
const field = (label: string) =>
  within(top()).getAllByLabelText<HTMLInputElement & HTMLSelectElement>(label).at(-1);
const sentence = () => top().querySelector('.as-it-reads').textContent;
const close = () => fireEvent(top(), new Event('close'));

function enter(input: HTMLInputElement, value: string) {
  fireEvent.input(input, { target: { value } });
  fireEvent.blur(input);
}

function pick(select: HTMLSelectElement, label: string) {
  const selectedIndex = [...select.options].findIndex(({ text }) => text === label);
  expect(selectedIndex, label).not.toBe(-1);
  fireEvent.change(select, { target: { selectedIndex } });
}

const importFile = (text: string) =>
  fireEvent.change(screen.getByLabelText('Import'), { target: { files: [new File([text], 'mine.json')] } });

describe.each(PRESETS)('$name', (preset) => {
  test('opens in every form with nothing missing, and comes back unchanged when its figures are changed and changed back', () => {
    const [file, setFile] = createSignal<RulesFile>(preset);
    let changes = 0;
    for (const entry of entriesOf(preset, preset)) {
      render(() => (
        <EditingContext.Provider
          value={createEditing(
            new Cursor(file, setFile),
            () => undefined,
            () => [],
          )}
        >
          <BlockDialog entry={entry} onOpen={() => {}} />
        </EditingContext.Provider>
      ));
      expect(top().textContent, entry.name).not.toContain('(missing)');
      for (const pick of top().querySelectorAll<HTMLElement>('.pick'))
        expect(pick.querySelector('select').selectedOptions[0].text).toBe(pick.dataset.chosen);
      const inputs = [...top().querySelectorAll<HTMLInputElement>('input.figure')];
      // A table has dozens of cells that are all alike.
      for (const input of inputs.length > 12 ? inputs.slice(-4) : inputs) {
        const [text, before] = [input.value, file()];
        enter(input, '7777');
        expect(file(), input.ariaLabel).not.toBe(before);
        expect(input.isConnected).toBe(true);
        enter(input, text);
        changes++;
      }
      cleanup();
    }
    expect(changes).toBeGreaterThan(50);
    expect(file()).toEqual(preset);
  }, 60_000);
});

test('every starting point and new block is sound, on every rule set and preset', () => {
  for (const file of [...RULE_SETS.map(noHouseRules), ...PRESETS]) {
    const food = RULE_SETS.find(({ id }) => id === file.id)?.provisions.food;
    const additions = [
      ...STARTING_POINTS.map(({ make, example }) => make(example, food)),
      ...Object.entries(FRESH).map(([kind, fresh]) => ({ [kind]: [fresh()] })),
    ];
    expect(mistakesIn(additions.reduce(withBlocks, file))).toEqual([]);
  }
});

test('a Hunter is added, changed in its sentence, and kept as a draft', () => {
  const { solo, rules } = openPage();
  tap('A role that rolls and gains');
  tap('Add it');
  enter(field('Target'), '14');
  enter(field('Amount'), '2d4');
  tap('Only if…');
  pick(field('Which'), 'forest');
  pick(field('Which'), 'hills');
  const words =
    'At camp, if the terrain is forest or hills, each Hunter rolls 1d20 + Hunter bonus against 14; on a pass, gain 2d4 Rations.';
  expect(sentence()).toBe(words);
  expect(rules().file).toBeUndefined();
  cleanup();
  openPage(solo);
  expect(screen.getByText(words)).toBeTruthy();
});

test('a loss stays a loss while it is filled in, and takes all of its dice', () => {
  const { rules } = openPage();
  tap('A supply used up daily');
  tap('Add it');
  const amount = () => rules().draft.steps[0].bands[0].effects[0].amount;
  enter(field('Amount'), '1d4+1');
  expect(amount()).toEqual({ base: '-1d4-1' });
  expect(sentence()).toBe('At camp, lose 1d4+1 Torches.');
  enter(field('Amount'), '0');
  pick(field('Amount, plus'), 'the number of travellers');
  expect(amount()).toEqual({ base: 0, source: { from: 'travellers' }, factor: -1 });
  pick(field('What happens'), 'gain');
  expect(amount()).toEqual({ base: 0, source: { from: 'travellers' } });
});

test('a mistake is named beside its field, keeps the draft out of force, and is not lost', () => {
  const { rules } = openCopy();
  open('Forage');
  enter(field('Sides'), 'twenty');
  const [alert, ...others] = within(top()).getAllByRole('alert');
  expect([alert.previousElementSibling, others]).toEqual([field('Sides'), []]);
  close();
  expect(button('Put in force').disabled).toBe(true);
  expect(rules().draft.steps.find(({ name }) => name === 'Forage').roll.sides.base).toBe('twenty');
  tap('Find it');
  enter(field('Sides'), '20');
  close();
  expect(button('Put in force').disabled).toBe(false);
});

test('a mistake in a folded field opens its fold', () => {
  openCopy();
  open('Forage');
  enter(field('Times'), '0');
  close();
  open('Forage');
  expect(within(top()).getByRole('alert').closest('details').open).toBe(true);
});

test('removing a block says what uses it, marks those, and can be undone', () => {
  const { rules } = openCopy();
  open('Survival');
  tap('Remove');
  expect(top().textContent).toContain('“Navigate” and “Forage” use it');
  tap('Remove it');
  expect([...document.querySelectorAll('.block:has(.error) strong')].map((each) => each.textContent)).toEqual(
    ['Navigate', 'Forage'],
  );
  tap('Undo');
  expect(rules().draft).toEqual(presetNamed('fifth-edition'));
});

test('blocks are copied and reordered, and a draft that is reverted is no longer kept', () => {
  const { rules } = openCopy();
  const names = () => rules().draft.roles.map(({ name }) => name);
  open('Navigator');
  tap('Copy');
  expect(field('Name').value).toBe('Copy of Navigator');
  close();
  fireEvent.click(within(screen.getByText('Roles').closest('details')).getByText('Reorder'));
  fireEvent.click(screen.getByLabelText('Move Navigator down'));
  expect(names().slice(0, 2)).toEqual(['Copy of Navigator', 'Navigator']);
  tap('Revert to the original');
  tap('Revert');
  expect(rules().draft).toEqual(presetNamed('fifth-edition'));
  tap('Revert to the rules in force');
  tap('Revert');
  expect(rules().draft).toBeUndefined();
});

test('rules put in force after setting out wait for the turn to end, and Undo then brings back the earlier ones', () => {
  const solo = new Solo(calmRandom(), newCampaign(sampleJourney('old-school'), OWNER, calmRandom())).play(
    setOut,
  );
  const { rules } = openPage(solo);
  open('Road');
  enter(field('Amount'), '2');
  close();
  tap('Put in force');
  expect(screen.getByRole('status').textContent).toContain('when this turn ends');
  expect([rules().draft, rules().file]).toEqual([undefined, presetNamed('old-school')]);
  cleanup();
  openPage(solo.finishDay());
  expect(rules().file.modifiers.find(({ name }) => name === 'Road').amount).toEqual({ base: 2 });
  tap('Undo');
  expect(rules().draft).toEqual(presetNamed('old-school'));
});

test('a new terrain column has a cell for every terrain, and its last row cannot be lost', () => {
  const { rules } = openPage();
  open('Your terrain columns');
  tap('Add a column');
  tap('Add a row');
  pick(field('Row for swamp'), 'Row 2');
  expect(rules().draft.terrain.rows.map(({ terrains }) => terrains.length)).toEqual([15, 1]);
  fireEvent.click(field('Remove row 1'));
  expect(mistakesIn(rules().draft)).toEqual([]);
  expect(within(top()).queryByLabelText('Remove row 1')).toBeNull();
});

test('exported house rules carry the changed numbers, and import into another campaign', async () => {
  const redHack = () => new Solo(calmRandom(), newCampaign(sampleJourney('red-hack'), OWNER, calmRandom()));
  openPage(redHack());
  tap('Terrain table');
  enter(within(screen.getByText('Hills').closest('fieldset')).getByLabelText('Speed on a pass'), '8');
  close();
  tap('A supply used up daily');
  tap('Add it');
  close();
  tap('Export');
  const text = await handed.at(-1).text();
  expect(readRulesFile(text)).toMatchObject({
    numbers: { terrain: { hills: { fast: 8 } } },
    counters: [{ name: 'Torches' }],
  });
  cleanup();

  const { rules } = openPage(redHack());
  importFile(text);
  await waitFor(() => expect(rules().draft).toEqual(readRulesFile(text)));
});

test.each([
  [
    'names what does not exist',
    rulesFileToText({ ...PRESETS[0], stats: [] }),
    /Maren Ashdown.*There is no stat “survival”/,
  ],
  ['is for other rules', rulesFileToText(noHouseRules(RULE_SETS[1])), /house rules for Red Hack/],
  ['is no rules file', 'a,b,c', /not a rules file/],
])('a file that %s is refused, and changes nothing', async (_why, text, words) => {
  const { rules } = openPage();
  const before = rules();
  importFile(text);
  expect((await screen.findByRole('alert')).textContent).toMatch(words);
  expect(rules()).toBe(before);
});

describe('across a change of the campaign’s rules', () => {
  test('Undo leads back to the other rules, and neither edits nor drops those in force', () => {
    const { solo } = openCopy();
    cleanup();
    const housed = { ...noHouseRules(ruleSetOf({ id: 'red-hack' })), name: 'Ours' };
    const { rules } = openPage(solo.play(putRulesInForce(housed)));
    tap('Undo');
    expect(screen.queryByText('Terrain', { selector: 'button' })).toBeNull();
    tap('Put in force');
    tap('Change the rules');
    expect([rules().id, rules().putAway['red-hack'].file]).toEqual(['half-the-fun', housed]);
  });

  test('a fresh copy says that it replaces the edition that was put away', () => {
    const edited = { ...presetNamed('fifth-edition'), name: 'Our fifth' };
    const solo = new Solo().play(putRulesInForce(edited), keepDraft({ ...edited, name: 'Unfinished' }));
    const { rules } = openPage(solo.play(switchRules({ id: 'hit-dice' })));
    tap('Copy a preset');
    tap('5E compatible');
    tap('Put in force');
    expect(top().textContent).toContain('takes the place of “Our fifth”');
    tap('Change the rules');
    expect([rules().file.name, rules().draft]).toEqual(['5E compatible', undefined]);
  });
});

test('the page says which rules are played, and leads with a step’s own text', () => {
  openCopy();
  expect(screen.getByText(/This campaign is playing/).textContent).toMatch(
    /Half the Fun.*draft of other rules, 5E compatible/,
  );
  const [, lead] = screen.getByText('Extra hour', { selector: '.block strong' }).closest('button').children;
  expect(lead.textContent).toMatch(/^After each hour past the eighth/);
});

test('a blank name and a removed counter are told in plain words', () => {
  openPage();
  tap('A supply used up daily');
  enter(field('What is it called?'), ' ');
  expect(top().textContent).toContain('The name cannot be blank.');
  enter(field('What is it called?'), 'Torches');
  tap('Add it');
  close();
  open('Torches');
  tap('Remove');
  tap('Remove it');
  expect(document.body.textContent).toContain('The counter that this used has been removed.');
  expect(document.body.textContent).not.toContain('own-');
});

test('a step’s form says who sees it', () => {
  openPage();
  tap('A hazard on entering a hex');
  tap('Add it');
  expect(top().textContent).toContain('the players can read this rule, but only you see its dice');
  pick(field('Who sees it'), 'in secret');
  expect(top().textContent).toContain('the phones get neither this rule nor its dice');
});

test('a table’s notes name their columns', () => {
  openPage();
  tap('Paces');
  expect(top().textContent).toMatch(/Scout, Forage,? and Generous forage. Blank: not allowed/);
});
