import { equalityDeep } from 'lib0/function';
import { type Accessor, createMemo, on, onCleanup } from 'solid-js';
import type { CheckPreview, RoleOdds } from '../../engine/contract/role-odds';
import type { Roles } from '../../engine/state/party';
import type { Orders } from '../../engine/runner/requests';
import type { RuleSet } from '../../engine/contract/rule-set';
import type { ForecastInput, Plan } from '../../forecast/input';
import type { Hex, Legend } from '../../hex/hex';
import { drawnAt } from '../../world/chart';
import { Forecaster } from './forecaster';
import { percent } from './wording';
import { ableBodied } from '../../engine/mechanics/casualties';
import { roleOddsIn } from '../../forecast/role-odds';

/** What one viewer, the GM or a phone, may work the odds out from. */
interface Source {
  ruleSet: RuleSet;
  input: Accessor<ForecastInput>;
  plan: Accessor<Plan>;
  fixedRoles: Accessor<Roles>;
  showsOdds: Accessor<boolean>;
  legend: Accessor<Legend>;
  /** How far the party is shown from its hex's centre. */
  partWay: Accessor<Hex>;
}

export interface Adviser extends Source {
  forecaster: Forecaster;
  /** It has only the party's map to go by. */
  guesses: Accessor<boolean>;
  /** For the orders as they stand. Null where no odds are to be shown. */
  roleOdds: Accessor<RoleOdds | null>;
  roleOddsFor(orders: Orders): RoleOdds | null;
  /** A character's, were they to hold this role; with none, as things stand. */
  previewsOf(character: string, role: string | null): CheckPreview[];
  /** "70%", or "≈70%" where it rests on a guess. */
  chanceOf(preview: CheckPreview): string;
}

export function createAdviser(source: Source): Adviser {
  const forecaster = new Forecaster();
  onCleanup(() => forecaster.close());
  // News that changes nothing here, such as a note, must not start a forecast again.
  const input = createMemo(source.input, undefined, {
    // Lands that are another object have been edited, and are too many to compare.
    equals: (a, b) => a.world?.lands === b.world?.lands && equalityDeep(a, b),
  });
  const plan = createMemo(source.plan, undefined, { equals: equalityDeep });
  const showsOdds = createMemo(() => source.showsOdds() && ableBodied(input()).length > 0);
  const guesses = (): boolean => input().world === null;
  const advise = (orders: Orders): RoleOdds | null =>
    showsOdds() ? roleOddsIn(source.ruleSet, input(), { ...plan(), orders }) : null;
  // Worked out only when a screen asks, and then once.
  const roleOdds = createMemo(
    on([input, plan, showsOdds], () => {
      let made: RoleOdds | null | undefined;
      // oxlint-disable-next-line solid/reactivity -- it is made anew whenever what it reads changes
      return (): RoleOdds | null => (made ??= advise(plan().orders));
    }),
  );
  return {
    ...source,
    input,
    plan,
    showsOdds,
    guesses,
    forecaster,
    roleOdds: () => roleOdds()(),
    roleOddsFor: advise,
    previewsOf(character, role) {
      const odds = roleOdds()();
      if (!odds) return [];
      let roles = role ? { ...plan().roles, [character]: role } : plan().roles;
      // Where a role has room for one, its holder would have to give it up.
      if (role !== plan().roles[character] && !odds.allows(roles))
        roles = Object.fromEntries(
          Object.entries(roles).filter(([id, held]) => id === character || held !== role),
        );
      return odds.previews(roles).filter(({ who }) => who.includes(character));
    },
    chanceOf({ chance, hinge, needless }) {
      if (needless) return guesses() ? 'likely not needed' : 'not needed';
      const scouted = drawnAt(input().chart, input().journey.believed)?.danger !== undefined;
      const exact = !guesses() || hinge === null || (hinge === 'danger' && scouted);
      return chance === null ? '' : `${exact ? '' : '≈'}${percent(chance)}`;
    },
  };
}
