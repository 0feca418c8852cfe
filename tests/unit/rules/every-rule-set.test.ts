import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { choose, draftOrders, endScene, makeCamp, refuseOrders } from '../../../src/campaign/moves/play';
import { awaited, openChoices } from '../../../src/campaign/progress';
import { project } from '../../../src/campaign/view/projection';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { replayTurn } from '../../../src/campaign/replay';
import { undoFrom } from '../../../src/campaign/moves/undo';
import { assignRole } from '../../../src/campaign/moves/seating';
import { editNumber, resetNumbers } from '../../../src/campaign/moves/numbers';
import { changeSettings } from '../../../src/campaign/moves/settings';
import { SAMPLE_RULES } from '../../../src/content/rule-set-names';
import { sampleJourney } from '../../../src/content/sample';
import { ableBodied } from '../../../src/engine/mechanics/casualties';
import { hexToKey, keyToHex, neighbour, offsetsWithin } from '../../../src/hex/hex';
import { RULE_SETS } from '../../../src/rules';
import { isWater, PATH_KINDS, TERRAINS, TIERS } from '../../../src/world/land';
import { groundWithin } from '../../../src/world/sub-hexes';
import { layPath } from '../../../src/world/world';
import { ORIGIN, uniformLands } from '../support/day';
import { calmRandom, seededRandom } from '../support/random';
import { OWNER, Solo, usualMove } from '../support/table';
import { runsFor, sampleUnder, WITH_RANDOM_RULES } from '../support/rule-sets';

/** A campaign in which the world, the party, the settings and every decision come from one seed. */
function randomPlay(ruleSet, seed) {
  const { chance } = seededRandom(seed + 1);
  const pick = (items) => items[chance(items.length) - 1];
  const valueFor = (field) =>
    ({
      switch: () => chance(4) === 1,
      select: () => pick(field.options).value,
      text: () => 'text',
      number: () =>
        Math.min(field.max, Math.max(field.min, 0) + chance(Math.max(8, field.initial * 1.5) | 0) - 1),
    })[field.type]();
  const fill = (fields, share = 1) =>
    Object.fromEntries(fields.filter(() => chance(share) === 1).map((field) => [field.id, valueFor(field)]));
  const lands = uniformLands({}, 4);
  for (const land of Object.values(lands)) {
    Object.assign(land, {
      terrain: pick(TERRAINS),
      danger: chance(6) - 1,
      details: fill(ruleSet.hexDetails, 2),
    });
    if (chance(5) === 1)
      land.sites.push({
        name: `Site ${chance(1e6)}`,
        kind: pick(['town', 'cave']),
        tier: TIERS[chance(3) - 1],
        notes: 'SECRET',
        description: '',
      });
    if (chance(5) === 1 && !isWater(land.terrain))
      land.patches = { [hexToKey(pick(offsetsWithin(1)))]: pick(['swamp', 'hills', 'forest']) };
  }
  lands['0,0'].terrain = 'plains';
  for (const hex of Object.keys(lands).map(keyToHex)) {
    const to = neighbour(hex, chance(6) - 1);
    if (lands[hexToKey(to)] && chance(2) === 1) layPath(lands, pick(PATH_KINDS), [hex, to]);
  }
  const characters = Array.from({ length: chance(6) }, (_, index) => ({
    id: `c${index}`,
    name: `C${index}`,
    kind: index === 0 ? 'pc' : pick(['pc', 'pc', 'npc', 'mount']),
    presence: 'present',
    role: null,
    modifiers: [],
    stats: fill(ruleSet.stats),
  }));
  const sample = sampleUnder(ruleSet);
  const random = seededRandom(seed);
  const solo = new Solo(
    random,
    newCampaign(
      {
        ...sample,
        characters,
        lore: [],
        supplies: { ...(sample.file && sample.supplies), rations: chance(12) },
        world: { ...sample.world, lands },
      },
      OWNER,
      random,
    ),
  );
  solo.play(changeSettings(fill(ruleSet.settings)));

  function giveOrders() {
    for (let tries = 0; tries === 0 || refuseOrders(solo.game); tries++) {
      const course = chance(3) === 1 ? { destination: pick(offsetsWithin(4)) } : { heading: chance(6) - 1 };
      const values = fill(ruleSet.orders(solo.game.run.turn.settings), 2);
      solo.play(draftOrders({ course, values: tries > 12 ? { activity: 'stay' } : values }));
    }
  }
  function decide() {
    const [scene] = awaited(solo.game.run, 'scene');
    const choices = openChoices(solo.game);
    if (choices.length > 0 && chance(3) === 1)
      return [pick(choices)].map(({ request }) => solo.play(choose(request, valueFor(request.field))));
    if (solo.phase === 'orders') giveOrders();
    if (!scene) return solo.play(usualMove);
    const { endings, exits = [], saves } = scene.scene;
    const others = [
      ...exits.slice(0, 1).map(() => ({ flee: pick(exits) })),
      ...(saves ? [{ saves: { save: pick(saves.kinds).value, dc: 3, characters: ['c0'] } }] : []),
    ];
    solo.play(
      endScene(
        scene.id,
        pick([...[...endings, endings[0], endings[0]].map(({ value }) => ({ ending: value })), ...others]),
      ),
    );
  }
  const castRoles = () =>
    characters.forEach(
      ({ id }) =>
        chance(2) === 1 &&
        solo.play(assignRole(id, pick(ruleSet.roles.filter(({ sets }) => !sets))?.id ?? null)),
    );
  return { solo, decide, castRoles, lands };
}

