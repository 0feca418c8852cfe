import { type Accessor, onCleanup } from 'solid-js';
import { WorldHistory } from '../../campaign/moves/world-history';
import type { GmRecord } from '../../campaign/record/record';
import { follow } from '../shell/follow';

/** The campaign that was last left, as it then stood, and its history. */
let last: { record: GmRecord; history: WorldHistory } | undefined;

function versionOf({ id, table }: GmRecord): string {
  return `${id}/${table.stamp.epoch}/${table.changes}`;
}

/** The World page's Undo. It outlasts a visit to Home, unless the campaign was changed elsewhere meanwhile. */
export function resumeHistory(record: Accessor<GmRecord>): WorldHistory {
  const history =
    last && versionOf(last.record) === versionOf(record())
      ? last.history.resume(last.record, record())
      : new WorldHistory();
  onCleanup(() => (last = { record: record(), history }));
  return history;
}

/** What the World page's Undo and Redo would do next. */
export function followLabels(
  history: WorldHistory,
  record: Accessor<GmRecord>,
): Accessor<ReturnType<WorldHistory['labels']>> {
  const latest = follow(history, () => ({ history }));
  // oxlint-disable-next-line solid/reactivity -- an accessor, for the screens' JSX
  return () => latest().history.labels(record());
}
