import { type Accessor, createContext, createSignal, useContext } from 'solid-js';
import { Refusal } from '../engine/refusal';
import { servedOnLan } from './lan';
import { afterPaint } from './shell/after-paint';

/** Chromium's offer to install the app. Other browsers have only their own menus. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Whether the app's files are kept for offline play, or else why not. `lan` is under `hexfare serve --lan`. */
export type OfflineState = 'ready' | 'saving' | 'lan' | 'unsupported' | 'failed' | 'lost';

/** The app's own standing on this device. */
export interface Installation {
  offline: Accessor<OfflineState>;
  /** Reloads, and fetches the files that have gone from the browser's cache. */
  saveAgain(): Promise<void>;
  /** Reloads into the newer version that is waiting, if one is. */
  update: Accessor<(() => void) | undefined>;
  /** It was opened from the home screen. */
  installed: boolean;
  installPrompt: Accessor<InstallPrompt | undefined>;
}

export const InstallationContext = createContext<Installation>();

export function useInstallation(): Installation {
  return useContext(InstallationContext) as Installation;
}

export function createInstallation(): Installation {
  const [workers, onLan] = [navigator.serviceWorker, servedOnLan()];
  const [offline, setOffline] = createSignal<OfflineState>(
    onLan ? 'lan' : workers ? 'saving' : 'unsupported',
  );
  const [update, setUpdate] = createSignal<() => void>();
  const [installPrompt, setInstallPrompt] = createSignal<InstallPrompt>();
  const reload = (): void => location.reload();

  function offer(waiting: ServiceWorker | null): void {
    if (!waiting || !workers.controller) return;
    setUpdate(() => () => {
      workers.addEventListener('controllerchange', reload);
      waiting.postMessage({ type: 'SKIP_WAITING' });
    });
  }

  async function register(): Promise<void> {
    setOffline(onLan ? 'lan' : 'saving');
    const fail = (): void => void setOffline(onLan ? 'lan' : 'failed');
    const registration = await workers.register('sw.js').catch(() => undefined);
    // With no internet, registering may fail on a device that already has every file.
    if (!registration) return workers.controller ? void setOffline('ready') : fail();
    const look = (): void => {
      offer(registration.waiting);
      if (registration.active) setOffline('ready');
      // A worker that cannot fetch or store one of the files is thrown away.
      else if (!registration.installing && !registration.waiting) fail();
    };
    function watch(): void {
      const worker = registration?.installing;
      // Chromium tells the worker's state before it brings the registration up to date, and on a busy device well before.
      worker?.addEventListener('statechange', () => {
        if (worker.state === 'installed') offer(worker);
        setTimeout(look);
      });
    }
    registration.addEventListener('updatefound', watch);
    watch();
    look();
  }

  /** A worker fills the cache only when it is installed, and Chromium installs it anew only on the next load. */
  async function dropWorker(): Promise<void> {
    await (await workers.getRegistration())?.unregister();
  }

  async function saveAgain(): Promise<void> {
    const reached = await fetch('sw.js', { cache: 'no-store' }).catch(() => undefined);
    if (!reached?.ok) throw new Refusal('Hexfare’s host cannot be reached. Try again with the internet.');
    await dropWorker();
    reload();
  }

  async function start(): Promise<void> {
    let controlled = !!workers.controller;
    // Another window of this browser took the update, and with it the files that this one was made of.
    workers.addEventListener('controllerchange', () => {
      if (controlled) setUpdate(() => reload);
      controlled = true;
    });
    // An installed app can stay open for weeks. With no internet the check fails, which is as it should be.
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) return;
      if (offline() === 'failed') return void register();
      workers
        .getRegistration()
        .then((registration) => registration?.update())
        .catch(() => undefined);
    });
    // Another app on the same host, as on GitHub Pages, may have emptied every cache.
    if (!controlled || (await caches.match('index.html', { ignoreSearch: true }))) return register();
    await dropWorker();
    setOffline('lost');
  }

  // A private window may have no service workers. The app then works, but is never marked ready.
  if (import.meta.env.PROD && workers)
    // oxlint-disable-next-line solid/reactivity -- it runs once, and follows no signal
    void afterPaint()
      .then(start)
      .catch(() => setOffline('failed'));
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    setInstallPrompt(event as InstallPrompt);
  });
  // The media query can be false in an app that is installed on iOS (WebKit bug 264218).
  const installed =
    matchMedia('(display-mode: standalone)').matches || ('standalone' in navigator && !!navigator.standalone);
  return { offline, saveAgain, update, installPrompt, installed };
}
