import { TABLET } from '../e2e/support/devices';
import { vastMap } from './campaigns';
import { quantile, report, restore, slow, test } from './support';

/** Runs in the page: a drag, a zoom all the way out, a drag, and a zoom back in. Gives the time between frames. */
async function wander() {
  const canvas = document.querySelector('canvas');
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const frames = [];
  let last = await new Promise(requestAnimationFrame);
  async function frame() {
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - last);
    last = now;
  }
  const at = (step) => ({
    bubbles: true,
    view: window,
    clientX: x + width / 2 + step * 9,
    clientY: y + height / 2 + step * 4,
  });
  async function drag(way) {
    canvas.dispatchEvent(new MouseEvent('mousedown', at(0)));
    for (let step = 1; step <= 90; step++) {
      dispatchEvent(new MouseEvent('mousemove', at(step * way)));
      await frame();
    }
    dispatchEvent(new MouseEvent('mouseup', at(90 * way)));
  }
  async function zoom(way) {
    for (let step = 0; step < 60; step++) {
      canvas.dispatchEvent(new WheelEvent('wheel', { ...at(0), cancelable: true, deltaY: 28 * way }));
      await frame();
    }
  }
  await drag(1);
  await zoom(1);
  await drag(-1);
  await zoom(-1);
  return frames;
}

/** Runs in the page: a tile of a map image with as much detail as a scan, in base64. */
function paintTile() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 512, height: 512 });
  const context = canvas.getContext('2d');
  for (let spot = 0; spot < 128 * 128; spot++) {
    context.fillStyle = `hsl(${40 + (spot % 61)} 40% ${50 + ((spot * spot) % 37)}%)`;
    context.fillRect((spot % 128) * 4, (spot >> 7) * 4, 4, 4);
  }
  return canvas.toDataURL('image/jpeg').split(',')[1];
}

test('pan', async ({ launch, server }) => {
  const gm = await launch(TABLET);
  await restore(gm, server.url, await vastMap(Buffer.from(await gm.page.evaluate(paintTile), 'base64')));
  const { page } = gm;
  async function slowFrames() {
    const worst = [];
    await slow([page]);
    for (let round = 0; round < 5; round++) {
      // Back to the middle, so that every frame is full of land.
      await page.evaluate(() =>
        // Not a finger: the frames are being timed.
        document.querySelector<HTMLElement>('.map-tools :last-child:is(button)')?.click(),
      );
      await page.waitForTimeout(1500);
      worst.push(quantile(await page.evaluate(wander), 0.95));
    }
    await slow([page], 1);
    return worst;
  }
  const { width, height } = await page.locator('canvas[data-painted=true]').boundingBox();
  const measured = await slowFrames();
  await page.goto(`${server.url}bare/pan.html#${Math.round(width)}x${Math.round(height)}`);
  report('pan', 1.5, 'ms', measured, await slowFrames());
});
