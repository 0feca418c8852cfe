import { cleanup, fireEvent, render, screen } from '@solidjs/testing-library';
import { afterEach, expect, test, vi } from 'vitest';
import { Refusal } from '../../../src/engine/refusal';
import { Opened } from '../../../src/ui/shell/Opened';
import '../support/jsdom';

afterEach(cleanup);

test('a session that fails after it is shown is closed, says why, and can be opened again', async () => {
  let reject: (error: Error) => void;
  const promise = new Promise<void>((_, fail) => (reject = fail));
  const sessions = [promise, Promise.resolve()].map((ready) => ({ ready, close: vi.fn() }));
  const toOpen = [...sessions];
  render(() => <Opened open={() => Promise.resolve(toOpen.shift())}>{() => <p>The day</p>}</Opened>);
  await screen.findByText('The day');
  reject(new Refusal('The disk is gone.'));
  await screen.findByText('The disk is gone.');
  expect(screen.queryByText('The day')).toBeNull();
  fireEvent.click(screen.getByRole('button', { name: 'Try again' }));
  await screen.findByText('The day');
  expect(sessions.map(({ close }) => close.mock.calls.length)).toEqual([1, 0]);
});
