import { describe, expect, test } from 'vitest';
import { askAgain } from '../../../src/campaign/moves/dice';
import { placeParty, reveal } from '../../../src/campaign/moves/mapmaking';
import { draftOrders } from '../../../src/campaign/moves/play';
import { replaceMap } from '../../../src/campaign/moves/replacing-maps';
import { addScene, revealSite } from '../../../src/campaign/moves/stepping-in';
import { lastDecision, restartTurn, undoDecision, undoFrom } from '../../../src/campaign/moves/undo';
import { answeredOf } from '../../../src/campaign/progress';
import { amended } from '../../../src/campaign/record/record';
import { project } from '../../../src/campaign/view/projection';
import { hexToKey, keyToHex } from '../../../src/hex/hex';
import { uniformLands } from '../support/day';
import { onKeyedPlain, playUntil, site } from '../support/keyed-world';
import { Solo, usualMove } from '../support/table';

const crypt = () => site('Crypt', { tier: 'secret' });
const mapOf = (solo) => project(solo.game).map;
const namesAt = (solo, key) => mapOf(solo)[key]?.sites.map(({ name }) => name);

function revealAt(solo, key) {
  return solo.play(revealSite(solo.game.record.world.lands[key].sites[0].id));
}

/** Both believe that they walk north from the origin. The lost one begins 6 hexes to the east. */
function party(lost: boolean, key = {}) {
  const details = { navigationDc: lost ? 99 : 0 };
  const { record } = onKeyedPlain('half-the-fun', key, {}, { details }).game;
  const start = { ...record.turn.start, ...(lost && { position: { q: 6, r: 0 }, lost }) };
  return new Solo(undefined, amended(record, { turn: { start } }));
}

const findWay = (solo) => solo.play(placeParty(solo.game.record.turn.start.position));

describe('what the GM reveals in its true place', () => {
  test('leaves a lost party’s map as it does a sure one’s, on going back to before it was seen', () => {
    const [sure, lost] = [false, true].map((isLost) =>
      party(isLost)
        .finishDay()
        .play(reveal([keyToHex('0,-2')]), undoFrom(0)),
    );
    expect(mapOf(sure)['0,-2']).toBeUndefined();
    expect(mapOf(lost)).toEqual(mapOf(sure));
  });

  test('takes the place of a sketch once the way is found', () => {
    const lost = party(true).finishDay();
    expect(mapOf(findWay(lost.play(reveal([keyToHex('0,-2')]))))['0,-2']).toBeDefined();
  });

  test('shows a site on a sketch, as it would on a true drawing', () => {
    const [sure, lost] = [false, true].map((isLost) =>
      revealAt(party(isLost, { '1,-2': [crypt()] }).finishDay(), '1,-2'),
    );
    expect(namesAt(sure, '1,-2')).toEqual(['Crypt']);
    expect(mapOf(lost)).toEqual(mapOf(sure));
    expect(namesAt(findWay(lost.finishDay()), '1,-2')).toEqual(['Crypt']);
  });

  test('is still there when the way is found, in a hex that the party saw while lost', () => {
    const lost = party(true, { '6,0': [crypt()] })
      .finishDay()
      .finishDay();
    expect(lost.game.record.party.chart.withheld['6,0']).toBeDefined();
    expect(namesAt(revealAt(lost, '6,0').finishDay(), '6,0')).toEqual(['Crypt']);
    expect(namesAt(findWay(lost), '6,0')).toEqual(['Crypt']);
  });
});

describe('a site that a lost party was shown on the way stays where it was drawn', () => {
  const everywhere = () =>
    Object.fromEntries(Object.keys(uniformLands({}, 12)).map((key) => [key, [crypt()]]));
  const navigation = ({ run }) => answeredOf(run, 'dice').find(({ request }) => request.roller).request.id;

  test.each([
    ['a die is asked for again', (game, random) => askAgain(navigation(game))(game, random)],
    ['the turn is restarted', restartTurn],
  ])('while %s', (_, move) => {
    const lost = party(true, everywhere());
    lost.play(draftOrders({ values: { travel: 'mount', pace: 'fast' } }));
    lost.play(({ record }) =>
      amended(record, { table: { rollForPhoneless: false }, rules: { scale: { size: 3, unit: 'miles' } } }),
    );
    while (lost.phase !== 'camp') lost.play(usualMove);
    const shown = mapOf(revealAt(lost, hexToKey(lost.game.run.turn.journey.position)));
    expect(lost.play(move).game.run.turn.sightings).toEqual([]);
    expect(mapOf(lost)).toEqual(shown);
  });
});

test('what the GM stepped in with can still be undone after a restart', () => {
  const solo = party(false).play(usualMove, addScene({ title: 'Smoke', text: '', notes: '' }), restartTurn);
  expect(lastDecision(solo.game.record)).toBe('Add a scene');
  expect(solo.play(undoDecision).game.record.turn.stepIns.asides).toEqual([]);
});

test('a site revealed on one map shows nothing of the map that replaces it', () => {
  const solo = revealAt(party(false, { '0,-7': [crypt()] }), '0,-7');
  expect(mapOf(solo.play(replaceMap(solo.game.record.world, 0)))['0,-7']).toBeUndefined();
  expect(mapOf(solo.finishDay())['0,-7']).toBeUndefined();
});

describe('a site revealed in the morning counts that day', () => {
  test('a town feeds the party', () => {
    const solo = onKeyedPlain('red-hack', { '0,0': [site('Haven', { kind: 'town', tier: 'secret' })] });
    revealAt(solo, '0,0').play(draftOrders({ values: { activity: 'stay' } }));
    expect(solo.finishDay().game.record.turn.start.supplies.rations).toBe(200);
  });

  test('its text is read aloud on entering', () => {
    const solo = party(false, { '0,-1': [site('Crypt', { tier: 'secret', opens: 'first' })] });
    expect(playUntil(revealAt(solo, '0,-1'), 2).text).toBe('You see Crypt.');
  });
});
