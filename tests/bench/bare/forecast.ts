import { trueForecastInput } from '../../../src/campaign/view/forecast-inputs';
import { currentRoles } from '../../../src/campaign/record/record';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { replayTurn } from '../../../src/campaign/replay';
import { sampleJourney } from '../../../src/content/sample';
import { seededChance } from '../../../src/dice/seeded';
import { stepCostsIn } from '../../../src/forecast/step-cost';
import { courseAlong } from '../../../src/forecast/waypoints';
import { planRoute } from '../../../src/forecast/routes';
import { playTrip } from '../../../src/forecast/trip';

// Not in a worker, where the browser cannot slow the processor. The sample party goes seven hexes, by road and across country.
const random = { chance: seededChance(3), newId: () => 'id' };
const game = replayTurn(newCampaign(sampleJourney(), { device: 'gm', phrase: '' }, random), random);
const input = trueForecastInput(game);
const plan = { orders: game.record.party.orders, roles: currentRoles(game.record) };
const hexes = planRoute(
  [input.journey.position, { q: 7, r: -1 }],
  'quickest',
  stepCostsIn(input, input.world, plan),
);
plan.orders = { ...plan.orders, course: courseAlong(hexes as [], false) };
const survey = { world: input.world, places: new Map() };

const TRIPS = 300;
/** The plain loop is too quick to time once. */
const LOOPS = 100;

function play(chance) {
  let days = 0;
  for (let trip = 0; trip < TRIPS; trip++) days += playTrip(input, survey, plan, 200, chance).days;
  return days;
}

function timed(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

const [thrown, recorded] = [[], seededChance(1)];
const days = play((sides) => (thrown.push(sides), recorded(sides)));

/** Microseconds a day: through the rules, and for the same dice alone. */
function sample() {
  const [chance, plain] = [seededChance(1), seededChance(1)];
  let total = 0;
  const measured = timed(() => play(chance));
  const baseline = timed(() => {
    for (let loop = 0; loop < LOOPS; loop++) for (const sides of thrown) total += plain(sides);
  });
  return { measured: (1000 * measured) / days, baseline: (1000 * baseline) / days / LOOPS, total };
}

Object.assign(window, { sample });
