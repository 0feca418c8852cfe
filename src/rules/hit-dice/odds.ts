import { sum } from '../../dice/dice';
import { oddsOfPasses } from '../../dice/odds';
import type { Counsel, Prospect } from '../../engine/counsel';
import { hungerOf } from '../../engine/larder';
import { people } from '../../engine/party';
import type { Orders } from '../../engine/requests';
import type { Turn } from '../../engine/turn';
import { type Attempt, dieIdOf, oddsOf } from './checks';
import { isAfloat, marchingDuty } from './duties';
import { muster } from './muster';
import { clearersOf, craftSpeed, crewOf, landSpeed, progressFrom, travelRollsOf } from './progress';
import { gameOn, HAULS } from './roaming';
import { dutiesOf, type Here, holders, type March } from './today';

/** Past any DR that can be set. */
const MOST_HITS = 24;
const WORKING_ROLES = [
  'leader',
  'guide',
  'navigator',
  'crew',
  'mountaineer',
  'trailblazer',
  'scout',
  'defender',
  'hunter',
  'gatherer',
  'explorer',
];

/** Ours: what each thing is worth, in points of progress. */
const WORTH = { ration: 0.15, warning: 0.8, position: 0.4, search: 0.3, doubledUp: 0.25 };

function chanceOf(march: March, attempt: Attempt): number {
  return oddsOf(march, attempt, attempt.dr ?? 0).at(-1) ?? 0;
}

function chanceOfAny(march: March, attempts: Attempt[]): number {
  return attempts.reduce((any, attempt) => any + (1 - any) * chanceOf(march, attempt), 0);
}

function meanSpeed(march: March, here: Here): number {
  if (!isAfloat(march)) return landSpeed(march);
  const crew = crewOf(march, here);
  const odds = oddsOfPasses(crew.map((attempt) => chanceOf(march, attempt)));
  return sum(odds.map((chance, passes) => chance * craftSpeed(march, crew.length, passes)));
}

/** Favors are left out of the progress: they are the Leader's to spend. */
function travelling(march: March, here: Here): Prospect {
  const [clears, speed] = [chanceOfAny(march, clearersOf(march, here)), meanSpeed(march, here)];
  const prospect = { chance: 0, worth: 0 };
  for (const [cleared, likelihood] of [
    [true, clears],
    [false, 1 - clears],
  ] as const) {
    if (likelihood === 0) continue;
    const rolls = travelRollsOf(march, here, cleared);
    const [dr, pools] = [rolls[0]?.dr ?? 0, rolls.map((roll) => oddsOf(march, roll, MOST_HITS))];
    const soFar = pools.map(() => 0);
    for (let hits = 0, fewer = 0; hits <= MOST_HITS; hits++) {
      const atMost = pools.reduce(
        (all, odds, index) => all * (soFar[index] = (soFar[index] ?? 0) + (odds[hits] ?? 0)),
        1,
      );
      const chance = likelihood * (atMost - fewer);
      fewer = atMost;
      if (hits >= dr) prospect.chance += chance;
      prospect.worth += chance * Math.max(0, speed + progressFrom(march, here, hits - dr));
    }
  }
  const rolls = travelRollsOf(march, here, false).toSorted(
    (a, b) => Number(b.character === march.leader) - Number(a.character === march.leader),
  );
  const [die, ...helpersDice] = rolls.map(dieIdOf);
  return {
    ...prospect,
    die,
    helpersDice,
    label: 'Travel',
    role: 'leader',
    who: [...new Set([march.leader.id, ...rolls.map(({ character }) => character.id)])],
    hinge: 'land',
    why: `The best Travel roll sets the pace: about ${prospect.worth.toFixed(1)} progress a turn, before Favors.`,
  };
}

function meanHaul(march: March, attempt: Attempt, haul: (spare: number) => number): number {
  const dr = attempt.dr ?? 0;
  return sum(
    oddsOf(march, attempt, MOST_HITS).map((chance, hits) => (hits >= dr ? chance * haul(hits - dr) : 0)),
  );
}

function stakesOf(march: March, here: Here, attempt: Attempt): Pick<Prospect, 'worth' | 'why'> {
  // Roles carry over, so even safe ground counts for something.
  const [threat, hunger] = [here.place.danger > 0 ? 1 : 0.5, hungerOf(march, march.orders)];
  const food = (rations: number): Pick<Prospect, 'worth' | 'why'> => ({
    worth: rations * WORTH.ration * hunger,
    why: `Brings in about ${rations.toFixed(1)} ${attempt.group === 'hunt' ? 'rations' : march.orders.gatherFor} a day.`,
  });
  if (attempt.group === 'hunt') return food((meanHaul(march, attempt, HAULS.hunt) * gameOn(here)) / 6);
  if (attempt.group === 'gather') return food(meanHaul(march, attempt, HAULS.gather));
  const [worth, why] = (
    {
      scout: [WORTH.warning * threat, 'Gives warning of a threat.'],
      defend: [WORTH.position * threat, 'Is in position when trouble starts.'],
      explore: [here.place.learnt?.explored ? 0 : WORTH.search, 'Finds whatever is hidden in this tile.'],
      crew: [0, 'Keeps up the craft’s speed.'],
      clear: [0, 'Lowers the Difficulty of the Travel roll.'],
    } as Record<string, [number, string]>
  )[attempt.group] ?? [0, ''];
  return { worth: worth * chanceOf(march, attempt), why };
}

function prospectsOf(march: March, here: Here): Prospect[] {
  const attempts = dutiesOf(march, here).filter(({ dr }) => dr !== undefined);
  const duties = attempts.map((attempt): Prospect => ({
    label: attempt.label,
    die: dieIdOf(attempt),
    role: march.castings[attempt.character.id]?.role ?? '',
    who: [attempt.character.id],
    chance: chanceOf(march, attempt),
    hinge: 'land',
    ...stakesOf(march, here, attempt),
  }));
  // A second warning, or a second search of one tile, adds little.
  const covered = new Set<string>();
  for (const duty of duties.toSorted((a, b) => b.worth - a.worth)) {
    if (covered.has(duty.role)) duty.worth *= WORTH.doubledUp;
    if (!['hunter', 'gatherer'].includes(duty.role)) covered.add(duty.role);
  }
  const helping = (role: string, label: string, why: string): Prospect[] =>
    holders(march, role).map(({ id }) => ({
      label,
      role,
      who: [id],
      chance: null,
      hinge: null,
      worth: 0,
      why,
    }));
  return [
    travelling(march, here),
    ...duties,
    ...helping('lookout', 'Look out', 'Gives a die to those who hunt, gather and explore.'),
    ...helping('adviser', 'Advise', 'As yesterday’s Leader, gives the new one a die.'),
  ];
}

export function weighUp(turn: Turn, orders: Orders, here: Here): Counsel {
  const marching = orders.values.activity === 'march';
  const now = { journey: turn.journey, orders: muster(turn, orders, {}).orders, terrain: here.terrain };
  return {
    rolesFor: (character) =>
      marching
        ? [
            ...WORKING_ROLES.filter(
              (role) => typeof marchingDuty(now, character, { role, penalty: 0, memory: {} }) === 'object',
            ),
            'lookout',
          ]
        : [],
    allows: (roles) => people(turn.party).filter(({ id }) => roles[id] === 'leader').length === 1,
    prospects: (roles) => (marching ? prospectsOf(muster(turn, orders, roles), here) : []),
  };
}
