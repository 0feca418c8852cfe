import type { Entry, Who } from '../../world/tables';

// Dice before a noun never come to 1. A text that needs daylight, or a party on the move, has a `night`.

function afterDark(text: string | undefined): Pick<Entry, 'night'> {
  return text ? { night: { text } } : {};
}

/** A hazard or a find. */
export function event(name: string, text: string, notes: string, night?: string): Entry {
  return { name, weight: 1, text, notes, who: 'nobody', ...afterDark(night) };
}

/** Somebody who means no harm. */
export function meeting(who: Who, ...words: Parameters<typeof event>): Entry {
  return { ...event(...words), who };
}

/** The first dice of its text count the foes. */
export function threat(
  who: Who,
  name: string,
  [stealth, perception]: [stealth: number, perception: number],
  text: string,
  notes: string,
  night?: string,
): Entry {
  return { ...meeting(who, name, text, notes, night), foes: { stealth, perception } };
}

/** The first dice of its text count the rations. */
export function food(name: string, text: string, night?: string): Entry {
  return { name, weight: 1, text, effect: { kind: 'provisions', values: {} }, ...afterDark(night) };
}
