import { adviceOn, type Play, toggle } from '../../engine';
import { ableBodied } from '../../engine/mechanics';
import { MOVING_TURNS, type T, TURNS_IN_A_DAY } from './fields';

const RISKY_HUNT = toggle(
  'risky-hunt',
  'Risk a hunt if there is no game',
  false,
  'Any miss brings an event.',
);

/** H25, H38 */
export const choicesAhead: Play<T>['choicesAhead'] = (turn, { orders: { activity }, roles }) => {
  if (activity === 'stay') return [];
  const [heroes, part] = [ableBodied(turn), turn.journey.part ?? 0];
  const hunters = heroes.filter(({ id }) => roles[id] === 'hunter');
  const next = Math.max(part + 1, activity === 'march' && turn.settings.fastTravel ? MOVING_TURNS : 0);
  const moved = next - turn.journey.memory.public.halts - Number(activity === 'camp');
  const onward =
    moved >= MOVING_TURNS
      ? toggle('push-on', 'Push on', false, 'Another March Turn. Everyone checks Vitality, or loses Energy.')
      : toggle('push-on', 'Go on', false, 'Another March Turn. The party has rested, so it costs no Energy.');
  return [
    ...(part === 0 && activity !== 'camp' && hunters.length > 0 ? [adviceOn(RISKY_HUNT, hunters)] : []),
    ...(next >= MOVING_TURNS && next < TURNS_IN_A_DAY ? [adviceOn(onward, heroes)] : []),
  ];
};
