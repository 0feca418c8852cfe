import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { askAgain, overrule, typeDice } from '../../../src/campaign/moves/dice';
import {
  choose,
  draftOrders,
  endScene,
  makeCamp,
  pickEntry,
  refuseOrders,
  rerollEntry,
  setOut,
} from '../../../src/campaign/moves/play';
import { editByHand } from '../../../src/campaign/moves/edits';
import { travelOn } from '../../../src/campaign/moves/travel-on';
import { answeredOf, awaited, isOutdated, journeyShown, openChoices } from '../../../src/campaign/progress';
import { project } from '../../../src/campaign/view/projection';
import { withTurn } from '../../../src/campaign/record/record';
import { replayTurn } from '../../../src/campaign/replay';
import { lastDecision, restartTurn, undoDecision, undoFrom } from '../../../src/campaign/moves/undo';
import { changeSettings, setPartyModifiers } from '../../../src/campaign/moves/settings';
import { editLands } from '../../../src/campaign/moves/mapmaking';
import { changeLands } from '../../../src/world/editing';
import { DIRECTIONS, hexToKey } from '../../../src/hex/hex';
import { isWater } from '../../../src/world/land';
import { seededRandom } from '../support/random';
import { Solo, usualMove } from '../support/table';

const editLand = (hex, changes) =>
  editLands((lands) => changeLands(lands, [hex], (land) => ({ ...land, ...changes })));
const rations = ({ game }) => journeyShown(game).supplies.rations;
const checkOf = ({ game }, id) => game.run.events.find((event) => event.kind === 'check' && event.id === id);
const sceneOf = ({ game }) => awaited(game.run, 'scene')[0];
/** In the forest north of home, at an afternoon scene. */
const atScene = () =>
  new Solo()
    .finishDay()
    .finishDay()
    .play(draftOrders({ course: { heading: 5 } }), setOut, typeDice('encounter-dice', [1, 6, 6]));
const moreRations = editByHand({ kind: 'supply', supply: 'rations', by: 5 });

describe('undo', () => {
  test('undoing a decision keeps the dice that were thrown', () => {
    const solo = new Solo(seededRandom(3)).play(setOut);
    const { events } = solo.game.run;
    expect(solo.play(undoDecision).phase).toBe('orders');
    expect(solo.play(setOut).game.run.events).toEqual(events);
  });

  test('Make camp is a decision like any other', () => {
    const solo = new Solo().play(setOut);
    const before = project(solo.game);
    expect(lastDecision(solo.play(makeCamp, moreRations).game.record)).toBe('Make camp');
    solo.play(undoDecision);
    expect([solo.phase, rations(solo), project(solo.game).map, project(solo.game).journal]).toEqual([
      'camp',
      35,
      before.map,
      [],
    ]);
  });

  test('an overruling is a decision', () => {
    const solo = atScene().play(overrule('navigate/tamsin', false));
    expect(checkOf(solo, 'navigate/tamsin')).toMatchObject({ passed: false, overruled: true });
    expect(checkOf(solo.play(undoDecision), 'navigate/tamsin')).toMatchObject({
      passed: true,
      overruled: false,
    });
  });

  test('whole days restore their start, as a new attempt', () => {
    const solo = new Solo().finishDay().play(moreRations);
    const [before, id] = [project(solo.game), solo.game.record.turn.id];
    solo.finishDay().finishDay().play(undoFrom(1));
    expect({ ...project(solo.game), today: null }).toEqual({ ...before, today: null });
    expect(solo.game.record.turn.id).not.toBe(id);
  });
});

describe('edits in mid-day', () => {
  test('a hand edit survives undo', () => {
    expect(rations(atScene().play(moreRations, undoDecision, undoDecision))).toBe(35);
  });

  test('a condition counts from the request where it was given', () => {
    const condition = { id: 'sickened', kind: 'sickened', name: 'Sickened', days: 1 };
    const solo = atScene().play(editByHand({ kind: 'afflict', character: 'pike', condition }));
    solo.play(endScene(sceneOf(solo).id, { ending: 'dismiss' }));
    expect(checkOf(solo, 'sneak/pike').total - checkOf(solo, 'camouflage/pike').total).toBe(2);
  });

  test('so does a new modifier', () => {
    const solo = atScene().play(
      setPartyModifiers([{ id: 'm', label: 'spell', amount: 3, checks: [], terrain: null, lastDay: null }]),
    );
    solo.play(endScene(sceneOf(solo).id, { ending: 'dismiss' }));
    expect(checkOf(solo, 'camouflage/pike').total - checkOf(solo, 'sneak/pike').total).toBe(3);
  });

  test('the map and the settings do not rewrite what was told', () => {
    const solo = atScene();
    const { events } = solo.game.run;
    solo.play(
      editLand(solo.game.record.turn.start.position, { danger: 0 }),
      changeSettings({ encounterDice: 6, weather: false }),
    );
    expect(solo.game.run.events).toEqual(events);
  });
});

