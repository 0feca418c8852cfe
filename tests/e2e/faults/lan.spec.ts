import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import decodeQR from 'qr/decode.js';
import { PHONE, TABLET, test } from '../support/devices';
import { reach, tap, type } from '../support/finger';
import { inspect } from '../support/inspect';
import { BRIDGE, SERVER_ADDRESS } from '../support/machines';
import { button, closeDialog, expectDay, expectLinked, openPage, startSample } from '../support/table';

const [ADDRESS, LOCALHOST] = [`https://${SERVER_ADDRESS}:4747/`, 'http://localhost:4747/'];
const LAN_CODE = 'Code for the phone’s own camera';
let config: string;
let running: ChildProcess | undefined;

async function stop() {
  if (running?.kill()) await once(running, 'exit');
  running = undefined;
}

/** Runs the command in place of the last one, and gives what it prints. */
async function serve(...args: string[]) {
  if (!BRIDGE) throw new Error('This test needs network namespaces, or it would serve on a real network.');
  await stop();
  let printed = '';
  running = spawn(process.execPath, ['dist/cli/main.js', 'serve', ...args], {
    env: { ...process.env, XDG_CONFIG_HOME: config },
  });
  running.stdout.setEncoding('utf8').on('data', (text) => (printed += text));
  await expect.poll(() => printed).toMatch(/backup file|npm run table/);
  return printed;
}

test.beforeEach(() => void (config = mkdtempSync(join(tmpdir(), 'hexfare-'))));
test.afterEach(async () => {
  await stop();
  rmSync(config, { recursive: true });
});

/** Paints the printed code as a terminal with this background would, and reads the picture. */
function scanTerminal(printed: string, background: number) {
  const lines = printed.split('\n').filter((line) => /[▀▄█]|;231m/.test(line));
  const [scale, margin, size] = [6, 4, 300];
  // Not a finger: these are a picture's pixels.
  const data = new Uint8Array(size * size * 4).fill(background);
  for (const [row, line] of lines.entries()) {
    const [ink, paper] = line.includes('[38;5;16;48;5;231m') ? [0, 255] : [255 - background, background];
    for (const [column, cell] of [...line.replace(/.\[[\d;]*m/g, '')].entries())
      for (let y = 0; y < scale * 2; y++) {
        const from = (((row * 2 + margin) * scale + y) * size + (column + margin) * scale) * 4;
        // Not a finger: so are these.
        data.fill((y < scale ? '▀█' : '▄█').includes(cell) ? ink : paper, from, from + scale * 4);
      }
  }
  // Not every camera reads a negative, so the corner's square must be the dark one.
  expect(data[((margin + 4) * scale * size + (margin + 4) * scale) * 4]).toBe(0);
  return decodeQR({ width: size, height: size, data });
}

async function scanScreen(code: Locator) {
  await reach(code);
  const pixels = await code.evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const context = new OffscreenCanvas(200, 200).getContext('2d');
    context.fillStyle = '#fff';
    context.fillRect(0, 0, 200, 200);
    context.drawImage(image, 0, 0, 200, 200);
    return [...context.getImageData(0, 0, 200, 200).data];
  });
  return decodeQR({ width: 200, height: 200, data: Uint8Array.from(pixels) });
}

async function passWarning(page: Page, address: string) {
  await expect(page.goto(address)).rejects.toThrow('ERR_CERT_AUTHORITY_INVALID');
  await tap(button(page, 'Advanced'));
  await tap(page.getByRole('link', { name: /^Proceed to/ }));
}

async function ask(phone: Page, name: string) {
  await type(phone.getByLabel('Your name'), name);
  await tap(button(phone, 'Ask to join'));
}

