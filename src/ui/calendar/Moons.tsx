import { Index, type JSX, Show } from 'solid-js';
import { type Calendar, type Phase, phaseOfMoon } from '../../world/calendar';
import './calendar.css';

/** The lit part of a disc of radius 9: down one edge, and back up the line between light and dark. */
const LIT: Record<Phase, string> = {
  new: '',
  'waxing crescent': 'M10 1A9 9 0 0 1 10 19A5 9 0 0 0 10 1',
  'first quarter': 'M10 1A9 9 0 0 1 10 19Z',
  'waxing gibbous': 'M10 1A9 9 0 0 1 10 19A5 9 0 0 1 10 1',
  full: 'M10 1A9 9 0 0 1 10 19A9 9 0 0 1 10 1',
  'waning gibbous': 'M10 1A9 9 0 0 0 10 19A5 9 0 0 0 10 1',
  'last quarter': 'M10 1A9 9 0 0 0 10 19Z',
  'waning crescent': 'M10 1A9 9 0 0 0 10 19A5 9 0 0 1 10 1',
};

export function MoonFace(props: { phase: Phase }): JSX.Element {
  return (
    <svg class="moon" viewBox="0 0 20 20" aria-hidden="true">
      <circle cx="10" cy="10" r="9" />
      <path d={LIT[props.phase] || undefined} />
    </svg>
  );
}

/** Each moon's phase on a day, drawn and in words. */
export function Moons(props: { calendar: Calendar; day: number }): JSX.Element {
  return (
    <Show when={props.calendar.moons.length > 0}>
      <span class="moons">
        <Index each={props.calendar.moons}>
          {(moon) => (
            <span>
              <MoonFace phase={phaseOfMoon(moon(), props.day)} />{' '}
              <span class="words">
                {moon().name}: {phaseOfMoon(moon(), props.day)}
              </span>
            </span>
          )}
        </Index>
      </span>
    </Show>
  );
}
