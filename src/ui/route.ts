import { type Accessor, createSignal } from 'solid-js';
import { untilCleanup } from './shell/until-cleanup';

export interface Route {
  side: string;
  id: string;
  page: string;
}

/** `#/gm/ID/PAGE` or `#/seat/ID/PAGE`. The fragment keeps every screen one file on any static host. */
export function useRoute(): Accessor<Route> {
  const read = (): Route => {
    const [, side = '', id = '', page = ''] = location.hash.split('/');
    return { side, id, page };
  };
  const [route, setRoute] = createSignal(read());
  addEventListener('hashchange', () => setRoute(read()), { signal: untilCleanup() });
  return route;
}
