import { knownFaultOf } from '../campaign/faults';
import { liveRandom } from '../campaign/random';
import type { Database } from './database';
import type { WriteQueue } from './write-queue';

const DAY_MS = 86_400_000;
/** The longest that browsers allow. */
const CERTIFICATE_MS = 365 * DAY_MS;
const RENEW_WITH_MS_LEFT = 30 * DAY_MS;

export function deviceId(database: Database): Promise<string> {
  return database.transaction('rw', database.own, async () => {
    const kept = (await database.own.get('device'))?.value as string | undefined;
    if (kept) return kept;
    const value = liveRandom.newId();
    await database.own.put({ key: 'device', value });
    return value;
  });
}

/** The same one after a reload, so that the other device can predict this one's answer. */
export async function deviceCertificate(database: Database): Promise<RTCCertificate> {
  const kept = (await database.own.get('certificate'))?.value as RTCCertificate | undefined;
  if (kept && kept.expires - Date.now() > RENEW_WITH_MS_LEFT) return kept;
  const value = await RTCPeerConnection.generateCertificate({
    name: 'ECDSA',
    namedCurve: 'P-256',
    expires: CERTIFICATE_MS,
  } as EcKeyGenParams);
  // Unstored, it costs a scan after a reload, which is no reason to stop play.
  await database.own.put({ key: 'certificate', value }).catch(() => undefined);
  return value;
}

/** A small value that is read at start-up and written behind. */
export interface StoredValue<T> {
  kept: T | null;
  keep(value: T | null): Promise<void>;
}

/** All of this device's values under one prefix, such as a campaign's. */
export async function openStoredValues(
  database: Database,
  writeQueue: WriteQueue,
  prefix: string,
): Promise<<T>(name: string) => StoredValue<T>> {
  const rows = await database.own.where('key').startsWith(`${prefix}/`).toArray();
  const values = new Map(rows.map(({ key, value }) => [key, value]));
  const unsaved = new Set<string>();
  const flush = async (): Promise<void> => {
    const keys = [...unsaved];
    await database.own.bulkPut(keys.map((key) => ({ key, value: values.get(key) })));
    for (const key of keys) unsaved.delete(key);
  };
  return <T>(name: string): StoredValue<T> => ({
    get kept() {
      return (values.get(`${prefix}/${name}`) ?? null) as T | null;
    },
    keep(value) {
      values.set(`${prefix}/${name}`, value);
      return writeQueue.write(unsaved, () => (unsaved.add(`${prefix}/${name}`), flush()));
    },
  });
}

export function dropStoredValues(database: Database, prefix: string): Promise<unknown> {
  return database.own.where('key').startsWith(`${prefix}/`).delete();
}

/** For a device that plays on even if its browser has no WebRTC. A failure of storage is still the caller's to retry. */
export function certificateIfAny(database: Database): Promise<RTCCertificate | null> {
  return deviceCertificate(database).catch((error: unknown) =>
    knownFaultOf(error) ? Promise.reject(error) : null,
  );
}

/** Asks the browser not to clear this site's data when it runs short of space. */
export async function askToPersist(): Promise<boolean> {
  // Some WebKit browsers have no `navigator.storage`, and private windows may refuse.
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}
