import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  test as base,
  type BrowserContext,
  chromium,
  expect,
  type Locator,
  type Page,
} from '@playwright/test';
import { type Machine, makeMachine, SERVER_ADDRESS } from './machines';

export const TABLET = { width: 1180, height: 820 };
export const PHONE = { width: 390, height: 844 };

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];
/** This list replaces Playwright's own, so it repeats those of Playwright's that bear on the tests. */
const FEATURES_OFF = [
  'AimEnabled',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  // Pages for an address bar that nobody sees cost each browser most of a second.
  'PreloadTopChromeWebUI',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'WebUIOmniboxPopup',
];
const [WIDTH, HEIGHT] = [640, 480];

export interface Device {
  page: Page;
  context: BrowserContext;
  /** The video file that this browser takes for its camera. */
  camera: string;
  machine: Machine;
  /** Starts the browser again, on the same profile. */
  start(at?: string): Promise<void>;
}

function film(file: string, luma = Buffer.alloc(WIDTH * HEIGHT, 110), flag = 'w') {
  const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F5:1 Ip A1:1 C420jpeg\nFRAME\n`);
  writeFileSync(file, Buffer.concat([header, luma, Buffer.alloc((WIDTH * HEIGHT) / 2, 128)]), { flag });
}

/** Puts what one device shows before another's camera, a little askew as a hand would hold it. */
export async function holdUp(image: Locator, to: Device) {
  const luma = await image.evaluate(
    async (img: HTMLImageElement, [width, height]) => {
      await img.decode();
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.fillStyle = '#777';
      context.fillRect(0, 0, width, height);
      context.translate(width / 2, height / 2);
      context.rotate(0.06);
      context.drawImage(img, -200, -200, 400, 400);
      const pixels = context.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 1);
      return btoa(Array.from(pixels, (value) => String.fromCharCode(value)).join(''));
    },
    [WIDTH, HEIGHT],
  );
  // In place: the browser keeps the file open and reads each frame afresh.
  film(to.camera, Buffer.from(luma, 'base64'), 'r+');
}

export function lowerCamera(device: Device) {
  film(device.camera, undefined, 'r+');
}

/** The real `hexfare serve`, on the production build. */
export async function startServer() {
  const child = spawn(process.execPath, ['dist/cli/main.js', '--port', '0', '--host', SERVER_ADDRESS]);
  const [line] = await once(child.stdout, 'data');
  const exited = once(child, 'exit');
  return {
    url: /http:\S+/.exec(String(line))[0],
    async stop() {
      child.kill();
      await exited;
    },
  };
}

interface Options {
  refuseCamera?: boolean;
  /** An https:// address gets no flag: the browser opens blank, and meets the certificate as a phone would. */
  url?: string;
  /** Runs on the server's own machine. */
  beside?: boolean;
  forbidSdpEditing?: boolean;
}

export const test = base.extend<{
  server: Awaited<ReturnType<typeof startServer>>;
  launch: (viewport: typeof PHONE, options?: Options) => Promise<Device>;
}>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },
  /** Each device is a browser with a profile and a network of its own. Any page error or request to another host fails the test. */
  launch: async ({ server }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'hexfare-'));
    const devices: Device[] = [];
    const faults: string[] = [];
    let count = 0;
    await use(
      async (
        viewport,
        { refuseCamera = false, url = server.url, forbidSdpEditing = false, beside = false } = {},
      ) => {
        const profile = join(folder, `device-${count++}`);
        const device = {
          camera: `${profile}.y4m`,
          machine: await makeMachine(profile, beside),
          start,
        } as Device;
        const isTls = url.startsWith('https:');
        async function start(at = isTls ? 'about:blank' : url) {
          const context = await chromium.launchPersistentContext(profile, {
            executablePath: device.machine.browser,
            viewport,
            hasTouch: true,
            permissions: refuseCamera ? [] : ['camera'],
            args: [
              ...QUIET,
              `--disable-features=${FEATURES_OFF.join()}`,
              '--disable-gpu',
              '--allow-loopback-in-peer-connection',
              '--use-fake-device-for-media-stream',
              `--use-file-for-fake-video-capture=${device.camera}`,
              ...(isTls || beside
                ? []
                : [`--unsafely-treat-insecure-origin-as-secure=${new URL(url).origin}`]),
              ...(refuseCamera ? ['--deny-permission-prompts'] : []),
              ...(forbidSdpEditing ? ['--force-fieldtrials=WebRTC-NoSdpMangleUfrag/Enabled/'] : []),
            ],
          });
          context.setDefaultTimeout(20_000);
          context.on('weberror', (error) => faults.push(String(error.error().stack)));
          context.on(
            'console',
            (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
          );
          context.on('request', (request) => {
            // An https:// address may be typed as http://.
            const asked = isTls ? request.url().replace(/^http:/, 'https:') : request.url();
            if (!asked.startsWith(url) && !/^(data|blob):/.test(asked))
              faults.push(`Contacted ${request.url()}`);
          });
          Object.assign(device, { context, page: context.pages()[0] });
          await device.page.goto(at);
        }
        film(device.camera);
        devices.push(device);
        await start();
        return device;
      },
    );
    for (const { context, machine } of devices) {
      machine.signal('SIGCONT');
      await context?.close();
      machine.dispose();
    }
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    expect(faults).toEqual([]);
  },
});
