/** Long work awaits this between its steps, with the share of it that is done. It rejects once the work is cancelled. */
export type Advance = (share: number) => Promise<void>;

/** For work that nobody is watching. */
export const unwatched: Advance = () => Promise.resolve();

/** For a part of the work, which takes it from one share to another. */
export function between(from: number, to: number, advance: Advance): Advance {
  return (share) => advance(from + share * (to - from));
}
