import { expect, test } from 'vitest';
import { editLands, placeParty, reveal } from '../../../src/campaign/moves/mapmaking';
import { addNote } from '../../../src/campaign/moves/notes';
import { draftOrders, setOut } from '../../../src/campaign/moves/play';
import {
  bringBackMap,
  deleteExpiredMaps,
  deleteMap,
  layImage,
  replaceMap,
} from '../../../src/campaign/moves/replacing-maps';
import { addTables, removeTable } from '../../../src/campaign/moves/tables';
import { undoFrom } from '../../../src/campaign/moves/undo';
import { WorldHistory } from '../../../src/campaign/moves/world-history';
import { answeredOf } from '../../../src/campaign/progress';
import { migrate } from '../../../src/campaign/record/migrate';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { amended, type GmRecord, withTurn } from '../../../src/campaign/record/record';
import { imagesOf } from '../../../src/campaign/record/replaced-maps';
import { project } from '../../../src/campaign/view/projection';
import { SAMPLE_RULES } from '../../../src/content/rule-set-names';
import { ownJourney, sampleJourney } from '../../../src/content/sample';
import { changeLands } from '../../../src/world/editing';
import { blankAtlas, generate } from '../../../src/world/generator/generate';
import { ORIGIN, uniformLands } from '../support/day';
import { calmRandom } from '../support/random';
import { OWNER, Solo } from '../support/table';

const DAY = 86_400_000;
const FAR = { q: 5, r: -5 };
const OTHER = generate({ seed: 1, size: 'small', climate: 'cold' });
const scan = (id: string) => ({
  id,
  width: 200,
  height: 200,
  origin: { x: 100, y: 100 },
  scale: { x: 50, y: 50 },
});
const lay = (whose, id?: string) => (game, random) =>
  layImage(whose, id ? scan(id) : undefined, game.record.world.numbering, 0)(game, random);
const bringBack =
  (now = 0) =>
  (game, random) =>
    bringBackMap(game.record.history.replacedMaps[0].id, now)(game, random);
const begin = (scenario, random = calmRandom()) => new Solo(random, newCampaign(scenario, OWNER, random));
const reloaded = ({ random, game }: Solo) =>
  new Solo(random, migrate(JSON.parse(JSON.stringify(game.record))));
const mapOf = ({ world, party, history, turn }: GmRecord) => ({
  world,
  chart: party.chart,
  course: party.orders.course,
  pins: history.notes.filter(({ hex }) => hex),
  place: [turn.start.position, turn.start.believed, turn.start.within, turn.start.lost],
});

test.each(SAMPLE_RULES)('$label: a replaced map comes back whole after a reload', ({ value }) => {
  const solo = begin(sampleJourney(value)).finishDay();
  solo.play(lay('gm', 'own'), lay('players', 'theirs'), draftOrders({ course: { destination: FAR } }));
  solo.play(addNote({ hex: FAR, text: 'Old pin' }), addNote({ day: 1, text: 'A wet day' }));
  const before = solo.game.record;

  const { history, party } = solo.play(replaceMap(OTHER, 0)).game.record;
  expect(history).toMatchObject({ mapSince: 1, previousTurn: null, notes: [{ text: 'A wet day' }] });
  expect(party.orders.course).toEqual({ heading: 0 });
  expect(JSON.stringify(project(solo.game))).not.toMatch(/Old pin|theirs/);
  expect(imagesOf(solo.game.record).map(({ id }) => id)).toEqual(['own', 'theirs']);
  const imported = solo.play(addNote({ hex: ORIGIN, text: 'New pin' })).game.record;

  const later = reloaded(solo).play(bringBack(29 * DAY));
  expect(mapOf(later.game.record)).toEqual(mapOf(before));
  expect(later.game.record.history.mapSince).toBe(0);
  expect(mapOf(later.play(bringBack(58 * DAY)).game.record)).toEqual(mapOf(imported));
});

test('a map that comes back after days on another starts a new stretch of the journey', () => {
  const solo = new Solo().finishDay();
  const before = solo.game.record;
  const { record } = solo.play(replaceMap(OTHER, 0)).finishDay().play(bringBack()).game;
  expect(mapOf(record)).toEqual(mapOf(before));
  expect([record.history.mapSince, record.history.previousTurn, record.turn.start.day]).toEqual([2, null, 3]);
  expect(() => solo.play(undoFrom(1))).toThrow('since been replaced');
  const { position } = record.turn.start;
  expect(project(solo.play(placeParty(FAR)).game).map[`${position.q},${position.r}`].visited).toBe(true);
});

test('a map is kept for 30 days, and its images no longer', () => {
  const solo = new Solo().play(lay('gm', 'own'), replaceMap(OTHER, 0));
  expect(() => solo.play(bringBack(30 * DAY))).toThrow('no longer kept');
  expect(imagesOf(solo.play(deleteExpiredMaps(30 * DAY - 1)).game.record)).toHaveLength(1);
  expect(imagesOf(solo.play(deleteExpiredMaps(30 * DAY)).game.record)).toEqual([]);
});

