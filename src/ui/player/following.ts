import { type Accessor, createEffect, createMemo, on } from 'solid-js';
import type { View } from '../../campaign/view/view';
import type { LaterGuest } from '../../link/later-guest';
import type { SeatSession } from './session';

async function followArt({ artStore }: SeatSession, guest: LaterGuest, { table, art }: View): Promise<void> {
  const lacking = await artStore.follow({ image: table.image, art });
  if (lacking.image) guest.current?.askForImage();
  if (lacking.art) guest.current?.askForPatches(lacking.art);
}

/** Keeps what a device stores beside the view in step with it: its card on the first screen, and the map's images. */
export function followView(
  source: { session: SeatSession; guest: LaterGuest; linked: boolean },
  view: Accessor<View>,
): void {
  createEffect(() => {
    const [{ table, today }, { card }] = [view(), source.session];
    if (table.name !== card.name || table.rules !== card.rules || today.day !== card.day)
      source.session.keepCard({ name: table.name, rules: table.rules, day: today.day, playedAt: Date.now() });
  });
  const image = createMemo(() => view().table.image?.id);
  const art = createMemo(() => view().art);
  const linked = createMemo(() => source.linked);
  createEffect(on([image, art, linked], () => void followArt(source.session, source.guest, view())));
}
