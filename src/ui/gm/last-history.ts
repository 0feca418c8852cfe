import { type Accessor, onCleanup } from 'solid-js';
import { WorldHistory } from '../../campaign/moves/world-history';
import type { GmRecord } from '../../campaign/record/record';

/** That of the campaign last left. */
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
