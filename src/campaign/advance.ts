/** Long work awaits this between its steps, with the share of it that is done. It rejects once the work is cancelled. */
export type Advance = (share: number) => Promise<void>;

/** For work that nobody is watching. */
export const unwatched: Advance = () => Promise.resolve();
