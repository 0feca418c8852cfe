import { describe, expect, test } from 'vitest';
import { withPartyAt } from '../../../src/campaign/moves/mapmaking';
import { addNote, removeNote } from '../../../src/campaign/moves/notes';
import { draftOrders, endScene, setOut } from '../../../src/campaign/moves/play';
import { askWhichWay, decideQuestion, wayStands } from '../../../src/campaign/moves/questions';
import { finishJob } from '../../../src/campaign/moves/reminders';
import { noteOutcome, tellAnd } from '../../../src/campaign/moves/scenes';
import { addScene } from '../../../src/campaign/moves/stepping-in';
import { undoDecision } from '../../../src/campaign/moves/undo';
import { awaited } from '../../../src/campaign/progress';
import { migrate } from '../../../src/campaign/record/migrate';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { openSceneOf } from '../../../src/campaign/step-ins';
import { worded } from '../../../src/campaign/view/deeds';
import { project } from '../../../src/campaign/view/projection';
import { waysOnward } from '../../../src/campaign/view/ways-onward';
import { DEEDS, FORAGING } from '../../../src/content/deeds/common';
import { generatedJourney } from '../../../src/content/opening';
import { SAMPLE_RULES } from '../../../src/content/rule-set-names';
import { sceneKey } from '../../../src/engine/runner/procedure';
import { countAloud } from '../../../src/engine/text/agreement';
import { retell } from '../../../src/engine/text/chronicle';
import { stretchWords } from '../../../src/engine/text/marches';
import { isIdle } from '../../../src/engine/text/sharing';
import { stopped } from '../../../src/engine/text/words';
import { distance, hexToKey, offsetsWithin, sameHex } from '../../../src/hex/hex';
import { hexToPoint } from '../../../src/hex/layout';
import { RULES_OWN_SCALE } from '../../../src/hex/scale';
import { ruleSetOf } from '../../../src/rules';
import { framingOf } from '../../../src/ui/display/framing';
import { bearingsOf, courseName } from '../../../src/ui/journal/wording';
import { partyLandscape } from '../../../src/ui/map/party-map';
import { pictureOf, pinMarkers } from '../../../src/ui/map/picture';
import { recentTales } from '../../../src/ui/player/tales';
import { calmRandom, seededRandom } from '../support/random';
import { OWNER, Solo, usualMove } from '../support/table';

const HOME = { q: 0, r: 0 };

const scenarioOf = (rules: string, seed = 412) =>
  generatedJourney('Ours', rules, { seed, size: 'medium', climate: 'temperate' }, true, RULES_OWN_SCALE);

function begin(rules = 'half-the-fun', random = calmRandom()) {
  const solo = new Solo(random, newCampaign(scenarioOf(rules), OWNER, random));
  const { history, world } = solo.game.record;
  const [pin] = history.notes;
  solo.play(draftOrders({ course: { destination: pin.hex } }));
  return { solo, pin, site: world.lands[hexToKey(pin.hex)].sites[0], view: () => project(solo.game) };
}

const sceneNow = (solo: Solo) => awaited(solo.game.run, 'scene')[0];

/** Plays until the site's scene is open, and gives the move that ends it. */
function walkTo(solo: Solo, site) {
  while (!sceneNow(solo)?.scene.sites?.includes(site.id)) {
    expect(solo.game.record.turn.start.day).toBeLessThan(20);
    solo.play(usualMove);
  }
  return endScene(sceneNow(solo).id, { ending: 'continue' });
}

