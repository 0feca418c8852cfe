import { faultOf, knownFaultOf, sentencesOf, STORAGE_FULL } from '../campaign/faults';
import { Refusal } from '../engine/refusal';
import type { Database } from './database';

/** For the middle of a sentence. */
export function causeOf(error: unknown): string {
  return faultOf(error).cause;
}

/** For a change that failed as a whole. */
export function unchanged(error: unknown): Refusal {
  return new Refusal(`Nothing was changed. ${sentencesOf(faultOf(error))}`);
}

/**
 * Runs a job, and if it fails, once more on a new connection. iOS drops the connection of an app in the
 * background, and Dexie then repeats the same error until it is told to open again.
 */
export async function reconnecting<T>(database: Database, job: () => Promise<T>): Promise<T> {
  try {
    return await job();
  } catch (error) {
    if (knownFaultOf(error) === STORAGE_FULL || error instanceof Refusal) throw error;
    database.close({ disableAutoOpen: false });
    await database.open();
    return job();
  }
}
