import { describe, expect, test } from 'vitest';
import { linesOf } from '../../../../src/campaign/view/stories';
import { ruleSetNamed } from '../../../../src/rules';
import { compile } from '../../../../src/rules/own';
import type { Effect } from '../../../../src/rules/own/file';
import { presetNamed } from '../../../../src/rules/presets';
import { addSightings } from '../../../../src/world/chart';
import { chartFrom, faces, ORIGIN, playDay, type Scenario, uniformLands } from '../../support/day';
import { add, always, n, named, of, play, rulesWith, step, track } from './files';

const rulesOf = (id) => ruleSetNamed(id, presetNamed(id));
const ROAD = { road: [0, 3] };
const TOWN = [{ id: 'town', name: 'Town', kind: 'town', tier: 'landmark', description: '', notes: '' }];

describe('a lost party', () => {
  const movement = { budget: n(5), cost: of('column', 'rough', { base: 2 }), unit: 'points', carries: true };
  /** Its map has hills all the way, at 3 points. A swamp is 4. */
  function lostIn(terrain) {
    const lands = uniformLands();
    const chart = addSightings(chartFrom(lands), lands, [{ lesson: 'seen', hex: ORIGIN, radius: 6 }]);
    for (const key of ['3,-1', '3,-2', '3,-3']) lands[key].terrain = terrain;
    return play({ movement }, { lands, chart, journey: { position: { q: 3, r: 0 }, lost: true } });
  }
  const seen = ({ events, journey }) => [
    events.flatMap((event) => linesOf(event, {})),
    journey.memory.public,
  ];

  test('reads of its miles, and sees its marker, as its own map would have them', () => {
    expect(seen(lostIn('swamp'))).toEqual(seen(lostIn('hills')));
    expect(lostIn('swamp').miles).toBe(10);
  });

  test('truly covers the ground that the land allows', () => {
    const [first, second] = [lostIn('swamp'), lostIn('swamp').next()];
    expect([first.turn.tally.miles, second.turn.tally.miles, second.journey.position.r]).toEqual([
      7.5, 7.5, -2,
    ]);
  });
});

/** How many times each character's phone is asked for dice in one turn. */
function taps(id, scenario: Scenario) {
  const [ruleSet, asked, times] = [rulesOf(id), new Set(), {}];
  function* playTurn(turn) {
    const procedure = ruleSet.playTurn(turn);
    for (let next = procedure.next([]); !next.done; next = procedure.next(yield next.value)) {
      const fresh = [next.value].flat().filter((each) => each.roller && !asked.has(each.id));
      for (const roller of new Set(fresh.map((each) => each.roller)))
        times[roller] = (times[roller] ?? 0) + 1;
      for (const each of fresh) asked.add(each.id);
    }
  }
  const { party } = presetNamed(id);
  const played = playDay({ ruleSet: { ...ruleSet, playTurn }, party, ...scenario });
  return { times, asked: [...asked], played };
}

test.each(['fifth-edition', 'old-school', 'watches'])(
  'in %s a phone is asked once, and for the same dice whatever the GM rolls',
  (id) => {
    const turns = faces(6).map((face) => taps(id, { chance: (sides) => Math.min(face, sides) }));
    expect(turns.some(({ played }) => played.turn.tally.encounters)).toBe(true);
    for (const { times, asked } of turns) {
      expect(Object.values(times).filter((count) => count !== 1)).toEqual([]);
      expect(asked).toEqual(turns[0].asked);
    }
  },
);

describe('the Danger of a march', () => {
  const tables = ['plains', 'swamp'].map((id) => ({ id, name: id, where: { terrains: [id] }, entries: [] }));
  function outOfTown(id, wild, orders = {}) {
    const lands = uniformLands({ terrain: 'plains', danger: 0, paths: ROAD });
    lands['0,0'].sites = TOWN;
    Object.assign(lands[wild], { terrain: 'swamp', danger: 3 });
    const chance = (sides) => (sides === 12 || sides === 6 ? 1 : 2);
    return playDay({ ruleSet: rulesOf(id), lands, tables, orders, chance, journey: { supplies: {} } });
  }

  test.each(['fifth-edition', 'old-school', 'watches'])('in %s is the worst that it crosses', (id) => {
    const met = (...given) => outOfTown(id, ...given).turn.tally.encounters ?? 0;
    expect([met('0,-1'), met('0,1'), met('0,-1', { activity: 'stay' })]).toEqual([1, 0, 0]);
  });

  test('brings that hex’s table, and leaves out what lies beyond the turn', () => {
    const drawn = outOfTown('fifth-edition', '0,-2').answered.find(({ request }) => request.kind === 'draw');
    expect([drawn.request.table, outOfTown('fifth-edition', '0,-6').scenes]).toEqual(['swamp', []]);
  });
});

test('“Camp here” ends the day’s marching, and fleeing only the turn’s', () => {
  const day = [named('morning'), named('evening'), { ...named('night'), dark: true }];
  const steps = [
    step('met', {
      onlyIf: [{ fact: 'number', source: { from: 'turn' }, comparison: 'is', value: 1 }],
      bands: always({ do: 'draw' }),
    }),
    step('each', { bands: always(add('score')) }),
  ];
  const after = (ending) => {
    const { journey, turn } = play({ day, steps }, { endings: [ending] });
    return [journey.day, journey.part, journey.supplies.score, turn.tally.miles ?? 0];
  };
  expect([{ ending: 'camp' }, { flee: 1 }].map(after)).toEqual([
    [2, 0, 3, 0],
    [1, 1, 1, 0],
  ]);
});

describe('a forecast’s tallies', () => {
  const counters = [track('sore', { wornAt: 2 }), ...rulesWith().counters];
  const roll = { count: n(1), sides: n(6), read: 'total' } as const;
  const FOES = { entries: [{ foes: { count: 2 } }] };
  const tally = (effects: Effect[], rolled, scenario = {}) => {
    const steps = [step('it', { ...(rolled && { roll }), bands: always(...effects) })];
    const { turn } = playDay({ ruleSet: compile(rulesWith({ counters, steps })), ...scenario });
    return [turn.tally.encounters ?? 0, turn.tally.hazards ?? 0];
  };

  test.each([
    ['the hex’s table', [{ do: 'draw' }], true, {}, [1, 0]],
    ['foes from another table', [{ do: 'draw', table: 'any' }], true, FOES, [1, 0]],
    ['anything else from another table', [{ do: 'draw', table: 'any' }], true, {}, [0, 1]],
    ['harm to all, and lost ground', [add('sore'), { do: 'move', amount: n(-3) }], true, {}, [0, 1]],
    ['a windfall', [add('score')], true, {}, [0, 0]],
    ['harm that no die brings', [add('sore')], false, {}, [0, 0]],
  ])('%s', (_, effects, rolled, scenario, expected) => {
    expect(tally(effects, rolled, scenario)).toEqual(expected);
  });
});

test('the share of a turn left by its march is not carried into the turns after it', () => {
  const halt = step('halt', { when: 'hex', bands: always({ do: 'draw' }) });
  const count = step('count', { bands: always(add('score', of('unspent', undefined, { factor: 10 }))) });
  const { journey } = play(
    { day: [named('day'), named('night')], steps: [count, halt] },
    { endings: [{ ending: 'camp' }] },
  );
  expect([journey.day, journey.position.r, journey.supplies.score ?? 0]).toEqual([2, -1, 0]);
});