test.each([
  ['replaced', lay('players', 'second')],
  ['removed', lay('players')],
  ['trimming the map', lay('gm', 'own')],
])('an image that is %s can be taken back', (_, move) => {
  const solo = begin(ownJourney('Ours', 'half-the-fun', blankAtlas('small'), true)).play(
    lay('players', 'first'),
  );
  const before = solo.game.record;
  expect(before.history.replacedMaps).toEqual([]);
  expect(imagesOf(solo.play(move).game.record).map(({ id }) => id)).toContain('first');
  expect(mapOf(reloaded(solo).play(bringBack()).game.record)).toEqual(mapOf(before));
});

test('another image on the same map leaves the journey and the pins as they are', () => {
  const solo = new Solo().play(lay('gm', 'first'), addNote({ hex: FAR, text: 'Pin' })).finishDay();
  const { history } = solo.game.record;
  expect({ ...solo.play(lay('gm', 'second')).game.record.history, replacedMaps: [] }).toEqual(history);
});

test('what the rules remember of hexes goes with its map, and the rest with the party', () => {
  const [ofHexes, ofParty] = [{ 'mapping 1,-1': 2, 'cut -3,4': true, loreOf: '0,0' }, { daysOut: 4 }];
  const solo = new Solo().play(({ record }) =>
    withTurn(record, {
      start: { ...record.turn.start, memory: { public: {}, secret: { ...ofHexes, ...ofParty } } },
    }),
  );
  const memory = () => solo.game.record.turn.start.memory.secret;
  expect(solo.play(replaceMap(OTHER, 0)) && memory()).toEqual(ofParty);
  expect(solo.play(bringBack()) && memory()).toEqual({ ...ofHexes, ...ofParty });
});

test.each(SAMPLE_RULES)('$label: the morning looks at the new map', ({ value }) => {
  const solo = begin(sampleJourney(value));
  solo.play(replaceMap({ ...OTHER, lands: uniformLands({ terrain: 'desert' }) }, 0), setOut);
  const seen = answeredOf(solo.game.run, 'look').map(({ answer }) => answer.terrain);
  expect([...new Set(seen)]).toEqual(['desert']);
  expect(() => solo.play(bringBack())).toThrow('under way');
});

test('a table that was removed meanwhile is not named by the map that comes back', () => {
  const solo = new Solo().play(addTables([{ id: 'new', name: 'Eels', entries: [] }]));
  const [{ id }] = solo.game.record.world.tables;
  solo.play(editLands((lands) => changeLands(lands, [FAR], (land) => ({ ...land, table: id }))));
  solo.play(replaceMap(OTHER, 0), removeTable(id), bringBack());
  expect(solo.game.record.world.lands['5,-5']).not.toHaveProperty('table');
});

test('Undo and Redo cross imports, and a pin that came meanwhile stays with its own map', () => {
  const [solo, history] = [new Solo().finishDay(), new WorldHistory()];
  const state = () => [mapOf(solo.game.record), solo.game.record.history.mapSince];
  const discard = (game, random) => deleteMap(game.record.history.replacedMaps[0].id)(game, random);
  const moves = [reveal([FAR]), replaceMap(OTHER, 0), lay('gm', 'a'), lay('gm', 'b'), bringBack(), discard];
  const states = [state(), ...moves.map((move) => solo.play(history.record('Edit', move)) && state())];
  for (const before of states.slice(0, -1).toReversed())
    expect(solo.play(history.undo) && state()).toEqual(before);
  for (const after of states.slice(1)) expect(solo.play(history.redo) && state()).toEqual(after);

  solo.play(history.record('Import', replaceMap(OTHER, 0)), addNote({ hex: FAR, text: 'From a phone' }));
  expect(solo.play(history.undo).game.record.history.notes).toEqual([]);
  expect(solo.play(history.redo).game.record.history.notes).toMatchObject([{ text: 'From a phone' }]);
});

test('a damaged map is refused, with the field at fault', () => {
  const damage = ({ record }) => amended(record, { party: { chart: { ...record.party.chart, known: 7 } } });
  const solo = new Solo();
  const record = replaceMap(OTHER, 0)({ ...solo.game, record: damage(solo.game) }, solo.random);
  expect(() => new Solo(solo.random, record).play(bringBack())).toThrow('chart.known');
});

test('a map that is put away takes a small part of its room', () => {
  const solo = new Solo().play(replaceMap(generate({ seed: 1, size: 'large', climate: 'cold' }), 0));
  const size = JSON.stringify(solo.game.record.world.lands).length;
  expect(solo.play(replaceMap(OTHER, 1)).game.record.history.replacedMaps[0].packed.length).toBeLessThan(
    size / 5,
  );
});
