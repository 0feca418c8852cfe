import { describe, expect, test } from 'vitest';
import { chooseSending, holdBack, inkTheMap } from '../../../src/campaign/moves/inking';
import { eraseHexes, hide, placeParty, reveal } from '../../../src/campaign/moves/mapmaking';
import { passDays } from '../../../src/campaign/moves/passing-days';
import { draftOrders, endScene, makeCamp, setOut } from '../../../src/campaign/moves/play';
import { bringBackMap, replaceMap } from '../../../src/campaign/moves/replacing-maps';
import { lastDecision, undoDecision, undoFrom } from '../../../src/campaign/moves/undo';
import { WorldHistory } from '../../../src/campaign/moves/world-history';
import { awaited } from '../../../src/campaign/progress';
import { migrate } from '../../../src/campaign/record/migrate';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { amended } from '../../../src/campaign/record/record';
import { project } from '../../../src/campaign/view/projection';
import { chartOf, entriesToView, viewToEntries } from '../../../src/campaign/view/view';
import { sampleJourney } from '../../../src/content/sample';
import { keyToHex } from '../../../src/hex/hex';
import { RULE_SETS } from '../../../src/rules';
import { partyMap } from '../../../src/world/chart';
import { IMAGE, lay, listed, onThePlain } from '../support/art';
import { uniformLands } from '../support/day';
import { calmRandom } from '../support/random';
import { contentsOf } from '../support/secrets';
import { OWNER, seatTable, Solo, usualMove } from '../support/table';

const known = ({ game }) => Object.keys(partyMap(chartOf(project(game))));
const expectAllInked = (solo) => expect(listed(solo).toSorted()).toEqual(known(solo).toSorted());
const days = (solo, count) => Array.from({ length: count }).reduce(() => solo.finishDay(), solo);
const stay = draftOrders({ values: { activity: 'stay' } });
const edition = ({ game }) => project(game).art?.edition;
const AT_HOME = 7;

describe('what the phones get', () => {
  test('is none of the GM’s image until the GM says so, and all of the players’', () => {
    const players = { ...IMAGE, id: 'clean' };
    const solo = new Solo().play(lay('gm', IMAGE), lay('players', players));
    expect(project(solo.game)).toMatchObject({ art: null, table: { image: players } });
    expectAllInked(solo.play(chooseSending('players')));
    expect(project(solo.game).table.image).toBeNull();
    expect(project(solo.play(chooseSending('nothing')).game)).toMatchObject({
      art: null,
      table: { image: null },
    });
  });

  test('says nothing of the image’s name, size or placement', () => {
    const other = {
      id: 'other',
      width: 9000,
      height: 7000,
      origin: { x: 900, y: 5000 },
      scale: { x: 50, y: 55 },
    };
    expect(JSON.stringify(project(onThePlain({ image: other }).game))).toBe(
      JSON.stringify(project(onThePlain().game)),
    );
  });

  test('leaves out a hex that the image’s edge runs through', () => {
    const solo = onThePlain({ image: { ...IMAGE, origin: { x: 2000, y: 200 } } });
    expect(known(solo).filter((key) => !listed(solo).includes(key))).toEqual(['0,-1']);
  });

  test('survives storage and the party document', () => {
    const { game } = onThePlain()
      .finishDay()
      .play(inkTheMap, holdBack(keyToHex('0,1'), true));
    expect(migrate(JSON.parse(JSON.stringify(game.record)))).toEqual(game.record);
    const { recent, archived } = viewToEntries(project(game));
    expect(entriesToView([...recent, ...archived]).art).toEqual(project(game).art);
  });
});

