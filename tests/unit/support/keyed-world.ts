import { draftOrders } from '../../../src/campaign/moves/play';
import { awaited } from '../../../src/campaign/progress';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { openAside, sceneOf } from '../../../src/campaign/step-ins';
import { sampleJourney } from '../../../src/content/sample';
import { uniformLands } from './day';
import { calmRandom } from './random';
import { OWNER, Solo, usualMove } from './table';

export const RULES = ['half-the-fun', 'red-hack', 'hit-dice'] as const;

export const site = (name: string, more = {}) => ({
  id: name,
  name,
  kind: 'ruin',
  tier: 'landmark',
  description: `You see ${name}.`,
  notes: '',
  ...more,
});

export const rival = (route: [number, number][], more = {}) => ({
  id: 'band',
  name: 'The Grey Band',
  kind: 'rival',
  text: 'Riders.',
  tracks: 'Hoofprints.',
  notes: '',
  hexes: 1,
  days: 1,
  firstDay: 1,
  plan: 'once',
  route: route.map(([q, r]) => ({ q, r })),
  placing: 'first',
  ...more,
});

/** The ready party, heading north over a safe plain with these sites on it. */
export function onKeyedPlain(rules, key: Record<string, object[]> = {}, additions = {}, land = {}) {
  const sample = sampleJourney(rules);
  const lands = uniformLands({ terrain: 'plains', danger: 0, ...land }, 12);
  for (const [hex, sites] of Object.entries(key)) lands[hex].sites = sites;
  const world = { ...sample.world, lands, ...additions };
  // Red Hack's helpers cost so much speed that calm dice would never move the party.
  const characters = sample.characters.map((each) => (rules === 'red-hack' ? { ...each, role: null } : each));
  const random = calmRandom();
  const record = newCampaign(
    { ...sample, characters, world, lore: [], supplies: { rations: 200, water: 200 } },
    OWNER,
    random,
  );
  return new Solo(random, record).play(draftOrders({ course: { heading: 0 } }));
}

export function sceneNow({ game }: Solo) {
  const aside = openAside(game);
  return aside ? sceneOf(aside) : awaited(game.run, 'scene')[0]?.scene;
}

/** Plays by the big button until a scene passes the test, or so many days have gone. */
export function playUntil(solo: Solo, days: number, wanted = (scene) => scene.sites || scene.rival) {
  const last = solo.game.record.turn.start.day + days;
  while (solo.game.record.turn.start.day < last) {
    const scene = sceneNow(solo);
    if (scene && wanted(scene)) return scene;
    solo.play(usualMove);
  }
  return undefined;
}
