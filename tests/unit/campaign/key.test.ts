import { describe, expect, test } from 'vitest';
import { editLands } from '../../../src/campaign/moves/mapmaking';
import { draftOrders, endScene } from '../../../src/campaign/moves/play';
import { revealSite } from '../../../src/campaign/moves/stepping-in';
import { travelOn } from '../../../src/campaign/moves/travel-on';
import { undoDecision, undoFrom } from '../../../src/campaign/moves/undo';
import { awaited } from '../../../src/campaign/progress';
import { amended } from '../../../src/campaign/record/record';
import { project } from '../../../src/campaign/view/projection';
import { sitesOf } from '../../../src/world/key';
import { onKeyedPlain, playUntil, RULES, sceneNow, site } from '../support/keyed-world';
import { Solo, usualMove } from '../support/table';

const end = (solo, answer) => solo.play(endScene(awaited(solo.game.run, 'scene')[0].id, answer));
const idOf = (solo, name) =>
  sitesOf(solo.game.record.world.lands).find(({ site }) => site.name === name).site.id;
const shownAt = (solo, hex) => project(solo.game).map[hex]?.sites;

describe.each(RULES)('%s', (rules) => {
  test('a landmark opens a scene on its first visit, with its dice rolled, and Travel on stops there', () => {
    const ruin = site('Ruin', { description: '2d6 crows.', notes: 'A pit, 1d6 deep.' });
    const solo = onKeyedPlain(rules, { '0,-2': [ruin, site('Vault', { tier: 'hidden' })] });
    for (let taps = 0; taps < 3 && !sceneNow(solo); taps++)
      solo.play(solo.phase === 'orders' ? travelOn(9) : usualMove);
    expect(sceneNow(solo)).toMatchObject({
      title: 'Ruin',
      text: 'Eight crows.',
      notes: 'A pit, 4 (1d6) deep.',
    });
    expect(solo.game.run.turn.journey.position).toEqual({ q: 0, r: -2 });
  });

  test.each([
    [undefined, 1],
    ['every', 2],
    ['never', 0],
  ])('walking through and back, one that opens on “%s” visit has %i scenes', (opens, scenes) => {
    const solo = onKeyedPlain(rules, { '0,-1': [site('Ruin', { opens })] });
    let met = 0;
    for (const [heading, r] of [
      [0, -2],
      [3, 0],
    ]) {
      solo.play(draftOrders({ course: { heading } }));
      for (let steps = 0; steps < 200; steps++) {
        if (solo.phase === 'orders' && (solo.game.record.turn.start.position.r - r) * (heading ? 1 : -1) >= 0)
          break;
        met += +!!sceneNow(solo)?.sites;
        solo.play(usualMove);
      }
    }
    expect(met).toBe(scenes);
  });

  test('going back to before the first visit makes it the first again', () => {
    const solo = onKeyedPlain(rules, { '0,-1': [site('Ruin')] });
    playUntil(solo, 3);
    solo.finishDay().play(undoFrom(0));
    expect(playUntil(solo, 3).title).toBe('Ruin');
  });

  test('Camp here ends the march at the landmark, and Flee meets what is in the next hex', () => {
    const key = { '0,-1': [site('Ruin')], '0,0': [site('Home', { opens: 'every' })] };
    const [camping, fleeing] = [0, 1].map(() =>
      onKeyedPlain(rules, key).play(draftOrders({ values: { travel: 'mount' } })),
    );
    playUntil(camping, 3);
    end(camping, { ending: 'camp' }).finishDay();
    expect(camping.game.record.turn.start).toMatchObject({ position: { q: 0, r: -1 } });
    expect(camping.game.record.turn.start.part ?? 0).toBe(0);
    playUntil(fleeing, 3);
    expect(sceneNow(end(fleeing, { flee: 3 }))).toMatchObject({ title: 'Home', when: 'In flight' });
  });

  test('a secret that comes up on entering has nothing to read aloud, and reaches the phones only when revealed', () => {
    const crypt = site('Crypt', { tier: 'secret', opens: 'first', notes: 'A lich.' });
    const solo = onKeyedPlain(rules, { '0,-1': [crypt] });
    expect(playUntil(solo, 3)).toMatchObject({
      text: '',
      notes: expect.stringMatching(/You see Crypt[^]*A lich/),
    });
    const before = project(solo.game);
    expect(JSON.stringify(before)).not.toMatch(/Crypt|lich/);
    solo.play(revealSite(idOf(solo, 'Crypt')));
    expect(shownAt(solo, '0,-1')).toMatchObject([{ name: 'Crypt', description: 'You see Crypt.' }]);
    expect(project(solo.play(undoDecision).game)).toEqual(before);
    solo
      .play(revealSite(idOf(solo, 'Crypt')))
      .finishDay()
      .finishDay();
    expect(shownAt(solo, '0,-1')).toMatchObject([{ name: 'Crypt' }]);
    expect(JSON.stringify(project(solo.game))).toMatch(/Crypt is now on the party’s map/);
    expect(JSON.stringify(project(solo.game))).not.toMatch(/lich/);
    expect(JSON.stringify(project(solo.play(undoFrom(0)).game))).not.toMatch(/Crypt/);
  });

  test('a tall landmark comes into sight from afar, by its name alone, and is told of once', () => {
    const solo = onKeyedPlain(rules, { '5,-8': [site('Spire', { visibleFrom: 7 })] });
    expect(shownAt(solo, '5,-8')).toBeUndefined();
    playUntil(solo, 4);
    expect(shownAt(solo, '5,-8')).toMatchObject([{ name: 'Spire', description: '' }]);
    expect(JSON.stringify(project(solo.game).journal).match(/Spire came into sight/g)).toHaveLength(1);
  });

  test('an edit of the key does not rewrite the scene that is open', () => {
    const solo = onKeyedPlain(rules, { '0,-1': [site('Ruin')] });
    const scene = playUntil(solo, 3);
    solo.play(editLands((lands) => ({ ...lands, '0,-1': { ...lands['0,-1'], sites: [] } })));
    expect(sceneNow(solo)).toEqual(scene);
  });
});

