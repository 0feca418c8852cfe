import { type Hex, hexToKey, sameHex } from '../../hex/hex';
import { changeLands } from '../../world/editing';
import { pointerTo, type Words } from '../../world/generator/stocking';
import { sitesOf } from '../../world/key';
import type { Site } from '../../world/land';
import { amended } from '../record/record';
import { writeSite } from './keying';
import type { Move } from './play';

/** The lines that the campaign's opening job wrote into a site's notes. A reroll keeps them. */
const OF_THE_JOB = /^\*\*(?:The job|Rumours):\*\*.*/gm;

function reworded(text: string, from: string, to: string): string {
  return from ? text.replaceAll(from, () => to) : text;
}

/** Gives a site other words. The GM's pins on it, and the reminders and leads that point to it, follow. */
export function rewriteSite(hex: Hex, site: Site, words: Words): Move {
  return (game, random) => {
    const old = game.record.world.lands[hexToKey(hex)]?.sites.find(({ id }) => id === site.id);
    const notes = [words.notes, ...(old?.notes.match(OF_THE_JOB) ?? [])].join('\n');
    const record = writeSite(hex, site, { ...words, notes })(game, random);
    if (!old) return record;
    const { world, history } = record;
    const [was, now] = [
      pointerTo({ hex, site: old }, world),
      pointerTo({ hex, site: { ...old, ...words } }, world),
    ];
    const pointing = <Noted extends { notes: string }>(each: Noted): Noted =>
      each.notes.includes(was) ? { ...each, notes: reworded(each.notes, was, now) } : each;
    const leads = sitesOf(world.lands).flatMap((other) => (other.site.notes.includes(was) ? other.hex : []));
    return amended(record, {
      world: {
        lands: changeLands(world.lands, leads, (land) => ({ ...land, sites: land.sites.map(pointing) })),
        reminders: world.reminders.map(pointing),
      },
      history: {
        notes: history.notes.map((note) => {
          if (note.device || !note.hex || !sameHex(note.hex, hex)) return note;
          // Only what a pin quoted is replaced, so it tells no more than it did.
          const parts = old.description ? note.text.split(old.description) : [note.text];
          const text = parts.map((part) => reworded(part, old.name, words.name)).join(words.description);
          if (note.title === old.name) return { ...note, title: words.name, text };
          return text === note.text ? note : { ...note, text };
        }),
      },
    });
  };
}
