import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { askAgain, overrule, rollFor, scenesAtStake, typeDice } from '../../../src/campaign/moves/dice';
import { editByHand } from '../../../src/campaign/moves/edits';
import { editLands, eraseHexes } from '../../../src/campaign/moves/mapmaking';
import { addNote } from '../../../src/campaign/moves/notes';
import {
  choose,
  draftOrders,
  endScene,
  makeCamp,
  rerollEntry,
  setOut,
  tellScene,
} from '../../../src/campaign/moves/play';
import { admit, editSheet, reseat } from '../../../src/campaign/moves/seating';
import { setToday } from '../../../src/campaign/moves/calendar';
import { travelOn } from '../../../src/campaign/moves/travel-on';
import { undoDecision, undoFrom } from '../../../src/campaign/moves/undo';
import { answeredOf, awaited, journeyShown, openChoices, phaseOf } from '../../../src/campaign/progress';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { amended } from '../../../src/campaign/record/record';
import { project } from '../../../src/campaign/view/projection';
import { sampleJourney } from '../../../src/content/sample';
import { throwDice } from '../../../src/dice/dice';
import { cutDown, toppedUp } from '../../../src/dice/pool';
import { chaptersOf } from '../../../src/ui/journal/chapters';
import { offsetsWithin } from '../../../src/hex/hex';
import { changeLands } from '../../../src/world/editing';
import { calmRandom, seededRandom } from '../support/random';
import { OWNER, seatTable, Solo, usualMove } from '../support/table';

const sample = (rules, random = calmRandom()) => newCampaign(sampleJourney(rules), OWNER, random);
const afflict = (character, kind) =>
  editByHand({ kind: 'afflict', character, condition: { id: kind, kind, name: kind, days: 1 } });
const modifier = (amount) => ({
  modifiers: [{ id: 'm', label: 'Charm', amount, checks: [], terrain: null, lastDay: null }],
});
const checkOf = ({ game }, id) => game.run.events.find((event) => event.kind === 'check' && event.id === id);
const kindsOf = (journey, character) => journey.health[character]?.conditions.map(({ kind }) => kind) ?? [];
const told = ({ game }) =>
  project(game).today.news.flatMap((line) => (line.kind === 'scene' ? line.text : []));
const tick = (id) => (game, random) =>
  choose(openChoices(game).find(({ request }) => request.id === id).request, true)(game, random);
const dismiss = (game, random) =>
  endScene(awaited(game.run, 'scene')[0].id, { ending: 'dismiss' })(game, random);
const onPhone = (character) => [admit('phone', false), reseat(character, 'phone')];

/** In the forest north of home, with no path to follow. */
const inTheForest = () =>
  new Solo()
    .finishDay()
    .finishDay()
    .play(draftOrders({ course: { heading: 5 } }));
const atScene = () => inTheForest().play(setOut, typeDice('encounter-dice', [1, 6, 6]));

