import { describe, expect, test } from 'vitest';
import { placeParty } from '../../../../src/campaign/moves/mapmaking';
import { draftOrders, refuseOrders } from '../../../../src/campaign/moves/play';
import { changeSettings } from '../../../../src/campaign/moves/settings';
import { currentRoles } from '../../../../src/campaign/record/record';
import { partyForecastInput } from '../../../../src/campaign/view/forecast-inputs';
import { project } from '../../../../src/campaign/view/projection';
import { GUIDE, playDay, uniformLands } from '../../support/day';
import { figuresFor } from '../../support/forecast-input';
import { Solo } from '../../support/table';

const TOWN = { id: 'town', name: 'Town', kind: 'town', tier: 'landmark', notes: '', description: '' };
const suffering = (...kinds) => ({
  tracks: {},
  conditions: kinds.map((kind) => ({ id: kind, kind, name: kind, days: null })),
});

test('p28: Camp here, at something met on a pass, camps on the pass and not back in town', () => {
  const lands = uniformLands({ terrain: 'mountains', danger: 5 });
  Object.assign(lands['0,0'], { danger: 0, sites: [TOWN] });
  const day = playDay({
    lands,
    party: [GUIDE],
    orders: { travel: 'mount' },
    chance: (sides) => (sides === 6 ? 1 : 15 % sides || 1),
    endings: [{ ending: 'camp' }],
  });
  expect([day.journey.position, day.scenes.length]).toEqual([{ q: 0, r: -1 }, 3]);
});

describe('p28: a scene on the way is played where it was met', () => {
  /** A ride north from a town, over a pass that has a lake to its north-east. */
  function ride(endings, settings = {}, sites = []) {
    const lands = uniformLands({ terrain: 'mountains', danger: 0 });
    lands['0,-1'].danger = 5;
    lands['1,-2'].terrain = 'lake';
    lands['1,-1'].sites = sites;
    const dice = { 'encounter-dice': settings.encounterDice ? [1, 1, 6, 6, 6, 6] : [1, 6, 6] };
    return playDay({ lands, party: [GUIDE], orders: { travel: 'mount' }, dice, endings, settings });
  }

  test('Flee leaves from there, by the ways that are open there', () => {
    const day = ride([{ flee: 2 }]);
    expect([day.journey.position, day.scenes[0].exits]).toEqual([{ q: 1, r: -1 }, [0, 2, 3, 4, 5]]);
    expect(day.notes).toContain('fled south-east.\nIt had come 12 miles along its way by then.');
  });

  test('after Camp here, the rest of the daytime is spent there', () => {
    const day = ride([{ ending: 'camp' }], { encounterDice: 6 });
    expect([day.journey.position, day.scenes.length]).toEqual([{ q: 0, r: -1 }, 2]);
  });

  test('a party that flees on from what it meets in flight goes one hex more', () => {
    const tower = {
      id: 'tower',
      name: 'Tower',
      kind: 'tower',
      tier: 'landmark',
      notes: '',
      description: 'Tall.',
    };
    expect(ride([{ flee: 2 }, { flee: 2 }], {}, [tower]).journey.position).toEqual({ q: 2, r: -1 });
  });

  test('a party that camps and then flees comes that far only once', () => {
    const day = ride([{ ending: 'camp' }, { flee: 2 }], { encounterDice: 6 });
    expect(day.journey.position).toEqual({ q: 1, r: -1 });
  });
});

describe('a party that flees from a scene ahead has passed through the hexes before it', () => {
  const keyed = (name) => [{ ...TOWN, id: name, name, kind: 'tower', description: 'Tall.' }];
  function ride(hexMiles, ahead, endings = []) {
    const lands = uniformLands({ danger: 0 });
    for (let r = 1; r <= ahead + 1; r++) lands[`0,${-r}`].sites = keyed(`Tower ${r}`);
    lands[`0,${-ahead}`].danger = 5;
    return playDay({
      lands,
      hexMiles,
      party: [GUIDE],
      orders: { travel: 'mount' },
      dice: { 'encounter-dice': [1, 6, 6] },
      endings: [{ flee: 0 }, ...endings],
    });
  }
  const titles = ({ scenes }) => scenes.map(({ title }) => title);

  test.each([
    [undefined, 2],
    [5, 4],
  ])('at a size of %s, it meets the key of all %i and of the hex that it flees to', (hexMiles, ahead) => {
    const day = ride(hexMiles, ahead);
    const towers = Array.from({ length: ahead + 1 }, (_, index) => `Tower ${index + 1}`);
    expect([titles(day), day.journey.position]).toEqual([['Wolves', ...towers], { q: 0, r: -ahead - 1 }]);
  });

  test('it cannot camp or flee in a hex that it has already left', () => {
    const passed = ride(undefined, 2).scenes.slice(1, 3);
    const offered = { exits: [], endings: [{ value: 'continue' }] };
    expect(passed).toMatchObject([offered, offered]);
  });
});

