import { createResource, For, type JSX, Show } from 'solid-js';
import type { Database } from '../storage/database';
import { Glyph } from './parts/Glyph';
import { useNotices } from './parts/notices';
import { Offline } from './parts/Offline';

export function Home(props: { database: Database }): JSX.Element {
  const notices = useNotices();
  const [kept] = createResource(async () => {
    const [campaigns, seats] = await Promise.all([
      props.database.campaigns.toArray(),
      props.database.seats.toArray(),
    ]);
    return [
      ...campaigns.map(({ id, name, day }) => ({
        href: `#/gm/${id}`,
        name,
        detail: `You are the GM · day ${day}`,
      })),
      ...seats
        .filter((seat) => !seat.window)
        .map(({ id, name }) => ({ href: `#/seat/${id}`, name, detail: 'You are a player' })),
    ];
  });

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
      </div>
      <Show when={kept.error as Error | undefined}>
        {(error) => (
          <p class="error" role="alert">
            This browser will not let Hexfare keep anything: {error().message}
          </p>
        )}
      </Show>
      <Show when={!kept.error && kept()?.length}>
        <section class="stack">
          <h2>On this device</h2>
          <For each={kept()}>
            {(each) => (
              <a class="card shelf" href={each.href}>
                <strong>{each.name}</strong>
                <small>{each.detail}</small>
              </a>
            )}
          </For>
        </section>
      </Show>
      <Offline />
    </main>
  );
}
