import { expect, test } from 'vitest';
import { hexToKey, offsetsWithin } from '../../../src/hex/hex';
import { hexToPoint } from '../../../src/hex/layout';
import { layOut, markerBox, spread, steppedZoom } from '../../../src/ui/map/labels';
import { luminanceOf, ownLook } from '../../../src/ui/map/own-looks';
import { DARK, LIGHT } from '../../../src/ui/map/palette';
import { type Marker, type Picture, pictureOf, type MapHex } from '../../../src/ui/map/picture';
import { type Box, placeLabels } from '../../../src/ui/map/place-labels';
import { markSize } from '../../../src/ui/map/sub-hexes';
import { TIERS } from '../../../src/world/land';
import { seededRandom } from '../support/random';

const ORIGIN = { q: 0, r: 0 };
const EVERYWHERE = { x: 0, y: 0, width: 1e6, height: 1e6 };
const SEEDS = Array.from({ length: 30 }, (_, index) => index + 1);
const measure = (text: string, size: number) => text.length * size * 0.45;
const gap = (a: Box, b: Box) =>
  Math.max(Math.abs(a.x - b.x) - (a.width + b.width) / 2, Math.abs(a.y - b.y) - (a.height + b.height) / 2);
const collisions = (boxes: Box[], others: Box[]) =>
  boxes.filter((box) => others.some((other) => other !== box && gap(box, other) < 0));

function mapOf(tiles: Record<string, Partial<MapHex>>, markers: Marker[] = [], more = {}): Picture {
  const mapHexAt = (hex) => ({ terrain: 'plains' as const, paths: {}, sites: [], ...tiles[hexToKey(hex)] });
  const named = offsetsWithin(6).filter((hex) => tiles[hexToKey(hex)]);
  return { ...pictureOf({ mapHexAt, named, ...more }), markers };
}
const written = (picture: Picture, k: number) =>
  layOut(picture, k, EVERYWHERE, measure).labels.map(({ text }) => text);

test.each(SEEDS)(
  'a label goes without only if all of its places are taken by its betters: seed %i',
  (seed) => {
    const { chance } = seededRandom(seed);
    const point = () => ({ x: chance(900) - 450, y: chance(500) - 250 });
    const boxes = (count) =>
      Array.from({ length: count }, () => ({ ...point(), width: chance(90), height: chance(90) }));
    const [markers, symbols] = [boxes(6), boxes(30)];
    const labels = Array.from({ length: 200 }, () => ({
      width: chance(200),
      height: 10 + chance(12),
      places: [point(), point()],
      insists: chance(3) === 1,
    }));
    const placed = placeLabels(labels, markers, symbols);
    labels.forEach(({ width, height, places, insists }, index) => {
      const inTheWay = [...markers, ...placed.slice(0, index).filter(Boolean), ...(insists ? [] : symbols)];
      const free = places
        .map((place) => ({ ...place, width, height }))
        .filter((box) => collisions([box], inTheWay).length === 0);
      expect(free.length > 0 ? free : [undefined]).toContainEqual(placed[index]);
    });
  },
);

test.each(SEEDS)('with every hex keyed, nothing collides at any zoom: seed %i', (seed) => {
  const { chance } = seededRandom(seed);
  const name = () => 'n'.repeat(chance(50));
  const nearby = () => offsetsWithin(1)[chance(7) - 1];
  const site = () => ({ name: name(), kind: chance(6) === 1 ? 'town' : 'ruin', tier: TIERS[chance(3) - 1] });
  const tiles = offsetsWithin(6).map((hex) => [
    hexToKey(hex),
    { name: name(), sites: Array.from({ length: chance(4) - 1 }, site) },
  ]);
  const fixed: Marker[] = [
    { hex: nearby(), kind: 'pin' },
    { hex: nearby(), kind: 'destination' },
    { hex: nearby(), kind: 'believed', label: 'They think' },
    { hex: ORIGIN, kind: 'party', label: 'Really here' },
  ];
  const rivals = [ORIGIN, ORIGIN, nearby()].map((hex): Marker => ({ hex, kind: 'rival', label: name() }));
  const picture = mapOf(Object.fromEntries(tiles), [...rivals, ...fixed], {
    pointy: seed % 2 === 0,
    subHexes: seed % 3 === 0 ? 4 : 1,
    regionNames: [nearby(), nearby()].map((hex) => ({ hex, name: name() })),
  });
  const { landscape } = picture;
  for (const k of [4, 4 + chance(20), 24 + chance(30), 52.1, 54 + chance(100), 600]) {
    const stepped = steppedZoom(picture, k);
    const { labels, tokens } = spread(layOut(picture, stepped, EVERYWHERE, measure), k / stepped);
    const markers = fixed.map((marker) => {
      const { x, y } = hexToPoint(marker.hex, landscape.pointy);
      return markerBox(landscape, marker, { x: x * k, y: y * k }, markSize(k, landscape.subHexes));
    });
    const boxes = [...labels, ...tokens].map(({ box }) => box);
    expect(collisions(boxes, [...boxes, ...markers])).toEqual([]);
    expect(labels.map(({ text }) => text)).toEqual(expect.arrayContaining(['Really here', 'They think']));
    expect(tokens).toHaveLength(3);
  }
});

test('towns are named first, and the others come as one zooms in', () => {
  const picture = mapOf({
    '0,-1': {
      sites: [
        { name: 'Crypt', kind: 'cave', tier: 'secret' },
        { name: 'Old Keep', kind: 'ruin' },
      ],
    },
    '0,1': { sites: [{ name: 'Alderby', kind: 'town' }] },
    '2,0': { name: 'The Sinks' },
  });
  expect([10, 22, 42, 80].map((k) => written(picture, k))).toEqual([
    ['Alderby'],
    ['Alderby', 'Old Keep'],
    ['Alderby', 'Old Keep', 'The Sinks'],
    ['Alderby', 'Old Keep', 'The Sinks', 'Crypt'],
  ]);
  expect(written({ ...picture, everyName: true }, 10)).toHaveLength(4);
});

test('any colour gives a ground on which the ink reads, by day and by night', () => {
  const contrast = (...colours: string[]) => {
    const [darker, lighter] = colours.map(luminanceOf).toSorted((a, b) => a - b);
    return (lighter + 0.05) / (darker + 0.05);
  };
  const levels = ['00', '55', 'aa', 'ff'];
  for (const colour of levels.flatMap((r) => levels.flatMap((g) => levels.map((b) => `#${r}${g}${b}`)))) {
    const [, light, dark] = ownLook({ glyph: 'fog', colour });
    expect(Math.min(contrast(light, LIGHT.ink), contrast(dark, DARK.ink))).toBeGreaterThan(4.5);
  }
});
