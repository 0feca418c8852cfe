import { expect } from '@playwright/test';
import puppeteer, { type Browser, type Page } from 'puppeteer-core';
import { test as base, type PHONE } from './devices';
import { SERVER_ADDRESS } from './machines';

/** Firefox logs this, as if the page had thrown it, each time a connection's ICE fails. */
const ICE_FAILED = 'WebRTC: ICE failed, add a STUN server and see about:webrtc for more details';

const NEVER_CONNECTED = 'A connection that never connected has failed';

/**
 * Ways back are meant to fail in Firefox: those that it holds after 5 s, and its calls to a page that has reloaded
 * after 11 s. Each excuses one ICE_FAILED. A link that was up and then fails excuses none.
 */
function tellOfUnusedConnections(message: string) {
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(configuration: RTCConfiguration) {
      super(configuration);
      let connected = false;
      this.addEventListener('iceconnectionstatechange', () => {
        connected ||= this.iceConnectionState === 'connected';
        if (this.iceConnectionState === 'failed' && !connected) console.info(message);
      });
    }
  };
}

// Playwright drives only its own build of Firefox; Puppeteer drives the one that Mozilla ships. It does so over loopback,
// so this device shares the server's address instead of having a network of its own.
export const test = base.extend<{ launchFirefox: (viewport: typeof PHONE) => Promise<Page> }>({
  launchFirefox: async ({ server }, use) => {
    const browsers: Browser[] = [];
    const faults: string[] = [];
    let excused = 0;
    await use(async (viewport) => {
      const browser = await puppeteer.launch({
        browser: 'firefox',
        executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox',
        defaultViewport: viewport,
        extraPrefsFirefox: {
          'dom.securecontext.allowlist': SERVER_ADDRESS,
          'dom.serviceWorkers.testing.enabled': true,
          'media.navigator.streams.fake': true,
          'media.navigator.permission.disabled': true,
        },
      });
      browsers.push(browser);
      const page = await browser.newPage();
      page.on('pageerror', (error: Error) => faults.push(error.message));
      page.on('console', (message) => message.text() === NEVER_CONNECTED && excused++);
      await page.evaluateOnNewDocument(tellOfUnusedConnections, NEVER_CONNECTED);
      await page.goto(server.url);
      return page;
    });
    try {
      // The two messages of one failure arrive apart.
      await expect(() => expect(faults).toEqual(Array(excused).fill(ICE_FAILED))).toPass({ timeout: 5000 });
    } finally {
      for (const browser of browsers) await browser.close();
    }
  },
});
