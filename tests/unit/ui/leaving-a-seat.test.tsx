import { cleanup, render, screen } from '@solidjs/testing-library';
import { createSignal } from 'solid-js';
import { afterEach, expect, test, vi } from 'vitest';
import { Refusal } from '../../../src/engine/refusal';
import type { Database } from '../../../src/storage/database';
import { PlayerApp } from '../../../src/ui/player/PlayerApp';

const openings = vi.hoisted(() => [] as { resolve(seat: object): void; reject(error: Error): void }[]);
vi.mock('../../../src/ui/player/session', () => ({
  openSeat: () => new Promise((resolve, reject) => openings.push({ resolve, reject })),
}));
vi.mock('../../../src/link/later-guest', () => ({
  LaterGuest: class {
    load = async () => ({ resume() {} });
  },
}));
vi.mock('../../../src/ui/player/SeatScreens', () => ({
  SeatScreens: (props) => <p>Seat {props.session.card.id}</p>,
}));
vi.mock('../../../src/ui/player/Joining', () => ({ Joining: () => null }));
vi.mock('../../../src/ui/shell/Offline', () => ({ Offline: () => null }));

afterEach(() => {
  cleanup();
  openings.length = 0;
});

const LOCKED = 'This seat is open in another tab.';
const seat = (id: string) => ({ card: { id }, close: vi.fn() });
const aMoment = () => new Promise((resolve) => setTimeout(resolve));

function atSeat(first: string) {
  const [id, goTo] = createSignal(first);
  render(() => <PlayerApp database={{} as Database} id={id()} page="" />);
  return goTo;
}

test('why a seat would not open is not shown on joining another table', async () => {
  const goTo = atSeat('a');
  openings[0].reject(new Refusal(LOCKED));
  await screen.findByText(LOCKED);
  goTo('new');
  expect([screen.queryByText(LOCKED), screen.queryByText('Join a table')]).toEqual([null, expect.anything()]);
});

test('nor if it is known only once the seat has been left', async () => {
  atSeat('a')('new');
  openings[0].reject(new Refusal(LOCKED));
  await aMoment();
  expect(screen.queryByText(LOCKED)).toBeNull();
});

test('nor on going back to the seat before, which is opened again', async () => {
  const goTo = atSeat('a');
  openings[0].resolve(seat('a'));
  await screen.findByText('Seat a');
  goTo('b');
  openings[1].reject(new Refusal(LOCKED));
  await screen.findByText(LOCKED);
  goTo('a');
  openings[2].resolve(seat('a'));
  expect(await screen.findByText('Seat a')).toBeTruthy();
});

test.each([
  ['for another', (goTo) => goTo('b')],
  ['for the first screen', cleanup],
])('a seat that opens after it was left %s lets go of its lock', async (_, leave) => {
  const late = seat('a');
  leave(atSeat('a'));
  openings[0].resolve(late);
  await aMoment();
  expect([late.close.mock.calls.length, screen.queryByText('Seat a')]).toEqual([1, null]);
});