describe.each(SAMPLE_RULES)('$label', ({ value: rules }) => {
  test('directions find a hidden site by the main button, and one Undo hides it again', () => {
    const { solo, pin, site, view } = begin(rules, seededRandom(1));
    const end = walkTo(solo, site);
    const ruleSet = ruleSetOf(solo.game.record.rules);
    const labels = () => pinMarkers([pin], partyLandscape(view(), ruleSet, null)).map(({ label }) => label);
    const isKnown = () => JSON.stringify(view()).includes(site.name);
    expect([isKnown(), labels()]).toEqual([false, [pin.title]]);
    solo.play(tellAnd(end));
    expect(recentTales(view()).filter(({ name }) => name === site.name)).toMatchObject([
      { text: site.description },
    ]);
    expect(labels()).toEqual([undefined]);
    expect(migrate(solo.game.record).turn.decisions.at(-1).found).toEqual([site.id]);
    solo.play(undoDecision);
    expect([isKnown(), sceneNow(solo).scene.finds]).toEqual([false, [site.id]]);
    solo.play(end).finishDay();
    expect(isKnown()).toBe(false);
  });

  test('the first turn alone opens with the offer', () => {
    const { solo, view } = begin(rules);
    const offers = (lines) => lines.filter(({ text }) => /^In \w.* offers the party a job/.test(text)).length;
    expect(offers(view().today.news)).toBe(1);
    solo.finishDay();
    expect([offers(view().journal[0].lines.slice(0, 1)), offers(view().today.news)]).toEqual([1, 0]);
  });
});

test.each([
  ['no pin', null],
  ['a secret pin', { secret: true }],
  ['a player’s pin', { device: 'phone' }],
])('with %s, a hidden site stays hidden', (_, other) => {
  const { solo, pin, site, view } = begin();
  solo.play(removeNote(pin.id), ...(other ? [addNote({ hex: pin.hex, text: 'Here?', ...other })] : []));
  solo.play(tellAnd(walkTo(solo, site)));
  expect(JSON.stringify(view())).not.toContain(site.name);
});

test('a finished job is written in the journal', () => {
  const { solo, view } = begin();
  const [job] = solo.game.record.world.reminders;
  solo.play(finishJob(job));
  expect(view().table.notes.at(-1)).toMatchObject({ day: 1, text: `The job is done: “${job.title}”.` });
});

test('a pin’s title names its hex as a destination', () => {
  const { solo, pin, view } = begin();
  const bearings = bearingsOf(view(), ruleSetOf(solo.game.record.rules));
  expect(pin.title).toMatch(/’s job$/);
  expect(courseName(view().today.orders, bearings)).toContain(`To ${pin.title}, `);
  expect(waysOnward(solo.game)[0].label).toBe(pin.title);
});

test.each([412, 1, 2, 3, 4, 5, 6, 7])('map %i has room about home, and a job within three hexes', (seed) => {
  const { world, rumours } = scenarioOf('half-the-fun', seed);
  expect(offsetsWithin(3).filter((hex) => !world.lands[hexToKey(hex)])).toEqual([]);
  expect(distance(HOME, rumours[0].hex)).toBeLessThanOrEqual(3);
});

test('a scene in camp is where the camp is, though the day led into worse land', () => {
  const start = begin().solo.game.record;
  let nights = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const random = seededRandom(seed);
    const solo = new Solo(random, start);
    const { hex } = solo.game.record.history.notes[0];
    if (seed % 2)
      solo.play(({ record }) => withPartyAt(record, hex), draftOrders({ course: { heading: seed % 6 } }));
    while (
      solo.game.record.turn.start.day < 4 &&
      !solo.game.run.events.some(({ what }) => what === 'arrived')
    ) {
      const scene = sceneNow(solo)?.scene;
      if (scene && /^(Midnight|Predawn)/.test(scene.when)) {
        nights++;
        expect(scene.ahead).toBeUndefined();
      }
      if (solo.game.run.events.some(({ what }) => what === 'blocked')) break;
      solo.play(usualMove);
    }
  }
  expect(nights).toBeGreaterThan(5);
}, 60_000);

test('the night’s healing is idle, but for three nights after a fight', () => {
  const { solo, view } = begin();
  solo.play(draftOrders({ values: { activity: 'stay' } })).finishDay();
  solo.play(addScene({ title: 'A brawl', text: '', notes: '' }));
  solo.play(noteOutcome(sceneKey(openSceneOf(solo.game)), () => ({ kinds: ['fought'] })));
  for (let day = 0; day < 4; day++) solo.finishDay();
  expect(view().journal.map(({ lines }) => lines.some(isIdle))).toEqual([true, false, false, false, true]);
});

