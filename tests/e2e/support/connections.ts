import type { Page } from '@playwright/test';

/** Reloads the page so that `window.connections` has every WebRTC connection, and the most that were ever busy at once. */
export async function watchConnections(page: Page) {
  await page.addInitScript(() => {
    const seen = (window['connections'] = { mostGathering: 0, mostHolding: 0 });
    const all = (window['everyConnection'] = new Set<RTCPeerConnection>());
    const [gathering, holding] = [new Set(), new Set()];
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(configuration) {
        super(configuration);
        all.add(this);
        this.addEventListener('icecandidate', ({ candidate }) => candidate ?? gathering.delete(this));
      }
      setLocalDescription(description?) {
        seen.mostGathering = Math.max(seen.mostGathering, gathering.add(this).size);
        seen.mostHolding = Math.max(seen.mostHolding, holding.add(this).size);
        return super.setLocalDescription(description);
      }
      close() {
        for (const set of [all, gathering, holding]) set.delete(this);
        super.close();
      }
    };
  });
  await page.reload();
}

/** As iOS does to an app that it has suspended. The app is told nothing. */
export function closeConnections(page: Page) {
  return page.evaluate(() => window['everyConnection'].forEach((connection) => connection.close()));
}
