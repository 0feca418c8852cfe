import { Refusal } from '../campaign/refusal';
import { capitalised } from '../engine/words';
import type { Database } from './database';

function isDiskFull(error: unknown): boolean {
  const { name, inner } = error as Error & { inner?: Error };
  return [name, inner?.name].includes('QuotaExceededError');
}

/** For the middle of a sentence. */
export function causeOf(error: unknown): string {
  if (isDiskFull(error)) return 'this device’s storage is full';
  // Dexie's own message repeats that of the error which it wraps.
  const { message } = (error as { inner?: Error }).inner ?? (error as Error);
  return message.replace(/\.$/, '');
}

/** For a change that failed as a whole. */
export function unchanged(error: unknown): Refusal {
  return new Refusal(`Nothing was changed. ${capitalised(causeOf(error))}.`);
}

/**
 * Runs a job, and if it fails, once more on a new connection. iOS drops the connection of an app in the
 * background, and Dexie then repeats the same error until it is told to open again.
 */
export async function reconnecting<T>(database: Database, job: () => Promise<T>): Promise<T> {
  try {
    return await job();
  } catch (error) {
    if (isDiskFull(error) || error instanceof Refusal) throw error;
    database.close({ disableAutoOpen: false });
    await database.open();
    return job();
  }
}
