import { createEffect, createMemo, ErrorBoundary, type JSX, Match, on, Show, Switch } from 'solid-js';
import type { Database } from '../storage/database';
import { Home } from './Home';
import { createInstallation, InstallationContext } from './installation';
import { explain } from './shell/explain';
import { laterScreen } from './shell/lazy-component';
import { NoticeBoard } from './shell/notices';
import { Problem } from './shell/Problem';
import { useRoute } from './route';
import { createOpenStores, OpenStoresContext } from './unsaved';

const GmApp = laterScreen(() => import('./gm/GmApp'), 'GmApp');
const PlayerApp = laterScreen(() => import('./player/PlayerApp'), 'PlayerApp');

const Start = laterScreen(() => import('./Start'), 'Start');
const Restore = laterScreen(() => import('./Restore'), 'Restore');

const INSECURE =
  'Browsers allow the camera and offline use only over HTTPS or on localhost. Open Hexfare from an https:// address. To get one on this network, run “npm run table” (or “hexfare serve --lan”) on the computer that serves it.';

function failed(error: Error, reset: () => void): JSX.Element {
  reportError(error);
  // Or else “Back to the first screen” would change the address and nothing more.
  createEffect(on(useRoute(), reset, { defer: true }));
  return (
    <Problem title="This screen could not be shown" text={`${explain(error)} What was saved is safe.`}>
      <button class="primary" onClick={() => location.reload()}>
        Reload
      </button>
    </Problem>
  );
}

export function App(props: { database: Database }): JSX.Element {
  const route = useRoute();
  // oxlint-disable-next-line solid/reactivity -- the app keeps one database
  const stores = createOpenStores(props.database);
  const side = createMemo(() => route().side);
  createEffect(on(side, () => scrollTo(0, 0), { defer: true }));
  return (
    <Show when={isSecureContext} fallback={<Problem title="This address is not secure" text={INSECURE} />}>
      <InstallationContext.Provider value={createInstallation()}>
        <OpenStoresContext.Provider value={stores}>
          <NoticeBoard>
            <ErrorBoundary fallback={failed}>
              <Switch fallback={<Home database={props.database} />}>
                <Match when={route().side === 'gm' && route().id} keyed>
                  {(id) => <GmApp database={props.database} id={id} page={route().page} />}
                </Match>
                <Match when={route().side === 'start'}>
                  <Start database={props.database} />
                </Match>
                <Match when={route().side === 'restore'}>
                  <Restore database={props.database} />
                </Match>
                <Match when={route().side === 'seat'}>
                  <PlayerApp database={props.database} id={route().id} page={route().page} />
                </Match>
              </Switch>
            </ErrorBoundary>
          </NoticeBoard>
        </OpenStoresContext.Provider>
      </InstallationContext.Provider>
    </Show>
  );
}
