import { sum } from '../../dice/dice';
import { oddsOfPasses } from '../../dice/odds';
import type { CheckPreview, Procedure, RoleOdds } from '../../engine';
import { chanceOf, hungerOf, oddsOfHitsIn } from '../../engine/mechanics';
import { askOrders } from '../../engine/travel';
import type { Roll } from './checks';
import { ableHeroes } from './conditions';
import { dutyOf, isAfloat, WORKING_ROLES } from './duties';
import type { Group, MarchTurn } from './fields';
import { clearersOf, craftSpeed, crewOf, landSpeed, progressFrom, travelRollsOf } from './progress';
import { haulOf } from './roaming';
import { beginMarch, dutiesOf, type Here, holders, type March, plentyOf, survey } from './today';

/** Past any DR that can be set. */
const MOST_HITS = 32;

/** Ours: what each thing is worth, in points of progress. */
const WORTH = { ration: 0.15, warning: 0.8, position: 0.4, search: 0.3, doubledUp: 0.25 };

function chanceOfAny(attempts: Roll[]): number {
  return attempts.reduce((any, attempt) => any + (1 - any) * chanceOf(attempt), 0);
}

function meanSpeed(march: March, here: Here): number {
  if (!isAfloat(march)) return landSpeed(march);
  const crew = crewOf(march, here);
  const odds = oddsOfPasses(crew.map((attempt) => chanceOf(attempt)));
  return sum(odds.map((chance, passes) => chance * craftSpeed(march, crew.length, passes)));
}

/** H43: a party can stand on a road and be leaving it, and then its Guides count. */
function whoSetsThePace({ ground, going }: Here, roll: Roll | undefined): string {
  if (roll?.target === null) return 'On this way only the Leader’s Travel roll sets the pace';
  return ground.paths.road && going !== 'road'
    ? 'The party is leaving the road, so the best Travel roll sets the pace'
    : 'The best Travel roll sets the pace';
}

/** Favors are left out of the progress: they are the Leader's to spend. */
function travelling(march: March, here: Here): CheckPreview {
  const [clears, speed] = [chanceOfAny(clearersOf(march, here)), meanSpeed(march, here)];
  const preview = { chance: 0, worth: 0 };
  for (const [cleared, likelihood] of [
    [true, clears],
    [false, 1 - clears],
  ] as const) {
    if (likelihood === 0) continue;
    const rolls = travelRollsOf(march, here, cleared);
    const [dr, pools] = [rolls[0]?.target ?? 0, rolls.map((roll) => oddsOfHitsIn(roll, MOST_HITS))];
    const soFar = pools.map(() => 0);
    for (let hits = 0, fewer = 0; hits <= MOST_HITS; hits++) {
      const atMost = pools.reduce(
        (all, odds, index) => all * (soFar[index] = (soFar[index] ?? 0) + (odds[hits] ?? 0)),
        1,
      );
      const chance = likelihood * (atMost - fewer);
      fewer = atMost;
      if (hits >= dr) preview.chance += chance;
      preview.worth += chance * Math.max(0, speed + progressFrom(march, here, hits - dr));
    }
  }
  const leads = ({ character }: Roll): number => (character === march.leader ? 1 : 0);
  const rolls = travelRollsOf(march, here, false).toSorted((a, b) => leads(b) - leads(a));
  const [die, ...helpersDice] = rolls.map(({ id }) => id);
  return {
    ...preview,
    die,
    helpersDice,
    label: 'Travel',
    role: 'leader',
    who: rolls.map(({ character }) => character.id),
    hinge: 'land',
    why: `${whoSetsThePace(here, rolls[0])}: about ${preview.worth.toFixed(1)} progress a turn, before Favors.`,
  };
}

function meanHaul(march: March, attempt: Roll, work: 'hunt' | 'gather'): number {
  const [dr, odds] = [attempt.target ?? 0, oddsOfHitsIn(attempt, MOST_HITS)];
  return sum(odds.slice(dr).map((chance, spare) => chance * haulOf(march, work, spare)));
}

