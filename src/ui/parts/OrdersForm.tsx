import { For, type JSX, Show } from 'solid-js';
import type { Orders } from '../../engine/requests';
import type { RuleSet } from '../../engine/rule-set';
import { type Direction, directionName, DIRECTIONS } from '../../hex/hex';
import type { Values } from '../../world/land';
import { Fields } from './FieldControl';
import { ArrowUp } from './icons';

const POINTS = ['N', 'NE', 'SE', 'S', 'SW', 'NW'];

export function Compass(props: {
  label: string;
  chosen?: Direction;
  open?: readonly Direction[];
  onChoose: (direction: Direction) => void;
}): JSX.Element {
  return (
    <div class="compass" role="group" aria-label={props.label}>
      <For each={DIRECTIONS}>
        {(direction) => (
          <button
            type="button"
            style={{ 'grid-area': POINTS[direction] }}
            aria-label={`${POINTS[direction]}: ${directionName(direction)}`}
            aria-pressed={props.chosen === direction}
            disabled={!(props.open ?? DIRECTIONS).includes(direction)}
            onClick={() => props.onChoose(direction)}
          >
            <ArrowUp style={{ rotate: `${direction * 60}deg` }} />
            {POINTS[direction]}
          </button>
        )}
      </For>
    </div>
  );
}

export function OrdersForm(props: {
  ruleSet: RuleSet;
  settings: Values;
  orders: Orders;
  courseName: string;
  onChange: (changes: Partial<Orders>) => void;
}): JSX.Element {
  const heading = (): Direction | undefined =>
    'heading' in props.orders.course ? props.orders.course.heading : undefined;
  const fields = (from: number, to?: number): JSX.Element => (
    <Fields
      class="beside"
      fields={props.ruleSet.orders(props.settings).slice(from, to)}
      values={props.orders.values}
      onChange={(values) => props.onChange({ values })}
    />
  );
  // The first order says what the party does, and so whether it needs a course.
  return (
    <>
      {fields(0, 1)}
      <Show when={props.ruleSet.moves(props.orders.values)}>
        <div class="course">
          <Compass
            label="Heading"
            chosen={heading()}
            onChoose={(chosen) => props.onChange({ course: { heading: chosen } })}
          />
          <p>
            <strong>{props.courseName}</strong>
            <small>Choose a heading, or tap a destination on the map.</small>
          </p>
        </div>
      </Show>
      {fields(1)}
    </>
  );
}
