import { describe, expect, test } from 'vitest';
import { draftOrders } from '../../../src/campaign/moves/play';
import { revealSite } from '../../../src/campaign/moves/stepping-in';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { openAside } from '../../../src/campaign/step-ins';
import { project } from '../../../src/campaign/view/projection';
import { generatedJourney } from '../../../src/content/opening';
import { SAMPLE_RULES } from '../../../src/content/rule-set-names';
import { sampleQuest } from '../../../src/content/sample';
import { hexToKey, sameHex } from '../../../src/hex/hex';
import { RULES_OWN_SCALE } from '../../../src/hex/scale';
import { withGuidance } from '../../../src/ui/gm/scene/guidance';
import { splitOnHexes } from '../../../src/world/hex-links';
import { seededRandom } from '../support/random';
import { OWNER, Solo } from '../support/table';

const CLIMATES = ['temperate', 'cold', 'arid', 'tropical'] as const;
const HOME = { q: 0, r: 0 };

function begin(scenario, seed = 1) {
  const random = seededRandom(seed);
  return new Solo(random, newCampaign(scenario, OWNER, random));
}

const generated = (rules, seed: number) =>
  begin(
    generatedJourney(
      'Ours',
      rules,
      { seed, size: 'small', climate: CLIMATES[seed % 4] },
      true,
      RULES_OWN_SCALE,
    ),
    seed,
  );

/** The day on which the party is home again by its own map, or else the first past the deadline. */
function thereAndBack(solo: Solo, goal, deadline: number) {
  const now = () => solo.game.record.turn.start;
  for (const destination of [goal, HOME])
    while (!sameHex(now().believed, destination) && now().day <= deadline)
      solo.play(draftOrders({ course: { destination } })).finishDay();
  return now().day;
}

describe.each(SAMPLE_RULES)('$label', ({ value: rules }) => {
  test.each([
    ['the sample', () => begin(sampleQuest(rules))],
    ['a generated map', () => generated(rules, 5)],
  ])('%s opens with three rumours and a countdown, but no scene and no secret', (_, start) => {
    const { game } = start();
    const [view, { lands, reminders }] = [project(game), game.record.world];
    const sent = JSON.stringify(view);
    expect([openAside(game), view.table.countdowns.length]).toEqual([undefined, 1]);
    expect(new Set(game.record.history.notes.map(({ hex }) => hexToKey(hex))).size).toBe(3);
    for (const { hex, text } of game.record.history.notes) {
      const [site] = lands[hexToKey(hex)].sites;
      expect(sent).toContain(text);
      if (site.tier === 'hidden') expect(sent).not.toContain(site.name);
    }
    expect(lands['0,0'].sites[0].description).toContain('has a job for you');
    for (const { notes } of [...Object.values(lands).flatMap(({ sites }) => sites), ...reminders])
      expect(sent).not.toContain(notes.slice(-30));
  });

  test('the job takes a good part of its days, and on most maps leaves some for the adventure', () => {
    const shares = [1, 2, 3, 4, 5, 6, 7].map((seed) => {
      const solo = generated(rules, seed);
      const [[{ hex }], [{ day }]] = [solo.game.record.history.notes, solo.game.record.world.reminders];
      return thereAndBack(solo, hex, day) / day;
    });
    const median = shares.toSorted((a, b) => a - b)[3];
    expect(median).toBeGreaterThan(0.2);
    expect(median).toBeLessThan(0.9);
  }, 60_000);

  test('a guide names the nearest site that is not found, and keeps to it once it is revealed', () => {
    const solo = begin(sampleQuest(rules));
    const gm = { record: () => solo.game.record, turn: () => solo.game.run.turn, legend: () => ({}) };
    const told = () => withGuidance(gm, { notes: 'She knows {nearest site}.' }).notes;
    const first = told();
    expect(first).toMatch(/^She knows \*\*.+\*\* \(\d{4}, 2 hexes north/);
    const { world } = solo.game.record;
    const { hex } = splitOnHexes(first, world).find((part) => typeof part !== 'string');
    const [site] = world.lands[hexToKey(hex)].sites;
    expect(first).toContain(site.name);
    solo.play(revealSite(site.id));
    expect(told()).toBe(first);
    solo.finishDay();
    expect(told()).not.toContain(site.name);
  });
});
