import { ROOT_3 } from '../../hex/layout';
import { distanceName, type Unit, unitToMiles } from '../../hex/scale';
import type { Pen } from './pen';

/** In pixels, from the canvas's top left corner. */
const BAR = { x: 14, y: 40, longest: 110, tick: 6 };

/** With no hexes to count, this is how a distance is judged by eye. */
export function paintScaleBar(pen: Pen, gridMiles: number, unit?: Unit): void {
  const { context, inks, camera } = pen;
  const perMile = (camera.k * ROOT_3) / gridMiles;
  const lengths = [1000, 500, 200, 100, 50, 20, 10, 5, 2].map((each) => unitToMiles(each, unit));
  const miles = lengths.find((each) => each * perMile <= BAR.longest) ?? unitToMiles(1, unit);
  const end = BAR.x + miles * perMile;
  context.beginPath();
  context.moveTo(BAR.x, BAR.y - BAR.tick);
  context.lineTo(BAR.x, BAR.y);
  context.lineTo(end, BAR.y);
  context.lineTo(end, BAR.y - BAR.tick);
  pen.stroke(inks.paper, 6, 0.85);
  pen.stroke(inks.ink, 2);
  pen.label(distanceName(miles, { unit }), { x: (BAR.x + end) / 2, y: BAR.y - 18 }, 16, inks.ink);
}
