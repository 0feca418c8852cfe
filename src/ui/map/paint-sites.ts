import type { Point } from '../../hex/layout';
import type { Tier } from '../../world/land';
import { SITE_GLYPHS } from './palette';
import type { Pen } from './pen';
import type { MapSite } from './picture';

/** A hex's radius in pixels, from which a site has its glyph. */
const GLYPHS_FROM = 13;

const RANKS = ['town', 'landmark', 'hidden', 'secret'] as const;

export function rankOf({ kind, tier = 'landmark' }: MapSite): (typeof RANKS)[number] {
  return kind === 'town' && tier === 'landmark' ? 'town' : tier;
}

/** The first stands for its hex. */
export function byImportance(sites: readonly MapSite[]): readonly MapSite[] {
  return sites.length > 1
    ? sites.toSorted((a, b) => RANKS.indexOf(rankOf(a)) - RANKS.indexOf(rankOf(b)))
    : sites;
}

/** Where a hex's sites are marked. */
export interface SiteMark extends Point {
  radius: number;
  /** It is only a shape, with no glyph. */
  small: boolean;
}

/** Over an image the mark is small, and leaves the middle of the hex to the artist. */
export function siteMark({ x, y }: Point, k: number, overImage: boolean): SiteMark {
  const least = Math.min(4.5, 1 + k * 0.2);
  if (overImage) return { x, y: y + k * 0.42, radius: least, small: true };
  if (k < GLYPHS_FROM) return { x, y, radius: least, small: true };
  // Up close it grows more slowly than its hex, which leaves room for names.
  return { x, y, radius: Math.min(k * 0.52, 14 + k * 0.17), small: false };
}

/** A landmark is ringed in ink, something hidden in purple, and a secret is a purple diamond. */
function paintShape(pen: Pen, tier: Tier, { x, y, radius, small }: SiteMark): void {
  const { context, inks } = pen;
  if (tier === 'secret') {
    const reach = radius * (small ? 1.35 : 1.15);
    context.beginPath();
    for (const [across, down] of [
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ] as const)
      context.lineTo(x + across * reach, y + down * reach);
    context.closePath();
  } else pen.disc({ x, y }, radius);
  if (tier === 'secret' || (tier === 'landmark' && small)) {
    pen.stroke(inks.paper, 1.5, 0.9);
    return pen.fill(tier === 'secret' ? inks.secret : inks.ink);
  }
  pen.fill(inks.paper, 0.92);
  if (tier === 'landmark') pen.stroke(inks.ink, 1.2, 0.8);
  else pen.stroke(inks.secret, Math.min(1.5, radius * 0.45), 1, small ? [] : [3, 4]);
}

/** How many entries the hex has: in purple if the party has yet to learn of one. */
function paintCount(pen: Pen, sites: readonly MapSite[], { x, y, radius }: SiteMark): void {
  const { context, inks } = pen;
  const [at, size] = [
    { x: x + radius * 0.85, y: y + radius * 0.5 },
    Math.min(10, Math.max(5, radius * 0.38)),
  ];
  pen.disc(at, size);
  pen.stroke(inks.paper, 2);
  pen.fill(sites.some(({ tier = 'landmark' }) => tier !== 'landmark') ? inks.secret : inks.ink);
  pen.ink(inks.paper, 1);
  Object.assign(context, {
    font: `bold ${size * 1.6}px "Source Sans 3", sans-serif`,
    textAlign: 'center',
    textBaseline: 'middle',
  });
  context.fillText(sites.length > 9 ? '+' : String(sites.length), at.x, at.y + 0.5);
}

export function paintSites(pen: Pen, sites: readonly MapSite[], mark: SiteMark): void {
  const [first, ...others] = byImportance(sites);
  if (!first) return;
  const [{ kind, tier = 'landmark' }, last, { inks }] = [first, others.at(-1), pen];
  // With no room for a number, a second shape shows from behind the first.
  if (mark.small && last)
    paintShape(pen, last.tier ?? 'landmark', {
      ...mark,
      x: mark.x + mark.radius * 1.1,
      radius: mark.radius * 0.85,
    });
  paintShape(pen, tier, mark);
  if (mark.small) return;
  const colour = { landmark: inks.ink, hidden: inks.secret, secret: inks.paper }[tier];
  pen.glyph(SITE_GLYPHS[kind], mark, mark.radius * (tier === 'secret' ? 1.05 : 1.35), colour);
  if (last) paintCount(pen, sites, mark);
}
