import { knownFaultOf, sentencesOf, STORAGE_BLOCKED } from '../campaign/faults';
import { Refusal } from '../engine/refusal';

/** A page that is reloading may hold its lock a moment longer. */
const PATIENCE_MS = 1500;

const fullName = (name: string): string => `hexfare/${name}`;

/** Holds a Web Lock until the returned function is called; null if another tab has it. */
export function holdLock(name: string): Promise<(() => void) | null> {
  return new Promise((resolve, reject) => {
    if (!navigator.locks) throw new Refusal(sentencesOf(STORAGE_BLOCKED));
    navigator.locks
      .request(
        fullName(name),
        { signal: AbortSignal.timeout(PATIENCE_MS) },
        () => new Promise<void>((release) => resolve(release)),
      )
      // Blocked site data refuses every lock, and closing other tabs would not help.
      .catch((error: unknown) => (knownFaultOf(error) === STORAGE_BLOCKED ? reject(error) : resolve(null)));
  });
}

/** Another tab has what was asked for. */
export class LockedRefusal extends Refusal {
  readonly #lock: string;

  constructor(message: string, lock: string) {
    super(message);
    this.#lock = lock;
  }

  /** Resolves once that tab has let go. */
  async lifted(signal: AbortSignal): Promise<void> {
    await navigator.locks.request(fullName(this.#lock), { signal }, () => undefined);
  }
}

/** Refuses with `ifLocked` if another tab has the lock. */
export async function withLock<T>(name: string, ifLocked: string, job: () => Promise<T>): Promise<T> {
  const release = await holdLock(name);
  if (!release) throw new LockedRefusal(ifLocked, name);
  return job().finally(release);
}
