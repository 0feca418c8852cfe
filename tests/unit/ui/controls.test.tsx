import { cleanup, fireEvent, render, screen } from '@solidjs/testing-library';
import { createSignal } from 'solid-js';
import { afterEach, expect, test, vi } from 'vitest';
import { halfTheFun } from '../../../src/rules/half-the-fun';
import { FacesForm } from '../../../src/ui/controls/Dice';
import { Fields } from '../../../src/ui/controls/FieldControl';
import { NameInput } from '../../../src/ui/controls/NameInput';
import { Narrative } from '../../../src/ui/journal/Narrative';
import { RollRow } from '../../../src/ui/journal/RollRow';
import { Counter } from '../../../src/ui/party/Counter';

afterEach(cleanup);

test('a typed die out of range is refused, and stays to be corrected', () => {
  const onFaces = vi.fn();
  render(() => (
    <FacesForm
      wanted={[{ id: 'forage', label: 'Forage', dice: { count: 1, sides: 20 } }]}
      action="Enter"
      onFaces={onFaces}
    />
  ));
  const input = screen.getByLabelText('Forage (d20)');
  fireEvent.input(input, { target: { value: '27' } });
  fireEvent.submit(input);
  expect([screen.getByRole('alert').textContent, input.value, onFaces.mock.calls]).toEqual([
    expect.stringContaining('1 to 20'),
    '27',
    [],
  ]);
  fireEvent.input(input, { target: { value: '17' } });
  fireEvent.submit(input);
  expect([screen.queryByRole('alert'), onFaces.mock.calls]).toEqual([null, [[{ forage: [17] }]]]);
});

test('a total shows its arithmetic and its rule', () => {
  const modifiers = [
    { label: 'Survival', amount: 8 },
    { label: 'fast pace', amount: -4 },
  ];
  const roll = {
    kind: 'check',
    who: 'A',
    label: 'Forage',
    sides: 20,
    faces: [9],
    modifiers,
    total: 13,
    passed: null,
    rule: 'P15',
  } as const;
  const { container } = render(() => <RollRow roll={roll} ruleSet={halfTheFun} />);
  expect(container.textContent).toContain('13 = die 9, Survival +8, fast pace −4');
  expect(container.textContent).toContain(halfTheFun.reference.P15[1]);
});

test('users’ text stays text', () => {
  const text = '<img src=x onerror=alert(1)>';
  const { container } = render(() => <Narrative lines={[{ kind: 'scene', when: 'Dusk', text }]} />);
  expect([container.querySelector('img'), container.textContent.includes(text)]).toEqual([null, true]);
});

test('a field refuses a bad number, and keeps what is being typed when another changes', () => {
  const [values, setValues] = createSignal({ level: 4, survival: 1 });
  const onChange = vi.fn();
  render(() => <Fields fields={halfTheFun.stats.slice(0, 2)} values={values()} onChange={onChange} />);
  const level = screen.getByLabelText('Level');
  fireEvent.change(level, { target: { value: '99' } });
  setValues({ level: 4, survival: 2 });
  expect([screen.getByRole('alert').textContent, level.value, onChange.mock.calls]).toEqual([
    'Level must be a whole number from 1 to 30.',
    '99',
    [],
  ]);
});

test('a counter sets what is typed, once, and steps by differences', () => {
  const [onChange, onSet] = [vi.fn(), vi.fn()];
  render(() => <Counter count={{ label: 'Rations' }} value={30} onChange={onChange} onSet={onSet} />);
  const input = screen.getByLabelText('Rations');
  for (const value of ['4', '42']) fireEvent.input(input, { target: { value } });
  fireEvent.keyDown(input, { key: 'Enter' });
  fireEvent.change(input);
  fireEvent.click(screen.getByText('−1'));
  expect([onSet.mock.calls, onChange.mock.calls]).toEqual([[[42]], [[-1]]]);
});

test.each([
  ['Wren', 'Wren'],
  ['שרה', '\u2068שרה\u2069'],
  ['\u2069سارة', '\u2068سارة\u2069'],
  ['\u202eWren', 'Wren'],
])('the name %s cannot turn the sentence round it', (typed, stored) => {
  const [name, setName] = createSignal('A');
  const onChange = vi.fn(setName);
  render(() => <NameInput label="Name" value={name()} onChange={onChange} />);
  fireEvent.change(screen.getByLabelText('Name'), { target: { value: typed } });
  expect([onChange.mock.lastCall[0], screen.getByLabelText('Name').value]).toEqual([
    stored,
    stored.replace(/\p{Cf}/gu, ''),
  ]);
});

test('real dice that are read as Hits say, once, which faces count', () => {
  const dice = { count: 4, sides: 6, scoring: { hitsFrom: 5 } };
  const wanted = ['Travel', 'Lore'].map((label) => ({ id: label, label, dice }));
  render(() => <FacesForm wanted={wanted} action="Enter" onFaces={vi.fn()} />);
  expect(screen.getByText(/^Each 5 or more is one Hit/).textContent).toContain('Each 6 is also a Favor');
});
