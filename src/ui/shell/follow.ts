import { type Accessor, createSignal, onCleanup } from 'solid-js';
import type { Observable } from '../../campaign/observable';

/** Reads something afresh whenever its observable reports a change. */
export function follow<T>(observable: Observable, read: () => T): Accessor<T> {
  const [value, setValue] = createSignal(read());
  onCleanup(observable.subscribe(() => setValue(() => read())));
  return value;
}
