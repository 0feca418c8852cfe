/** "day 3" at dawn, and "day 3, turn 2" further into a day that has several. */
export function dayAndTurn({ day, part }: { day: number; part?: number }): string {
  return part ? `day ${day}, turn ${part + 1}` : `day ${day}`;
}
