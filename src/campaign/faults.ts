import { Refusal } from '../engine/refusal';
import { capitalised } from '../engine/text/words';

/** A failure in words for a person. */
export interface Fault {
  /** For the middle of a sentence. */
  cause: string;
  /** What to do about it, in whole sentences. A Refusal's cause includes this. */
  remedy?: string;
}

export const STORAGE_FULL: Fault = {
  cause: 'this device’s storage is full',
  remedy: 'Free some room on it, and try again.',
};

/** Safari's Lockdown Mode has neither IndexedDB nor Web Locks. */
export const STORAGE_BLOCKED: Fault = {
  cause: 'this browser will not let Hexfare keep anything',
  remedy:
    'Allow cookies and site data for this address, or turn off Lockdown Mode for it, and reload the page.',
};

const STORAGE_LOST: Fault = {
  cause: 'the browser’s storage stopped answering',
  remedy: 'Try again. If that fails, close the browser and open it again.',
};

export const SCRIPT_MISSING: Fault = {
  cause: 'a part of Hexfare could not be loaded',
  remedy: 'Check that this device can reach the address that Hexfare came from, and reload the page.',
};

const FILE_UNREADABLE: Fault = {
  cause: 'the file could not be read',
  remedy: 'If it is in a cloud folder, download it to this device, and choose it again.',
};

export const UNKNOWN: Fault = {
  cause: 'something went wrong in Hexfare',
  remedy: 'Try again. If that fails, reload the page.',
};

/** Matched in order against “name: message”, since browsers give some causes no name of their own. */
const SIGNS: [RegExp, Fault][] = [
  [/^QuotaExceededError:/m, STORAGE_FULL],
  [/^(SecurityError|MissingAPIError):|denied permission to access the database/m, STORAGE_BLOCKED],
  [/^(UnknownError|DatabaseClosedError|OpenFailedError):/m, STORAGE_LOST],
  [/dynamically imported module|Importing a module script failed|Unable to preload CSS/, SCRIPT_MISSING],
  [/^NotReadableError:.*(file|I\/O)/im, FILE_UNREADABLE],
];

/** Dexie wraps the browser's error as `inner`. */
function textOf(error: unknown): string {
  if (!error) return '';
  const { name, message, inner } = error as Error & { inner?: unknown };
  return `${name}: ${message}\n${textOf(inner)}`;
}

export function knownFaultOf(error: unknown): Fault | undefined {
  const text = textOf(error);
  return SIGNS.find(([sign]) => sign.test(text))?.[1];
}

/** Only a Refusal's own words are meant for a person. Those of any other error go to the console. */
export function faultOf(error: unknown): Fault {
  if (error instanceof Refusal) return { cause: error.message.replace(/\.$/, '') };
  console.error(error);
  return knownFaultOf(error) ?? UNKNOWN;
}

export function sentencesOf({ cause, remedy }: Fault): string {
  return `${capitalised(cause)}.${remedy ? ` ${remedy}` : ''}`;
}
