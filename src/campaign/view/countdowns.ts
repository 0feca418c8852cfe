import { nextDue } from '../../world/reminders';
import type { GmRecord } from '../record/record';

// The part of the projection that shows what falls due.

export interface Countdown {
  title: string;
  day: number;
}

/** The shared reminders that are still to come, the soonest first. */
export function countdownsOf({ world, turn }: GmRecord): Countdown[] {
  return world.reminders
    .flatMap((reminder) => {
      const day = reminder.shared ? nextDue(reminder, turn.start.day) : null;
      return day === null ? [] : { title: reminder.title, day };
    })
    .toSorted((a, b) => a.day - b.day);
}
