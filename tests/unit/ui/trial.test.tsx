import { render } from '@solidjs/testing-library';
import { expect, test } from 'vitest';
import { ChanceList } from '../../../src/ui/planner/Odds';
import { swapsBetween, wildTerrain, withNewRoles } from '../../../src/ui/rules/trial';
import '../support/jsdom';

const named = (...ids: string[]) => ids.map((id) => ({ id, name: id }));
const [people, usual] = [named('Wren', 'Pike'), { Wren: 'Navigator', Pike: 'Scout' }];

test('a new role goes to someone with none, or whose own is switched off', () => {
  const cast = (roles) => withNewRoles(people, roles, named('Scout', 'Hunter'), named('Hunter'));
  for (const roles of [usual, { Pike: 'Scout' }])
    expect(cast(roles)).toEqual({ Wren: 'Hunter', Pike: 'Scout' });
});

test('a swap is stated', () => {
  const offered = named('Navigator', 'Scout', 'Hunter');
  const roles = withNewRoles(people, usual, offered, named('Hunter'));
  expect(swapsBetween(people, { roles, offered }, { roles: usual, offered })).toEqual([
    'Pike is Hunter in yours, and is Scout in the original.',
  ]);
});

test('a trial opens on wild land', () => {
  expect((['farmland', 'lake', 'hills'] as const).map(wildTerrain)).toEqual(['forest', 'forest', 'hills']);
});

test('a role’s check that can come twice is listed once, and a pool gives its dice', () => {
  const dice = { count: 3, sides: 6, scoring: { read: 'hits', from: 6 } };
  const checks = ['day', 'night'].map((id) => ({ id, label: 'Grit', dice, modifiers: [] }));
  const { container } = render(() => <ChanceList adviser={null} previews={[]} checks={checks as never} />);
  expect(container.textContent.trim()).toBe('Grit 3 dice, hits on 6+');
});
