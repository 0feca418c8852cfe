import { expect, test } from 'vitest';
import { hexToKey, keyToHex, neighbour, opposite } from '../../../src/hex/hex';
import { ordersAfter } from '../../../src/engine/travel/itinerary';
import { addSightings, BLANK_CHART } from '../../../src/world/chart';
import { RULE_SETS } from '../../../src/rules';
import { GUIDE, ORIGIN, playDay, uniformLands } from '../support/day';

/** A river that leaves the origin by these sides, one after another. */
function riverAlong(sides) {
  const lands = uniformLands({ terrain: 'plains', danger: 0 }, 8);
  const hexes = [ORIGIN];
  for (const side of sides) {
    const [from, to] = [lands[hexToKey(hexes.at(-1))], lands[hexToKey(neighbour(hexes.at(-1), side))]];
    from.paths.river = [...(from.paths.river ?? []), side];
    from.downstream = side;
    to.paths.river = [opposite(side)];
    hexes.push(neighbour(hexes.at(-1), side));
  }
  return { lands, keys: hexes.map(hexToKey) };
}

const BENDS = { gentle: [0, 1, 1, 0, 5], sharp: [0, 2, 1, 0, 0], familiar: [0, 2, 2, 1, 0], hairpin: [2, 3] };

test.each(
  RULE_SETS.flatMap((ruleSet) => Object.keys(BENDS).map((bend) => ({ ruleSet, name: ruleSet.name, bend }))),
)(
  '$name: a boat heading north follows a $bend bend as far as it leads that way, and never turns back',
  ({ ruleSet, bend }) => {
    const { lands, keys } = riverAlong(BENDS[bend]);
    const visits = keys.flatMap((key) => [
      { lesson: 'visited', hex: keyToHex(key) },
      { lesson: 'seen', hex: keyToHex(key), radius: 1 },
    ]);
    const chart = bend === 'familiar' ? addSightings(BLANK_CHART, lands, visits) : undefined;
    const party = [ruleSet.id === 'half-the-fun' ? GUIDE : { role: 'leader' }];
    let day = playDay({
      ruleSet,
      lands,
      chart,
      party,
      orders: { travel: 'boat' },
      chance: (sides) => (sides === 6 ? 4 : sides === 20 ? 8 : sides),
    });
    let orders = { course: { heading: 0 }, values: { travel: 'boat' } };
    const reached = [];
    for (
      let turn = 0;
      turn < 25;
      turn++, day = day.next({ course: (orders = ordersAfter(orders, day.turn.sightings)).course })
    )
      reached.push(keys.indexOf(hexToKey(day.journey.position)));
    expect(reached).toEqual(reached.toSorted((a, b) => a - b));
    expect([reached[0] >= 0, reached.at(-1)]).toEqual([true, bend === 'hairpin' ? 1 : keys.length - 1]);
  },
);
