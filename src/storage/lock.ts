import { knownFaultOf, sentencesOf, STORAGE_BLOCKED } from '../campaign/faults';
import { Refusal } from '../engine/refusal';

/** A page that is reloading may hold its lock a moment longer. */
const PATIENCE_MS = 1500;

/** Holds a Web Lock until the returned function is called; null if another tab has it. */
export function holdLock(name: string): Promise<(() => void) | null> {
  return new Promise((resolve, reject) => {
    if (!navigator.locks) throw new Refusal(sentencesOf(STORAGE_BLOCKED));
    navigator.locks
      .request(
        `hexfare/${name}`,
        { signal: AbortSignal.timeout(PATIENCE_MS) },
        () => new Promise<void>((release) => resolve(release)),
      )
      // Blocked site data refuses every lock, and closing other tabs would not help.
      .catch((error: unknown) => (knownFaultOf(error) === STORAGE_BLOCKED ? reject(error) : resolve(null)));
  });
}

/** Another tab has what was asked for. */
export class LockedRefusal extends Refusal {}

/** Refuses with `ifLocked` if another tab has the lock. */
export async function withLock<T>(name: string, ifLocked: string, job: () => Promise<T>): Promise<T> {
  const release = await holdLock(name);
  if (!release) throw new LockedRefusal(ifLocked);
  return job().finally(release);
}
