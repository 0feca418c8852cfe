import { expect, test } from 'vitest';
import { assignRole } from '../../../src/campaign/moves/seating';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { project } from '../../../src/campaign/view/projection';
import { sampleJourney } from '../../../src/content/sample';
import { chronicle, figuresIn, retell } from '../../../src/engine/text/chronicle';
import { roughly, shared } from '../../../src/engine/text/gists';
import { reportOf } from '../../../src/engine/text/sharing';
import { halfTheFun } from '../../../src/rules/half-the-fun';
import { chaptersOf } from '../../../src/ui/journal/chapters';
import { recapOf } from '../../../src/ui/journal/recap';
import { isAfterBreak, lastSittingFrom, sittingsAt } from '../../../src/ui/journal/sittings';
import { USUAL_CALENDAR } from '../../../src/world/calendar';
import { calmRandom } from '../support/random';
import { OWNER, Solo } from '../support/table';

const note = (text: string, gist?, topic = 'travel') => ({ kind: 'note', topic, text, gist });
const march = (miles: number, way: string, terrain: string, site?: string) =>
  note('Travelled.', { as: 'march', miles, ways: [way], end: { terrain, ground: terrain, site } });
const meal = note('Ate 5 rations; 20 left.', { as: 'bookkeeping' }, 'food');
const tired = (name: string, among?: number) =>
  note(`${name} is tired.`, { ...shared({ name }, 'The storm left ', ' tired.'), among });
const texts = (lines) => lines.map(({ text }) => text);
const quiet = (day: number, terrain = 'forest') => ({ day, lines: [march(12, 'north', terrain), meal] });

test.each([
  [[tired('Ash', 3), tired('Birch', 3)], 'The storm left Ash and Birch tired.'],
  [[tired('Ash', 2), tired('Birch', 2)], 'The storm left everyone tired.'],
  [[tired('Ash', 2), tired('Mule'), tired('Birch', 2)], 'The storm left everyone and Mule tired.'],
  [[tired('Ash', 2), tired('Mule')], 'The storm left Ash and Mule tired.'],
])('what befell several has one line, in the story and the report: %#', (lines, words) => {
  expect(texts(retell({ day: 1, lines }))).toEqual([words]);
  expect(texts(reportOf(lines))).toEqual([words]);
});

test('a report keeps the figures that the story drops', () => {
  const starved = (name: string) => note(`${name} takes 3.`, roughly(shared({ name }, '', ' grew weak.')));
  const lines = [starved('Ash'), starved('Birch'), meal];
  expect(texts(retell({ day: 1, lines }))).toEqual(['Ash and Birch grew weak.']);
  expect(reportOf(lines)).toEqual(lines);
  expect(figuresIn(lines)).toEqual(lines);
});

test('a day’s marches are told as one, up to each place', () => {
  const lines = [
    march(5, 'north', 'forest'),
    march(5, 'north', 'plains', 'Alderby'),
    march(2, 'south', 'hills'),
  ];
  expect(texts(retell({ day: 1, lines }))).toEqual([
    'The party went 10 miles north, to Alderby.',
    'Bearing south, the party made 2 miles, into the hills.',
  ]);
});

test('a scene is told between the marches that it came between', () => {
  const wolves = { kind: 'scene', when: 'Noon', text: 'Wolves.' };
  const lines = [
    march(2, 'north', 'forest'),
    march(3, 'north', 'forest'),
    wolves,
    march(4, 'north', 'hills'),
  ];
  expect(texts(retell({ day: 1, lines }))).toEqual([
    'The party went 5 miles north, through the forest.',
    'Wolves.',
    'Bearing north, the party made 4 miles, into the hills.',
  ]);
});

test('a change of Leader in HitDice is part of the day’s story', () => {
  const solo = new Solo(calmRandom(), newCampaign(sampleJourney('hit-dice'), OWNER, calmRandom()));
  while (solo.game.record.turn.start.day < 2) solo.finishDay();
  solo.play(assignRole('borrec', 'scout'), assignRole('wren', 'leader')).finishDay();
  const story = texts(retell(project(solo.game).journal.at(-1)));
  expect(story).toContain('Borrec gave up the lead, and spent the day advising the new Leader.');
});

test('quiet days fold with their distance and way, but not over a scene, a note or an old turn', () => {
  const scene = { day: 4, lines: [{ kind: 'scene', when: 'Dusk', text: 'Wolves.' }] };
  const old = [8, 9].map((day) => ({ day, lines: [note('Ate 5 rations; 20 left.')] }));
  const days = [quiet(1), quiet(2), quiet(3, 'hills'), scene, quiet(5), quiet(6), quiet(7), ...old];
  expect(texts(chronicle(days)[0].lines)).toEqual([
    'In three days the party put 36 miles behind it, going north, through the forest and into the hills.',
  ]);
  const chapters = chaptersOf(
    days as never,
    [{ id: 'a', author: 'GM', text: 'Hm', day: 7 }],
    USUAL_CALENDAR,
    10,
  );
  expect(chapters.map(({ title }) => title.split(' · ')[0]).join()).toBe(
    'Days 1–3,Day 4,Days 5–6,Day 7,Day 8,Day 9',
  );
  expect(chapters[3].notes).toHaveLength(1);
  expect(chapters[4].paragraphs).toEqual(['Ate 5 rations; 20 left.']);
});

test('a recap tells the way, the date, what is due, the food and the hurt, and opens no older archive', () => {
  const view = project(new Solo().finishDay().finishDay().game);
  const [{ id, name }] = view.members;
  const conditions = ['fatigued', 'heartened'].map((kind) => ({ id: kind, kind, name: kind, days: 1 }));
  const recap = recapOf(
    {
      ...view,
      archived: { ...view.archived, archives: [{ days: [0], trail: [], packed: 'cannot be unpacked' }] },
      table: { ...view.table, countdowns: [{ title: 'The ransom', day: 4 }] },
      standing: {
        ...view.standing,
        supplies: { rations: 11 },
        health: { [id]: { conditions, tracks: { nonlethal: 3, tempHp: 2 } } },
      },
    },
    halfTheFun,
    1,
  );
  expect(recap.story[0]).toMatch(/^Last time, the party travelled \d+ miles in two days, through the /);
  expect(recap.standing).toMatch(/^It is now day 3/);
  expect(recap.pressing).toEqual([
    'The ransom: tomorrow.',
    'There is food for only two days.',
    `Fatigued: ${name}.`,
    `Nonlethal damage: ${name} 3.`,
  ]);
});

test('a sitting ends with a long break, and is last time until the next has ended', () => {
  const [hour, week] = [3600_000, 168 * 3600_000];
  const first = sittingsAt(sittingsAt(undefined, 1, 0), 6, hour);
  expect([2 * hour, week].map((now) => isAfterBreak(first, now))).toEqual([false, true]);
  expect(isAfterBreak(sittingsAt(undefined, 1, 0), week)).toBe(false);
  const second = sittingsAt(sittingsAt(first, 6, week), 9, week + hour);
  expect([week + hour, 2 * week].map((now) => lastSittingFrom(second, now))).toEqual([1, 6]);
  expect(lastSittingFrom(sittingsAt(second, 4, week + hour), 3 * week)).toBeLessThanOrEqual(4);
});