test('a way that is decided waits only if the party had set out', () => {
  const { solo } = begin();
  function decide(game, random) {
    const { id, options } = game.record.turn.question;
    return decideQuestion(id, options[0].id)(game, random);
  }
  expect(wayStands(solo.play(askWhichWay, decide).game)).toBeNull();
  expect(wayStands(solo.play(setOut).game)).toBe('taken');
  expect(wayStands(solo.play(askWhichWay, decide).game)).toBe('waiting');
  expect(['North', 'And so…', 'Run!'].map(stopped)).toEqual(['North.', 'And so…', 'Run!']);
});

test.each([
  ['', 5, ' hyenas giggle.', 'Five'],
  ['Look. ', 12, ' crows', 'Twelve'],
  ['**', 4, '** crows', 'Four'],
  ['She gives ', 2, ' meals', 'two'],
  ['She gives ', 13, ' meals', '13'],
  ['It is DC ', 7, ' to climb', '7'],
  ['It costs ', 5, ' gp', '5'],
  ['A ', 3, '-foot drop', '3'],
  ['For 2–', 4, ' days', '4'],
])('“%s%i%s” is read aloud with %s', (before, count, after, said) =>
  expect(countAloud(before, count, after)).toBe(said),
);

test('a scene’s counts are words in its text, and numerals in its notes', () => {
  const solo = new Solo().play(addScene({ title: 'Crows', text: '1d4+1 crows wait.', notes: '1d4 rings.' }));
  expect(openSceneOf(solo.game)).toMatchObject({
    text: expect.stringMatching(/^(Two|Three|Four|Five) crows/),
    notes: expect.stringMatching(/^\d \(1d4\)/),
  });
});

test.each([
  [DEEDS.passedBy, [2, 3, 5, 8, 11, 14], /^.{12}/],
  [DEEDS.passedBy, [2, 3, 5, 8, 11, 14], /hollow|brake|stream|earthwork|hawthorns|chalk/],
  [[FORAGING.good[0]], [1, 2, 4, 5, 6, 7, 9, 10, 11, 13], /with .*/],
])('deeds do not repeat while there are other words: %#', (sentences, days, part) => {
  const lately = [];
  for (const count of days)
    lately.push(worded(sentences, { who: { id: 'a', name: 'Ash' }, count, terrain: 'plains', lately }));
  expect(new Set(lately.map((text) => part.exec(text)[0])).size).toBe(days.length);
});

test('the travel line names the town that was left and the road that was followed', () => {
  const { solo, view } = begin();
  const home = solo.game.record.world.lands[hexToKey(HOME)];
  solo.play(draftOrders({ course: { heading: home.paths.road[0] } })).finishDay();
  expect(retell(view().journal[0]).map(({ text }) => text)).toContainEqual(
    expect.stringMatching(
      new RegExp(`^Leaving ${home.sites[0].name}, the party went 12 miles \\S+ along the road, `),
    ),
  );
});

test('a stretch names each land once', () => {
  const marches = ['plains', 'farmland', 'plains'].map((ground) => ({
    miles: 12,
    ways: ['north'],
    end: { terrain: ground, ground },
  }));
  expect(stretchWords({ marches }, 3, 3)).toContain('north, through the farmland and out onto the plains:');
});

test('the display keeps the known land about the party in view, however far off its goal is', () => {
  const [known, size] = [offsetsWithin(2), { x: 600, y: 385 }];
  const picture = pictureOf({ mapHexAt: (hex) => known.find((each) => sameHex(each, hex)) });
  const { middle, radius } = framingOf(
    { ...picture, markers: [{ kind: 'destination', hex: { q: 0, r: 9 } }] },
    size,
  );
  for (const hex of known)
    expect((Math.abs(hexToPoint(hex).y - middle.y) + 0.8) * radius).toBeLessThan(size.y / 2);
});
