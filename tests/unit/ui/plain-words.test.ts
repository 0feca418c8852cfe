import { expect, test } from 'vitest';
import { enterDice, rollFor, typeDice } from '../../../src/campaign/moves/dice';
import { draftOrders, setOut } from '../../../src/campaign/moves/play';
import { assignRole } from '../../../src/campaign/moves/seating';
import { awaited } from '../../../src/campaign/progress';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { project } from '../../../src/campaign/view/projection';
import { sampleJourney } from '../../../src/content/sample';
import { almanac } from '../../../src/content/weather/almanac';
import { ruleSetNamed } from '../../../src/rules';
import { recapOf } from '../../../src/ui/journal/recap';
import { certaintyOf, outcomeOf } from '../../../src/ui/journal/wording';
import { uniformLands } from '../support/day';
import { calmRandom } from '../support/random';
import { OWNER, Solo } from '../support/table';

test('no weather says "with" twice', () => {
  const turn = structuredClone({ journey: new Solo().game.run.turn.journey, season: 'spring' });
  for (let day = 1; day < 2000; day++) {
    turn.journey.day = day;
    expect(almanac.nameToday(turn as never, {})?.words).not.toMatch(/\bwith\b.*\bwith\b/);
  }
});

test('a party that keeps to the coast goes along it, in the report and in the recap', () => {
  const sample = sampleJourney();
  const world = { ...sample.world, lands: uniformLands({ terrain: 'coast', danger: 0 }) };
  const solo = new Solo(calmRandom(), newCampaign({ ...sample, lore: [], world }, OWNER, calmRandom()));
  const view = project(solo.play(draftOrders({ course: { heading: 0 } })).finishDay().game);
  expect(view.journal[0].lines.find(({ gist }) => gist?.as === 'march').text).toContain('along the coast');
  expect(recapOf(view, ruleSetNamed('half-the-fun'), 1).story[0]).toContain('along the coast');
});

test('a roll-under die says when its face decides alone', () => {
  expect([20, 12, 1].map((face) => certaintyOf({ sides: 20, scoring: 'under' }, [face]))).toEqual([
    'A 20 always passes',
    '',
    'A 1 always fails',
  ]);
  expect(certaintyOf({ sides: 20 }, [20])).toBe('');
});

test('a scene says why the Watch has more than the table saw', () => {
  const solo = new Solo().finishDay().finishDay();
  const { members } = solo.game.record.party;
  const [bard, watch] = [
    members.find(({ stats }) => stats.bard),
    members.find(({ role }) => role === 'watch'),
  ];
  solo.play(assignRole(bard.id, 'inspiration'), draftOrders({ course: { heading: 5 } }), setOut);
  solo.play(enterDice({ [`perform/${bard.id}`]: [20] }), rollFor(), typeDice('encounter-dice', [1, 6, 6]));
  const { dice, faces, modifiers } = project(solo.game).today.asks.find(
    ({ label }) => label === 'Keep watch',
  );
  const seen = Number(outcomeOf(dice, faces, modifiers));
  const [{ scene }] = awaited(solo.game.run, 'scene');
  expect(scene.facts.find(({ label }) => label === 'On watch').value).toBe(
    `${watch.name}, Perception ${seen + 2} (${seen} as rolled, bard’s performance +2)`,
  );
});
