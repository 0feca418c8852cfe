import { signed } from '../../dice/notation';
import type { Check } from '../../engine/events';
import { people, playerCharacters } from '../../engine/party';
import type { Fact } from '../../engine/requests';
import { type Procedure, throwDie, throwFaces } from '../../engine/steps';
import type { Foes } from '../../world/tables';
import { makeCheck } from './checks';
import type { Moment } from './encounter';
import { type Day, paceOf } from './today';

/** P11, P12 */
const FOES_BY_PACE = { slow: -4, normal: 0, fast: 4 };

/** By day the Watch's one total serves (p40); in camp one PC is awake and rolls in secret (P35, p34, p42). */
export function* whoWatches(day: Day, moment: Moment): Procedure<{ watcher: Check | null; fact: Fact }> {
  let watcher = day.watch;
  if (moment.inCamp) {
    const pcs = playerCharacters(day.party);
    const sleepers = pcs.length > 0 ? pcs : people(day.party);
    const occasion = { id: `${moment.id}/awake`, label: 'Who is awake', rule: 'P35' };
    const face = yield* throwDie(
      occasion,
      Math.max(1, sleepers.length),
      (thrown) => sleepers[thrown - 1]?.name ?? 'nobody',
    );
    const character = sleepers[face - 1];
    const attempt = {
      id: `${moment.id}/watch`,
      spot: moment.spot,
      dc: null,
      shows: 'nothing',
      unasked: true,
    } as const;
    const check = moment.dark ? 'nightWatch' : 'campWatch';
    watcher = character ? yield* makeCheck(day, { ...attempt, check, character }) : null;
  }
  const value = watcher ? `${watcher.who}, Perception ${watcher.total}` : 'Nobody';
  return { watcher, fact: { label: moment.inCamp ? 'Awake' : 'On watch', value } };
}

/** P16, p29, p42 */
function* partySurprised(id: string, stealth: number | undefined, watcher: Check | null): Procedure<string> {
  if (stealth === undefined) return 'Your call';
  const read = (face: number): string => `${face + stealth} = die ${face}, Stealth ${signed(stealth)}`;
  const total =
    stealth + (yield* throwDie({ id: `${id}/stealth`, label: 'Their Stealth', rule: 'P16' }, 20, read));
  if (!watcher) return `Your call: their Stealth is ${total}`;
  return watcher.total >= total
    ? `No: their Stealth of ${total} is spotted`
    : `Yes: their Stealth is ${total}`;
}

/** P21, p8, p42 */
function* foesSurprised(day: Day, moment: Moment, perception: number | undefined): Procedure<string> {
  const target = moment.hiding?.total ?? 10;
  const pace = moment.inCamp ? null : paceOf(day);
  const paceAmount = pace ? FOES_BY_PACE[pace] : 0;
  const twice = !moment.inCamp && !!moment.hiding?.passed;
  const paceWords = paceAmount ? `, ${pace} pace ${signed(paceAmount)}` : '';
  if (perception === undefined) {
    return `Your call: their Perception against ${target}${paceWords}${twice ? ', worse of two rolls' : ''}`;
  }
  const totalOf = (faces: number[]): number => Math.min(...faces) + perception + paceAmount;
  const read = (faces: number[]): string =>
    `${totalOf(faces)} = ${twice ? 'worse ' : ''}die ${Math.min(...faces)}, Perception ${signed(perception)}${paceWords}`;
  const occasion = { id: `${moment.id}/perception`, label: 'Their Perception', rule: 'P21' };
  const total = totalOf(yield* throwFaces(occasion, twice ? 2 : 1, 20, read));
  if (total >= target) return `No: their Perception of ${total} meets ${target}`;
  return `Yes: their Perception of ${total} misses ${target}${pace === 'slow' ? '. The party may hide or sneak' : ''}`;
}

export function* contestSurprise(
  day: Day,
  moment: Moment,
  foes: Foes,
  watcher: Check | null,
): Procedure<Fact[]> {
  const facts = [
    { label: 'Party surprised', value: yield* partySurprised(moment.id, foes.stealth, watcher) },
    { label: 'Foes surprised', value: yield* foesSurprised(day, moment, foes.perception) },
  ];
  const unaware = facts.every(({ value }) => value.startsWith('Yes'));
  return unaware ? [...facts, { label: 'So', value: 'Neither side has noticed the other yet' }] : facts;
}
