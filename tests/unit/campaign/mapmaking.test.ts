import { expect, test } from 'vitest';
import {
  editLands,
  eraseHexes,
  hide,
  placeParty,
  reveal,
  revealAs,
} from '../../../src/campaign/moves/mapmaking';
import { makeCamp, setOut } from '../../../src/campaign/moves/play';
import { layImage, replaceMap } from '../../../src/campaign/moves/replacing-maps';
import { undoDecision } from '../../../src/campaign/moves/undo';
import { addTables } from '../../../src/campaign/moves/tables';
import { addNote } from '../../../src/campaign/moves/notes';
import { project } from '../../../src/campaign/view/projection';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { WorldHistory } from '../../../src/campaign/moves/world-history';
import { SAMPLE_RULES } from '../../../src/content/rule-set-names';
import { ownJourney } from '../../../src/content/sample';
import { readText } from '../../../src/formats/read';
import { hexToKey, keyToHex } from '../../../src/hex/hex';
import { hexesUnder } from '../../../src/world/map-image';
import { dateName, USUAL_CALENDAR } from '../../../src/world/calendar';
import { changeLands, drawPath, eraseAlong, erasePaths, grow, painted } from '../../../src/world/editing';
import { blankAtlas, generate } from '../../../src/world/generator/generate';
import { ORIGIN } from '../support/day';
import { calmRandom, seededRandom } from '../support/random';
import { OWNER, Solo, usualMove } from '../support/table';

const FAR = { q: 5, r: -5 };
const paint = (hexes, terrain) =>
  editLands((lands) => changeLands(lands, hexes, (land) => painted(land, terrain)));
const own = (rules, atlas, random = calmRandom()) =>
  new Solo(random, newCampaign(ownJourney('Ours', rules, atlas, true), OWNER, random));

test('painting keeps the rest of a hex, and erasing a path leaves no loose ends', () => {
  const { lands } = new Solo().game.record.world;
  expect(painted(lands['0,0'], 'swamp')).toEqual({ ...lands['0,0'], terrain: 'swamp' });
  const blank = blankAtlas('small').lands;
  const drawn = drawPath(blank, 'road', [ORIGIN, { q: 2, r: 0 }]);
  expect(drawn['1,0'].paths.road).toHaveLength(2);
  expect(
    Object.values(erasePaths(drawn, ['road'], [{ q: 1, r: 0 }])).flatMap(({ paths }) => paths.road ?? []),
  ).toEqual([]);
});

test('every edit and import can be undone and redone', () => {
  const [solo, history] = [new Solo().finishDay(), new WorldHistory()];
  const state = () => [
    solo.game.record.world,
    project(solo.game).map,
    solo.game.record.turn.start,
    solo.game.record.history.notes,
  ];
  const moves = [
    paint([ORIGIN], 'desert'),
    editLands(grow),
    reveal([FAR]),
    placeParty(FAR),
    eraseHexes([ORIGIN]),
    addNote({ hex: FAR, text: 'Lights at night' }),
    addTables(readText('1 Elk\n2 Owls').tables),
    replaceMap(generate({ seed: 1, size: 'small', climate: 'cold' }), 0),
  ];
  const states = [state(), ...moves.map((move) => solo.play(history.record('Edit', move)) && state())];
  for (const before of states.slice(0, -1).toReversed())
    expect(solo.play(history.undo) && state()).toEqual(before);
  for (const after of states.slice(1)) expect(solo.play(history.redo) && state()).toEqual(after);
});

test('the phones get what is revealed or shared, and nothing else', () => {
  const image = { id: 'MARKER', width: 400, height: 300, origin: { x: 0, y: 0 }, scale: { x: 50, y: 50 } };
  const solo = new Solo();
  solo.play(
    layImage('gm', image, solo.game.record.world.numbering, 0),
    addNote({ day: 1, text: 'MARKER', secret: true }),
    addNote({ hex: FAR, text: 'Lights at night' }),
    addTables(readText('1 MARKER\n2 MARKER').tables),
  );
  expect(JSON.stringify(project(solo.game))).toContain('Lights at night');
  expect(JSON.stringify(project(solo.game))).not.toContain('MARKER');
  expect(project(solo.game).map).not.toHaveProperty(['5,-5']);
  expect(project(solo.play(reveal([FAR])).game).map).toHaveProperty(['5,-5']);
  expect(project(solo.play(hide([FAR])).game).map).not.toHaveProperty(['5,-5']);
});

