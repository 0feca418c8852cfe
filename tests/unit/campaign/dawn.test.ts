import { expect, test } from 'vitest';
import { editByHand } from '../../../src/campaign/moves/edits';
import { setOut } from '../../../src/campaign/moves/play';
import { putRulesInForce } from '../../../src/campaign/moves/rules';
import { undoFrom } from '../../../src/campaign/moves/undo';
import { journeyShown } from '../../../src/campaign/progress';
import { migrate } from '../../../src/campaign/record/migrate';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { partyForecastInput, trueForecastInput } from '../../../src/campaign/view/forecast-inputs';
import { project } from '../../../src/campaign/view/projection';
import { sampleJourney } from '../../../src/content/sample';
import { asDifference } from '../../../src/engine/state/edits';
import { run } from '../../../src/engine/runner/run';
import { ruleSetOf } from '../../../src/rules';
import { noHouseRules } from '../../../src/ui/rules/draft';
import { add, always, counter, step } from '../rules/own/files';
import { calmRandom } from '../support/random';
import { OWNER, Solo } from '../support/table';

const start = (id: string) => new Solo(calmRandom(), newCampaign(sampleJourney(id), OWNER, calmRandom()));
const exhaustion = (to: number) => ({ kind: 'track', character: 'tamsin', track: 'exhaustion', to }) as const;
const levelOf = ({ health }) => health.tamsin.tracks.exhaustion;
const onBoth = ({ game }: Solo) => [journeyShown(game), project(game).standing].map(levelOf);
const rested = () =>
  start('fifth-edition')
    .play(editByHand(exhaustion(3)))
    .finishDay();

/** The journeys with which the GM's forecast and a phone's come to their first orders. */
function forecastFrom({ game }: Solo) {
  return [trueForecastInput(game), partyForecastInput(project(game), game.record.party.members)].map(
    (input) => run(ruleSetOf(game.record.rules), { ...input, edits: [] }, () => undefined).turn.journey,
  );
}

test('phones show what dawn has changed, all day', () => {
  const table = rested();
  expect(onBoth(table)).toEqual([2, 2]);
  expect(onBoth(table.play(setOut))).toEqual([2, 2]);
});

test('a count that is typed on a phone after dawn is what results', () => {
  const table = rested();
  table.play(editByHand(asDifference(exhaustion(4), project(table.game).standing)));
  expect(onBoth(table)).toEqual([4, 4]);
});

test('and it is what going back to that morning finds', () => {
  const table = start('fifth-edition')
    .play(editByHand(exhaustion(2)))
    .finishDay();
  const reopened = new Solo(calmRandom('again'), migrate(JSON.parse(JSON.stringify(table.game.record))));
  expect(onBoth(reopened.play(undoFrom(0)))).toEqual([2, 2]);
});

test('no forecast applies this dawn again', () => {
  expect(forecastFrom(rested()).map(levelOf)).toEqual([2, 2]);
});

test('the same holds of house rules, at each dawn', () => {
  const house = {
    ...noHouseRules(ruleSetOf({ id: 'half-the-fun' })),
    counters: [counter('dawns')],
    steps: [step('count', { when: 'dawn', bands: always(add('dawns')) })],
  };
  const table = start('half-the-fun').play(putRulesInForce(house));
  const counts = () => [project(table.game).standing, ...forecastFrom(table)].map((j) => j.supplies.dawns);
  expect(counts()).toEqual([1, 1, 1]);
  table.finishDay();
  expect(counts()).toEqual([2, 2, 2]);
});