describe.each(WITH_RANDOM_RULES)('$name', (ruleSet) => {
  test('on any world every turn ends, replays alike, keeps supplies and footing, and can be undone', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const { solo, decide, castRoles, lands } = randomPlay(ruleSet, seed);
        const first = solo.game.record;
        const noDice = { ...solo.random, chance: () => expect.unreachable('a replay threw a die') };
        for (let turn = 0; turn < 8; turn++) {
          // Hunger can fell a whole party, which then cannot set out.
          if (ableBodied(solo.game.run.turn).length === 0) break;
          castRoles();
          const { start } = solo.game.record.turn;
          const wasAfloat = isWater(lands[hexToKey(start.position)].terrain);
          for (let steps = 0; solo.game.record.history.finished.length === turn; steps++) {
            expect(steps).toBeLessThan(300);
            const { record, run } = solo.game;
            if (solo.phase === 'camp') {
              expect(replayTurn(JSON.parse(JSON.stringify(record)), noDice).run.events).toEqual(run.events);
              const rules = run.events
                .flatMap((event) => event.rule ?? [])
                .concat(run.answered.flatMap(({ request }) => request.rule ?? []));
              expect(rules.filter((rule) => !ruleSet.reference[rule])).toEqual([]);
              expect(JSON.stringify(run.events)).not.toMatch(/undefined|NaN|Infinity/);
              const { position, within = ORIGIN, supplies, health } = run.turn.journey;
              const byBoat = run.answered.some(({ answer }) => answer?.orders?.values.travel === 'boat');
              expect(
                isWater(groundWithin(lands[hexToKey(position)], within).terrain) && !byBoat && !wasAfloat,
              ).toBe(false);
              expect(
                [supplies, ...Object.values(health).map(({ tracks }) => tracks)]
                  .flatMap(Object.values)
                  .filter((count) => !(count >= 0)),
              ).toEqual([]);
            }
            decide();
          }
          expect(JSON.stringify(project(solo.game))).not.toContain('SECRET');
        }
        const { party, turn } = solo.play(undoFrom(0)).game.record;
        expect([party.chart, turn.start]).toEqual([first.party.chart, first.turn.start]);
      }),
      { numRuns: runsFor(ruleSet, Number(process.env.RUNS ?? 30)), endOnFailure: true },
    );
  });
});

describe.each(RULE_SETS)('$name', (ruleSet) => {
  test('has a sample, and a rule for each role', () => {
    expect(SAMPLE_RULES).toContainEqual(expect.objectContaining({ value: ruleSet.id, label: ruleSet.name }));
    expect(ruleSet.roles.filter(({ rule }) => !ruleSet.reference[rule])).toEqual([]);
  });

  test('plays by an edited terrain table, refuses a bad cell, and resets', () => {
    const random = calmRandom();
    const solo = new Solo(random, newCampaign(sampleJourney(ruleSet.id), OWNER, random)).play(
      draftOrders({ course: { heading: 5 }, values: {} }),
    );
    const [row, id] = {
      'half-the-fun': ['farmland', 'navigation'],
      'red-hack': ['plains', 'traversal'],
      'hit-dice': ['farmland', 'difficulty'],
    }[ruleSet.id];
    const column = ruleSet.numbers.terrain.columns.find((each) => each.id === id);
    const dcs = () => {
      const played = new Solo(random, solo.play(draftOrders({ course: { heading: 3 } })).game.record);
      while (played.phase !== 'camp') played.play(usualMove);
      played.play(makeCamp);
      return played.game.record.history.finished[0].events.map(({ dc }) => dc);
    };
    expect(() => solo.play(editNumber('terrain', row, column, 99))).toThrow('must be a whole number from');
    solo.play(editNumber('terrain', row, column, 17));
    expect(dcs()).toContain(17);
    // HitDice tells its players the Difficulty.
    expect(JSON.stringify(project(solo.game)).includes('17')).toBe(ruleSet.id === 'hit-dice');
    solo.play(resetNumbers('terrain'));
    expect(dcs()).not.toContain(17);
  });
});
