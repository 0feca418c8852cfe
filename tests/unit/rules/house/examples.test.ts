import { describe, expect, test } from 'vitest';
import { newCampaign } from '../../../../src/campaign/record/new-campaign';
import { passDays } from '../../../../src/campaign/moves/passing-days';
import { putRulesInForce } from '../../../../src/campaign/moves/rules';
import { sampleJourney } from '../../../../src/content/sample';
import { seededChance } from '../../../../src/dice/seeded';
import { roleOddsFor } from '../../../../src/forecast/advice';
import { simulate } from '../../../../src/forecast/simulate';
import { parseSetup } from '../../../../src/formats/setup';
import { canSwitchOff, fillIn } from '../../../../src/engine';
import { turnFrom } from '../../../../src/engine/runner/run';
import { type HouseRules, RULE_SETS, ruleSetNamed } from '../../../../src/rules';
import { loadRuleSet } from '../../../../src/rules/load';
import { mistakesIn } from '../../../../src/rules/own/mistakes';
import { noHouseRules } from '../../../../src/ui/rules/draft';
import { castOf, playDay, type Scenario, uniformLands } from '../../support/day';
import { forecastInputOf } from '../../support/forecast-input';
import { calmRandom } from '../../support/random';
import { OWNER, Solo } from '../../support/table';
import { add, always, counter, D20, failOrPass, n, named, step, track } from '../own/files';
import { suggestRoles } from '../../support/suggest-roles';

const TRAPPER: Partial<HouseRules> = {
  roles: [named('trapper')],
  stats: [{ ...named('wits'), initial: 2, min: 0, max: 9 }],
  steps: [
    step('snares', {
      when: 'camp',
      who: { kind: 'role', role: 'trapper' },
      roll: D20,
      bands: failOrPass([], [add('rations', 5)]),
    }),
  ],
};
const TOWN = [{ id: 't', name: 'Town', kind: 'town', tier: 'landmark', notes: '', description: '' }];