describe('the map is inked', () => {
  test.each(RULE_SETS.map(({ id }) => id))('%s: at the start, and after a turn in town', (rules) => {
    const random = calmRandom();
    const record = newCampaign(sampleJourney(rules), OWNER, random);
    const solo = new Solo(random, amended(record, { world: { images: { gm: IMAGE } } }));
    expectAllInked(solo.play(chooseSending('gm')));
    const unsure = ({ record }) => amended(record, { party: { ink: { ...record.party.ink, inkings: [] } } });
    expect(listed(solo.play(unsure))).toEqual([]);
    expectAllInked(solo.play(stay).finishDay());
  });

  test('at a town, and not on the way', () => {
    const solo = days(onThePlain({ sites: { '0,-3': 'town' } }), 2);
    expect([listed(solo).length, known(solo).length]).toEqual([AT_HOME, 13]);
    expectAllInked(solo.finishDay());
  });

  test('at a landmark that it knew, and not at one that it found on this journey', () => {
    const sites = { '0,-3': 'tower' };
    expectAllInked(days(onThePlain({ sites, lore: [{ lesson: 'seen', hex: keyToHex('0,-3') }] }), 3));
    expect(listed(days(onThePlain({ sites }), 3).play(stay).finishDay())).toHaveLength(AT_HOME);
  });

  test('not in a town while the party is lost', () => {
    const solo = days(onThePlain({ astray: true, sites: { '0,3': 'town' } }), 2);
    while (solo.phase !== 'camp') {
      const [scene] = awaited(solo.game.run, 'scene');
      solo.play(scene ? endScene(scene.id, { ending: scene.scene.endings.at(-1).value }) : usualMove);
    }
    expect(solo.play(makeCamp).game.record.turn.start).toMatchObject({ lost: true, position: { r: 3 } });
    expect(listed(solo)).toHaveLength(AT_HOME);
  });

  test('at the GM’s word, which can be undone', () => {
    const solo = days(onThePlain(), 2).play(inkTheMap);
    expectAllInked(solo);
    expect(lastDecision(solo.game.record)).toBe('Ink the map');
    expect(listed(solo.play(undoDecision))).toHaveLength(AT_HOME);
    expect(lastDecision(solo.game.record)).toBe('Make camp');
  });

  test('but not at the word for a party that is lost or under way', () => {
    const lost = days(onThePlain({ astray: true }), 2);
    expect(() => lost.play(inkTheMap)).toThrow('The party is lost');
    expectAllInked(lost.play(placeParty(keyToHex('0,2')), inkTheMap));
    expect(() => onThePlain().finishDay().play(setOut, inkTheMap)).toThrow('under way');
  });

  test('where the GM reveals land while the position is common knowledge', () => {
    expect(listed(onThePlain().play(reveal([keyToHex('0,-2')])))).toContain('0,-2');
  });

  test('as of the last sure place, if the art is turned on later', () => {
    const solo = days(onThePlain({ sites: { '0,-2': 'town' } }).play(chooseSending('nothing')), 4);
    expect(listed(solo.play(chooseSending('gm')))).toHaveLength(13);
  });
});

test('a lost party and a sure one get the same documents', async () => {
  async function evening(astray) {
    const { game, random } = onThePlain({ astray });
    const { referee, doc } = await seatTable([], random, game.record);
    const [states, world] = [[], new WorldHistory()];
    const play = async (move) => {
      await referee.play(move);
      const state = contentsOf(doc);
      if (state !== states.at(-1)) states.push(state);
    };
    const day = async () => {
      for (const { id } = referee.game.record.turn; id === referee.game.record.turn.id;)
        await play(usualMove);
    };
    for (let count = 0; count < 4; count++) await day();
    const far = ['0,-1', '1,-1', '-1,0', '1,-2', '-1,-1', '0,-2'].map(keyToHex);
    await play(reveal(['5,0', '2,-3'].map(keyToHex)));
    await play(world.record('Hide', hide(far)));
    await play(world.undo);
    await play(holdBack(keyToHex('0,-3'), true));
    await play(hide(far));
    await play(draftOrders({ course: { heading: 0 } }));
    await day();
    await play(undoDecision);
    await play(undoFrom(1));
    return { states, lost: referee.game.record.turn.start.lost };
  }
  const [sure, lost] = [await evening(false), await evening(true)];
  expect([sure.lost, lost.lost]).toEqual([false, true]);
  expect(lost.states.map((state) => JSON.parse(state))).toEqual(
    sure.states.map((state) => JSON.parse(state)),
  );
  expect(lost.states).toEqual(sure.states);
});

