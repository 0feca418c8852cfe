import type { Values } from '../../world/land';
import type { Field } from './fields';

/** Screens fold it away. */
export function rare<F extends Field>(field: F): F {
  return { ...field, rare: true };
}

/** It applies only while the values beside it pass the test. */
export function only<F extends Field>(when: (values: Values) => unknown, field: F): F {
  return { ...field, when: (values: Values) => !!when(values) };
}
