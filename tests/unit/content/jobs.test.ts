import * as v from 'valibot';
import { expect, test } from 'vitest';
import { editReminder } from '../../../src/campaign/moves/reminders';
import { bringBackMap, replaceMap } from '../../../src/campaign/moves/replacing-maps';
import { rewriteSite } from '../../../src/campaign/moves/rerolling';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { WorldSchema } from '../../../src/campaign/record/schema/world';
import { asidesOf } from '../../../src/campaign/step-ins';
import { project } from '../../../src/campaign/view/projection';
import { generatedJourney } from '../../../src/content/opening';
import { sampleQuest } from '../../../src/content/sample';
import { withRanges } from '../../../src/dice/ranges';
import { sameHex } from '../../../src/hex/hex';
import { RULES_OWN_SCALE } from '../../../src/hex/scale';
import { guidedNotes } from '../../../src/ui/gm/scene/guidance';
import { sitesOf } from '../../../src/world/key';
import { seededRandom } from '../support/random';
import { OWNER, Solo } from '../support/table';

const generated = (seed: number) =>
  generatedJourney(
    'Ours',
    'half-the-fun',
    { seed, size: 'small', climate: 'temperate' },
    true,
    RULES_OWN_SCALE,
  );

function begin(scenario) {
  const random = seededRandom(1);
  const solo = new Solo(random, newCampaign(scenario, OWNER, random));
  const world = () => solo.game.record.world;
  const goal = () => sitesOf(world().lands).find(({ site }) => site.id === world().reminders[0].site);
  return { solo, world, goal };
}

test.each([
  ['a generated job', generated(1)],
  ['the sample’s quest', sampleQuest('half-the-fun')],
])('%s goes with its map, and comes back with it', (_, scenario) => {
  const { solo, world } = begin(scenario);
  const { id, site: _site, ...job } = world().reminders[0];
  solo.play(editReminder(id, { ...job, day: 1 }));
  expect(v.parse(WorldSchema, world()).reminders).toEqual(world().reminders);
  const shown = () => [project(solo.game).table.countdowns.length, asidesOf(solo.game).length];
  expect(shown()).toEqual([1, 1]);
  solo.play(replaceMap(scenario.world, 0));
  expect(shown()).toEqual([0, 0]);
  solo.play(bringBackMap(solo.game.record.history.replacedMaps[0].id, 0));
  expect(shown()).toEqual([1, 1]);
});

test.each([1, 2, 3, 4])(
  'on map %i, rerolling the job’s site rewrites its pin, its reminder and the leads to it',
  (seed) => {
    const { solo, world, goal } = begin(generated(seed));
    const [{ hex, site }, pins] = [goal(), solo.game.record.history.notes];
    const words = {
      name: 'New',
      kind: 'other',
      description: 'It costs $& more.',
      notes: 'A secret.',
    } as const;
    solo.play(rewriteSite(hex, site, words));
    const { notes } = solo.game.record.history;
    expect(notes.find((pin) => sameHex(pin.hex, hex)).text).toMatch(/job is here\. It costs \$& more\.$/);
    expect(notes.filter((pin) => !pins.includes(pin))).toHaveLength(1);
    expect(goal().site.notes).toMatch(/^A secret\.\n\*\*The job:\*\* /);
    expect(world().reminders[0].notes).toContain('At the place in ');
    expect(world().lands['0,0'].sites[0].notes).toContain('See the place in ');
  },
);

test('a key that is read outside a scene names the nearest site', () => {
  const { solo, goal } = begin(generated(1));
  const gm = { record: () => solo.game.record, legend: () => ({ unit: 'miles' }) };
  const notes = guidedNotes(gm, { ...goal().site, notes: 'She knows {nearest site}.' });
  expect(notes).toMatch(/^She knows \*\*.+\*\* \(\d{4}, .+\)\.$/);
  expect(notes).not.toContain(goal().site.name);
});

test.each([
  ['2d6 goats and 1d4×10 sheep', '2 to 12 goats and 10 to 40 sheep'],
  ['d8+1 graves', '2 to 9 graves'],
  ['It deals 2d6 fire damage.', 'It deals 2d6 fire damage.'],
])('the players’ map words “%s” as “%s”', (text, shown) => expect(withRanges(text)).toBe(shown));
