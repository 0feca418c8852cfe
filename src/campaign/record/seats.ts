import type { Seat, TablePart } from './record';

/** A display has a way back to the table like any device, but plays no part at it. */
export function playersSeats({ seats }: Pick<TablePart, 'seats'>): Seat[] {
  return seats.filter(({ display }) => !display);
}
