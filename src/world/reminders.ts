/** Something that falls due. It opens a scene at dawn. */
export interface Reminder {
  id: string;
  title: string;
  /** To read aloud, and for the GM alone. */
  text: string;
  notes: string;
  day: number;
  /** It comes again after so many days. */
  every?: number;
  /** The players see its title, and count the days to it. */
  shared?: true;
}

/** The first day, from this one on, on which it falls due. */
export function nextDue({ day, every }: Reminder, today: number): number | null {
  if (today <= day) return day;
  return every ? day + Math.ceil((today - day) / every) * every : null;
}
