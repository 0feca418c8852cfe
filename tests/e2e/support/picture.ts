import type { Page } from '@playwright/test';
import { hexToPoint } from '../../../src/hex/layout';
import { chooseFile, enter, tap, tapAt, type } from './finger';
import { button, openPage } from './table';
import { middleOf } from './world';

export const [WIDTH, HEIGHT] = [1234, 672];
const RADIUS = 48;

/** From the image's middle, where the party is. */
export const offsetOf = (hex) => ({ x: hexToPoint(hex).x * RADIUS, y: hexToPoint(hex).y * RADIUS });

/** Lays a red picture, with these hexes coloured in. Its middle hex is 0808. */
export async function layPicture(gm: Page, colours = []) {
  const hexes = colours.map(({ hex, colour }) => ({ ...offsetOf(hex), colour }));
  const png = await gm.evaluate(
    ([width, height, radius, places]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const context = Object.assign(canvas.getContext('2d'), { fillStyle: '#f00', lineWidth: 1 });
      context.fillRect(0, 0, width, height);
      context.translate(width / 2, height / 2);
      for (const { x, y, colour } of places) {
        context.beginPath();
        for (let turn = 0; turn < 7; turn++)
          context.lineTo(
            x + radius * Math.cos((turn * Math.PI) / 3),
            y + radius * Math.sin((turn * Math.PI) / 3),
          );
        context.fillStyle = context.strokeStyle = colour;
        context.fill();
        context.stroke();
      }
      return canvas.toDataURL().split(',')[1];
    },
    [WIDTH, HEIGHT, RADIUS, hexes] as const,
  );
  await openPage(gm, 'World');
  await tap(button(gm, 'Map image'));
  await chooseFile(gm.getByRole('region', { name: 'Your map' }).getByLabel('Choose an image'), {
    name: 'map.png',
    mimeType: 'image/png',
    buffer: Buffer.from(png, 'base64'),
  });
  const middle = await middleOf(gm.getByRole('dialog').locator('canvas'));
  // The image is first shown at half its size.
  for (const { x, y } of [offsetOf({ q: -6, r: 0 }), offsetOf({ q: 6, r: 0 })])
    await tapAt(gm, { x: Math.round(middle.x + x / 2), y: Math.round(middle.y + y / 2) });
  await type(gm.getByLabel('First hex’s number'), '0205');
  await type(gm.getByLabel('Second hex’s number'), '1411');
  await enter(gm);
  await tap(button(gm, 'Preview the grid'));
  await tap(button(gm, 'Lay it under the grid'));
}
