import { useRoute } from '../route';
import type { Framing } from './viewport';

/** How a page's map was left, and the party's hex and grid at the time. */
export interface LastFraming extends Framing {
  focus: string;
  grid: number;
}

// A page is made anew at each visit, so this lives outside them all, until the app is reloaded.
const byPage = new Map<string, LastFraming>();

/** For the page that is open now. */
export function useLastFraming(): { last: LastFraming | undefined; save: (framing: LastFraming) => void } {
  const { side, id, page } = useRoute()();
  // A campaign opens on its journey without naming the page.
  const key = `${side}/${id}/${page || 'journey'}`;
  return { last: byPage.get(key), save: (framing) => void byPage.set(key, framing) };
}