describe('a hand edit counts from where it was made', () => {
  test('a condition given at camp does not reach the morning when a forced march makes the day wait for dice', () => {
    const solo = inTheForest().play(...onPhone('tamsin'), setOut, rollFor());
    const morning = checkOf(solo, 'navigate/tamsin');
    solo.play(afflict('tamsin', 'sickened'), tick('forced-march'));
    expect([solo.phase, checkOf(solo, 'navigate/tamsin')]).toEqual(['rolls', morning]);
    while (solo.phase !== 'camp') solo.play(usualMove);
    expect(checkOf(solo, 'navigate/tamsin')).toEqual(morning);
    expect(kindsOf(solo.play(makeCamp).game.record.turn.start, 'tamsin')).toContain('sickened');
  });

  test('nor does one given during that wait, though it counts for the die that is awaited', () => {
    const solo = inTheForest().play(...onPhone('tamsin'), setOut, rollFor(), tick('forced-march'));
    const bonus = () =>
      awaited(solo.game.run, 'dice')[0].modifiers.reduce((sum, { amount }) => sum + amount, 0);
    const [events, before] = [solo.game.run.events, bonus()];
    solo.play(afflict('tamsin', 'sickened'));
    expect([solo.game.run.events, bonus()]).toEqual([events, before - 2]);
  });

  test('one given at camp is still there after Undo and Continue', () => {
    const solo = atScene().play(dismiss, afflict('pike', 'fatigued'), undoDecision);
    expect(kindsOf(journeyShown(solo.game), 'pike')).toEqual(['fatigued']);
    expect(kindsOf(solo.play(dismiss, makeCamp).game.record.turn.start, 'pike')).toEqual(['fatigued']);
  });

  test('and can be taken off again in between', () => {
    const relieve = editByHand({ kind: 'relieve', character: 'pike', id: 'fatigued' });
    const solo = atScene().play(dismiss, afflict('pike', 'fatigued'), undoDecision, relieve, dismiss);
    expect(kindsOf(solo.game.run.turn.journey, 'pike')).toEqual([]);
  });

  test('one made while a die is asked for again does not reach back before the scenes', () => {
    const solo = inTheForest().play(
      ...onPhone('borrec'),
      setOut,
      rollFor(),
      typeDice('encounter-dice', [1, 6, 6]),
      dismiss,
    );
    const { events } = solo.game.run;
    solo.play(
      askAgain('watch/borrec'),
      afflict('tamsin', 'sickened'),
      editSheet('pike', modifier(5)),
      rollFor(),
    );
    expect([solo.game.run.events, kindsOf(solo.game.run.turn.journey, 'tamsin')]).toEqual([
      events,
      ['sickened'],
    ]);
  });

  test('a typed count is what results, on every screen', async () => {
    const {
      referee,
      phones: [{ player }],
      sync,
    } = await seatTable(['borrec']);
    const shown = () =>
      [journeyShown(referee.game), player.state().view.standing].map(({ supplies }) => supplies.rations);
    for (const move of [
      draftOrders({ course: { heading: 5 } }),
      editSheet('wren', { role: null }),
      travelOn(2),
      setOut,
      rollFor(),
    ])
      await referee.play(move);
    await sync();
    expect(shown()[0]).toBeLessThan(shown()[1]);
    await referee.play(editByHand({ kind: 'supply', supply: 'rations', to: 12 }));
    await sync();
    expect(shown()).toEqual([12, 12]);
    player.editByHand({ kind: 'supply', supply: 'rations', to: 20 });
    await sync();
    await referee.play(makeCamp);
    await sync();
    expect(shown()).toEqual([20, 20]);
  });

  test('a count typed on a phone that was cut off for days does not undo what was eaten since', async () => {
    const {
      referee,
      phones: [{ player }],
      sync,
    } = await seatTable(['borrec']);
    player.editByHand({ kind: 'supply', supply: 'rations', to: 34 });
    for (const move of [editByHand({ kind: 'supply', supply: 'rations', by: -10 }), travelOn(1)])
      await referee.play(move);
    await sync();
    expect(referee.view.standing.supplies.rations).toBe(24);
  });
});

describe('a telling stands', () => {
  test('through Ask again, on the phones and in the journal', () => {
    const solo = inTheForest().play(
      ...onPhone('borrec'),
      setOut,
      rollFor(),
      typeDice('encounter-dice', [1, 6, 6]),
    );
    solo.play(tellScene('Look up.'), dismiss, askAgain('watch/borrec'));
    expect([solo.phase, told(solo)]).toEqual(['rolls', ['Look up.']]);
    expect(project(solo.finishDay().game).journal.at(-1).lines).toContainEqual(
      expect.objectContaining({ text: 'Look up.' }),
    );
  });

  test('through Reroll and Undo, and is never shown for another entry', () => {
    const solo = atScene().play(tellScene('Look up.'));
    expect(told(solo.play(rerollEntry(answeredOf(solo.game.run, 'draw')[0].request)))).toEqual([]);
    expect(told(solo.play(undoDecision))).toEqual(['Look up.']);
  });
});

describe('overruling', () => {
  test.each([
    ['asked for again', askAgain('navigate/tamsin')],
    ['changed', typeDice('navigate/tamsin', [20])],
  ])('a die that is %s is judged afresh, and Undo brings the verdict back', (_how, move) => {
    const solo = inTheForest().play(setOut, overrule('navigate/tamsin', false), move);
    expect(checkOf(solo, 'navigate/tamsin')).toMatchObject({ passed: true, overruled: false });
    expect(checkOf(solo.play(undoDecision), 'navigate/tamsin')).toMatchObject({
      faces: [16],
      passed: false,
      overruled: true,
    });
  });

  test('the scenes that would go are known beforehand', () => {
    const solo = atScene();
    const { title } = awaited(solo.game.run, 'scene')[0].scene;
    const stake = (move) => scenesAtStake(solo.game, move);
    expect(stake(typeDice('encounter-dice', [6, 6, 6])).scenes).toEqual([]);
    solo.play(dismiss);
    expect(stake(typeDice('encounter-dice', [6, 6, 6]))).toMatchObject({
      scenes: [{ title }],
      certain: true,
    });
    expect(stake(askAgain('encounter-dice'))).toMatchObject({ scenes: [{ title }], certain: false });
    expect(stake(typeDice('encounter-dice', [1, 5, 6])).scenes).toEqual([]);
  });
});

