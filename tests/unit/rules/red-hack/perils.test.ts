import { describe, expect, test } from 'vitest';
import { editNumber } from '../../../../src/campaign/moves/numbers';
import { newCampaign } from '../../../../src/campaign/record/new-campaign';
import { project } from '../../../../src/campaign/view/projection';
import { sampleJourney } from '../../../../src/content/sample';
import { numbersOf } from '../../../../src/engine/contract/numbers';
import { redHack } from '../../../../src/rules/red-hack';
import type { Scenario } from '../../support/day';
import { calmRandom } from '../../support/random';
import { OWNER, Solo } from '../../support/table';
import { day } from './support';

/** Only the Hazard column fails. */
const hazardIn = (terrain, row, scenario: Scenario = {}) =>
  day({ land: { terrain, danger: 0 }, terrain: { [row]: { hazard: 12 } }, ...scenario });

describe('r18: the GM hears who is hurt before the party walks on', () => {
  const endings = [{ ending: 'continue' }, { ending: 'camp' }];

  test.each([
    ['hills', { 'own/b': 19 }, 'Sinkhole: the outcome'],
    ['desert', { 'own/b': 19, 'save/b': 19 }, 'Poison: the outcome'],
  ])('in %s', (terrain, dice, title) => {
    const played = hazardIn(terrain, terrain, { dice, endings });
    expect(played.scenes[1]).toMatchObject({ title, text: expect.stringMatching(/\bB\b/) });
    expect(played.miles).toBe(0);
  });

  test('and is not stopped when nobody is', () => {
    const played = hazardIn('desert', 'desert', { dice: { 'own/b': 19 }, endings });
    expect([played.scenes.length, played.miles]).toEqual([1, 25]);
  });
});

test('R9: the journal says how a precipice was passed, and what that cost', () => {
  const notes = (scenario) => hazardIn('mountains', 'mountain', scenario).notes;
  expect(notes({})).toContain('climbed a precipice of 20 ft');
  expect(notes({ choices: { detour: true }, dice: { around: 2 } })).toMatch(
    /went around a precipice[^]*Speed 1 = table 3, detour −2/,
  );
  expect(notes({ endings: [{ ending: 'camp' }] })).not.toContain('climbed');
});

test('the reference has the terrain table: the GM’s as edited, and a phone’s as printed', () => {
  const column = redHack.numbers.terrain.columns.find(({ id }) => id === 'hazard');
  const solo = new Solo(calmRandom(), newCampaign(sampleJourney('red-hack'), OWNER, calmRandom()));
  const { game } = solo.play(editNumber('terrain', 'hills', column, 9));
  const [gms, phones] = [game.record.rules, project(game).table].map(({ settings, numbers }) =>
    redHack.reference['terrain/hills'][1]({ settings, numbers: numbersOf(redHack.numbers, numbers) }),
  );
  expect(gms).toContain('Hazard 9');
  expect(phones).toBe(
    'Hazard 2, Supplies 1, Traversal 3, Navigation 2, Encounter 3. Speed 5 or 3. Forage 5.',
  );
});
