export interface LastBackup {
  at: number;
  /** How many turns had been finished. */
  turns: number;
  lacksImages?: boolean;
}

const TURNS_IN_AN_EVENING = 7;
const EVENING_MS = 2 * 3_600_000;

/** After an evening's play: a week of turns, or any at all once the table has sat for two hours. */
export function isBackupDue(last: LastBackup | null, turns: number, satDownAt: number, now: number): boolean {
  const unsaved = Math.abs(turns - (last?.turns ?? 0));
  return (
    unsaved >= TURNS_IN_AN_EVENING || (unsaved > 0 && now - Math.max(satDownAt, last?.at ?? 0) >= EVENING_MS)
  );
}