test('exploring finds what is hidden and leaves what is secret', () => {
  const sites = [site('Vault', { tier: 'hidden', notes: 'Trapped.' }), site('Crypt', { tier: 'secret' })];
  const solo = onKeyedPlain('half-the-fun', { '0,0': sites }).play(
    draftOrders({ values: { activity: 'explore' } }),
  );
  expect(playUntil(solo, 5)).toMatchObject({ title: 'Vault', text: 'You see Vault.', notes: 'Trapped.' });
  expect(shownAt(solo.finishDay(), '0,0').map(({ name }) => name)).toEqual(['Vault']);
});

test('what is read aloud at a landmark reaches the phones when the party has been there', () => {
  const solo = onKeyedPlain('half-the-fun', { '0,-1': [site('Ruin')] });
  expect(shownAt(solo, '0,-1')).toMatchObject([{ name: 'Ruin', description: '' }]);
  expect(shownAt(solo.finishDay().finishDay(), '0,-1')).toMatchObject([{ description: 'You see Ruin.' }]);
});

test('a lost party meets the key of its true hex, and draws what it is shown where it believes it is', () => {
  const key = Object.fromEntries(
    ['5,-1', '6,-1', '6,0', '5,1', '4,1', '4,0'].map((hex) => [
      hex,
      [site('Ruin'), site(`Crypt`, { tier: 'secret' })],
    ]),
  );
  const { record } = onKeyedPlain('half-the-fun', key, {}, { details: { navigationDc: 99 } }).game;
  const start = { ...record.turn.start, position: { q: 5, r: 0 }, lost: true };
  const solo = new Solo(undefined, amended(record, { turn: { start } }));
  expect(playUntil(solo, 1).title).toBe('Ruin');
  const { position, believed } = solo.game.run.turn.journey;
  expect(believed).toEqual({ q: 0, r: -1 });
  const [, crypt] = solo.game.record.world.lands[`${position.q},${position.r}`].sites;
  solo.play(revealSite(crypt.id));
  for (const map of [project(solo.game).map, project(solo.finishDay().game).map]) {
    expect(map['0,-1'].sites.map(({ name }) => name)).toContain('Crypt');
    expect(map[`${position.q},${position.r}`]).toBeUndefined();
  }
});

test('a town that is still secret feeds nobody', () => {
  const solo = onKeyedPlain('half-the-fun', { '0,0': [site('Haven', { kind: 'town', tier: 'secret' })] });
  solo.play(draftOrders({ values: { activity: 'stay' } })).finishDay();
  expect(JSON.stringify(project(solo.game).journal)).not.toMatch(/town/i);
  expect(project(solo.game)).toEqual(
    project(
      onKeyedPlain('half-the-fun', { '0,0': [site('Cave', { tier: 'secret' })] })
        .play(draftOrders({ values: { activity: 'stay' } }))
        .finishDay().game,
    ),
  );
});
