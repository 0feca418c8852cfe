import { createMemo, type JSX, Show } from 'solid-js';
import { notesErasedFrom, refuseGoingBack, undoFrom } from '../../campaign/moves/undo';
import type { FinishedTurn } from '../../campaign/record/record';
import { counted } from '../../engine/text/words';
import { ConfirmButton } from '../controls/Dialog';
import { Undo } from '../controls/icons';
import { createArchivedPages } from '../journal/archived-pages';
import { chaptersOf, type Page, playersPages } from '../journal/chapters';
import { Journal } from '../journal/Journal';
import { LastTime } from '../journal/LastTime';
import { turnTitle } from '../journal/wording';
import { useGm } from './gm';
import { markUntold, TellLate } from './scene/Untold';

function pageOf({ start, name, events, told }: FinishedTurn): Page {
  return { day: start.day, part: start.part, name, lines: markUntold(events, told) };
}

export function GmJournal(): JSX.Element {
  const gm = useGm();
  const archives = createMemo(() => gm.record().history.archives);
  const archived = createArchivedPages(() => archives().map(({ truth }) => truth), pageOf);
  const finished = createMemo(() => gm.record().history.finished);
  const pages = createMemo(() => [...archived(), ...finished().map(pageOf)]);
  const titleOf = (index: number): string => turnTitle(pages()[index] ?? { day: 0 }).replace('Day', 'day');
  function warning(index: number): string {
    const { length } = notesErasedFrom(gm.notebook.notes(), pages()[index] ?? { day: Infinity });
    const notes = length === 0 ? 'No notes go' : `${counted(length, 'note')} ${length === 1 ? 'goes' : 'go'}`;
    return `That turn and everything since are erased, on the phones too, and will be rolled afresh. ${notes} with them. Any lair that they pinned is taken away. This cannot be undone.`;
  }
  return (
    <Journal
      ruleSet={gm.ruleSet}
      pages={pages()}
      title={gm.record().table.name}
      today={gm.partyActions.day()}
      calendar={gm.view().table.calendar}
      notebook={gm.notebook}
      recap={() => <LastTime campaign={gm.record().id} view={gm.view()} ruleSet={gm.ruleSet} />}
      versions={[
        {
          label: 'GM’s version',
          map: async (advance) => (await import('./journal-maps')).trueRouteMap(gm, advance),
          pages,
          chapters: (read) =>
            chaptersOf(read, gm.notebook.notes(), gm.view().table.calendar, gm.partyActions.day()),
        },
        // From the view, so that it can hold only what the phones do.
        {
          label: 'Players’ version',
          map: async (advance) => (await import('./journal-maps')).believedRouteMap(gm, advance),
          pages: () => playersPages(gm.view()),
          chapters: (read) =>
            chaptersOf(read, gm.view().table.notes, gm.view().table.calendar, gm.partyActions.day()),
        },
      ]}
      action={(index) => (
        <>
          <Show when={pages()[index]}>
            {(page) => <TellLate lines={page().lines} turn={{ day: page().day, part: page().part ?? 0 }} />}
          </Show>
          <Show when={!refuseGoingBack(gm.record(), index)}>
            <ConfirmButton
              label={
                <>
                  <Undo /> Go back to here
                </>
              }
              title={`Go back to ${titleOf(index)}?`}
              text={warning(index)}
              action={`Erase from ${titleOf(index)} on`}
              onConfirm={() => gm.play(undoFrom(index))}
            />
          </Show>
        </>
      )}
    />
  );
}