describe('HitDice', () => {
  const sixes = (count) => [...Array(count).fill(6), ...Array(count).fill(5)];

  test('the Leader’s Favors cannot change once a scene has been played, and the Leader is told when the turn ends', async () => {
    const {
      referee,
      phones: [phone],
      sync,
    } = await seatTable(['borrec'], calmRandom(), sample('hit-dice'));
    await referee.play(
      editLands((lands) =>
        changeLands(lands, offsetsWithin(3), (land) => ({ ...land, danger: 5, details: {} })),
      ),
    );
    await referee.play(setOut);
    await sync();
    await phone.rollAll(
      Object.fromEntries(phone.player.state().asks.map(({ id, dice }) => [id, sixes(dice.count)])),
    );
    await sync();
    await referee.play(typeDice('march-0/die', [1]));
    while (phaseOf(referee.game.run) !== 'camp') await referee.play(usualMove);
    const { events } = referee.game.run;
    expect(events).toContainEqual(expect.objectContaining({ kind: 'scene' }));
    phone.player.send({ kind: 'choice', turn: referee.view.today.turn, id: 'favors', value: 0 });
    await sync();
    expect([referee.game.run.events, phone.player.state().refusals]).toEqual([events, []]);
    await referee.play(usualMove);
    expect(referee.view.trips.borrec.latest.at(-1).text).toContain('did not come about');
  });

  test('supper is not eaten twice from rations typed at camp, when the party then pushes on', () => {
    const solo = new Solo(calmRandom(), sample('hit-dice'))
      .play(editSheet('wren', { role: null }), draftOrders({ course: { heading: 5 } }))
      .finishDay()
      .finishDay();
    while (solo.phase !== 'camp') solo.play(usualMove);
    expect(journeyShown(solo.game).supplies.rations).toBe(45);
    solo
      .play(editByHand({ kind: 'supply', supply: 'rations', to: 20 }), tick('push-on'), makeCamp)
      .finishDay();
    expect(solo.game.record.turn.start).toMatchObject({ day: 2, supplies: { rations: 20 } });
  });

  test('a modifier added after rolling adds a die, and the dice that were thrown stand', async () => {
    const { referee, phones, sync } = await seatTable(['tamsin', 'pike'], calmRandom(), sample('hit-dice'));
    await referee.play(setOut);
    await sync();
    const [{ player, rollAll }] = phones;
    const ask = () => player.state().asks.find(({ id }) => id === 'tamsin/travel/tamsin');
    const ones = Array(ask().dice.count).fill(1);
    await rollAll({ [ask().id]: ones });
    for (const [amount, faces] of [
      [1, [...ones, 4]],
      [-1, ones.slice(1)],
      [0, ones],
    ]) {
      await sync();
      player.editSheet(player.state().members[0], modifier(amount));
      await sync();
      expect(ask()).toMatchObject({ thrown: true, faces });
    }
  });

  test('a pool that grows and shrinks again shows the same faces', () => {
    fc.assert(
      fc.property(
        fc.nat(),
        fc.integer({ min: 1, max: 12 }),
        fc.integer({ min: 1, max: 6 }),
        (seed, count, more) => {
          const [{ chance }, dice] = [seededRandom(seed), { count, sides: 6, scoring: { hitsFrom: 5 } }];
          const faces = throwDice(dice, chance);
          const grown = toppedUp({ ...dice, count: count + more }, faces, chance);
          expect([cutDown(dice, grown), grown.filter((face) => face < 6).length]).toEqual([
            faces,
            count + more,
          ]);
        },
      ),
    );
  });
});

