import { For, type JSX, Show } from 'solid-js';
import type { Orders } from '../../engine/runner/requests';
import type { RuleSet } from '../../engine/contract/rule-set';
import { type Direction, directionName, DIRECTIONS, type Orientation } from '../../hex/hex';
import type { Values } from '../../world/land';
import { Fields } from './FieldControl';
import { ArrowUp } from './icons';

/** "NE" */
const pointOf = (direction: Direction, map: Orientation): string =>
  directionName(direction, map)
    .replace(/(\w)\w*-?/g, '$1')
    .toUpperCase();

export function Compass(props: {
  label: string;
  map: Orientation;
  chosen?: Direction;
  open?: readonly Direction[];
  onChoose: (direction: Direction) => void;
}): JSX.Element {
  return (
    <div class="compass" classList={{ pointy: props.map.pointy }} role="group" aria-label={props.label}>
      <For each={DIRECTIONS}>
        {(direction) => (
          <button
            type="button"
            style={{ 'grid-area': pointOf(direction, props.map) }}
            aria-label={`${pointOf(direction, props.map)}: ${directionName(direction, props.map)}`}
            aria-pressed={props.chosen === direction}
            disabled={!(props.open ?? DIRECTIONS).includes(direction)}
            onClick={() => props.onChoose(direction)}
          >
            <ArrowUp style={{ rotate: `${direction * 60 + (props.map.pointy ? 30 : 0)}deg` }} />
            {pointOf(direction, props.map)}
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
  map: Orientation;
  onChange: (changes: Partial<Orders>) => void;
  /** Goes beside the compass. */
  children?: JSX.Element;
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
            map={props.map}
            chosen={heading()}
            onChoose={(chosen) => props.onChange({ course: { heading: chosen } })}
          />
          <div class="stack tight">
            <strong>{props.courseName}</strong>
            <Show
              when={heading() === undefined && props.children}
              fallback={<small>Choose a heading, or tap a destination on the map.</small>}
            >
              {(extra) => extra()}
            </Show>
          </div>
        </div>
      </Show>
      {fields(1)}
    </>
  );
}
