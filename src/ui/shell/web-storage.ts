interface SafeStorage {
  get(key: string): string | null;
  set(key: string, text: string): void;
  remove(key: string): void;
}

/** Web Storage for what play can do without. A browser may have it turned off, blocked or full. */
function safeStorage(storage: () => Storage): SafeStorage {
  function tried<T>(use: (storage: Storage) => T): T | null {
    try {
      return use(storage());
    } catch {
      return null;
    }
  }
  return {
    get: (key) => tried((each) => each.getItem(key)),
    set: (key, text) => tried((each) => each.setItem(key, text)),
    remove: (key) => tried((each) => each.removeItem(key)),
  };
}

export const deviceStorage = safeStorage(() => localStorage);
export const tabStorage = safeStorage(() => sessionStorage);
