import type { JSX } from 'solid-js';
import { type Calendar, dateName } from '../../world/calendar';
import { Moons } from './Moons';

/** As many letters as fit under the campaign's name on most phones. */
const SHORT_DATE = 10;

/** For the masthead. */
export function TodaysDate(props: { calendar: Calendar; day: number }): JSX.Element {
  const name = (): string => dateName(props.calendar, props.day);
  return (
    <span
      class="todays-date"
      classList={{
        long: name().length > SHORT_DATE || props.calendar.moons.length > 0,
        'many-moons': props.calendar.moons.length > 2,
      }}
    >
      <span>{name()}</span> <Moons calendar={props.calendar} day={props.day} />
    </span>
  );
}
