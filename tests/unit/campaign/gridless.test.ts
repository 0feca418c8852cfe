import { describe, expect, test } from 'vitest';
import { placeParty } from '../../../src/campaign/moves/mapmaking';
import { draftOrders } from '../../../src/campaign/moves/play';
import { bringBackMap, layImage, replaceMap } from '../../../src/campaign/moves/replacing-maps';
import { changeSettings } from '../../../src/campaign/moves/settings';
import { WorldHistory } from '../../../src/campaign/moves/world-history';
import { migrate } from '../../../src/campaign/record/migrate';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { withTurn } from '../../../src/campaign/record/record';
import { project } from '../../../src/campaign/view/projection';
import { sampleJourney } from '../../../src/content/sample';
import { showingHexes } from '../../../src/hex/numbering';
import { ruleSetNamed } from '../../../src/rules';
import { bearingsOf, courseName } from '../../../src/ui/journal/wording';
import { generate } from '../../../src/world/generator/generate';
import { coinciding, measure } from '../../../src/world/measuring';
import { calmRandom } from '../support/random';
import { OWNER, Solo } from '../support/table';

const ART = { id: 'secret-art', width: 2000, height: 1000 };
const ENDS = [
  { x: 0, y: 0 },
  { x: 1000, y: 0 },
];
const PARTY = { pixel: { x: 700, y: 300 }, spot: { q: 0, r: 0 } };

const begin = (rules, random = calmRandom()) =>
  new Solo(random, newCampaign(sampleJourney(rules), OWNER, random));
const gridMilesOf = (solo: Solo) => project(solo.game).table.gridMiles;
const settingsOf = (solo: Solo) => solo.game.record.rules.settings;
const lay =
  (miles: number, party = PARTY, art = ART) =>
  (game, random) => {
    const { rules, world } = game.record;
    const gridMiles = ruleSetNamed(rules.id).milesPerHex(rules.settings);
    const image = { ...art, ...measure(art, { ends: ENDS, miles, party }, gridMiles, false) };
    return layImage('gm', image, { ...world.numbering, gridMiles }, 0)(game, random);
  };
const putAway = replaceMap(generate({ seed: 1, size: 'small', climate: 'cold' }), 0);
const bringBack = (game, random) => bringBackMap(game.record.history.replacedMaps[0].id, 0)(game, random);

test.each([
  ['half-the-fun', {}, 12],
  ['red-hack', {}, 25],
  ['hit-dice', {}, 10],
  ['hit-dice', { tileMiles: 30 }, 30],
])('%s %o: phones are told of miles, and nothing of the GM’s image', (rules, settings, miles) => {
  const solo = begin(rules).play(changeSettings(settings), lay(100));
  solo.play(draftOrders({ course: { destination: { q: 0, r: -2 } } }));
  const view = project(new Solo(solo.random, migrate(JSON.parse(JSON.stringify(solo.game.record)))).game);
  expect(courseName(view.today.orders, bearingsOf(view, ruleSetNamed(view.table.rules)))).toContain(
    `${2 * miles} miles north`,
  );
  expect(JSON.stringify(view)).not.toContain(ART.id);
});

test('the setting that the map brings is undone and redone with it', () => {
  const [solo, history] = [begin('half-the-fun'), new WorldHistory()];
  const state = () => [gridMilesOf(solo), settingsOf(solo).distance];
  solo.play(history.record('Map image', lay(100)));
  expect(state()).toEqual([12, 'miles']);
  solo.play(history.undo);
  expect(state()).toEqual([null, 'hexes']);
  solo.play(history.redo);
  expect(state()).toEqual([12, 'miles']);
});

test('a party that has stopped part of the way is shown there, until the GM places it', () => {
  const solo = begin('half-the-fun').play(lay(100), ({ record }) => {
    const { start } = record.turn;
    const memory = {
      public: { ...start.memory.public, offsetQ: 0, offsetR: -6, offsetIn: '0,0' },
      secret: start.memory.secret,
    };
    return withTurn(record, { start: { ...start, memory } });
  });
  const view = project(solo.play(draftOrders({ course: { destination: { q: 0, r: -2 } } })).game);
  expect(view.standing.partWay).toEqual({ q: 0, r: -0.5 });
  expect(courseName(view.today.orders, bearingsOf(view, ruleSetNamed(view.table.rules)))).toContain(
    '18 miles north',
  );
  const onHexes = layImage('gm', undefined, solo.game.record.world.numbering, 0)(solo.game, solo.random);
  expect(project(new Solo(solo.random, onHexes).game).standing.partWay).toEqual({ q: 0, r: 0 });
  expect(project(solo.play(placeParty({ q: 1, r: 0 })).game).standing.partWay).toEqual({ q: 0, r: 0 });
});

test('the rules keep to the scale at which the map in play was measured', () => {
  const solo = begin('hit-dice').play(lay(100));
  expect(() => changeSettings({ tileMiles: 30 })(solo.game, solo.random)).toThrow(
    /measured for steps of 10 miles/,
  );
  solo.play(putAway, changeSettings({ tileMiles: 30 }));
  expect([gridMilesOf(solo), settingsOf(solo).tileMiles]).toEqual([null, 30]);
  solo.play(bringBack);
  expect([gridMilesOf(solo), settingsOf(solo).tileMiles]).toEqual([10, 10]);
});

test('a setting that the map needs cannot be changed', () => {
  const solo = begin('half-the-fun').play(lay(100));
  expect(() => changeSettings({ distance: 'hexes' })(solo.game, solo.random)).toThrow(/has no hexes/);
});

describe('the players’ image', () => {
  const imagesOf = (solo: Solo) => solo.game.record.world.images;
  function withBoth() {
    const solo = begin('red-hack').play(lay(100));
    const theirs = { id: 'theirs', width: 1000, height: 500 };
    const { images, numbering } = solo.game.record.world;
    return solo.play(layImage('players', { ...theirs, ...coinciding(theirs, images.gm) }, numbering, 0));
  }
  const MOVED = { ...PARTY, pixel: { x: 900, y: 400 } };

  test('stays in line when the GM’s is measured again', () => {
    const solo = withBoth();
    const before = imagesOf(solo).gm;
    const { gm, players } = imagesOf(solo.play(lay(300, MOVED)));
    expect(gm.scale.x).toBeCloseTo(before.scale.x / 3);
    expect(players).toMatchObject({
      scale: { x: expect.closeTo(gm.scale.x / 2), y: expect.closeTo(gm.scale.y / 2) },
      origin: { x: expect.closeTo(450), y: expect.closeTo(200) },
    });
  });

  test('stays where it is when the GM lays another', () => {
    const solo = withBoth();
    const { players } = imagesOf(solo);
    expect(imagesOf(solo.play(lay(300, MOVED, { ...ART, id: 'other' }))).players).toEqual(players);
  });

  test('keeps the hexes hidden when the GM’s is removed', () => {
    const solo = withBoth();
    expect(gridMilesOf(solo.play(layImage('gm', undefined, solo.game.record.world.numbering, 0)))).toBe(25);
  });
});

test('the hexes come back when the image is lined up by them, or removed', () => {
  const solo = begin('half-the-fun').play(lay(100));
  const { images, numbering } = solo.game.record.world;
  expect(gridMilesOf(solo.play(layImage('gm', images.gm, showingHexes(numbering), 0)))).toBeNull();
  expect(gridMilesOf(solo.play(lay(100), layImage('gm', undefined, numbering, 0)))).toBeNull();
});
