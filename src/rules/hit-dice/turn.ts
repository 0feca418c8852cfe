import type { Counsel } from '../../engine/counsel';
import { toggle } from '../../engine/fields';
import { people } from '../../engine/party';
import { countWornOut, type Turn } from '../../engine/turn';
import { ask, askAll, choose, note, type Procedure } from '../../engine/steps';
import { hasArrived } from '../../engine/whereabouts';
import { camp, campDuties, idleAboard, passNight } from './camp';
import type { Casting } from './casting';
import { type Attempt, dieFor, makeChecks } from './checks';
import { checkForEvent } from './events';
import { MOVING_TURNS, SUB_HEXES, TURNS_IN_A_DAY } from './fields';
import { spendProgress } from './movement';
import { muster } from './muster';
import { weighUp } from './odds';
import { rollTravel } from './progress';
import { explore, forage, hunt, loreAttempt, recallLore } from './roaming';
import { WANDERING } from './roles';
import { drain, meetFeatures } from './strange-lands';
import { dutiesOf, type Here, lookAround, type March, survey } from './today';

function* setOut(turn: Turn): Procedure<March> {
  const { orders, roles } = yield* ask({ kind: 'orders', id: 'orders' });
  const march = muster(turn, orders, roles);
  const { journey } = turn;
  for (const { id, name } of people(turn.party)) {
    const { role, remark, memory } = march.castings[id] as Casting;
    if (!journey.part) journey.memory.public[`claimed ${id}`] = roles[id] === 'leader';
    Object.assign(journey.memory.public, memory);
    turn.acting[id] = memory[`held ${id}`] === 'wanderer' ? (role ? WANDERING + role : 'wanderer') : role;
    if (remark && (!journey.part || role !== 'adviser')) yield* note('travel', `${name}: ${remark}`);
  }
  return march;
}

export function* counsel(turn: Turn): Procedure<Counsel> {
  const { orders, roles } = yield* ask({ kind: 'orders', id: 'orders' });
  return weighUp(turn, orders, yield* survey(muster(turn, orders, roles)));
}

/** h23: Vitality at DR 2, and 1 more for each earlier extra turn since two turns' rest. */
function pushingOn(march: March, { terrain }: Here): Attempt[] {
  if ((march.journey.part ?? 0) < MOVING_TURNS) return [];
  const dr = 2 + Number(march.journey.memory.public.extraTurns ?? 0);
  return people(march.party).map((character) => ({
    group: 'endure',
    label: 'Push on',
    rule: 'H38',
    rank: 'vitality',
    character,
    terrain,
    dr,
  }));
}

/** H22: in Wild land a Scout who misses meets a predator, threat ahead or not. */
function* rangeAhead(march: March, here: Here): Procedure {
  const scouts = here.place.details.wild ? dutiesOf(march, here, 'scout') : [];
  const results = yield* makeChecks(march, scouts);
  for (const { character, passed } of results) if (!passed) march.omen = `${character.name} meets a predator`;
}

/** One March Turn on the move; or, in Fast Travel, `turns` of them on one roll. */
function* advance(march: March, part: number, turns: number): Procedure {
  const here = yield* survey(march);
  const lore = yield* loreAttempt(march, here);
  const strain = pushingOn(march, here);
  const night = part + turns === MOVING_TURNS ? Object.values(campDuties(march, here)).flat() : [];
  // Every die that can be foreseen is asked for at once: one tap a player.
  yield* askAll(
    [...dutiesOf(march, here), ...(lore ? [lore] : []), ...strain, ...night].map((attempt) =>
      dieFor(march, attempt),
    ),
  );

  const headway = yield* rollTravel(march, here);
  yield* drain(march, yield* makeChecks(march, strain), 'Pushing on');
  if (strain.length > 0)
    march.journey.memory.public.extraTurns = Number(march.journey.memory.public.extraTurns ?? 0) + 1;
  if (lore) yield* recallLore(march, lore);
  yield* hunt(march, here);
  yield* forage(march, here);
  yield* rangeAhead(march, here);
  yield* idleAboard(march, here);
  yield* explore(march, here);
  if (!march.halted) yield* meetFeatures(march);
  for (let turn = part; turn < part + turns && !march.halted; turn++) {
    yield* checkForEvent(march, here, {
      id: `march-${turn}`,
      when: `March Turn ${turn + 1}`,
      dark: turn > MOVING_TURNS,
    });
  }
  if (!march.halted) yield* spendProgress(march, here, headway, turns, () => meetFeatures(march));
}

/** H38: a March Turn, and after the day's last, the night. */
export function* playTurn(turn: Turn): Procedure {
  const { journey } = turn;
  const part = journey.part ?? 0;
  const march = yield* setOut(turn);
  const { activity } = march.orders;
  lookAround(march, (yield* survey(march)).place.terrain);
  if (activity === 'stay') {
    yield* note('travel', 'The party stayed where it was until dawn.');
    return yield* passNight(march, part);
  }

  const turns = activity === 'march' && turn.settings.fastTravel ? Math.max(1, MOVING_TURNS - part) : 1;
  if (activity === 'march') yield* advance(march, part, turns);
  else yield* camp(march, part, 1);
  if (activity === 'camp') yield* note('travel', 'The party rested for a turn.');
  journey.memory.public.rested = activity === 'camp';
  countWornOut(
    march,
    ({ tracks, conditions }) => !!tracks.drained || !!tracks.morale || conditions.length > 0,
  );

  const next = part + turns;
  const mayGoOn = !march.halted && next < TURNS_IN_A_DAY;
  const hint = 'Another March Turn. Everyone checks Vitality, or loses Energy.';
  const pushes = (): Procedure<unknown> => choose(toggle('push-on', 'Push on', false, hint));
  if (mayGoOn && (next < MOVING_TURNS || (!hasArrived(march, march.course, SUB_HEXES) && (yield* pushes()))))
    journey.part = next;
  else yield* passNight(march, next);
}
