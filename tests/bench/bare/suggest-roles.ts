import { sampleJourney } from '../../../src/content/sample';
import { seededChance } from '../../../src/dice/seeded';
import { roleOddsFor } from '../../../src/forecast/advice';
import { suggestRoles } from '../../unit/support/suggest-roles';
import { settingOut, timed } from './sample';

// Not in a worker, where the browser cannot slow the processor. The address names the rule set.
const { input, plan } = settingOut(sampleJourney(location.search.slice(1)));
const [ready, chance] = [input.party.characters, seededChance(7)];

/** The sample's five, and then others like them, who have no role and whose numbers differ by up to 1. */
const crowd = Array.from({ length: 30 }, (_, index) => {
  const model = ready[index % ready.length];
  const stats = Object.entries(model.stats).map(([id, value]) => [
    id,
    typeof value === 'number' && value > 1 ? value + chance(3) - 2 : value,
  ]);
  return ready[index] ?? { ...model, id: `extra-${index}`, stats: Object.fromEntries(stats) };
});

function timeFor(size: number): number {
  const characters = crowd.slice(0, size);
  const party = { ...input.party, characters };
  return timed(() => suggestRoles(roleOddsFor({ ...input, party }, plan), characters, plan.roles));
}

Object.assign(window, { sample: () => ({ measured: timeFor(30), baseline: timeFor(5) }) });
