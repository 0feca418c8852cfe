import { remindersOf, upcoming } from '../../world/reminders';
import type { GmRecord } from '../record/record';

// The part of the projection that shows what falls due.

export interface Countdown {
  title: string;
  day: number;
}

/** The shared reminders that are still to come, the soonest first. */
export function countdownsOf({ world, turn, rules }: GmRecord): Countdown[] {
  const shared = remindersOf(world).filter((reminder) => reminder.shared);
  return upcoming(shared, turn.start.day, rules.calendar).map(({ reminder, day }) => ({
    title: reminder.title,
    day,
  }));
}
