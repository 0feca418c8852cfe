import { MOVING_TURNS } from './fields';

const HOURS = ['Morning', 'Midday', 'Afternoon', 'Nightfall', 'Midnight', 'The small hours'];

/** A March Turn as a time of day, to head a scene. A party that pushes on has the last of the light for one turn. */
export function hourOf(part: number, dark: boolean): string {
  return part === MOVING_TURNS && !dark ? 'Evening' : (HOURS[part] ?? 'Night');
}
