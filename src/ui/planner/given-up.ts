import type { CheckPreview } from '../../engine/contract/role-odds';
import type { Roles } from '../../engine/state/party';
import { listOf } from '../../engine/text/words';
import type { Adviser } from './adviser';

function likeliest(previews: CheckPreview[], label: string): CheckPreview | undefined {
  return previews
    .filter((each) => each.label === label && !each.needless)
    .toSorted((a, b) => (b.chance ?? 0) - (a.chance ?? 0))[0];
}

/** In sentences, what the party loses by taking these roles: those left empty, and the chances that fall. */
export function givenUp(adviser: Adviser, roles: Roles): string[] {
  const held = adviser.plan().roles;
  const [before = [], after = []] = [held, roles].map((each) => adviser.roleOdds()?.previews(each));
  const emptied = adviser.ruleSet.roles
    .filter(({ id }) => Object.values(held).includes(id) && !Object.values(roles).includes(id))
    .map(({ name }) => name);
  const falls = [...new Set(before.map(({ label }) => label))].flatMap((label) => {
    const [was, now] = [likeliest(before, label), likeliest(after, label)];
    if (!was?.chance || !now || now.chance === null || now.chance >= was.chance) return [];
    const [from, to] = [adviser.chanceOf(was), adviser.chanceOf(now)];
    return from === to ? [] : `${label} falls from ${from} to ${to}.`;
  });
  return emptied.length > 0 ? [`${listOf(emptied)}.`, ...falls] : falls;
}
