import { createMemo, type JSX } from 'solid-js';
import type { Story } from '../../campaign/view/view';
import { createArchivedPages } from '../journal/archived-pages';
import { chaptersOf } from '../journal/chapters';
import { Journal } from '../journal/Journal';
import { LastTime } from '../journal/LastTime';
import { useSeat } from './seat';
import type { SeatSession } from './session';

export function PlayerJournal(props: { session: SeatSession }): JSX.Element {
  const seat = useSeat();
  const journal = createMemo(() => seat.view().journal);
  const archives = createMemo(() => seat.view().archived.archives);
  const archived = createArchivedPages(
    () => archives(),
    (story: Story) => story,
  );
  const pages = createMemo(() => [...archived(), ...journal()]);
  return (
    <Journal
      ruleSet={seat.ruleSet}
      pages={pages()}
      title={seat.view().table.name}
      today={seat.view().today.day}
      calendar={seat.view().table.calendar}
      notebook={seat.notebook}
      recap={() => <LastTime campaign={props.session.card.id} view={seat.view()} ruleSet={seat.ruleSet} />}
      versions={[
        {
          label: 'Players’ version',
          map: async (advance) =>
            (await import('./journal-map')).seatsRouteMap(props.session, seat.view(), seat.ruleSet, advance),
          pages,
          chapters: (read) =>
            chaptersOf(read, seat.playerState().notes, seat.view().table.calendar, seat.partyActions.day()),
        },
      ]}
    />
  );
}
