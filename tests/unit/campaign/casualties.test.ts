import { describe, expect, test } from 'vitest';
import { editByHand } from '../../../src/campaign/moves/edits';
import { draftOrders, refuseOrders, setOut } from '../../../src/campaign/moves/play';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { currentRoles } from '../../../src/campaign/record/record';
import { trueForecastInput } from '../../../src/campaign/view/forecast-inputs';
import { project } from '../../../src/campaign/view/projection';
import { sampleJourney } from '../../../src/content/sample';
import { roleOddsFor } from '../../../src/forecast/advice';
import { RULE_SETS } from '../../../src/rules';
import { calmRandom } from '../support/random';
import { OWNER, Solo } from '../support/table';

const fell = (character, kind) =>
  editByHand({ kind: 'afflict', character, condition: { id: kind, kind, name: kind, days: null } });

describe.each(RULE_SETS)('$name', (ruleSet) => {
  const start = () => new Solo(calmRandom(), newCampaign(sampleJourney(ruleSet.id), OWNER, calmRandom()));
  function dayOf(solo) {
    const { day } = solo.game.record.turn.start;
    while (solo.game.record.turn.start.day === day) solo.finishDay();
    return solo.game.record.history.finished
      .filter(({ start }) => start.day === day)
      .flatMap(({ events }) => events);
  }

  test.each([
    ['down', 5],
    ['dead', 4],
  ])('somebody whom the GM marks %s holds no role that very day, and %i eat', (kind, mouths) => {
    const solo = start().play(draftOrders({ course: { heading: 3 } }), fell('tamsin', kind));
    const plan = { orders: solo.game.record.party.orders, roles: currentRoles(solo.game.record) };
    expect(Object.values(project(solo.game).cards.tamsin ?? {}).flatMap(({ checks }) => checks)).toEqual([]);
    expect(
      roleOddsFor(trueForecastInput(solo.game), plan)
        .previews(plan.roles)
        .flatMap(({ who }) => who),
    ).not.toContain('tamsin');
    const events = dayOf(solo);
    expect(events.filter(({ who }) => who === 'Tamsin')).toEqual([]);
    expect(events.some(({ what }) => what === 'carried')).toBe(kind === 'down');
    expect(solo.game.run.turn.party.characters).toHaveLength(mouths);
  });

  test('a party that is all down can pass a day where it is', () => {
    const solo = start().play(draftOrders({ values: { activity: 'stay' } }));
    for (const { id } of solo.game.record.party.members) solo.play(fell(id, 'down'));
    dayOf(solo);
    expect(solo.game.record.turn.start).toMatchObject({ day: 2, position: { q: 0, r: 0 } });
  });

  test('the GM can bring back the dead that very morning', () => {
    const solo = start().play(draftOrders({ course: { heading: 3 } }), fell('tamsin', 'dead'));
    dayOf(solo);
    solo.play(editByHand({ kind: 'relieve', character: 'tamsin', id: 'dead' }));
    expect(dayOf(solo).some(({ who }) => who === 'Tamsin')).toBe(true);
  });

  test.each([
    ['down', 'Everybody is down'],
    ['dead', 'Nobody is travelling'],
  ])('a party that is all %s cannot set out, and its screens still work', (kind, refusal) => {
    const solo = start();
    for (const { id } of solo.game.record.party.members) solo.play(fell(id, kind));
    expect(refuseOrders(solo.game)).toContain(refusal);
    expect(() => solo.play(setOut)).toThrow(refusal);
    expect(project(solo.game).today.phase).toBe('orders');
  });
});