describe('patches come off', () => {
  const inTown = () => days(onThePlain({ sites: { '0,-3': 'town' } }), 3);

  test('when the camp is undone, and come back when it is made again', () => {
    const solo = inTown();
    expect(listed(solo.play(undoDecision))).toHaveLength(AT_HOME);
    expectAllInked(solo.play(makeCamp));
  });

  test('on going back in the journal, past an archive too', () => {
    const solo = days(inTown().play(stay), 36);
    expect(solo.game.record.history.archives).toHaveLength(1);
    expectAllInked(solo);
    expectAllInked(solo.play(undoFrom(3)));
    expect(listed(solo.play(undoFrom(2)))).toHaveLength(AT_HOME);
  });

  test('when days that were passed at once are undone', () => {
    const solo = days(onThePlain({ sites: { '0,-9': 'town' } }), 2).play(placeParty(keyToHex('0,-9')));
    expectAllInked(solo.play(passDays(5)));
    expect(solo.game.record.turn.start.day).toBe(8);
    const again = new Solo(solo.random, solo.game.record);
    expect([listed(solo.play(undoDecision)).length, listed(again.play(undoFrom(2))).length]).toEqual([
      AT_HOME,
      AT_HOME,
    ]);
  });

  test('a hex that is hidden or erased, and come back with Undo', () => {
    for (const move of [hide, eraseHexes]) {
      const [solo, history] = [inTown().finishDay(), new WorldHistory()];
      const before = listed(solo);
      solo.play(history.record('', move([keyToHex('0,1')])));
      expect(before.filter((key) => !listed(solo).includes(key))).toEqual(['0,1']);
      expect(listed(solo.play(history.undo))).toEqual(before);
    }
  });

  test('a hex that is held back, known or not, until it is released', () => {
    const held = ['0,1', '0,-4'].map(keyToHex);
    const solo = days(
      onThePlain({ sites: { '0,-3': 'town' } }).play(...held.map((hex) => holdBack(hex, true))),
      3,
    );
    expect(known(solo).filter((key) => !listed(solo).includes(key))).toEqual(['0,-4', '0,1']);
    expectAllInked(solo.play(...held.map((hex) => holdBack(hex, false))));
  });

  test('when the image is laid again, to be cut anew', () => {
    const solo = inTown();
    const before = edition(solo);
    expect(edition(solo.finishDay())).toBe(before);
    expect(edition(solo.play(lay('gm', { ...IMAGE, origin: { x: 2100, y: 1765 } })))).not.toBe(before);
    expect(listed(solo)).toHaveLength(16);
  });

  test('when the GM’s image is replaced or removed, and the next waits for the GM’s choice', () => {
    const [solo, history] = [inTown(), new WorldHistory()];
    expect(edition(solo.play(history.record('', lay('gm', { ...IMAGE, id: 'keyed' }))))).toBeUndefined();
    expectAllInked(solo.play(history.undo));
    expect(edition(solo.play(lay('gm', undefined), lay('gm', IMAGE)))).toBeUndefined();
  });

  test('when the map is replaced, and come back with it', () => {
    const solo = inTown()
      .finishDay()
      .play(holdBack(keyToHex('0,1'), true));
    const [before, { numbering }] = [project(solo.game).art, solo.game.record.world];
    solo.play(replaceMap({ lands: uniformLands(), numbering }, 0), lay('gm', IMAGE));
    expect(edition(solo)).toBeUndefined();
    expectAllInked(solo.play(chooseSending('gm')));
    const { id } = solo.game.record.history.replacedMaps.find(({ cause }) => cause === 'new-map');
    expect(project(solo.play(bringBackMap(id, 0)).game).art).toEqual(before);
  });

  test('and an image that was sent hex by hex is not sent whole by Undo', () => {
    const history = new WorldHistory();
    const solo = onThePlain().play(chooseSending('players'), lay('players', { ...IMAGE, id: 'first' }));
    solo.play(history.record('', lay('players', { ...IMAGE, id: 'second' })), chooseSending('whole'));
    expect(project(solo.play(history.undo).game).table.image).toBeNull();
  });
});
