import { cleanup, fireEvent, render, screen, waitFor } from '@solidjs/testing-library';
import { createSignal, type JSX } from 'solid-js';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { whole } from '../../../src/engine/contract/fields';
import { Refusal } from '../../../src/engine/refusal';
import { Dialog } from '../../../src/ui/controls/Dialog';
import { FieldControl, Select } from '../../../src/ui/controls/FieldControl';
import { guardTaps } from '../../../src/ui/controls/taps';
import { TextArea } from '../../../src/ui/controls/TextArea';
import { guardTyping } from '../../../src/ui/controls/typing';
import { NoticeBoard, useNotices } from '../../../src/ui/shell/notices';
import '../support/jsdom';

beforeAll(() => {
  guardTaps();
  guardTyping();
});
afterEach(() => {
  cleanup();
  sessionStorage.clear();
});

let clock = 0;

/** Like a finger on iOS, it leaves the focus where it was. */
function tap(control: Element, { after = 1000, x = 0 } = {}) {
  clock += after;
  for (const name of ['pointerdown', 'pointerup', 'click']) {
    const event = new MouseEvent(name, { bubbles: true, cancelable: true, detail: 1, clientX: x });
    control.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: clock }));
  }
}
const type = (label: string, value: string) =>
  fireEvent.input(screen.getByLabelText(label), { target: { value } });
const show = (Screen: () => JSX.Element) =>
  render(() => (
    <NoticeBoard>
      <main>
        <Screen />
      </main>
    </NoticeBoard>
  ));
const soon = () => new Promise((resolve) => setTimeout(resolve, 5));

test.each([
  ['a double tap', 'Set out', 'Roll', { after: 150 }, 1],
  ['two taps', 'Set out', 'Roll', { after: 450 }, 2],
  ['two quick taps apart', 'Set out', 'Roll', { after: 150, x: 60 }, 2],
  ['a stepper', '+1', '+1', { after: 150 }, 2],
  ['a stepper that comes under the finger', 'Set out', '+1', { after: 150 }, 1],
])('%s', (_, first, second, how, presses) => {
  const onClick = vi.fn();
  show(() => (
    <>
      <button onClick={onClick}>Set out</button>
      <button onClick={onClick}>Roll</button>
      <button data-repeats onClick={onClick}>
        +1
      </button>
    </>
  ));
  tap(screen.getByText(first));
  tap(screen.getByText(second), how);
  expect(onClick).toHaveBeenCalledTimes(presses);
});

test('a button whose work is under way does not begin it again, until it is over', async () => {
  const begin = vi.fn(() => soon().then(() => Promise.reject(new Refusal('No room.'))));
  show(() => {
    const notices = useNotices();
    return <button onClick={() => notices.attempt(begin())}>Begin</button>;
  });
  tap(screen.getByText('Begin'));
  tap(screen.getByText('Begin'));
  expect(begin).toHaveBeenCalledTimes(1);
  await screen.findByText('No room.');
  tap(screen.getByText('Begin'));
  expect(begin).toHaveBeenCalledTimes(2);
});

/** A number that is saved a moment later, as a move is, and that may not be 13. */
function showDanger() {
  const [danger, setDanger] = createSignal(1);
  const [saved, used] = [[], []];
  const save = async (value: number) => {
    await soon();
    if (value === 13) throw new Refusal('Not 13.');
    saved.push(setDanger(value));
  };
  show(() => {
    const notices = useNotices();
    return (
      <>
        <FieldControl
          field={whole('danger', 'Danger', 1, 0, 20)}
          value={danger()}
          onChange={(value) => notices.attempt(save(Number(value)))}
        />
        <button class="primary" onClick={() => used.push(danger())}>
          Go
        </button>
        <button onClick={() => used.push('closed')}>Close</button>
      </>
    );
  });
  return { saved, used, setDanger, input: screen.getByLabelText<HTMLInputElement>('Danger') };
}

test('a tap acts on the whole typed number, which is saved once and outlasts news from elsewhere', async () => {
  const { saved, used, setDanger } = showDanger();
  type('Danger', '1');
  setDanger(7);
  type('Danger', `${screen.getByLabelText<HTMLInputElement>('Danger').value}2`);
  tap(screen.getByText('Go'));
  await waitFor(() => expect([saved, used]).toEqual([[12], [12]]));
});

test.each([
  ['99', 'Danger must be a whole number from 0 to 20.'],
  ['13', 'Not 13.'],
])('a main button stops at %s, until the value changes', async (typed, error) => {
  const { used, setDanger, input } = showDanger();
  type('Danger', typed);
  tap(screen.getByText('Close'));
  await waitFor(() => expect(document.activeElement).toBe(input));
  tap(screen.getByText('Go'));
  tap(screen.getByText('Close'));
  expect([used, input.closest('.field').textContent]).toEqual([['closed'], `Danger${error}`]);
  setDanger(3);
  tap(screen.getByText('Go'));
  expect([used, input.value, screen.queryByRole('alert')]).toEqual([['closed', 3], '3', null]);
});

test('text counts when the app is hidden', () => {
  const onChange = vi.fn();
  show(() => <TextArea label="Notes" value="" onChange={onChange} />);
  type('Notes', 'A barrow');
  expect(onChange).not.toHaveBeenCalled();
  document.dispatchEvent(new Event('visibilitychange'));
  expect(onChange.mock.calls).toEqual([['A barrow']]);
});

test('text that a reload cut off comes back to its own field only', async () => {
  const onChange = vi.fn();
  const open = async (hex: string) => {
    cleanup();
    show(() => (
      <>
        <h2>{hex}</h2>
        <TextArea label="Notes" value="" onChange={(text) => onChange(hex, text)} />
      </>
    ));
    await soon();
  };
  await open('0101');
  type('Notes', 'A barrow');
  for (const hex of ['0202', '0101', '0101']) await open(hex);
  expect(onChange.mock.calls).toEqual([['0101', 'A barrow']]);
});

test('a refusal shows inside the open dialog, and the refused choice does not stay', async () => {
  show(() => {
    const notices = useNotices();
    return (
      <Dialog title="A row" onClose={() => undefined}>
        <Select
          options={['None', 'Itself'].map((value) => ({ value, label: value }))}
          value="None"
          onChange={() => notices.attempt(Promise.reject(new Refusal('A loop.')))}
        />
      </Dialog>
    );
  });
  fireEvent.change(screen.getByRole('combobox'), { target: { value: 'Itself' } });
  expect((await screen.findByText('A loop.')).closest('dialog')).toBe(screen.getByRole('dialog'));
  expect(screen.getByRole('combobox').value).toBe('None');
});
