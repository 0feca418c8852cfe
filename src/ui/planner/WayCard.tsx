import { Index, type JSX, Show } from 'solid-js';
import { sum } from '../../dice/dice';
import type { Figures } from '../../forecast/figures';
import { daysInWords, percent } from './wording';

/** The days that a row of histograms shares, so that they can be compared by eye. */
export interface Span {
  first: number;
  last: number;
}

const MOST_BARS = 14;

/** From the earliest arrival to the day by which nearly all have come. */
export function spanOf(all: Figures[]): Span {
  const arriving = all.filter(({ usual }) => usual);
  const first = Math.min(...arriving.map(({ arrivals }) => arrivals.findIndex(Boolean) + 1));
  const last = Math.max(
    ...arriving.map(({ usual, arrivals }) => Math.min(arrivals.length, Math.ceil((usual?.[1] ?? 0) * 1.25))),
  );
  return arriving.length > 0 ? { first, last: Math.max(last, first + 3) } : { first: 1, last: 4 };
}

function Histogram(props: { arrivals: number[]; span: Span }): JSX.Element {
  function bars(): number[] {
    const [{ first, last }, arrivals] = [props.span, props.arrivals];
    const days = last - first + 1;
    const width = Math.ceil(days / MOST_BARS);
    const count = Math.ceil(days / width);
    // The last bar takes in the stragglers.
    return Array.from({ length: count }, (_, bar) => {
      const from = first - 1 + bar * width;
      return sum(arrivals.slice(from, bar === count - 1 ? undefined : from + width));
    });
  }
  return (
    <span class="histogram" aria-hidden="true">
      <span class="bars">
        <Index each={bars()}>
          {(share) => (
            <i
              style={{ height: `${(100 * share()) / Math.max(0.25, ...bars())}%` }}
              classList={{ some: share() > 0 }}
            />
          )}
        </Index>
      </span>
      <small>{props.span.first}</small>
      <small>{props.span.last}+ days</small>
    </span>
  );
}

export function WayCard(props: {
  label: string;
  /** The roles that it changes. */
  roleChanges: string[];
  figures: Figures;
  span: Span;
  /** The rows that some way of this journey has a figure for. */
  shows: { hazards: boolean; rations: boolean; water: boolean };
  chosen: boolean;
  onChoose: () => void;
}): JSX.Element {
  const cells = (): [label: string, value: string][] => {
    const { lost, encounters, hazards, rations, water, wornOut } = props.figures;
    return [
      ['Get lost', percent(lost.value)],
      ['Encounters', encounters.value.toFixed(1)],
      ...(props.shows.hazards ? [['Hazards', hazards.value.toFixed(1)] as [string, string]] : []),
      ...(props.shows.rations ? [['Rations', String(rations ?? '–')] as [string, string]] : []),
      ...(props.shows.water ? [['Gallons', String(water ?? '–')] as [string, string]] : []),
      ['Worn out', wornOut ? percent(wornOut.value) : '–'],
    ];
  };
  return (
    <label class="card choice way">
      <input type="radio" name="way" checked={props.chosen} onChange={() => props.onChoose()} />
      <span class="grow">
        <strong>{props.label}</strong> <span class="usual">{daysInWords(props.figures)}</span>
      </span>
      <Histogram arrivals={props.figures.arrivals} span={props.span} />
      <span class="figures">
        <Index each={cells()}>
          {(cell) => (
            <span>
              <small>{cell()[0]}</small> <b>{cell()[1]}</b>{' '}
            </span>
          )}
        </Index>
      </span>
      <Show when={props.figures.neverArrives.value > 0}>
        <span class="bad">
          {percent(props.figures.neverArrives.value)} of journeys had not arrived after{' '}
          {props.figures.mostDays} days.
        </span>
      </Show>
      <Show when={props.roleChanges.length > 0}>
        <small>{props.roleChanges.join(' · ')}</small>
      </Show>
    </label>
  );
}
