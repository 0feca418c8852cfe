import type { Chance } from '../dice/dice';
import { seededChance } from '../dice/seeded';
import { fillIn } from '../engine/contract/fields';
import { bearing, type Direction, distance, type Hex, hexToKey, neighbour } from '../hex/hex';
import { findRoute, stepsToHexes } from '../hex/route';
import { type Scale, scaleToMiles } from '../hex/scale';
import { ruleSetOf } from '../rules';
import { changeLands } from '../world/editing';
import { generateWithPatron, type Recipe } from '../world/generator/generate';
import { JOBS } from '../world/generator/ideas/jobs';
import { pick } from '../world/generator/names';
import { labelled, pointerTo } from '../world/generator/stocking';
import { type PlacedSite, sitesOf } from '../world/key';
import { isWater, type Site, type Terrain } from '../world/land';
import type { Lands } from '../world/world';
import { rulesNamed } from './outfits';
import { ownJourney, type Scenario } from './sample';

// What a generated campaign's first day gives the party to want.

const JOB_SITE = 'job-site';

/** A rumour's title, and how it begins. */
const TELLERS: [title: string, source: string][] = [
  ['The drover’s tale', 'A drover swears to this'],
  ['The pedlar’s tale', 'A pedlar saw it, and did not stop'],
  ['The pilgrims’ tale', 'Two pilgrims tell the same tale'],
  ['The poacher’s tale', 'A poacher sells this for a drink'],
  ['The courier’s note', 'This is in a dead courier’s notebook'],
  ['The boy’s tale', 'The carrier’s boy will not take this back'],
];

/** How many times longer than a road each takes. Any other takes half as long again. */
const SLOW: Partial<Record<Terrain, number>> = {
  forest: 2,
  hills: 2,
  desert: 2,
  barrens: 2,
  tundra: 2,
  'forested-hills': 3,
  'deep-forest': 3,
  jungle: 3,
  swamp: 3,
  mountains: 3,
};
/** On a road, at the rule set's own hex size. In Red Hack many a day's march ends in the hex where it began. */
const DAYS_A_HEX: Record<string, number> = { 'half-the-fun': 1, 'red-hack': 3 };
/** For hexes of six miles. */
const USUAL_DAYS_A_HEX = 0.5;
/** For the adventure itself, foul weather and a wrong turning. */
const DAYS_TO_SPARE = 5;

/** The walk from home in hexes of road, or Infinity if there is water in the way. */
function walkTo(lands: Lands, home: Hex, hex: Hex): number {
  const cost = (from: Hex, side: Direction): number => {
    const terrain = lands[hexToKey(neighbour(from, side))]?.terrain;
    if (!terrain || isWater(terrain)) return Infinity;
    return lands[hexToKey(from)]?.paths.road?.includes(side) ? 1 : (SLOW[terrain] ?? 1.5);
  };
  const steps = findRoute(home, hex, cost);
  if (!steps) return Infinity;
  const hexes = stepsToHexes(home, steps);
  return steps.reduce<number>((sum, side, index) => sum + cost(hexes[index] as Hex, side), 0);
}

function daysAHex(rules: string, scale: Scale): number {
  const ruleSet = ruleSetOf(rulesNamed(rules));
  const usual = ruleSet.milesPerHex(fillIn(ruleSet.settings));
  return (
    (DAYS_A_HEX[rules] ?? USUAL_DAYS_A_HEX) *
    (ruleSet.keepsItsMiles ? (scaleToMiles(scale) ?? usual) / usual : 1)
  );
}

/** The three that are soonest reached on foot. Towns make up the number on a map with little else. */
function placesToHearOf(lands: Lands, home: Hex): (PlacedSite & { walk: number })[] {
  const isTown = ({ site }: PlacedSite): number => Number(site.kind === 'town');
  return sitesOf(lands)
    .filter(({ hex }) => distance(home, hex) > 0)
    .toSorted((a, b) => isTown(a) - isTown(b) || distance(home, a.hex) - distance(home, b.hex))
    .slice(0, 20)
    .map((placed) => ({ ...placed, walk: walkTo(lands, home, placed.hex) }))
    .toSorted(
      (a, b) =>
        Number(a.walk === Infinity) - Number(b.walk === Infinity) || isTown(a) - isTown(b) || a.walk - b.walk,
    )
    .slice(0, 3);
}

function rewritten(lands: Lands, hex: Hex, change: (site: Site) => Partial<Site>): Lands {
  return changeLands(lands, [hex], (land) => ({
    ...land,
    sites: land.sites.map((site) => ({ ...site, ...change(site) })),
  }));
}

function tellers(chance: Chance): () => string[] {
  const left = [...TELLERS];
  return () => left.splice(chance(left.length) - 1, 1).flat();
}

/** A campaign on a generated map, which opens with three rumours, and a job at the nearest of them. */
export function generatedJourney(
  name: string,
  rules: string,
  recipe: Recipe,
  readyParty: boolean,
  scale: Scale,
): Scenario {
  const { atlas, patron } = generateWithPatron(recipe);
  const scenario = { ...ownJourney(name, rules, atlas, readyParty), scale };
  const [{ home }, chance] = [scenario, seededChance(recipe.seed)];
  const places = placesToHearOf(atlas.lands, home);
  const [goal] = places;
  if (!patron || !goal || goal.walk === Infinity) return scenario;

  const [job, teller] = [pick(JOBS, chance), tellers(chance)];
  const [truth, late] = [job.truth, job.late].map((text) => text.replace('{name}', patron.name));
  const days = Math.ceil(2 * goal.walk * daysAHex(rules, scale)) + DAYS_TO_SPARE;
  const way = ({ hex }: PlacedSite): string => bearing(home, hex, atlas.numbering);
  const rumours = places.map((place) => {
    const [title = '', source] =
      place === goal ? [`${patron.name}’s job`, `${patron.name}’s job is here`] : teller();
    return { hex: place.hex, title, text: `${source}. ${place.site.description}` };
  });
  const town = atlas.lands[hexToKey(home)]?.sites[0]?.name;

  let { lands } = atlas;
  // The party comes with directions, so each opens its scene without a search.
  for (const { hex } of places) lands = rewritten(lands, hex, () => ({ opens: 'first' }));
  lands = rewritten(lands, goal.hex, ({ notes }) => ({
    id: JOB_SITE,
    notes: `${notes}\n${labelled({ 'The job': truth })}`,
  }));
  lands = rewritten(lands, home, ({ description, notes }) => ({
    description: [
      description,
      `${patron.name} has a job for you, ${way(goal)}, to be done by day ${1 + days}. “${job.offer}”`,
      'That place and two other rumours are pinned on your map.',
    ].join('\n\n'),
    notes: `${notes}\n${labelled({
      'The job': `See ${pointerTo(goal, atlas)}.`,
      Rumours: `They are of ${places
        .slice(1)
        .map((place) => pointerTo(place, atlas))
        .join(' and ')}.`,
    })}`,
  }));
  const reminder = {
    id: 'job',
    title: job.title,
    text: `This is the last day that ${patron.name} gave you.`,
    notes: labelled({
      'The offer': `“${job.offer}”`,
      [`At ${pointerTo(goal, atlas)}`]: truth,
      'If it is not done by tonight': late,
    }),
    day: 1 + days,
    shared: true as const,
    site: JOB_SITE,
    offer: `In ${town}, ${patron.name} offers the party a job. “${job.offer}”`,
  };
  return { ...scenario, rumours, world: { ...scenario.world, lands, reminders: [reminder] } };
}