test('an image trims a blank map, and keeps whatever was painted', () => {
  const image = { id: 'scan', width: 200, height: 200, origin: { x: 100, y: 100 }, scale: { x: 50, y: 50 } };
  const solo = own('half-the-fun', blankAtlas('small')).play(paint([FAR], 'hills'));
  const { lands } = solo.play(layImage('gm', image, solo.game.record.world.numbering, 0)).game.record.world;
  expect([Object.keys(lands).length, lands['5,-5'].terrain]).toEqual([8, 'hills']);
});

const known = (solo: Solo) => project(solo.game).map;

function playedToCamp(solo: Solo) {
  while (solo.phase !== 'camp') solo.play(usualMove);
  return solo;
}

test('a party that a small image leaves outside is moved onto it', () => {
  const image = { id: 'scan', width: 200, height: 200, origin: { x: 500, y: 400 }, scale: { x: 50, y: 50 } };
  const solo = own('half-the-fun', blankAtlas('small'));
  const { world, turn } = solo.play(layImage('gm', image, solo.game.record.world.numbering, 0)).game.record;
  const under = hexesUnder(image, false).map(hexToKey);
  expect(under).toContain(hexToKey(turn.start.position));
  expect(Object.keys(world.lands).toSorted()).toEqual(under.toSorted());
});

test('an unpainted hex is revealed with the terrain that the GM gives it', () => {
  const solo = own('half-the-fun', blankAtlas('small')).play(revealAs([FAR], 'swamp'));
  expect(known(solo)['5,-5'].terrain).toBe('swamp');
});

test('erasing a road leaves the river, and the way that it flows', () => {
  const line = [ORIGIN, { q: 2, r: 0 }];
  const river = drawPath(blankAtlas('small').lands, 'river', line);
  expect(erasePaths(drawPath(river, 'road', line), ['road'], [{ q: 1, r: 0 }])).toEqual(river);
  expect(erasePaths(river, ['river'], [{ q: 1, r: 0 }])).toEqual(blankAtlas('small').lands);
});

test('placing the party before its first day keeps what it knows, but not that it was there', () => {
  const solo = new Solo().play(reveal([FAR]));
  const before = Object.keys(known(solo));
  const after = known(solo.play(placeParty({ q: 3, r: 0 })));
  expect(Object.keys(after)).toEqual(expect.arrayContaining(before));
  expect(Object.keys(after).filter((key) => after[key].visited)).toEqual(['3,0']);
});

test('the view from where an import put the party goes when it is placed elsewhere', () => {
  const atlas = generate({ seed: 1, size: 'small', climate: 'cold' });
  const solo = new Solo().finishDay().play(replaceMap(atlas, 0), reveal([FAR]), placeParty({ q: -4, r: 0 }));
  expect(Object.keys(known(solo))).toHaveLength(8);
  expect(known(solo)).not.toHaveProperty(['0,0']);
});

test('an erased hex leaves the map, the phones and the roads that led to it', () => {
  const solo = new Solo();
  const road = keyToHex(
    Object.keys(known(solo)).findLast((key) => known(solo)[key].paths.road?.length === 2),
  );
  const ends = () =>
    Object.values(solo.game.record.world.lands).flatMap(({ paths }) => paths.road ?? []).length;
  const before = ends();
  solo.play(eraseHexes([road]));
  expect(solo.game.record.world.lands).not.toHaveProperty([hexToKey(road)]);
  expect(known(solo)).not.toHaveProperty([hexToKey(road)]);
  expect(ends()).toBe(before - 4);
});

test.each(SAMPLE_RULES)('$label: the hexes that the turn has used cannot be erased', ({ value }) => {
  const solo = own(value, generate({ seed: 5, size: 'small', climate: 'temperate' }));
  expect(() => solo.play(eraseHexes([ORIGIN]))).toThrow('The party stands in that hex');
  const { events, turn } = playedToCamp(solo).game.run;
  for (const hex of [ORIGIN, turn.journey.position])
    expect(() => solo.play(eraseHexes([hex]))).toThrow(/stands in that hex|part of this turn/);
  const repaint = paint(Object.keys(solo.game.record.world.lands).map(keyToHex), 'ocean');
  expect(solo.play(eraseHexes([{ q: 7, r: 0 }]), repaint).game.run.events).toEqual(events);
});

test('a turn cannot be reopened onto a hex that has been erased', () => {
  const solo = new Solo().finishDay().play(eraseHexes([ORIGIN]));
  expect(solo.game.record.history.previousTurn).toBeNull();
});

