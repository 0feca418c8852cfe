import { cleanup, fireEvent, render, screen } from '@solidjs/testing-library';
import { createRoot } from 'solid-js';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { eraseHexes } from '../../../src/campaign/moves/mapmaking';
import { resumeHistory } from '../../../src/ui/gm/last-history';
import { Notes } from '../../../src/ui/journal/Notes';
import { NoticeBoard } from '../../../src/ui/shell/notices';
import { guardTaps } from '../../../src/ui/controls/taps';
import { guardTyping } from '../../../src/ui/controls/typing';
import '../support/jsdom';
import { Solo } from '../support/table';

beforeAll(() => {
  guardTaps();
  guardTyping();
});
afterEach(() => {
  cleanup();
  localStorage.clear();
});

let clock = 0;
function tap(control, { after = 1000, x = 0 } = {}) {
  clock += after;
  for (const name of ['pointerdown', 'pointerup', 'click']) {
    const event = new MouseEvent(name, { bubbles: true, cancelable: true, detail: 1, clientX: x });
    control.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: clock }));
  }
}

test('steady tapping is not one long double tap', () => {
  const undo = vi.fn();
  render(() => (
    <button class="quiet" onClick={undo}>
      Undo
    </button>
  ));
  tap(screen.getByText('Undo'));
  for (let i = 0; i < 9; i++) tap(screen.getByText('Undo'), { after: 350 });
  expect(undo.mock.calls.length).toBe(5);
});

test('a draft that was made secret is still secret after a reload', () => {
  const edit = vi.fn();
  const note = { id: 'n', author: 'GM', day: 1, text: 'We met a hermit.' };
  const notebook = {
    notes: () => [note],
    keepsSecrets: true,
    add() {},
    remove() {},
    mayRemove: () => true,
    mayEdit: () => true,
    edit,
  };
  const show = () =>
    render(() => (
      <NoticeBoard>
        <Notes notebook={notebook} on={{ day: 1 }} label="Add" />
      </NoticeBoard>
    ));
  show();
  tap(screen.getByText('Edit'));
  tap(screen.getByLabelText('The players can read it'));
  expect(screen.getByLabelText('The players can read it').checked).toBe(false);
  fireEvent.input(screen.getByLabelText('Your note'), {
    target: { value: 'We met a hermit. He is the lich.' },
  });
  cleanup();
  show();
  tap(screen.getByText('Edit'));
  tap(screen.getByText('Save the note'));
  expect(edit.mock.calls[0][1]).toEqual({ text: 'We met a hermit. He is the lich.', secret: true });
});

test('the World page’s Undo outlasts Home, but not a change made elsewhere', () => {
  const solo = new Solo();
  const visit = (act = (_history) => {}) =>
    createRoot((leave) => {
      const history = resumeHistory(() => solo.game.record);
      act(history);
      const { undo } = history.labels(solo.game.record);
      leave();
      // Opening it again reads it from storage.
      solo.game = { ...solo.game, record: structuredClone(solo.game.record) };
      return undo;
    });
  solo.finishDay();
  visit((history) => solo.play(history.record('Erase', eraseHexes([{ q: 5, r: -5 }]))));
  expect(visit()).toBe('Erase');
  solo.play(eraseHexes([{ q: 6, r: -5 }]));
  expect(visit()).toBeUndefined();
});
