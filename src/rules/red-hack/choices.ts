import { adviceOn, type Play, toggle } from '../../engine';
import { ableBodied } from '../../engine/mechanics';
import { type T, WAKING_WATCHES } from './fields';

const STRAIN = 'Each tests CON or takes an Exhaustion Burden.';

/** r15, r26 */
export const choicesAhead: Play<T>['choicesAhead'] = (turn, { orders: { activity } }) => {
  const watch = (turn.journey.part ?? 0) + 1;
  const isLastWatch = watch >= turn.numbers.exploring.foot.watches && watch < WAKING_WATCHES;
  if (activity !== 'travel' && !(activity === 'explore' && isLastWatch)) return [];
  const field =
    activity === 'travel'
      ? toggle('forced-march', 'Forced march', false, `A chance of one more hex. ${STRAIN}`)
      : toggle('forced-march', 'Force another watch', false, STRAIN);
  return [adviceOn(field, ableBodied(turn))];
};
