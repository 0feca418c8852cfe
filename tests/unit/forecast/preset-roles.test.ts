import { expect, test } from 'vitest';
import { currentRoles } from '../../../src/campaign/record/record';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { trueForecastInput } from '../../../src/campaign/view/forecast-inputs';
import { sampleJourney } from '../../../src/content/sample';
import { roleOddsFor } from '../../../src/forecast/advice';
import { calmRandom } from '../support/random';
import { suggestRoles } from '../support/suggest-roles';
import { OWNER, Solo } from '../support/table';

/** On the sample's first morning: in a town, and about to take a trail. */
function suggested(rules: string, values = {}) {
  const { game } = new Solo(calmRandom(), newCampaign(sampleJourney(rules), OWNER, calmRandom()));
  const [input, { orders }] = [trueForecastInput(game), game.record.party];
  const plan = {
    orders: { ...orders, values: { ...orders.values, ...values } },
    roles: currentRoles(game.record),
  };
  const { characters } = input.party;
  const roles = suggestRoles(roleOddsFor(input, plan), characters, {});
  return (role: string) => characters.filter(({ id }) => roles[id] === role);
}

test.each([
  ['fifth-edition', 'navigator'],
  ['fifth-edition', 'lookout'],
  ['watches', 'guide'],
  ['watches', 'sentry'],
])('%s keeps one %s where the role has nothing to roll yet', (rules, role) => {
  expect(suggested(rules)(role)).toHaveLength(1);
});

test('a party that stays where it is needs a sentry, and no guide', () => {
  const holders = suggested('watches', { activity: 'stay' });
  expect([holders('sentry').length, holders('guide').length]).toEqual([1, 0]);
});