test('unpainting a hex that the turn has passed leaves the turn as it was played', () => {
  const [solo, history] = [own('half-the-fun', blankAtlas('small')), new WorldHistory()];
  while (solo.phase !== 'camp' || solo.game.unpainted.length > 0) {
    const { unpainted } = solo.game;
    solo.play(unpainted.length > 0 ? history.record('Terrain', paint(unpainted, 'plains')) : usualMove);
  }
  const { events } = solo.game.run;
  while (history.labels(solo.game.record).undo) solo.play(history.undo);
  expect(solo.game.unpainted).toContainEqual(ORIGIN);
  expect(solo.game.run.events).toEqual(events);
});

test('an edit cannot be undone once the turn before it has been played again', () => {
  const [solo, history] = [new Solo().finishDay(), new WorldHistory()];
  solo.play(history.record('Reveal', reveal([FAR])), undoDecision, makeCamp);
  expect(history.labels(solo.game.record).undo).toBeUndefined();
  expect(known(solo.play(history.undo))).toHaveProperty(['5,-5']);
});

test('Undo and Redo take a rumour, and leave the notes that came since', () => {
  const [solo, history] = [new Solo(), new WorldHistory()];
  const notes = () => solo.game.record.history.notes.map(({ text }) => text).toSorted();
  solo.play(
    history.record('Pin', addNote({ hex: FAR, text: 'Rumour' })),
    addNote({ hex: FAR, text: 'Later' }),
  );
  expect(solo.play(setOut, history.undo) && notes()).toEqual(['Later']);
  expect(solo.play(addNote({ day: 1, text: 'Last' }), history.redo) && notes()).toEqual([
    'Last',
    'Later',
    'Rumour',
  ]);
});

test.each([0, 1])(
  'after %i days, a site is on the phones just while it is not hidden, through Undo and Redo',
  (days) => {
    const [solo, history] = [days ? new Solo().finishDay() : new Solo(), new WorldHistory()];
    const site = (hidden: boolean, description = '') =>
      editLands((lands) =>
        changeLands(lands, [FAR], (land) => ({
          ...land,
          sites: [
            {
              id: 'lair',
              name: 'MARKER',
              kind: 'cave',
              tier: hidden ? 'hidden' : 'landmark',
              notes: '',
              description,
            },
          ],
        })),
      );
    const shownAfter = (move) => JSON.stringify(project(solo.play(move).game)).includes('MARKER');
    const edits = [site(false), reveal([FAR]), site(true), site(true, 'Typed later')];
    expect(edits.map((edit) => shownAfter(history.record('Edit', edit)))).toEqual([
      false,
      true,
      false,
      false,
    ]);
    expect(edits.map(() => shownAfter(history.undo))).toEqual([false, true, false, false]);
    expect(edits.map(() => shownAfter(history.redo))).toEqual([false, true, false, false]);
  },
);

test.each(SAMPLE_RULES)('$label plays on a generated map', ({ value }) => {
  const solo = own(value, generate({ seed: 5, size: 'small', climate: 'temperate' }));
  expect(solo.finishDay().game.record.history.finished).toHaveLength(1);
});

test('a blank map asks for each terrain before the party needs it', () => {
  const solo = own('half-the-fun', blankAtlas('small'), seededRandom(2));
  const asked = () => solo.game.unpainted;
  expect(asked()).toContainEqual(ORIGIN);
  expect(project(solo.game).map).toEqual({});
  for (let times = 0; times < 9 && asked().length > 0; times++) solo.play(paint(asked(), 'hills'));
  expect(asked()).toEqual([]);
  expect(Object.values(project(solo.game).map).map(({ terrain }) => terrain)).toEqual(Array(7).fill('hills'));
});

test('the calendar turns its seasons and years', () => {
  const calendar = {
    ...USUAL_CALENDAR,
    months: USUAL_CALENDAR.months.map((month) => ({ ...month, days: 30 })),
    daysBefore: 88,
  };
  expect([1, 3, 33].map((day) => dateName(calendar, day))).toEqual([
    'Autumn 29',
    'Winter 1',
    'Spring 1, year 2',
  ]);
});

test('an erasing stroke leaves the branches that it did not follow, and passes over the party', () => {
  const branch = drawPath(blankAtlas('small').lands, 'road', [ORIGIN, { q: 0, r: 2 }]);
  const line = [ORIGIN, { q: 2, r: 0 }];
  expect(eraseAlong(drawPath(branch, 'road', line), 'road', line)).toEqual(branch);
  const { lands } = new Solo().play(eraseHexes([{ q: 1, r: 0 }, ORIGIN])).game.record.world;
  expect(['1,0', '0,0'].map((key) => key in lands)).toEqual([false, true]);
});