describe('p51: on large hexes a flight is 12 miles', () => {
  const fleeing = (flee, dice = [1, 6, 6]) => ({ dice: { 'encounter-dice': dice }, endings: [{ flee }] });
  const milesNorth = ({ journey }, size) => -journey.position.r * size - journey.memory.public.offsetR;

  test.each([
    [24, 0, 24],
    [100, 0, 24],
    [100, 3, 0],
  ])('at %i miles, 12 miles out, a flight by side %i ends %i miles out', (hexMiles, side, miles) => {
    const out = playDay({ hexMiles, party: [GUIDE], lands: uniformLands() });
    expect(milesNorth(out.next(fleeing(side)), hexMiles) + 0).toBeCloseTo(miles);
  });

  test('a hidden camp is left behind', () => {
    const night = {
      hexMiles: 100,
      party: [GUIDE, { role: 'scout', stats: { stealth: 30 } }],
      entries: Array(2).fill({ foes: { perception: 0, stealth: 0 } }),
      dice: { 'encounter-dice': [6, 1, 1], 'hidden-camp': 1 },
    };
    const second = (endings) => playDay({ ...night, endings }).scenes[1].facts;
    expect(second([{ flee: 0 }])).toEqual(
      playDay({ ...night, hexMiles: undefined, endings: [{ flee: 0 }] }).scenes[1].facts,
    );
    expect(second([{ flee: 0 }])).not.toEqual(second([]));
  });
});

test('p16: once the GM has placed the party, phones forecast from its hex’s centre', () => {
  const solo = new Solo().play(
    changeSettings({ distance: 'miles' }),
    draftOrders({ values: { pace: 'fast' } }),
  );
  while (!solo.game.run.turn.journey.memory.public.offsetR) solo.finishDay();
  solo.play(placeParty({ q: 1, r: 1 }));
  const { party } = solo.game.record;
  const plan = {
    roles: currentRoles(solo.game.record),
    orders: {
      course: { destination: { q: 1, r: 2 } },
      values: { activity: 'travel', travel: 'foot', pace: 'normal' },
    },
  };
  const input = partyForecastInput(project(solo.game), party.members);
  const centred = { ...input, journey: { ...input.journey, memory: { public: {}, secret: {} } } };
  expect(figuresFor(input, plan, 20)).toEqual(figuresFor(centred, plan, 20));
});

test('p16: a party that finds its way keeps the part of a hex that it has walked', () => {
  const slowly = { settings: { distance: 'miles' }, orders: { pace: 'slow' }, dice: { pace: 1 } };
  const lost = playDay({ ...slowly, journey: { position: { q: 2, r: 0 }, lost: true } });
  const found = lost.next({ party: [GUIDE], orders: { activity: 'stay' } });
  expect(found.next({ ...slowly, party: [GUIDE] }).journey.position).toEqual({ q: 2, r: -1 });
});

test('p50: somebody who is carried does not also slow the party by being exhausted', () => {
  const miles = (...kinds) =>
    playDay({ party: [GUIDE], journey: { health: { b: suffering(...kinds) } } }).miles;
  expect([miles('down'), miles('down', 'exhausted')]).toEqual([6, 6]);
});

test('p48: a lost party that is really in a town hides its camp as anywhere else', () => {
  const hides = (sites) => {
    const lands = uniformLands({ danger: 0 });
    lands['3,0'].sites = sites;
    const journey = { position: { q: 3, r: 0 }, lost: true };
    return !!playDay({ lands, journey, party: [{ role: 'scout' }], orders: { activity: 'stay' } }).check(
      'camouflage/a',
    );
  };
  expect([hides([]), hides([TOWN])]).toEqual([true, true]);
});

test('p16: a party that is miles from its hex’s centre can walk back to it', () => {
  const solo = new Solo().play(
    changeSettings({ distance: 'miles' }),
    draftOrders({ values: { pace: 'fast' } }),
  );
  while (!solo.game.run.turn.journey.memory.public.offsetR) solo.finishDay();
  const destination = solo.game.run.turn.journey.believed;
  expect(refuseOrders(solo.play(draftOrders({ course: { destination } })).game)).toBeNull();
  expect(solo.finishDay().game.run.turn.journey.memory.public.offsetR).toBe(0);
});
