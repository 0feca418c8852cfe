import type { JSX } from 'solid-js';
import type { Database } from '../storage/database';
import { Glyph } from './parts/Glyph';
import { useNotices } from './parts/notices';
import { Offline } from './parts/Offline';
import { Shelf } from './Shelf';

export function Home(props: { database: Database }): JSX.Element {
  const notices = useNotices();

  async function trySample(): Promise<void> {
    const { startSample } = await import('./gm/session');
    location.hash = `#/gm/${await startSample(props.database)}`;
  }

  return (
    <main class="cover">
      <img src="icon.svg" alt="" class="crest" />
      <h1>Hexfare</h1>
      <p class="motto">The wilderness, a day at a time. One tablet, your phones, and no internet.</p>
      <div class="stack">
        <button class="primary large" onClick={() => notices.attempt(trySample())}>
          <Glyph name="treasure-map" /> Try the sample journey
        </button>
        <a class="button large" href="#/seat/new">
          <Glyph name="campfire" /> Join a table
        </a>
        <a class="button quiet" href="#/restore">
          Restore a campaign
        </a>
      </div>
      <Shelf database={props.database} />
      <Offline />
    </main>
  );
}
