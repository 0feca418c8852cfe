import { cleanup, fireEvent, render, screen } from '@solidjs/testing-library';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LAN_META } from '../../../src/link/relay/lan-page';
import { SleepWarning } from '../../../src/ui/device/SleepWarning';
import { keepAwake } from '../../../src/ui/device/wake-lock';
import { createInstallation, InstallationContext } from '../../../src/ui/installation';
import { NoticeBoard } from '../../../src/ui/shell/notices';
import { Offline } from '../../../src/ui/shell/Offline';
import '../support/jsdom';

beforeEach(() => {
  vi.stubEnv('PROD', true);
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
});
afterEach(() => {
  cleanup();
  document.head.replaceChildren();
  vi.unstubAllGlobals();
});

/** Grants a lock only when `tapped`, as Safari does. */
function keepSafariAwake() {
  const safari = { tapped: false, held: new Set<EventTarget & { release(): void }>() };
  async function request() {
    if (!safari.tapped) throw new DOMException('Permission was denied', 'NotAllowedError');
    const lock = Object.assign(new EventTarget(), {
      release() {
        safari.held.delete(lock);
        lock.dispatchEvent(new Event('release'));
      },
    });
    safari.held.add(lock);
    return lock;
  }
  vi.stubGlobal('navigator', { wakeLock: { request } });
  showWarning();
  return safari;
}

function showWarning() {
  render(() => {
    const refused = keepAwake();
    return <SleepWarning shown={refused()} />;
  });
}

const WARNING = ['button', { name: 'Screen may sleep' }] as const;

test('a refused Wake Lock is shown, won by any tap, held once, and given back on leaving', async () => {
  const safari = keepSafariAwake();
  await screen.findByRole(...WARNING);
  safari.tapped = true;
  fireEvent.pointerUp(document.body);
  await vi.waitFor(() => expect(screen.queryByRole(...WARNING)).toBeNull());

  for (const lock of safari.held) lock.release();
  const warning = screen.getByRole(...WARNING);
  fireEvent.pointerUp(warning);
  fireEvent.click(warning);
  await screen.findByText(/keeping this screen on again/);
  expect(safari.held.size).toBe(1);
  cleanup();
  fireEvent.click(document.body);
  await Promise.resolve();
  expect(safari.held.size).toBe(0);
});

test('with no Wake Lock at all, the GM is told of Auto-Lock', () => {
  showWarning();
  fireEvent.click(screen.getByRole(...WARNING));
  expect(screen.getByRole('dialog').textContent).toContain('set Auto-Lock to Never');
});

function showFooter(navigator) {
  vi.stubGlobal('navigator', navigator);
  render(() => (
    <InstallationContext.Provider value={createInstallation()}>
      <NoticeBoard>
        <Offline />
      </NoticeBoard>
    </InstallationContext.Provider>
  ));
}

const workersThat = (register) =>
  Object.assign(new EventTarget(), { register, getRegistration: async () => undefined });
const untrusted = () =>
  Promise.reject(new DOMException('An SSL certificate error occurred', 'SecurityError'));

test('an app installed on iOS knows it, though the media query does not', () => {
  showFooter({ standalone: true });
  expect(screen.queryByRole('button', { name: 'Install' })).toBeNull();
});

test.each([
  ['no service workers', undefined, false, 'This browser cannot save Hexfare'],
  ['a refused registration', workersThat(untrusted), false, 'could not be saved'],
  ['the table’s own certificate', workersThat(untrusted), true, 'needs a real HTTPS host'],
])('with %s, the footer and the guide say so', async (_name, serviceWorker, lan, words) => {
  if (lan) document.head.append(Object.assign(document.createElement('meta'), { name: LAN_META }));
  showFooter({ serviceWorker });
  if (serviceWorker) await vi.waitFor(() => expect(screen.getByRole('status').textContent).toContain(words));
  expect(screen.getByRole('status').textContent).toContain(words);
  fireEvent.click(screen.getByRole('button', { name: 'Install' }));
  expect(screen.getByRole('dialog').textContent).toContain(words);
  expect(screen.getByRole('dialog').textContent).not.toContain('Add to Home Screen');
});

test('a download that breaks off is told, and tried again when the app is next in front', async () => {
  const worker = new EventTarget();
  const registration = Object.assign(new EventTarget(), { installing: worker, active: null });
  const register = vi.fn(async () => registration);
  showFooter({ serviceWorker: workersThat(register) });
  await vi.waitFor(() => expect(register).toHaveBeenCalled());
  expect(screen.getByRole('status').textContent).toBe('Not yet saved for offline play');
  registration.installing = null;
  worker.dispatchEvent(new Event('statechange'));
  await screen.findByText(/could not be saved/);
  registration.active = new EventTarget();
  document.dispatchEvent(new Event('visibilitychange'));
  await screen.findByText('Ready to play offline');
});

test('a new version is offered even if the registration is slow to list it as waiting', async () => {
  const worker = Object.assign(new EventTarget(), { state: 'installing', postMessage: vi.fn() });
  const registration = Object.assign(new EventTarget(), { active: {}, installing: worker, waiting: null });
  const serviceWorker = Object.assign(
    workersThat(async () => registration),
    { controller: {} },
  );
  vi.stubGlobal('navigator', { serviceWorker });
  vi.stubGlobal('caches', { match: async () => ({}) });
  const { offline, update } = createInstallation();
  await vi.waitFor(() => expect(offline()).toBe('ready'));
  expect(update()).toBeUndefined();
  worker.state = 'installed';
  worker.dispatchEvent(new Event('statechange'));
  await vi.waitFor(() => expect(update()).toBeDefined());
  update()();
  expect(worker.postMessage).toHaveBeenCalledWith({ type: 'SKIP_WAITING' });
});
