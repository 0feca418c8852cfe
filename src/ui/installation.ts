import { type Accessor, createContext, createSignal, useContext } from 'solid-js';
import { afterPaint } from './parts/after-paint';

/** Chromium's offer to install the app. Other browsers have only their own menus. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The app's own standing on this device. */
export interface Installation {
  /** Every file is in the browser's cache. */
  readyOffline: Accessor<boolean>;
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
  const [readyOffline, setReadyOffline] = createSignal(false);
  const [update, setUpdate] = createSignal<() => void>();
  const [installPrompt, setInstallPrompt] = createSignal<InstallPrompt>();
  const reload = (): void => location.reload();

  function offer({ waiting }: ServiceWorkerRegistration): void {
    if (!waiting || !navigator.serviceWorker.controller) return;
    setUpdate(() => () => {
      navigator.serviceWorker.addEventListener('controllerchange', reload);
      waiting.postMessage({ type: 'SKIP_WAITING' });
    });
  }

  async function register(workers: ServiceWorkerContainer): Promise<void> {
    let controlled = !!workers.controller;
    // Another window of this browser took the update, and with it the files that this one was made of.
    workers.addEventListener('controllerchange', () => {
      if (controlled) setUpdate(() => reload);
      controlled = true;
    });
    void workers.ready.then(() => setReadyOffline(true));
    const registration = await workers.register('sw.js');
    const watch = (): void =>
      registration.installing?.addEventListener('statechange', () => offer(registration));
    registration.addEventListener('updatefound', watch);
    watch();
    offer(registration);
    // An installed app can stay open for weeks. With no internet the check fails, which is as it should be.
    document.addEventListener(
      'visibilitychange',
      () => void (document.hidden || registration.update().catch(() => undefined)),
    );
  }

  // A private window may have no service workers. The app then works, but is never marked ready.
  if (import.meta.env.PROD && navigator.serviceWorker)
    void afterPaint().then(() => register(navigator.serviceWorker).catch(() => undefined));
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    setInstallPrompt(event as InstallPrompt);
  });
  return { readyOffline, update, installPrompt, installed: matchMedia('(display-mode: standalone)').matches };
}
