import type { Installation } from '../installation';
import { checkCamera } from './camera';
import type { Finding } from './finding';
import { checkAddresses, checkLoopback } from './network';
import { checkInstalled, checkOfflineFiles } from './offline';
import { checkWakeLock } from './screen';
import { checkStorage } from './storage';

export interface Check {
  name: string;
  /** Comes within seconds, and never rejects. It is asked for again if a signal that it reads changes. */
  finding: () => Promise<Finding>;
}

/** Begins every check. `closed` turns the camera off, if they have not done so by then. */
export function startChecks(
  { offline, installed }: Pick<Installation, 'offline' | 'installed'>,
  hasUnsavedPlay: boolean,
  closed: AbortSignal,
): Check[] {
  const filming = new AbortController();
  closed.addEventListener('abort', () => filming.abort());
  const camera = checkCamera(filming.signal);
  // As in pairing, the camera comes first: it decides which addresses the browser shows.
  const [addresses, loopback] = [camera.then(checkAddresses), camera.then(checkLoopback)];
  void Promise.all([addresses, loopback]).then(() => filming.abort());
  const [storage, wakeLock] = [checkStorage(hasUnsavedPlay), checkWakeLock()];
  return [
    { name: 'Camera', finding: () => camera },
    { name: 'Addresses', finding: () => addresses },
    { name: 'WebRTC', finding: () => loopback },
    { name: 'Storage', finding: () => storage },
    { name: 'Wake Lock', finding: () => wakeLock },
    { name: 'Offline files', finding: () => checkOfflineFiles(offline()) },
    { name: 'Installed', finding: () => Promise.resolve(checkInstalled(installed, offline())) },
  ];
}
