import { createContext, useContext } from 'solid-js';
import type { Database } from '../storage/database';
import { OpenStores } from '../storage/open-stores';
import { untilCleanup } from './shell/until-cleanup';

export const OpenStoresContext = createContext<OpenStores>();

export function useOpenStores(): OpenStores {
  return useContext(OpenStoresContext) as OpenStores;
}

/** Guards play that is not saved, whichever screen is showing. */
export function createOpenStores(database: Database): OpenStores {
  const stores = new OpenStores(database);
  const signal = untilCleanup();
  addEventListener(
    'beforeunload',
    (event) => {
      if (stores.unsaved.length === 0) return;
      event.preventDefault();
      // Chrome before 119 asks only if this is set.
      event.returnValue = true;
    },
    { signal },
  );
  document.addEventListener('visibilitychange', () => document.hidden || stores.wake(), { signal });
  return stores;
}
