import { describe, expect, test } from 'vitest';
import { editByHand } from '../../../../src/campaign/moves/edits';
import { draftOrders, setOut } from '../../../../src/campaign/moves/play';
import { admit, reseat } from '../../../../src/campaign/moves/seating';
import { enterDice, rollFor } from '../../../../src/campaign/moves/dice';
import { roleCards } from '../../../../src/campaign/progress';
import { newCampaign } from '../../../../src/campaign/record/new-campaign';
import { sampleJourney } from '../../../../src/content/sample';
import { ORIGIN, uniformLands } from '../../support/day';
import { calmRandom } from '../../support/random';
import { OWNER, Solo } from '../../support/table';
import { day, fevered, LEADER, landings } from './support';

function start(...roles) {
  const [sample, random] = [sampleJourney('red-hack'), calmRandom()];
  const characters = roles.map((role, index) => ({
    ...sample.characters[0],
    id: 'abc'[index],
    name: 'ABC'[index],
    role,
  }));
  const world = { ...sample.world, lands: uniformLands() };
  return new Solo(random, newCampaign({ ...sample, characters, lore: [], world }, OWNER, random)).play(
    draftOrders({ course: { heading: 0 } }),
    admit('phone', false),
    reseat('a', 'phone'),
  );
}
const condition = (kind) => ({ id: kind, kind, name: kind, days: null });
const kill = editByHand({ kind: 'afflict', character: 'a', condition: condition('dead') });

describe('p50: the last traveller dies', () => {
  test.each([
    ['at the rolls', [setOut]],
    ['at the rolls of a stay', [draftOrders({ values: { activity: 'stay' } }), setOut]],
    ['at the rolls of a watch', [draftOrders({ values: { activity: 'explore' } }), setOut]],
    ['in a scene', [setOut, enterDice({ 'travel-0/a': [1] }), rollFor()]],
  ])('%s, and the day ends where it began', (where, moves) => {
    const solo = start('leader').play(...moves);
    expect(solo.phase).toBe(where === 'in a scene' ? 'scene' : 'rolls');
    expect(solo.play(kill).phase).not.toBe('rolls');
    expect(solo.finishDay().game.record.turn.start).toMatchObject({ day: 2, position: ORIGIN });
  });
});

test.each(['down', 'dead'])('p50: when everybody is %s, nobody leads or rolls on a day’s stay', (kind) => {
  const health = { a: { conditions: [condition(kind)], tracks: {} } };
  const played = day({ size: 1, orders: { activity: 'stay' }, journey: { health } });
  expect([played.journey.day, played.asked, played.turn.acting]).toEqual([2, [], {}]);
  expect(played.notes).not.toContain('leads');
});

test.each([
  ['a stand-in who picked nothing', [null, 'scouting'], 'a', '', 'leader'],
  ['a second Leader', ['leader', 'leader'], 'b', 'leader', ''],
  ['a Scout who must lead', ['scouting', 'foraging'], 'a', 'scouting', 'leader'],
  ['a Scout who scouts', ['leader', 'scouting'], 'b', 'scouting', undefined],
])('the card of %s names the role that the day will give', (_, roles, id, picked, actsAs) => {
  const solo = start(...roles);
  expect(roleCards(solo.game)[id][picked]?.actsAs).toBe(actsAs);
  expect(solo.play(setOut).game.run.turn.acting[id]).toBe(actsAs);
});

test('r19: a fevered leader has one second die for the one travel roll', () => {
  let thrown = 9;
  const played = day({
    party: [LEADER],
    journey: { health: fevered('a') },
    chance: (sides) => (sides === 20 ? (thrown++ % 10) + 5 : sides),
    choices: { 'go-on-1': false },
  });
  const seconds = landings(played)[0].columns.flatMap(({ second }) => second ?? []);
  expect([seconds.length > 1, new Set(seconds).size]).toEqual([true, 1]);
  expect(played.events.filter(({ kind, id }) => kind === 'throw' && /disadvantage/.test(id))).toHaveLength(1);
});
