import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { test, type WebKit } from '../support/webkit';
import { webkitFinger } from '../support/webkit-finger';

/** As WebDriver names the key. */
const ENTER = '\uE007';

/** Runs in the page. */
function shareInRed() {
  const canvas = document.querySelector('canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const red = data.filter((value, at) => at % 4 === 0 && value > data[at + 1] + 60);
  return red.length / (data.length / 4);
}

function gmAt(webkit: WebKit) {
  const { evaluate, onDisplay, send } = webkit;
  const finger = webkitFinger(webkit);
  const text = () => evaluate(() => document.body.innerText);
  const shows = (wanted: string | RegExp) => expect.poll(text).toMatch(wanted);
  const phase = () => evaluate(() => document.querySelector<HTMLElement>('[data-phase]')?.dataset.phase);
  const expectDay = (day: number) =>
    expect.poll(() => evaluate(() => document.querySelector('h1')?.textContent)).toBe(`Day ${day}`);
  const openPage = (name: string) => finger.tapOn(['nav a', name]);

  async function startSample(rules: string) {
    await finger.tapNamed(rules);
    await finger.tapNamed('Try the sample journey');
    await expectDay(1);
  }
  /** Takes whatever the dice bring by its usual button. */
  async function playUntil(done: () => Promise<boolean>) {
    for (let taps = 0; !(await done()); taps++) {
      expect(taps, await text()).toBeLessThan(40);
      await finger.tapOn(['.panel-actions > .large:not(:has(~ .large))']);
      await pause(300);
      await shows('Saved');
    }
  }
  async function reload() {
    await shows('Saved');
    await send('refresh', {});
  }
  /** From the display, because the driver's own screenshot hangs. */
  async function look(name: string) {
    expect(await text()).not.toMatch(/could not be shown|cannot be opened|went wrong/);
    if (!process.env.SCREENSHOTS) return;
    await pause(700);
    onDisplay('import', '-window', 'root', join(process.env.SCREENSHOTS, `webkit-${name}.png`));
  }
  return { ...finger, text, shows, phase, expectDay, openPage, startSample, playUntil, reload, look };
}

for (const rules of ['Half the Fun', 'Red Hack', 'HitDice'])
  test(`${rules}: a day alone in WebKit, with a reload, a backup and a restore`, async ({ webkit }) => {
    const gm = gmAt(webkit);
    const playTo = (day: number) => gm.playUntil(async () => (await gm.text()).includes(`Day ${day}\n`));
    async function journal() {
      await gm.openPage('Journal');
      await gm.shows(/Day 1/);
      return webkit.evaluate(() => document.querySelector('main').innerText);
    }
    await gm.startSample(rules);
    await gm.look(`${rules}-orders`);
    await gm.tapNamed('Set out');
    await expect.poll(gm.phase).not.toBe('orders');
    const before = await gm.phase();
    await gm.reload();
    await expect.poll(gm.phase).toBe(before);
    await gm.look(`${rules}-reloaded`);
    await playTo(2);
    const played = await journal();

    await gm.openPage('Settings');
    await gm.tapNamed('Back up');
    const backup = join(webkit.folder, 'The-Saltmere-Reach-day-2.hexfare.zip');
    await expect.poll(() => existsSync(backup)).toBe(true);
    await gm.shows('Last backup:');
    await gm.openPage('Journey');
    await playTo(3);

    await gm.tapOn(['a[href="#/"]']);
    await gm.tapNamed('Restore a campaign');
    await gm.chooseFile(backup);
    await gm.shows('This device already has it, at day 3');
    await gm.tapNamed('Replace it');
    await gm.expectDay(2);
    await gm.reload();
    await gm.expectDay(2);
    expect(await journal()).toBe(played);
  });

test('WebKit says that it cannot pair, and a second window plays', async ({ webkit }) => {
  const gm = gmAt(webkit);
  const turnTo = (handle: string) => webkit.send('window', { handle });
  await gm.look('home');
  await gm.startSample('Half the Fun');
  await gm.tapNamed('Add phones');
  await gm.shows('This browser cannot link to other devices');
  await gm.look('pairing');
  await gm.tapNamed('Close');

  await gm.openPage('Table');
  await gm.tapNamed('Open a player’s screen');
  await expect.poll(() => webkit.send('window/handles')).toHaveLength(2);
  const tablet = await webkit.send<string>('window');
  const player = (await webkit.send<string[]>('window/handles')).find((each) => each !== tablet);
  await turnTo(player);
  await gm.tapNamed('Play Pike');
  await gm.shows('Waiting for the GM to set out');
  await gm.look('player-morning');
  await turnTo(tablet);
  await gm.openPage('Journey');
  await gm.tapNamed('Set out');
  await expect.poll(gm.phase).toBe('rolls');
  await turnTo(player);
  await gm.tapNamed('Roll');
  await gm.look('player-rolled');
  await turnTo(tablet);
  await expect.poll(gm.phase).not.toBe('rolls');
  await gm.playUntil(async () => (await gm.phase()) === 'orders');
  await turnTo(player);
  await gm.expectDay(2);
  for (const name of ['Map', 'Party', 'Journal']) {
    await gm.openPage(name);
    await gm.look(`player-${name}`);
  }
});

test('WebKit plans a route, shows every page, imports a table, lays a map image and exports the map', async ({
  webkit,
}) => {
  const gm = gmAt(webkit);
  await gm.startSample('Half the Fun');
  await gm.tapOn(['[data-painted=true]'], { x: 0, y: -3 * 42 * Math.sqrt(3) });
  await gm.tapNamed('Plan a route');
  await gm.shows(/From [\d,]+ journeys/);
  await gm.look('planner');
  for (const name of ['Party', 'Journal', 'Table', 'Settings', 'World']) {
    await gm.openPage(name);
    await gm.look(name);
  }

  const table = join(webkit.folder, 'Omens.csv');
  writeFileSync(table, 'd4,Omen\n1-2,Two ravens\n3-4,A red moon\n');
  await gm.tapNamed('Import');
  await gm.chooseFile(table);
  await gm.shows('A red moon');
  await gm.look('import');
  await gm.tapNamed('Add');
  await gm.shows(/Two ravens[^]*Remove this table/);
  await gm.look('imported');

  const image = join(webkit.folder, 'map.png');
  webkit.onDisplay('convert', '-size', '2400x1800', 'xc:#f88', image);
  await gm.tapOn(['.world-head label', 'Map']);
  await gm.tapNamed('Map image');
  await gm.chooseFile(image);
  await gm.tapOn(['canvas'], { x: -180, y: -130 });
  await gm.tapOn(['canvas'], { x: 180, y: 130 });
  await gm.typeIn(['label', 'First hex’s number'], '0101');
  await gm.typeIn(['label', 'Second hex’s number'], `1510${ENTER}`);
  await gm.look('image-marks');
  await gm.tapNamed('Preview the grid');
  await gm.tapNamed('Lay it under the grid');
  await expect.poll(() => webkit.evaluate(shareInRed)).toBeGreaterThan(0.2);
  await gm.look('image-laid');

  await gm.tapNamed('Export');
  await gm.tapNamed('Your map, as a PNG');
  await expect.poll(() => readdirSync(webkit.folder).join()).toMatch(/Saltmere.*\.png/);
  await gm.tapNamed('Close');
  await gm.openPage('Party');
  await gm.tapNamed('Sheet');
  await gm.look('sheet');
});