test('from the printed code to a seat, with no camera allowed, and back after a restart', async ({
  launch,
}) => {
  const printed = await serve('--lan');
  expect(printed.split('\n')[0]).toBe(`Hexfare is at ${ADDRESS}`);
  expect([0, 255].map((background) => scanTerminal(printed, background))).toEqual([ADDRESS, ADDRESS]);
  expect(readdirSync(join(config, 'hexfare'))).toEqual([`${SERVER_ADDRESS}.pem`]);

  const { page: gm } = await launch(TABLET, { url: ADDRESS, refuseCamera: true });
  const { page: phone } = await launch(PHONE, { url: ADDRESS, refuseCamera: true });
  await passWarning(gm, ADDRESS.replace('https:', 'http:'));
  await passWarning(phone, ADDRESS);
  await tap(phone.getByRole('link', { name: 'Join a table' }));
  await ask(phone, 'Robin');
  await expect(phone.getByRole('alert')).toContainText('their campaign is not open');
  await inspect(phone, 'lan-unanswered');

  await startSample(gm);
  await tap(button(gm, 'Add phones'));
  await expect(phone.getByText('Waiting for the GM to let you in')).toBeVisible();
  await expect(button(gm, 'Let in')).toBeInViewport();
  await inspect(gm, 'lan-let-in');
  await tap(button(gm, 'Let in'));
  await tap(button(phone, 'Play Wren'));
  await expectDay(phone, 1);

  // A page that was never opened still opens while the computer is away.
  await closeDialog(gm);
  await stop();
  await openPage(phone, 'Map');
  await expect(phone.locator('[data-painted=true]')).toBeVisible();
  await openPage(gm, 'World');
  await expect(gm.locator('[data-painted=true]')).toBeVisible();
  await openPage(gm, 'Table');
  await expect(gm.getByRole('listitem', { name: 'Robin’s phone' })).toContainText('Linked');

  // The next game night: the same certificate, so no warning, and no tap.
  const [table, seat] = [gm.url(), phone.url()];
  await Promise.all([gm, phone].map((page) => page.goto('about:blank')));
  await serve('--lan');
  await Promise.all([gm.goto(table), phone.goto(seat)]);
  await expectLinked(phone);

  await openPage(gm, 'Settings');
  await tap(button(gm, 'Turn it off'));
  await expect(gm.getByRole('heading', { name: 'Relay: off' })).toBeVisible();
  await gm.reload();
  await expect(gm.getByLabel('Relay address')).toHaveValue(`wss://${SERVER_ADDRESS}:4747/relay`);
  await expect(button(gm, '1 of 1 linked')).toBeVisible();
  await expect(gm.getByRole('heading', { name: 'Relay: off' })).toBeVisible();
});

test('a campaign begun under npm start gets phones on the same computer, by link or else by scanning', async ({
  launch,
}) => {
  expect(await serve()).toMatch(/^Hexfare is at http:\/\/localhost:4747\/\n.*npm run table/);
  // Chromium drops what it is loading when an interface goes, and the last test's may still be going.
  await expect.poll(() => spawnSync('ip', ['link'], { encoding: 'utf8' }).stdout).not.toMatch(/port\d/);
  const { page: gm } = await launch(TABLET, { url: LOCALHOST, beside: true });
  const sockets: string[] = [];
  gm.on('websocket', (socket) => sockets.push(socket.url()));
  await expect(gm.getByText('Ready to play offline')).toBeVisible();
  await startSample(gm);
  async function expectNoRelay() {
    await tap(button(gm, /Add phones|\d linked/));
    await expect(gm.getByText('Phones cannot open this address')).toBeVisible();
    await expect(gm.getByLabel('Link for joining')).toBeHidden();
    expect(sockets).toEqual([]);
  }
  await expectNoRelay();

  await serve('--lan');
  await gm.reload();
  await tap(button(gm, 'Add phones'));
  const link = await scanScreen(gm.getByAltText(LAN_CODE));
  expect(link).toContain(`${ADDRESS}#/seat/new/`);
  await inspect(gm, 'lan-link');

  const { page: phone } = await launch(PHONE, { url: ADDRESS });
  await passWarning(phone, link);
  // As iOS may: the page loads, but its sockets are refused.
  await phone.getByLabel('Your name').waitFor();
  await phone.evaluate(() => {
    globalThis.WebSocket = class extends WebSocket {
      constructor(url: string) {
        super(`${url}-refused`);
      }
    };
  });
  await ask(phone, 'Robin');
  await expect(phone.getByRole('alert')).toContainText('cannot reach the relay', { timeout: 8000 });
  await expect(button(phone, 'Check this device')).toBeVisible();
  await tap(phone.getByRole('link', { name: 'Join by scanning' }));
  await expect(phone.getByLabel(/^Or paste/)).toBeVisible();

  await phone.goto('about:blank');
  await phone.goto(link);
  await ask(phone, 'Robin');
  await tap(button(gm, 'Let in'));
  await tap(button(phone, 'Play Wren'));
  await closeDialog(gm);

  await gm.goto('about:blank');
  await serve();
  sockets.length = 0;
  await gm.goBack();
  await expectNoRelay();
});

test('with no network --lan says so, and plain HTTP on a network points to it', async () => {
  const command = ['--net', process.execPath, 'dist/cli/main.js', 'serve', '--lan'];
  const { status, stderr } = spawnSync('unshare', command, { encoding: 'utf8', timeout: 20_000 });
  expect([status, stderr]).toEqual([1, expect.stringContaining('This computer is on no network')]);
  expect(await serve('--host', SERVER_ADDRESS)).toMatch(/plain HTTP.*--lan/);
});
