import { expect, test } from 'vitest';
import { draftOrders, refuseOrders } from '../../../../src/campaign/moves/play';
import { changeSettings } from '../../../../src/campaign/moves/settings';
import { GUIDE, playDay, uniformLands } from '../../support/day';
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