function stakesOf(march: March, here: Here, attempt: Roll): Pick<CheckPreview, 'worth' | 'why'> {
  // Roles carry over, so even safe ground counts for something.
  const [threat, hunger] = [here.place.danger > 0 ? 1 : 0.5, hungerOf(march, march.orders)];
  const food = (rations: number): Pick<CheckPreview, 'worth' | 'why'> => ({
    worth: rations * WORTH.ration * hunger,
    why: `Brings in about ${rations.toFixed(1)} ${attempt.group === 'hunt' ? 'rations' : march.orders.gatherFor} a day.`,
  });
  if (attempt.group === 'hunt')
    return food((meanHaul(march, attempt, 'hunt') * plentyOf(march, here).on) / 6);
  if (attempt.group === 'gather') return food(meanHaul(march, attempt, 'gather'));
  const stakes: Partial<Record<Group, [number, string]>> = {
    scout: [WORTH.warning * threat, 'Gives warning of a threat.'],
    defend: [WORTH.position * threat, 'Is in position when trouble starts.'],
    explore: [here.place.learnt?.explored ? 0 : WORTH.search, 'Finds whatever is hidden in this tile.'],
    crew: [0, 'Keeps up the craft’s speed.'],
    clear: [0, 'Lowers the Difficulty of the Travel roll.'],
  };
  const [worth, why] = stakes[attempt.group] ?? [0, ''];
  return { worth: worth * chanceOf(attempt), why };
}

function previewsOf(march: March, here: Here): CheckPreview[] {
  const attempts = dutiesOf(march, here).filter(({ target }) => target !== null);
  const duties = attempts.map((attempt): CheckPreview => ({
    label: attempt.label,
    die: attempt.id,
    role: march.castings[attempt.character.id]?.role ?? '',
    who: [attempt.character.id],
    chance: chanceOf(attempt),
    hinge: 'land',
    ...stakesOf(march, here, attempt),
  }));
  // A second warning, or a second search of one tile, adds little.
  const covered = new Set<string>();
  for (const duty of duties.toSorted((a, b) => b.worth - a.worth)) {
    if (covered.has(duty.role)) duty.worth *= WORTH.doubledUp;
    if (!['hunter', 'gatherer'].includes(duty.role)) covered.add(duty.role);
  }
  const noRoll = { chance: null, hinge: null, worth: 0 };
  const helping = (role: string, label: string, why: string): CheckPreview[] =>
    holders(march, role).map(({ id }) => ({ ...noRoll, label, role, who: [id], why }));
  return [
    ...(march.orders.activity === 'march' && march.leader ? [travelling(march, here)] : []),
    ...duties,
    ...helping('lookout', 'Look out', 'Gives a die to those who hunt, gather and explore.'),
    ...helping('adviser', 'Advise', 'As yesterday’s Leader, gives the new one a die.'),
  ];
}

export function* roleOdds(turn: MarchTurn): Procedure<RoleOdds> {
  const given = yield* askOrders(turn);
  const here = yield* survey(beginMarch(turn, given));
  const now = { turn, orders: given.orders, terrain: here.terrain };
  const moving = ['march', 'search'].includes(given.orders.activity);
  const able = ableHeroes(turn);
  return {
    rolesFor({ id }) {
      const hero = able.find((each) => each.id === id);
      if (!hero || !moving) return [];
      const works = (role: string): boolean =>
        role === 'leader' || typeof dutyOf(now, hero, { role }) === 'object';
      return [...WORKING_ROLES.filter(works), 'lookout'];
    },
    allows: (roles) => able.filter(({ id }) => roles[id] === 'leader').length === 1,
    previews: (roles) => (moving ? previewsOf(beginMarch(turn, { ...given, roles }), here) : []),
  };
}
