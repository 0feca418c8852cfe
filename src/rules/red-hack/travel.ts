import { signed } from '../../dice/notation';
import { bonusOf, type Modifier } from '../../engine/party';
import { count } from '../../engine/turn';
import { ask, askAll, choose, note, type Procedure } from '../../engine/steps';
import { readColumns, type Reading, type Verdicts } from './columns';
import { advance, checkBearings, isOnRoad, type March, report } from './course';
import { feverDice } from './fever';
import { playMishaps } from './mishaps';
import { strain } from './night';
import { actionDie, ACTIONS, forageTest, helpers, plainDie, travelDie } from './roles';
import { dieFor, makeTest } from './tests';
import { type Day, type Here, nextStep, survey } from './today';
import { ALL_COLUMNS, cell } from './travel-table';
import { turnWeather, type Weather, weatherOf } from './weather';

export const SURE = 6;

/** R27, r20 */
function* forage(day: Day, here: Here): Procedure {
  const [, forager] = helpers(day).find(([action]) => action === 'foraging') ?? [];
  if (!forager) return;
  const { passed, total } = yield* makeTest(day, forageTest(day, forager, here));
  day.forage = { fed: !!passed, preserved: !!passed && total >= 10 };
  if (passed) count(day, 'foraged');
  yield* note(
    'food',
    `${forager.name} ${passed ? 'foraged enough for everyone' : 'found too little to eat'}.`,
  );
}

export function secondTriesOf(day: Day, roll: number): Reading['secondTries'] {
  return helpers(day).flatMap(([action, helper]) => {
    const { columns = [], label = '' } = ACTIONS[action] ?? {};
    const character = action === 'extra-breaks' ? day.leader : helper;
    return columns.length > 0 ? { columns, label, character, die: actionDie(roll, action, helper) } : [];
  });
}

/** R2, r12: the first roll of the day also brings the weather and the forage. */
function* travelRoll(day: Day, roll: number, here: Here): Procedure<Verdicts> {
  const die = travelDie(roll, day.leader);
  const secondTries = secondTriesOf(day, roll);
  const foraging = helpers(day).flatMap(([action, helper]) =>
    action === 'foraging' ? dieFor(day, forageTest(day, helper, here)) : [],
  );
  const [[face = 1] = []] = yield* askAll([
    die,
    ...secondTries.map((each) => each.die),
    ...(roll === 0 ? [...foraging, ...feverDice(day, here)] : []),
  ]);
  if (roll === 0) {
    yield* turnWeather(day, face);
    yield* forage(day, here);
  }
  const columns = roll === 0 ? ALL_COLUMNS : ALL_COLUMNS.filter((column) => column !== 'traversal');
  return yield* readColumns(day, {
    id: `roll-${roll}`,
    die,
    columns,
    here,
    secondTries,
    onRoad: yield* isOnRoad(day, here),
  });
}

/** R18, R23, r9: the table's figure, then what changes it. */
export function speedLines(
  day: Day,
  here: Here,
  going: { traversed: boolean; onRoad: boolean; weather: Weather },
): [Modifier, ...Modifier[]] {
  const { travel, loaded } = day.orders;
  const base = cell(day, here.terrain, going.traversed ? 'fast' : 'slow') ?? 0;
  const carried = Math.floor((base * (travel === 'mount' ? 2 : 1)) / (travel === 'cart' || loaded ? 2 : 1));
  const changes: Modifier[] = [
    { label: carried > base ? 'mounts' : 'load', amount: carried - base },
    { label: 'road', amount: going.onRoad ? 2 : 0 },
    { label: 'weather', amount: { clement: 0, inclement: -1, storm: -2 }[going.weather] },
    ...helpers(day).map(([action]) => ({
      label: action.replace('-', ' '),
      amount: -(ACTIONS[action]?.cost ?? 0),
    })),
  ];
  return [{ label: 'table', amount: base }, ...changes.filter(({ amount }) => amount !== 0)];
}

export function speedFrom(lines: Modifier[]): number {
  return Math.max(0, bonusOf(lines));
}

function* speedOf(day: Day, here: Here, { failed }: Verdicts): Procedure<number> {
  const going = {
    traversed: !failed.includes('traversal'),
    onRoad: yield* isOnRoad(day, here),
    weather: weatherOf(day),
  };
  const lines = speedLines(day, here, going);
  const [table, ...changes] = lines;
  const workings = changes.map(({ label, amount }) => `, ${label} ${signed(amount)}`).join('');
  // The table's figure and the road are the true hex's.
  yield* note('travel', `Speed ${speedFrom(lines)} = table ${table.amount}${workings}.`, { secret: true });
  return speedFrom(lines);
}

function* throwToMove(day: Day, roll: number, speed: number): Procedure<boolean> {
  const die = plainDie(`move-${roll}`, 'Movement', 'R25', day.leader, { count: 1, sides: 6 });
  const faces = yield* ask(die);
  const moves = (faces[0] ?? SURE) <= speed;
  yield {
    kind: 'throw',
    id: die.id,
    label: 'Movement',
    sides: 6,
    faces,
    read: () => (moves ? 'The party moves' : 'The party does not move'),
    secret: false,
    rule: 'R25',
  };
  return moves;
}

/** One roll's events, then its hex. Gives the speed left over (R24, R25, r11, r13). */
function* leg(
  day: Day,
  roll: number,
  march: March,
  speedFor: (here: Here, verdicts: Verdicts) => Procedure<number>,
): Procedure<{ speed: number; left: number }> {
  const [id, here] = [`roll-${roll}`, yield* survey(day)];
  const verdicts = yield* travelRoll(day, roll, here);
  const full = yield* speedFor(here, verdicts);
  // Asked for now, so that a pause for a scene tells the leader nothing.
  if (full > 0 && full < SURE)
    yield* ask(plainDie(`move-${roll}`, 'Movement', 'R25', day.leader, { count: 1, sides: 6 }));
  yield* checkBearings(day, id, verdicts);
  day.detour = 0;
  yield* playMishaps(day, id, here, verdicts);
  const speed = Math.max(0, full - day.detour);
  const moves = !day.halted && speed > 0 && (speed >= SURE || (yield* throwToMove(day, roll, speed)));
  const canGoOn = moves && (yield* advance(day, id, march, verdicts.failed.includes('navigation')));
  return { speed, left: canGoOn ? Math.max(0, speed - SURE) : 0 };
}

// oxlint-disable-next-line require-yield -- a later roll's speed is already known
function* fixed(speed: number): Procedure<number> {
  return speed;
}

/** A day in travel mode. */
export function* travel(day: Day): Procedure {
  const march: March = { ways: [], blocked: false };
  const first = yield* leg(day, 0, march, (here, verdicts) => speedOf(day, here, verdicts));
  let roll = 1;
  for (let { left } = first; left > 0; roll++) {
    const speed = left;
    ({ left } = yield* leg(day, roll, march, () => fixed(speed)));
  }
  // r15
  const speed = Math.min(SURE - 1, first.speed);
  const hint = `Another travel roll, and a ${speed} in 6 chance of a hex. Each tests CON or takes an Exhaustion Burden.`;
  const mayForce = speed > 0 && !march.blocked && (yield* nextStep(day)) !== undefined;
  if (
    mayForce &&
    (yield* choose({ id: 'forced-march', label: 'Forced march', hint, type: 'switch', initial: false }))
  ) {
    yield* leg(day, roll, march, () => fixed(speed));
    yield* strain(day);
  }
  yield* report(day, march);
}
