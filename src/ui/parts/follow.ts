import { type Accessor, createSignal, onCleanup } from 'solid-js';
import type { Herald } from '../../campaign/herald';

/** Reads something afresh whenever its herald announces a change. */
export function follow<T>(herald: Herald, read: () => T): Accessor<T> {
  const [value, setValue] = createSignal(read());
  onCleanup(herald.subscribe(() => setValue(() => read())));
  return value;
}
