import { vi } from 'vitest';

function lost() {
  throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
}

/** As iOS does it: the connection still looks open, and no event tells of it. */
export function loseConnection(database) {
  const dead = database.backendDB();
  const { objectStore } = IDBTransaction.prototype;
  vi.spyOn(IDBTransaction.prototype, 'objectStore').mockImplementation(function (...given) {
    return this.db === dead ? lost() : objectStore.apply(this, given);
  });
}

export const refuseToOpen = () => vi.spyOn(indexedDB, 'open').mockImplementation(lost);
