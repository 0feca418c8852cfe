import { createSignal, type JSX } from 'solid-js';
import { SAMPLE_RULES } from '../content/rule-set-names';
import type { Database } from '../storage/database';
import { CheckDeviceButton } from './device/CheckDeviceButton';
import { joinRoute } from './lan';
import { RulesChoice } from './controls/RulesChoice';
import { Glyph } from './controls/Glyph';
import { useNotices } from './shell/notices';
import { Offline } from './shell/Offline';
import { Shelf } from './Shelf';
import { UpdateOffer } from './shell/UpdateOffer';

export function Home(props: { database: Database }): JSX.Element {
  const notices = useNotices();

  const [rules, setRules] = createSignal<string>(SAMPLE_RULES[0].value);

  async function trySample(): Promise<void> {
    const [{ startCampaign }, { sampleQuest }] = await Promise.all([
      import('./gm/session'),
      import('../content/sample'),
    ]);
    location.hash = `#/gm/${await startCampaign(props.database, sampleQuest(rules()))}`;
  }

  return (
    <main class="cover">
      <img src="icon.svg" alt="" class="crest" />
      <h1>Hexfare</h1>
      <p class="motto">The wilderness, a day at a time. One tablet, your phones, and no internet.</p>
      <Shelf database={props.database} />
      <div class="stack">
        <RulesChoice value={rules()} onChange={setRules} />
        <button class="primary large" onClick={() => notices.attempt(trySample())}>
          <Glyph name="treasure-map" /> Try the sample journey
        </button>
        <a class="button large" href="#/start">
          <Glyph name="quill-ink" /> Start a campaign
        </a>
        <a class="button large" href={joinRoute()}>
          <Glyph name="campfire" /> Join a table
        </a>
        <a class="button quiet" href="#/restore">
          Restore a campaign
        </a>
        <CheckDeviceButton />
      </div>
      <UpdateOffer />
      <Offline />
    </main>
  );
}
