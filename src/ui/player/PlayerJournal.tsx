import { createMemo, type JSX, on } from 'solid-js';
import { chaptersOf, playersPages } from '../journal/chapters';
import { Journal } from '../journal/Journal';
import { useSeat } from './seat';

export function PlayerJournal(): JSX.Element {
  const seat = useSeat();
  const journal = createMemo(() => seat.view().journal);
  const pages = createMemo(on(journal, () => playersPages(seat.view())));
  return (
    <Journal
      ruleSet={seat.ruleSet}
      pages={pages()}
      title={seat.view().table.name}
      today={seat.view().today.day}
      calendar={seat.view().table.calendar}
      notebook={seat.notebook}
      editions={[
        {
          label: 'Players’ version',
          chapters: () =>
            chaptersOf(
              pages(),
              seat.playerState().notes,
              seat.view().table.calendar,
              seat.partyActions.day(),
            ),
        },
      ]}
    />
  );
}
