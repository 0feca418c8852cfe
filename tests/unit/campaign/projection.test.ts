import fc from 'fast-check';
import { expect, test } from 'vitest';
import { draftOrders, endScene, setOut, tellScene } from '../../../src/campaign/moves/play';
import { typeDice } from '../../../src/campaign/moves/dice';
import { awaited } from '../../../src/campaign/progress';
import { project } from '../../../src/campaign/view/projection';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { sampleJourney } from '../../../src/content/sample';
import { DIRECTIONS, distance, keyToHex } from '../../../src/hex/hex';
import { TERRAINS } from '../../../src/world/land';
import { ORIGIN, uniformLands } from '../support/day';
import { seededLuck } from '../support/luck';
import { OWNER, seatTable, Solo, usualMove } from '../support/table';

const DAYS = 4;
/** As far as the party can ride and see in that time. */
const HORIZON = 3 * DAYS + 1;

/** The same plain to look at, under which everything secret is drawn from `seed`. */
function campaignWithSecrets(seed, mayGetLost) {
  const { chance } = seededLuck(seed);
  const lands = uniformLands({ terrain: 'plains' }, HORIZON + chance(3));
  for (const [key, land] of Object.entries(lands)) {
    Object.assign(land, { danger: chance(6) - 1, notes: `SECRET ${chance(99)}`, table: `t${chance(2)}` });
    land.details = {
      navigationDc: mayGetLost ? chance(35) : 0,
      resourceDc: 0,
      resourceHex: chance(2) === 1,
      mapSuccesses: chance(5),
    };
    if (chance(3) === 1)
      land.sites.push({ name: `SECRET ${key}`, kind: 'cave', hidden: true, description: 'SECRET' });
    if (distance(keyToHex(key), ORIGIN) > HORIZON) land.terrain = TERRAINS[chance(TERRAINS.length) - 1];
  }
  const entries = () => [
    {
      name: 'SECRET foes',
      weight: chance(5),
      text: `SECRET ${chance(4)}d6`,
      foes: { stealth: chance(9), perception: chance(9) },
    },
    { name: 'SECRET stalker', weight: chance(5), text: 'SECRET', effect: { kind: 'stalker', values: {} } },
    ...(mayGetLost
      ? [{ name: 'SECRET mirage', weight: chance(5), text: 'SECRET', effect: { kind: 'mirage', values: {} } }]
      : []),
  ];
  const sample = sampleJourney();
  // The bard's result would rightly differ with the DC, so she keeps watch.
  const characters = sample.characters.map((each) =>
    each.role === 'inspiration' ? { ...each, role: 'watch' } : each,
  );
  const tables = ['t1', 't2'].map((id) => ({ id, name: 'SECRET', entries: entries() }));
  return { ...sample, characters, lore: [], world: { ...sample.world, lands, tables } };
}

/** Every different state of a phone's view, stamp and all. Open dice are the same in both campaigns; secret ones are not. */
async function viewsOf(secretSeed, openSeed, days, mayGetLost) {
  const luck = seededLuck(secretSeed);
  const [open, record] = [
    seededLuck(openSeed),
    newCampaign(campaignWithSecrets(secretSeed, mayGetLost), OWNER, luck),
  ];
  const { referee, phones, sync } = await seatTable(['tamsin', 'borrec', 'wren', 'isaude', 'pike'], luck, {
    ...record,
    rules: { ...record.rules, settings: { ...record.rules.settings, weather: false } },
  });
  const views = [];
  const look = async () => {
    await sync();
    const view = phones[0].player.parts.view.toJSON();
    views.push(view);
  };
  let everLost = false;
  for (const { heading, ...values } of days) {
    await referee.play(draftOrders({ course: { heading }, values }));
    await look();
    await referee.play(setOut);
    await look();
    for (const phone of phones) {
      // The Forager is good enough to pass with or without a resource hex.
      await phone.rollAll(
        Object.fromEntries(phone.player.outlook().asks.map(({ id }) => [id, [open.chance(20)]])),
      );
      await look();
    }
    const turn = referee.game.record.turn.id;
    while (referee.game.record.turn.id === turn) {
      const [scene] = awaited(referee.game.run, 'scene');
      // Finding the way, or doubting it, is where the rules reveal the secret.
      if (scene && !scene.scene.draws) return { views, revealed: true, everLost };
      await referee.play(usualMove);
      await look();
    }
    everLost ||= referee.game.record.turn.start.lost;
  }
  return { views, revealed: false, everLost };
}

