import { cleanup, fireEvent, render, screen } from '@solidjs/testing-library';
import { createSignal } from 'solid-js';
import { afterEach, expect, test } from 'vitest';
import type { Move } from '../../../src/campaign/moves/play';
import { putRulesInForce } from '../../../src/campaign/moves/rules';
import { addMembers, editSheet } from '../../../src/campaign/moves/seating';
import { patchFor } from '../../../src/campaign/record/sheets';
import { readText } from '../../../src/formats/read';
import { ruleSetOf } from '../../../src/rules';
import { presetNamed } from '../../../src/rules/presets';
import { AddCharacters } from '../../../src/ui/party/AddCharacters';
import { StatBlockImport } from '../../../src/ui/party/StatBlockImport';
import { NoticeBoard } from '../../../src/ui/shell/notices';
import '../support/jsdom';
import { Solo } from '../support/table';

afterEach(cleanup);

const block = (name: string, skills: string) => `${name}
Female dwarf ranger 6
Init +3
Fort +7, Ref +10, Will +3
Str 14, Dex 16, Con 14, Int 10, Wis 15, Cha 6
Skills ${skills}
`;

function party(solo = new Solo()) {
  const [members, setMembers] = createSignal(solo.game.record.party.members);
  const play = (move: Move) => setMembers(solo.play(move).game.record.party.members);
  const actions = {
    ruleSet: ruleSetOf(solo.game.record.rules),
    members,
    edit: (member, changes) => play(editSheet(member.id, patchFor(member, changes))),
    addAll: (sheets) => play(addMembers(sheets)),
  };
  return { actions, members };
}

function showSheet(solo?: Solo) {
  const { actions, members } = party(solo);
  render(() => (
    <NoticeBoard>
      <StatBlockImport partyActions={actions} member={members()[0]} />
    </NoticeBoard>
  ));
  return { actions, sheet: () => members()[0] };
}

const press = async (name: string) => fireEvent.click(await screen.findByRole('button', { name }));
async function paste(value: string) {
  await press('Fill in from a stat block');
  fireEvent.input(await screen.findByLabelText('Or paste the text'), { target: { value } });
  await press('Preview');
}

test('filling again replaces the bonuses, and keeps one of the same words that was added by hand', async () => {
  const { actions, sheet } = showSheet();
  const own = { id: 'own', label: 'survival in swamps', amount: 1, checks: [], terrain: null, lastDay: null };
  actions.edit(sheet(), { modifiers: [own] });
  const amounts = () => sheet().modifiers.map(({ amount }) => amount);
  await paste(block('Ysolde', 'Survival +9 (+12 in hills, +11 in swamps)'));
  for (const box of await screen.findAllByLabelText(/^Add \+/)) fireEvent.click(box);
  await press('Use these numbers');
  expect(amounts()).toEqual([1, 3, 2]);

  await paste(block('Ysolde', 'Survival +10 (+14 in swamps)'));
  await screen.findByText(/will go: survival in hills/);
  await press('Use these numbers');
  expect(amounts()).toEqual([1, 4]);
  await press('Undo the import');
  expect(amounts().toSorted()).toEqual([1, 2, 3]);
});

test('a sheet asks which character is meant, and keeps a skill that could not be read', async () => {
  const { sheet } = showSheet();
  const { survival } = sheet().stats;
  await paste(block('Ysolde', 'Survival +19') + block('Odo', 'Stealth +17, Survival ??'));
  await press('Odo, level 6');
  await screen.findByText('The total in “Survival ??” could not be read.');
  await screen.findByText('2 (not listed: from Wis)');
  await press('Use these numbers');
  expect(sheet()).toMatchObject({ name: 'Odo', stats: { stealth: 17, survival } });
});

test('the GM adds a file’s characters together, but for one who is in the party', async () => {
  const { actions, members } = party();
  const before = members();
  const names = ['Ysolde', before[0].name, 'Odo'];
  const { characters } = await readText(names.map((name, at) => block(name, `Survival +${at}`)).join('\n'));
  render(() => <AddCharacters partyActions={actions} blocks={characters} onDone={() => {}} />);
  await press('Add 2 characters');
  expect(members()).toMatchObject([
    ...before,
    { name: 'Ysolde', stats: { survival: 0 } },
    { name: 'Odo', stats: { survival: 2, level: 6 } },
  ]);
});

test('if the party cannot hold them all, none joins', () => {
  const { actions, members } = party();
  const before = members();
  const crowd = Array.from({ length: 30 }, (_, at) => ({
    id: `a${at}`,
    name: 'Odo',
    stats: {},
    modifiers: [],
  }));
  expect(() => actions.addAll(crowd)).toThrow('at most 30');
  expect(members()).toBe(before);
});

test('filling again replaces a bonus that an earlier release imported under a random id', async () => {
  const { actions, sheet } = showSheet();
  const checks = actions.ruleSet.statBlocks.checksOf.survival;
  const old = { id: 'a1', label: 'survival in hills', amount: 2, checks, terrain: 'hills', lastDay: null };
  actions.edit(sheet(), { modifiers: [old, { ...old, id: 'a2', label: 'survival in swamps', amount: 1 }] });
  await paste(block('Ysolde', 'Survival +9 (+13 in hills)'));
  const box = await screen.findByLabelText<HTMLInputElement>(/^Add \+/);
  if (!box.checked) fireEvent.click(box);
  await press('Use these numbers');
  expect(sheet().modifiers.map(({ amount }) => amount)).toEqual([1, 4]);
  await press('Undo the import');
  expect(sheet().modifiers.map(({ id }) => id)).toEqual(['a2', 'a1']);
});

const FIFTH = `Ysa\nAC 14\nHP 39\nStr 11 +0 +0 Dex 8 -1 -1 Con 14 +2 +4\nInt 10 +0 +0 Wis 17 +3 +5 Cha 12 +1 +1\nSkills Survival +7`;
const underFifth = () => new Solo().play(putRulesInForce({ ...presetNamed('fifth-edition'), id: 'my-copy' }));

test('a fifth-edition stat block fills in a sheet under a copy of the preset', async () => {
  const { sheet } = showSheet(underFifth());
  await paste(FIFTH);
  await press('Use these numbers');
  expect(sheet()).toMatchObject({
    name: 'Ysa',
    stats: { survival: 7, perception: 3, stealth: -1, wisdom: 3, constitution: 4 },
  });
});

test.each([
  ['fifth-edition', FIFTH, () => new Solo()],
  ['Pathfinder', block('Ysolde', 'Survival +9'), underFifth],
])('a %s stat block is refused by the other game’s rules', async (game, text, campaign) => {
  showSheet(campaign());
  await paste(text);
  expect((await screen.findByText(/were read as/)).textContent).toContain(`as ${game} ones`);
});
