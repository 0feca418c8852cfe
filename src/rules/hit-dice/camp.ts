import { adjust, healthOf } from '../../engine/journey';
import { eaters, eatRations, resupply } from '../../engine/larder';
import { type Character, type Modifier, people, travellers } from '../../engine/party';
import { askAll, note, type Procedure, secretNote } from '../../engine/steps';
import { learn } from '../../engine/whereabouts';
import { namesOf } from '../../engine/words';
import { hasTown } from '../../world/land';
import { type Attempt, dieFor, makeChecks, type Result } from './checks';
import { attemptAt, CRAFT, HEAL, RECOVERY } from './duties';
import { checkForEvent } from './events';
import { type CampRole, SUPPLIES, TURNS_IN_A_DAY } from './fields';
import { dutiesOf, type Here, type March, survey } from './today';

/** H38: two turns of rest and one on guard, staggered (h24). */
const NIGHT_TURNS = 3;
/** H51 */
const LONG_TRIP_DAYS = 14;

const inCampRole = (march: March, role: CampRole): Character[] =>
  people(march.party).filter(({ stats }) => stats.campRole === role);

/** The checks that a camp calls for, as far as the players can foresee them. */
export function campDuties(
  march: March,
  { terrain }: Here,
): Record<'recoveries' | 'healings' | 'craftings', Attempt[]> {
  const patients = people(march.party).filter((hero) => !RECOVERY.idle?.({ ...march, terrain }, hero));
  const own = ({ stats }: Character): Modifier[] =>
    stats.campRole === 'rest' ? [{ label: 'resting throughout', amount: 1 }] : [];
  return {
    recoveries: patients.map((hero) => ({ ...attemptAt(RECOVERY, hero, terrain), own: own(hero) })),
    healings:
      patients.length > 0 ? inCampRole(march, 'healer').map((hero) => attemptAt(HEAL, hero, terrain)) : [],
    craftings: inCampRole(march, 'crafting').map((hero) => attemptAt(CRAFT, hero, terrain)),
  };
}

function* craft(march: March, attempts: Attempt[]): Procedure {
  for (const { character, hits } of yield* makeChecks(march, attempts)) {
    adjust(healthOf(march.journey, character.id).tracks, 'crafted', hits);
    yield* note('found', `${character.name}’s work gains ${hits} progress.`);
  }
}

/** H35, H15: an Energy for each Hit. Each Healer tends one of the most drained. */
function* recover(march: March, { place }: Here, attempts: Attempt[], healings: Result[]): Procedure {
  if (attempts.length === 0) return;
  if (place.details.cursed) {
    learn(march, 'seen', { features: ['cursed'] });
    return yield* note('health', 'Rest brings no recovery in this cursed land.', { matters: true });
  }
  const drained = ({ character }: Attempt): number => march.journey.health[character.id]?.tracks.drained ?? 0;
  const tended = attempts
    .toSorted((a, b) => drained(b) - drained(a))
    .map((attempt, index): Attempt => {
      const help = healings
        .filter((_, healer) => healer % attempts.length === index)
        .map(({ character, hits }) => ({ label: `${character.name}’s care`, amount: hits }));
      return {
        ...attempt,
        help,
        hidden: place.details.blessed ? [{ label: 'Blessed land', amount: 1 }] : [],
      };
    });
  for (const { character, hits } of yield* makeChecks(march, tended)) {
    const { tracks } = healthOf(march.journey, character.id);
    yield* note('health', `${character.name} recovers ${Math.min(hits, tracks.drained ?? 0)} Energy.`);
    adjust(tracks, 'drained', -hits);
  }
}

/** H35: those with nothing to do aboard. */
export function* idleAboard(march: March, here: Here): Procedure {
  const duties = dutiesOf(march, here, 'rest', 'passenger');
  yield* craft(
    march,
    duties.filter(({ group }) => group === CRAFT.group),
  );
  yield* recover(
    march,
    here,
    duties.filter(({ group }) => group === RECOVERY.group),
    [],
  );
}

/** Camp turns from `first` on. A hero recovers if one of their resting turns is undisturbed. */
export function* camp(march: March, first: number, turns: number): Procedure {
  march.inCamp = true;
  const here = yield* survey(march);
  const { recoveries, healings, craftings } = campDuties(march, here);
  yield* askAll([...recoveries, ...healings, ...craftings].map((attempt) => dieFor(march, attempt)));
  const guards = inCampRole(march, 'guard');
  const rested = new Set<Character>();
  for (let turn = 0; turn < turns; turn++) {
    // In a single turn's halt, one Guard is enough.
    const onGuard =
      turns === 1
        ? guards.slice(0, 1)
        : guards.filter((_, index) => index % NIGHT_TURNS === turn % NIGHT_TURNS);
    const moment = {
      id: `camp-${first + turn}`,
      when: `Camp, March Turn ${first + turn + 1}`,
      dark: first + turn >= NIGHT_TURNS,
      guards: onGuard,
    };
    const disturbed = yield* checkForEvent(march, yield* survey(march), moment);
    for (const hero of disturbed ? [] : people(march.party)) if (!onGuard.includes(hero)) rested.add(hero);
  }
  yield* craft(march, craftings);
  const patients = recoveries.filter(({ character }) => rested.has(character));
  yield* recover(march, here, patients, patients.length > 0 ? yield* makeChecks(march, healings) : []);
}

function* eat(march: March, inTown: boolean): Procedure {
  if (inTown) yield* resupply(march, SUPPLIES.slice(0, 1));
  const unfed = inTown ? [] : yield* eatRations(march, eaters(march, march.orders), 'daysUnfed');
  for (const hero of travellers(march.party)) {
    const { tracks } = healthOf(march.journey, hero.id);
    if (unfed.includes(hero)) adjust(tracks, 'daysUnfed', 1);
    else delete tracks.daysUnfed;
  }
  if (unfed.length > 0)
    yield* note('food', `${namesOf(unfed)} went without food, and cannot recover.`, { matters: true });
}

/** The rest of the day, from March Turn `first` (counting from 0) until dawn. */
export function* passNight(march: March, first: number): Procedure {
  const { journey } = march;
  const inTown = hasTown((yield* survey(march)).place);
  yield* eat(march, inTown);
  yield* camp(march, first, TURNS_IN_A_DAY - first);
  if (TURNS_IN_A_DAY - first >= 2) journey.memory.public.extraTurns = 0;
  for (const { conditions } of Object.values(journey.health))
    for (const condition of conditions) if (condition.days) condition.days--;
  for (const health of Object.values(journey.health))
    health.conditions = health.conditions.filter(({ days }) => days !== 0);

  const daysOut = (journey.memory.secret.daysOut = inTown
    ? 0
    : Number(journey.memory.secret.daysOut ?? 0) + 1);
  if (daysOut >= LONG_TRIP_DAYS && daysOut % 7 === 0)
    yield* secretNote(
      'scene',
      `${daysOut} days out of town: a trip this long wants a side trek or two each week.`,
    );
  journey.supplies.favors = 0; // h5
  journey.memory.public.leader = march.leader.id;
  journey.day++;
  journey.part = 0;
}