describe.each(RULE_SETS)('$name', (base) => {
  const fileWith = (more: Partial<HouseRules>) => ({ ...noHouseRules(base), ...more });
  const lead = { role: base.roles[0].id, stats: { survival: 40, travel: 6 } };
  /** All of one day's turns. */
  function day(more: Partial<HouseRules> | null, scenario: Scenario = {}) {
    const file = more ? fileWith(more) : undefined;
    expect(file ? mistakesIn(file) : []).toEqual([]);
    const turns = [
      playDay({
        ruleSet: ruleSetNamed(base.id, file),
        land: { terrain: 'plains', danger: 0 },
        party: [lead, { role: 'trapper' }],
        chance: (sides) => (sides === 20 ? 10 : Math.min(5, sides)),
        ...scenario,
      }),
    ];
    while (turns.at(-1).journey.part) turns.push(turns.at(-1).next());
    return { ...turns.at(-1), turns, notes: turns.map(({ notes }) => notes).join('\n') };
  }

  test('house rules with nothing in them change nothing', () => {
    const party = [lead];
    const [plain, housed] = [day(null, { party }), day({}, { party })];
    expect(housed.turns.map(({ events }) => events)).toEqual(plain.turns.map(({ events }) => events));
    expect(housed.journey).toEqual(plain.journey);
  });

  test('a trapper rolls once a day, with the first dice of the turn, and the catch is counted', () => {
    const [hunted, plain] = [day(TRAPPER), day({ roles: TRAPPER.roles })];
    expect(hunted.journey.supplies.rations).toBe(plain.journey.supplies.rations + 5);
    expect(hunted.notes).toContain('B gathered 5 rations');
    expect(hunted.turns.flatMap(({ asked }) => asked).filter((id) => id.includes('snares'))).toHaveLength(1);
    expect(hunted.turn.acting.b).toBeUndefined();
    const kinds = hunted.answered.map(({ request }) =>
      request.id.includes('snares') ? 'snares' : request.kind,
    );
    expect(kinds.indexOf('snares')).toBeLessThan(kinds.indexOf('verdict'));
  });

  test('the trapper’s card has the die that is then asked for', async () => {
    const ruleSet = await loadRuleSet(base.id, fileWith(TRAPPER));
    const { travellers, start, settings, season } = castOf({ ruleSet });
    const party = { characters: travellers, modifiers: [] };
    const turn = turnFrom(ruleSet, { journey: start, party, settings, season, numbers: {} });
    const orders = fillIn(ruleSet.orders(settings), { activity: 'stay' });
    const here = { terrain: 'plains', paths: {}, sites: [] };
    const card = ruleSet.roleCard(turn, orders, here, travellers[1], 'trapper', {
      a: lead.role,
      b: 'trapper',
    });
    expect(card.checks.map(({ label }) => label)).toContain('snares');
    expect(day(TRAPPER, { orders }).asked).toEqual(expect.arrayContaining(card.checks.map(({ id }) => id)));
  });

  test('steps come at dawn and at camp once a day, each turn, and in each hex entered', () => {
    const whens = ['dawn', 'turn', 'hex', 'camp'] as const;
    const { journey, turns } = day(
      {
        counters: whens.map((when) => counter(when)),
        steps: whens.map((when) => step(when, { when, bands: always(add(when)) })),
      },
      { hexMiles: 6 },
    );
    const hexes = Math.abs(journey.position.r);
    expect(hexes).toBeGreaterThan(0);
    expect(journey.supplies).toMatchObject({ dawn: 1, camp: 1, turn: turns.length, hex: hexes });
  });

  test('torches burn down, and are bought in town beside the rations', () => {
    const torches = {
      counters: [counter('torches', { initial: 10 })],
      steps: [
        step('burn', {
          when: 'camp',
          onlyIf: [{ fact: 'in-town', is: false }],
          bands: always(add('torches', -1)),
        }),
      ],
    };
    expect(day(torches).journey.supplies.torches).toBe(9);
    const choices = { 'resupply/torches': 4, 'resupply/rations': 3 };
    const { journey } = day(torches, { land: { sites: TOWN }, orders: { activity: 'stay' }, choices });
    expect(journey.supplies).toMatchObject({ torches: 14, rations: 23 });
  });

  test('fodder is a meal, and those who go without are counted', () => {
    const { journey } = day({
      counters: [counter('fodder', { initial: 3 }), track('unfed')],
      meals: [{ ...named('feed'), supply: 'fodder', amount: 1, wanting: 'unfed' }],
    });
    expect(journey.supplies.fodder).toBe(0);
    expect(Object.values(journey.health).filter(({ tracks }) => tracks.unfed === 1)).toHaveLength(1);
  });

  test('a toll takes coin in a town on the way, and a party without any is stopped', () => {
    const lands = uniformLands({ terrain: 'plains', danger: 0 });
    lands['0,-1'].terrain = 'farmland';
    const gate = { fact: 'terrain', is: true, values: ['farmland'] };
    const broke = { fact: 'number', source: { from: 'counter', id: 'coin' }, comparison: 'is', value: 0 };
    const tolls = (initial: number) => ({
      counters: [counter('coin', { initial })],
      steps: [
        step('barred', { when: 'hex', onlyIf: [gate, broke], bands: always({ do: 'stop' }) }),
        step('toll', { when: 'hex', onlyIf: [gate], bands: always(add('coin', -2)) }),
      ],
    });
    const scenario = { lands, hexMiles: 3, orders: { travel: 'mount' } };
    const [paid, barred] = [day(tolls(5), scenario), day(tolls(0), scenario)];
    expect(paid.journey.supplies.coin).toBe(3);
    expect(paid.journey.position.r).toBeLessThan(-1);
    expect(barred.journey.position).toEqual({ q: 0, r: -1 });
  });

  test('a stop at dawn, or a choice to stay, keeps the party where it is', () => {
    const stopped = day({ steps: [step('fog', { when: 'dawn', bands: always({ do: 'stop' }) })] });
    const options = [named('go'), { ...named('fish'), stays: true }];
    const choices = [{ ...named('plan'), type: 'options', options, initial: 'fish' }];
    for (const { journey, turn } of [stopped, day({ choices })]) {
      expect(journey).toMatchObject({ day: 2, position: { q: 0, r: 0 }, lost: false });
      expect(turn.tally.miles).toBe(0);
    }
  });

  test.each(['turn', 'hex'] as const)(
    'movement that is gained or lost at “%s” changes how far the party gets',
    (when) => {
      const reach = (amount: number) => {
        const onlyIf = [
          { fact: 'number', source: { from: 'counter', id: 'done' }, comparison: 'is', value: 0 },
        ];
        const steps = [
          step('wind', { when, onlyIf, bands: always({ do: 'move', amount: n(amount) }, add('done')) }),
        ];
        const scenario = {
          hexMiles: 6,
          orders: { travel: 'mount' },
          lands: uniformLands({ terrain: 'plains', danger: 0 }, 14),
        };
        const { position, within } = day({ counters: [counter('done')], steps }, scenario).journey;
        return -(position.r * 5 + (within?.r ?? 0));
      };
      expect(reach(-12)).toBeLessThan(reach(0));
      expect(reach(12)).toBeGreaterThan(reach(0));
    },
  );

  test('an added role has exact odds and is suggested, and one that is off is not', () => {
    const off = base.roles.filter(canSwitchOff).map(({ id }) => id);
    const file = fileWith({ ...TRAPPER, rolesOff: off });
    const ruleSet = ruleSetNamed(base.id, file);
    const [input, plan] = forecastInputOf({
      ruleSet,
      size: 2,
      orders: { turnsToday: 3 },
      settings: { fastTravel: true },
    });
    const odds = roleOddsFor({ ...input, file }, plan);
    // A d20 + 2 against 10.
    expect(odds.previews({ b: 'trapper' }).find(({ role }) => role === 'trapper').chance).toBeCloseTo(
      13 / 20,
    );
    const roles = Object.values(suggestRoles(odds, input.party.characters, {}, {}));
    expect(roles).toContain('trapper');
    expect(roles.filter((role) => off.includes(role))).toEqual([]);
  });

  test('days that are passed have their steps', () => {
    const solo = new Solo(calmRandom(), newCampaign(sampleJourney(base.id), OWNER, calmRandom()));
    const steps = [step('board', { when: 'camp', bands: always(add('coin', -2)) })];
    solo
      .play(putRulesInForce(fileWith({ counters: [counter('coin', { initial: 10 })], steps })))
      .play(passDays(3));
    expect(solo.game.record.turn.start).toMatchObject({ day: 4, supplies: { coin: 4 } });
  });

  test('a setup can name them, and the simulation follows', () => {
    const party = [{ role: lead.role }, { role: 'trapper' }];
    const setup = JSON.stringify({ rules: 'ours.json', land: { terrain: 'plains' }, party });
    const { perDay } = simulate(
      parseSetup(setup, () => fileWith(TRAPPER)),
      400,
      seededChance(1),
    );
    expect(perDay.foraged).toBeCloseTo(13 / 20, 1);
  });

  test('a step can open a scene, and a condition that it gives wears off', () => {
    const played = day({
      counters: [track('shaken', { shownAs: 'condition', max: 1, days: 2 })],
      steps: [step('omen', { when: 'dawn', bands: always({ do: 'draw' }, add('shaken')) })],
    });
    expect(played.turns[0].scenes[0]).toMatchObject({ title: 'Wolves', when: 'At dawn' });
    expect(played.journey.health.a.conditions).toMatchObject([{ kind: 'shaken', days: 1 }]);
  });

  test('a modifier counts on the rule set’s own rolls while its tests hold', () => {
    const cold = (season: string) => {
      const onlyIf = [{ fact: 'season', is: true, values: [season] }];
      const modifiers = [
        { ...named('cold'), onlyIf, on: { what: 'roll', steps: [] }, does: 'add', amount: n(-2) },
      ];
      const party = [lead, { role: base.roles[1].id }];
      const { events } = day({ modifiers }, { party }).turns[0];
      return events.flatMap((event) => (event.kind === 'check' ? event.modifiers : []));
    };
    expect(cold('spring')).toContainEqual({ label: 'cold', amount: -2 });
    expect(cold('winter').map(({ label }) => label)).not.toContain('cold');
  });

  test('a role that is switched off is played as if nobody held it', () => {
    const { id } = base.roles.find((role) => /forag|gatherer/.test(role.id));
    const party = [lead, { role: id }];
    const rolls = ({ turns }) => turns.flatMap(({ asked }) => asked);
    const off = day({ rolesOff: [id] }, { party, orders: { leaderForages: true } });
    expect(rolls(off)).toEqual(rolls(day(null, { party: [lead] })));
    expect(rolls(off)).not.toEqual(rolls(day(null, { party })));
    const { roles, ways } = ruleSetNamed(base.id, fileWith({ rolesOff: [id] }));
    expect([...roles.map((role) => role.id), ...ways.flatMap((way) => way.roles ?? [])].join()).not.toContain(
      id,
    );
  });

  test.each([
    [{ steps: [step('s', { bands: always({ do: 'stray' }) })] }, /cannot make the party stray/],
    [{ counters: [counter('sky', { shownAs: 'weather' })] }, /has its own weather/],
    [{ modifiers: [{ ...named('m'), on: { what: 'roll', steps: [] }, does: 'advantage' }] }, /can only add/],
    [
      { modifiers: [{ ...named('m'), on: { what: 'roll', steps: [] }, does: 'add', amount: n('1d4') }] },
      /no dice/,
    ],
    [
      { modifiers: [{ ...named('m'), on: { what: 'target', steps: [] }, does: 'add', amount: n(1) }] },
      /Name the steps/,
    ],
  ])('what it cannot do is refused: %#', (more, reason) => {
    expect(mistakesIn(fileWith(more)).map(({ text }) => text)).toEqual([expect.stringMatching(reason)]);
  });
});

test('a role that the rules cannot do without stays on', () => {
  const [mistake] = mistakesIn({ ...noHouseRules(RULE_SETS[1]), rolesOff: ['leader'] });
  expect(mistake.text).toBe('Red Hack cannot do without its Leader.');
});
