import { type Accessor, createMemo, on, onCleanup } from 'solid-js';
import type { View } from '../../campaign/view/view';
import type { RuleSet } from '../../engine/contract/rule-set';
import { createStoredArt } from '../art/stored-art';
import { Backdrop } from '../map/backdrop';
import { partyLandscape, partyPicture } from '../map/party-map';
import { type Picture } from '../map/picture';
import { follow } from '../shell/follow';
import type { SeatSession } from './session';

/** The party's map. Its land is painted again only when that has changed. */
export function createPartyPicture(
  { database, writeQueue, artStore }: SeatSession,
  view: Accessor<View>,
  ruleSet: RuleSet,
): Accessor<Picture> {
  const backdrop = new Backdrop(database);
  onCleanup(() => backdrop.close());
  // The image's tiles may still be arriving.
  const saving = follow(writeQueue, () => writeQueue.state);
  const drawn = createMemo(
    () => {
      const { map, archived, journal, table, standing, today } = view();
      return [
        map,
        archived,
        journal,
        table,
        standing,
        ruleSet.usesSubHexes(today.orders.values),
        table.image && saving(),
      ];
    },
    [],
    { equals: (a, b) => a.every((part, index) => part === b[index]) },
  );
  const art = createStoredArt(artStore, () => view().art);
  const sketched = createMemo(on(drawn, () => partyLandscape(view(), ruleSet, backdrop)));
  const landscape = createMemo(() => ({ ...sketched(), art: art() }));
  const picture = createMemo(() => partyPicture(view(), view().table.notes, ruleSet, landscape()));
  return picture;
}