describe('scenes and choices', () => {
  test('a reroll gives another entry, and a pick the one picked', () => {
    const solo = atScene();
    const [{ title }, [{ request }]] = [sceneOf(solo).scene, answeredOf(solo.game.run, 'draw')];
    expect(sceneOf(solo.play(rerollEntry(request))).scene.title).not.toBe(title);
    expect(
      sceneOf(solo.play(pickEntry(request, { row: 99, name: 'Mine', weight: 1, text: '1d4 of them' }))).scene
        .text,
    ).toBe('Four of them');
  });

  test('a second tap on an ending does not end the next scene', () => {
    const solo = atScene().play(typeDice('encounter-dice', [1, 1, 1]));
    const dismiss = endScene(sceneOf(solo).id, { ending: 'dismiss' });
    expect(sceneOf(solo.play(dismiss, dismiss)).scene.when).toBe('Predawn');
  });

  test('a choice stays open until the next scene is played', () => {
    const solo = atScene().play(typeDice('encounter-dice', [6, 1, 1]));
    const open = () => openChoices(solo.game).map(({ request }) => request.id);
    expect(open()).toContain('forced-march');
    solo.play(endScene(sceneOf(solo).id, { ending: 'dismiss' }));
    expect(open()).toEqual([]);
  });

  test('a die or a choice out of range is refused', () => {
    const solo = new Solo().play(draftOrders({ values: { activity: 'stay' } }), setOut);
    expect(() => solo.play(typeDice('weather', [21]))).toThrow('cannot be 21');
    expect(() => solo.play(choose(openChoices(solo.game)[0].request, -1))).toThrow('from 0 to 999');
  });

  test('orders that cannot be followed are refused', () => {
    expect(() =>
      new Solo().play(draftOrders({ values: { activity: 'explore', pace: 'fast' } }), setOut),
    ).toThrow('cannot explore');
    expect(() => new Solo().finishDay().play(draftOrders({ values: { travel: 'boat' } }), setOut)).toThrow(
      'cannot go that way',
    );
  });

  test('asking again throws a new die under a new name', () => {
    const solo = new Solo().play(setOut);
    const askOf = () => project(solo.game).today.asks.find(({ character }) => character === 'borrec');
    const before = askOf();
    solo.random = { ...solo.random, chance: () => 3 };
    solo.play(askAgain('watch/borrec'));
    expect([askOf().faces, askOf().id === before.id]).toEqual([[3], false]);
  });
});

describe('Travel on', () => {
  test('stops on arriving', () => {
    const solo = new Solo().play(draftOrders({ course: { destination: { q: 4, r: -2 } } }), travelOn(9));
    expect([solo.phase, solo.game.record.turn.start.day]).toEqual(['scene', 4]);
    expect(awaited(solo.game.run, 'scene')[0].scene.title).toBe('Alderby');
    expect(project(solo.finishDay().game).journal.at(-1).lines).toContainEqual(
      expect.objectContaining({ text: expect.stringContaining('to Alderby') }),
    );
  });

  test('stops at a scene, and after its days', () => {
    const solo = new Solo().play(editLand({ q: 0, r: -2 }, { danger: 4 }), travelOn(9));
    expect([solo.phase, solo.game.record.turn.start.day]).toEqual(['scene', 2]);
    expect(
      new Solo().play(draftOrders({ values: { activity: 'stay' } }), travelOn(3)).game.record.history
        .finished,
    ).toHaveLength(3);
  });
});

test('a turn begun under older rules restarts with its dice', () => {
  const solo = new Solo(seededRandom(5)).play(setOut, ({ record }) => withTurn(record, { rulesVersion: 0 }));
  const { events } = solo.game.run;
  expect(isOutdated(solo.game, 1)).toBe(true);
  expect([solo.play(restartTurn).phase, isOutdated(solo.game, 1)]).toEqual(['orders', false]);
  expect(solo.play(setOut).game.run.events).toEqual(events);
});

test('any journey ends its days, replays alike, keeps its feet dry and can be undone', () => {
  const day = fc.record({
    heading: fc.constantFrom(...DIRECTIONS),
    activity: fc.constantFrom('travel', 'travel', 'travel', 'explore', 'stay'),
    pace: fc.constantFrom('slow', 'normal', 'fast'),
    travel: fc.constantFrom('foot', 'mount', 'cart'),
  });
  const settings = fc.record({
    encounterDice: fc.constantFrom(3, 6),
    water: fc.boolean(),
    distance: fc.constantFrom('hexes', 'miles'),
  });
  fc.assert(
    fc.property(fc.nat(), settings, fc.array(day, { minLength: 8, maxLength: 14 }), (seed, chosen, days) => {
      const solo = new Solo(seededRandom(seed)).play(changeSettings(chosen));
      const first = solo.game.record;
      const noDice = { ...solo.random, chance: () => expect.unreachable('a replay threw a die') };
      for (const { heading, ...values } of days) {
        if (refuseOrders(solo.play(draftOrders({ course: { heading }, values })).game)) continue;
        while (solo.phase !== 'camp') solo.play(usualMove);
        expect(replayTurn(structuredClone(solo.game.record), noDice).run.events).toEqual(
          solo.game.run.events,
        );
        const { position, believed, lost, supplies } = solo.play(makeCamp).game.record.turn.start;
        expect(isWater(first.world.lands[hexToKey(position)].terrain)).toBe(false);
        expect(lost || hexToKey(position) === hexToKey(believed)).toBe(true);
        expect(Math.min(...Object.values(supplies))).toBeGreaterThanOrEqual(0);
      }
      const {
        party: { chart },
        turn,
      } = solo.play(undoFrom(0)).game.record;
      expect([chart, turn.start]).toEqual([first.party.chart, first.turn.start]);
    }),
  );
});
