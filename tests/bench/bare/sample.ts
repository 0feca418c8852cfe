import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { currentRoles } from '../../../src/campaign/record/record';
import { replayTurn } from '../../../src/campaign/replay';
import { trueForecastInput } from '../../../src/campaign/view/forecast-inputs';
import type { Scenario } from '../../../src/content/sample';
import { seededChance } from '../../../src/dice/seeded';
import { planRoute } from '../../../src/forecast/routes';
import { stepCostsIn } from '../../../src/forecast/step-cost';
import { courseAlong } from '../../../src/forecast/waypoints';

/** The first morning, with a plan to go seven hexes, by road and across country. */
export function settingOut(scenario: Scenario) {
  const random = { chance: seededChance(3), newId: () => 'id' };
  const game = replayTurn(newCampaign(scenario, { device: 'gm', phrase: '' }, random), random);
  const input = trueForecastInput(game);
  const plan = { orders: game.record.party.orders, roles: currentRoles(game.record) };
  const hexes = planRoute(
    [input.journey.position, { q: 7, r: -1 }],
    'quickest',
    stepCostsIn(input, input.world, plan),
  );
  plan.orders = { ...plan.orders, course: courseAlong(hexes as [], false) };
  return { input, plan };
}

export function timed(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}
