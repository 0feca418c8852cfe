import { Refusal } from '../../engine/refusal';
import { isolated } from '../../engine/text/words';
import { dateName } from '../../world/calendar';
import type { Reminder } from '../../world/reminders';
import { amended, type GmRecord } from '../record/record';
import { LONGEST_NAME } from '../record/values';
import { addNote } from './notes';
import type { Move } from './play';

export const MOST_DAYS_APART = 99_999;

function checked({ rules: { calendar }, turn, world }: GmRecord, reminder: Reminder): Reminder {
  const { day, every } = reminder;
  const [title, today] = [reminder.title.trim(), turn.start.day];
  if (!title) throw new Refusal('Give the reminder a title.');
  if (title.length > LONGEST_NAME) throw new Refusal(`A title has at most ${LONGEST_NAME} letters.`);
  if (!Number.isSafeInteger(day)) throw new Refusal('Say in how many days it falls due, as a whole number.');
  // One that has already begun can still be reworded.
  if (day < today && day !== world.reminders.find(({ id }) => id === reminder.id)?.day) {
    throw new Refusal(
      `${dateName(calendar, day)} has passed. Today is ${dateName(calendar, today)}: choose that or a later day.`,
    );
  }
  if (typeof every === 'number' && !(Number.isInteger(every) && every >= 1 && every <= MOST_DAYS_APART))
    throw new Refusal(`The days between repeats must be a whole number from 1 to ${MOST_DAYS_APART}.`);
  if (typeof every === 'object' && !calendar.moons.some(({ id }) => id === every.moon))
    throw new Refusal('The calendar no longer has that moon. Choose another way to repeat.');
  return { ...reminder, title: isolated(title) };
}

export function addReminder(reminder: Omit<Reminder, 'id'>): Move {
  return ({ record }, random) => {
    const added = checked(record, { ...reminder, id: random.newId() });
    return amended(record, { world: { reminders: [...record.world.reminders, added] } });
  };
}

export function editReminder(id: string, reminder: Omit<Reminder, 'id'>): Move {
  return ({ record }) => {
    const edited = checked(record, { ...reminder, id });
    const reminders = record.world.reminders.map((each) =>
      each.id === id
        ? { ...edited, ...(each.site && { site: each.site }), ...(each.offer && { offer: each.offer }) }
        : each,
    );
    return amended(record, { world: { reminders } });
  };
}

/** Ends its countdown, and says so in today's journal. */
export function finishJob({ id, title, shared }: Reminder): Move {
  return (game, random) => {
    const { day } = game.record.turn.start;
    const reminders = game.record.world.reminders.map((each) =>
      each.id === id ? { ...each, doneOn: day } : each,
    );
    const note = addNote({ day, text: `The job is done: “${title}”.`, ...(!shared && { secret: true }) });
    return note({ ...game, record: amended(game.record, { world: { reminders } }) }, random);
  };
}

export function removeReminder(id: string): Move {
  return ({ record }) =>
    amended(record, { world: { reminders: record.world.reminders.filter((each) => each.id !== id) } });
}