describe('dice thrown ahead', () => {
  test('count when the GM taps Travel on', async () => {
    const {
      referee,
      phones: [phone],
      sync,
    } = await seatTable(['borrec']);
    await phone.rollAll({ [phone.player.state().asks[0].id]: [20] });
    await sync();
    await referee.play(travelOn(1));
    expect(
      referee.game.record.history.finished[0].events.find(({ id }) => id === 'watch/borrec').faces,
    ).toEqual([20]);
  });

  test('are told apart from a later die with the same label', async () => {
    const record = sample('red-hack');
    const scout = 'pike';
    const {
      referee,
      phones: [phone],
      sync,
    } = await seatTable([scout], calmRandom(), record);
    await referee.play(editSheet(scout, { role: 'scouting' }));
    await referee.play(editSheet('wren', { role: null }));
    await referee.play(draftOrders({ values: { travel: 'mount' } }));
    await sync();
    await phone.rollAll();
    await referee.play(setOut);
    for (let taps = 0; taps < 4 && phaseOf(referee.game.run) === 'rolls'; taps++) {
      await sync();
      await phone.rollAll();
      await sync();
    }
    const own = referee.view.today.asks.filter(({ character }) => character === scout);
    expect([phaseOf(referee.game.run), own.map(({ label }) => label)]).toEqual([
      'camp',
      ['Scout ahead', 'Scout ahead'],
    ]);
  });
});

describe('Undo keeps the dice', () => {
  test('of the next day too, when camp is undone and made again', async () => {
    const {
      referee,
      phones: [phone],
      sync,
    } = await seatTable(['borrec'], seededRandom(4));
    while (referee.game.record.history.finished.length === 0) await referee.play(usualMove);
    await referee.play(setOut);
    await sync();
    await phone.rollAll();
    await sync();
    const { events } = referee.game.run;
    for (const move of [undoDecision, undoDecision, makeCamp, setOut]) await referee.play(move);
    expect(referee.game.run.events).toEqual(events);
  });

  test('and a player who had rolled still sees the die', async () => {
    const {
      referee,
      phones: [phone],
      sync,
    } = await seatTable(['borrec']);
    await referee.play(setOut);
    await sync();
    const own = () => phone.player.state().asks.filter(({ character }) => character === 'borrec');
    await phone.rollAll({ [own()[0].id]: [7] });
    await sync();
    await referee.play(undoDecision);
    await sync();
    expect([own().map(({ faces }) => faces), referee.view.today.fixedRoles]).toEqual([
      [[7]],
      { borrec: 'watch' },
    ]);
  });
});

describe('going back', () => {
  test('to autumn plays autumn', () => {
    const solo = new Solo(calmRandom(), sample('red-hack')).play(setToday({ year: 1, month: 2, date: 91 }));
    const season = () => solo.game.run.turn.season;
    expect([season(), solo.finishDay() && season(), solo.play(undoFrom(0)) && season()]).toEqual([
      'autumn',
      'winter',
      'autumn',
    ]);
    expect(() => solo.play(setToday({ year: 1, month: 2, date: 200 }))).toThrow('has no day 200');
  });

  test('takes the notes of the erased days with it', () => {
    const solo = new Solo().finishDay().finishDay();
    solo.play(
      ...[1, 2, 3].map((day) => addNote({ day, text: `Day ${day}` })),
      addNote({ hex: { q: 0, r: 0 }, text: 'Pin' }),
    );
    expect(solo.play(undoFrom(1)).game.record.history.notes.map(({ text }) => text)).toEqual([
      'Day 1',
      'Pin',
    ]);
  });

  test('does not put an erased hex back on the phones', () => {
    const solo = new Solo().finishDay().finishDay().finishDay();
    solo.play(eraseHexes([solo.game.record.history.finished[1].start.position]), undoFrom(0));
    expect(Object.keys(project(solo.game).map).filter((key) => !solo.game.record.world.lands[key])).toEqual(
      [],
    );
  });

  test('through Make camp keeps the next day’s notes out of the exports until it comes again', () => {
    const solo = new Solo().finishDay().play(addNote({ day: 2, text: 'Dawn' }), undoDecision);
    const chapters = ({ history, rules, turn }) =>
      chaptersOf([], history.notes, rules.calendar, turn.start.day);
    expect([chapters(solo.game.record).length, chapters(solo.play(makeCamp).game.record).length]).toEqual([
      0, 1,
    ]);
  });

  test('cannot cross a change of map', () => {
    const solo = new Solo()
      .finishDay()
      .finishDay()
      .play(({ record }) => amended(record, { history: { mapSince: 1 } }));
    expect(() => solo.play(undoFrom(0))).toThrow('since been replaced');
    expect(solo.play(undoFrom(1)).game.record.turn.start.day).toBe(2);
  });
});