const distinct = (views) =>
  views.filter((view, index) => index === 0 || JSON.stringify(view) !== JSON.stringify(views[index - 1]));

test('two campaigns that differ only in secrets give the same sequence of views', async () => {
  // A normal pace has no open die for the GM's device to throw.
  const day = fc.record({
    heading: fc.constantFrom(...DIRECTIONS),
    activity: fc.constantFrom('travel', 'travel', 'stay'),
    travel: fc.constantFrom('foot', 'mount'),
  });
  let lostRuns = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.nat(),
      fc.nat(),
      fc.array(day, { minLength: DAYS, maxLength: DAYS }),
      async (one, other, open, days) => {
        const [sure, unsure] = [
          await viewsOf(one, open, days, false),
          await viewsOf(other, open, days, true),
        ];
        const [expected, seen] = [distinct(sure.views), distinct(unsure.views)];
        expect(seen).toEqual(unsure.revealed ? expected.slice(0, seen.length) : expected);
        expect(JSON.stringify([...expected, ...seen])).not.toMatch(/SECRET|danger|"dc"|lost|resource hex/);
        lostRuns += +unsure.everLost;
      },
    ),
    { numRuns: 25 },
  );
  expect(lostRuns).toBeGreaterThan(5);
});

const inTheForest = () =>
  new Solo()
    .finishDay()
    .finishDay()
    .play(draftOrders({ course: { heading: 5 } }), setOut);

test('a scene reaches the phones only when it is told, and in the words told', () => {
  const solo = inTheForest();
  const atCamp = project(solo.game);
  expect(project(solo.play(typeDice('encounter-dice', [1, 6, 6])).game)).toEqual(atCamp);
  const told = { kind: 'scene', when: 'Afternoon', text: 'Look up.' };
  expect(project(solo.play(tellScene('Look up.')).game).today.news).toContainEqual(told);
  solo.play(endScene(awaited(solo.game.run, 'scene')[0].id, { ending: 'dismiss' })).finishDay();
  expect(project(solo.game).journal.at(-1).lines).toContainEqual(told);
});

test('the Navigator’s die and the Scout’s outcome are never shown', () => {
  const solo = inTheForest();
  expect(project(solo.game).today.asks.find(({ character }) => character === 'tamsin')).toMatchObject({
    thrown: true,
    faces: null,
  });
  const checks = project(solo.finishDay().game)
    .journal.at(-1)
    .lines.filter(({ kind }) => kind === 'check');
  expect(checks.map(({ who, passed }) => [who, passed])).toEqual([
    ['Isaude', true],
    ['Borrec', null],
    ['Pike', null],
    ['Wren', true],
    ['Pike', null],
  ]);
});

test('a disease is not shown before its onset', () => {
  const record = new Solo().game.record;
  const conditions = [
    {
      kind: 'diseased',
      name: 'SECRET',
      days: null,
      secret: true,
      course: { showsOn: 9, dc: 14, ability: 'Wis', step: 0 },
    },
  ];
  const solo = new Solo(undefined, {
    ...record,
    turn: { ...record.turn, start: { ...record.turn.start, health: { wren: { conditions, tracks: {} } } } },
  });
  expect(
    JSON.stringify([project(solo.game), project(solo.play(setOut).game), project(solo.finishDay().game)]),
  ).not.toContain('SECRET');
});
