import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { passDays } from '../../../src/campaign/moves/passing-days';
import { endScene } from '../../../src/campaign/moves/play';
import { awaited } from '../../../src/campaign/progress';
import { editRival, extendRoute } from '../../../src/campaign/moves/rivals';
import { undoDecision, undoFrom } from '../../../src/campaign/moves/undo';
import { migrate } from '../../../src/campaign/record/migrate';
import { project } from '../../../src/campaign/view/projection';
import { distance, hexToKey, offsetsWithin } from '../../../src/hex/hex';
import { roam, roamingOf, routeOnTo } from '../../../src/world/rivals';
import { uniformLands } from '../support/day';
import { onKeyedPlain, playUntil, rival, RULES, sceneNow } from '../support/keyed-world';
import { usualMove } from '../support/table';

const standOf = ({ game: { record } }) => roamingOf(record.world.rivals[0], record.turn.start.rivals).hex;

describe.each(RULES)('%s', (rules) => {
  test('a hunter comes at its own speed, stops days that are passing, and is met again the next day', () => {
    const solo = onKeyedPlain(rules, {}, { rivals: [rival([[0, 6]], { plan: 'hunt', hexes: 3, days: 2 })] });
    solo.play(passDays(7));
    expect(solo.game.record.turn.start.day).toBe(4);
    expect(sceneNow(solo)).toMatchObject({ title: 'The Grey Band', text: 'Riders.', when: 'At dusk' });
    expect(JSON.stringify(project(solo.game))).not.toMatch(/Grey Band|Riders|band/);
    expect(migrate(JSON.parse(JSON.stringify(solo.game.record))).turn.lookups).toBeTruthy();
    solo.finishDay().play(passDays(3));
    expect([solo.game.record.turn.start.day, sceneNow(solo)]).toMatchObject([5, { title: 'The Grey Band' }]);
    expect(standOf(solo.play(undoFrom(0)))).toEqual({ q: 0, r: 6 });
  });

  test('the party walks into one that stands in its way', () => {
    const solo = onKeyedPlain(rules, {}, { rivals: [rival([[0, -1]])] });
    expect(playUntil(solo, 3)).toMatchObject({ title: 'The Grey Band' });
  });

  test('crossing its trail gives tracks, with their age and their way', () => {
    const band = rival(
      [
        [-1, 0],
        [0, -1],
        [1, -2],
        [2, -3],
      ],
      { hexes: 3 },
    );
    const solo = onKeyedPlain(rules, {}, { rivals: [band] }).play(passDays(1));
    const scene = playUntil(solo, 3);
    expect(scene.title).toBe('Tracks: The Grey Band');
    expect(scene.text).toMatch(/^Hoofprints\. The tracks are [12] days? old, and lead north-east\.$/);
  });
});

test('a hunter that is fled from does not follow that night, and a caravan that stays is met once', () => {
  const hunted = onKeyedPlain('half-the-fun', {}, { rivals: [rival([[0, -1]], { plan: 'hunt', hexes: 3 })] });
  playUntil(hunted, 1);
  hunted.play(endScene(awaited(hunted.game.run, 'scene')[0].id, { flee: 1 }));
  expect(hunted.phase).toBe('camp');
  const beside = onKeyedPlain('half-the-fun', {}, { rivals: [rival([[0, 0]])] }).play(passDays(3));
  expect(beside.finishDay().play(passDays(3)).game.record.turn.start.day).toBe(5);
});

test('one that is taken out of play in its scene keeps that scene, and is not met again', () => {
  const solo = onKeyedPlain('half-the-fun', {}, { rivals: [rival([[0, 1]], { plan: 'hunt', hexes: 5 })] });
  const scene = playUntil(solo, 1);
  expect(sceneNow(solo.play(editRival('band', { gone: true })))).toEqual(scene);
  expect(playUntil(solo.play(usualMove), 3)).toBeUndefined();
});

test('undoing camp takes a rival back, and a longer route carries on from where it is', () => {
  const solo = onKeyedPlain(
    'half-the-fun',
    {},
    {
      rivals: [
        rival([
          [3, 0],
          [3, 1],
        ]),
      ],
    },
  )
    .finishDay()
    .finishDay();
  solo.play(extendRoute('band', { q: 3, r: 5 })).finishDay();
  expect(standOf(solo)).toEqual({ q: 3, r: 2 });
  expect(standOf(solo.play(undoDecision))).toEqual({ q: 3, r: 1 });
});

test('whatever its plan, it steps from hex to hex, never faster than its speed, and a hunter keeps dry', () => {
  const hex = fc.constantFrom(...offsetsWithin(4));
  const plan = fc.constantFrom('once', 'to-and-fro', 'hunt');
  const speed = fc.record({ hexes: fc.integer({ min: 0, max: 5 }), days: fc.integer({ min: 1, max: 3 }) });
  fc.assert(
    fc.property(
      hex,
      hex,
      fc.array(hex),
      speed,
      fc.array(fc.tuple(plan, hex)),
      (from, to, lakes, pace, days) => {
        const lands = uniformLands({}, 4);
        for (const lake of lakes) lands[hexToKey(lake)].terrain = 'lake';
        const band = { ...rival([], pace), route: routeOnTo(lands, [from], to) };
        let [now, steps] = [roamingOf(band), 0];
        for (const [index, [plan, party]] of days.entries()) {
          const next = roam({ ...band, plan }, now, lands, party, index + 1);
          const walked = [
            ...next.trail.filter(({ day }) => day === index + 1).map(({ hex }) => hex),
            next.hex,
          ];
          expect(walked[0]).toEqual(now.hex);
          for (const [step, each] of walked.slice(1).entries()) {
            expect(distance(walked[step], each)).toBe(1);
            if (plan === 'hunt') expect(lands[hexToKey(each)].terrain).not.toBe('lake');
          }
          steps += walked.length - 1;
          expect(steps).toBeLessThanOrEqual(((index + 1) * pace.hexes) / pace.days);
          now = next;
        }
      },
    ),
  );
});

test('to and fro, it turns at each end', () => {
  const band = rival(
    [
      [0, 0],
      [0, 1],
      [0, 2],
    ],
    { plan: 'to-and-fro' },
  );
  let now = roamingOf(band);
  const rows = [1, 2, 3, 4, 5].map(
    (day) => (now = roam(band, now, uniformLands(), { q: 5, r: 0 }, day)).hex.r,
  );
  expect(rows).toEqual([1, 2, 1, 0, 1]);
});
