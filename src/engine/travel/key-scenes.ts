import { sameHex } from '../../hex/hex';
import { stillHidden, unrevealed } from '../../world/chart';
import { openingOf } from '../../world/key';
import type { Site } from '../../world/land';
import { type Procedure, rollText } from '../runner/procedure';
import type { Place, Scene } from '../runner/requests';
import { mark } from '../state/marks';
import type { Turn } from '../state/turn';
import { tell } from '../text/sentences';
import { namesOf } from '../text/words';

/** By site: entering its hex has opened its scene. */
export const MET = mark<boolean>('secret', 'met', false);

const SIGHTED = mark<boolean>('secret', 'sighted', false);

type KeyWords = Pick<Scene, 'about' | 'title' | 'name' | 'text' | 'notes' | 'facts' | 'sites' | 'finds'>;

/** What the key says of these sites, with its dice rolled. Only those that `isOpen` to the party are read aloud. */
export function* wordsFor(id: string, sites: Site[], isOpen: (site: Site) => boolean): Procedure<KeyWords> {
  const [aloud, notes]: [string[], string[]] = [[], []];
  for (const site of sites) {
    const dice = (part: string): Parameters<typeof rollText>[0] => ({
      id: `${id}/${site.id}/${part}`,
      label: site.name,
      rule: '',
    });
    const { text } = yield* rollText({ ...dice('text'), aloud: true }, site.description);
    const own = [!isOpen(site) && text && `*If they find it:* ${text}`];
    own.push((yield* rollText(dice('notes'), site.notes, true)).text);
    if (isOpen(site) && text) aloud.push(text);
    const written = own.filter(Boolean).join('\n\n');
    if (written) notes.push(sites.length > 1 ? `**${site.name}**\n\n${written}` : written);
  }
  const ids = sites.map((site) => site.id);
  const [text, title] = [aloud.join('\n\n'), namesOf(sites)];
  const name = namesOf(sites.filter(isOpen));
  return {
    about: ids.join(),
    sites: ids,
    title,
    ...(name && { name }),
    text,
    notes: notes.join('\n\n'),
    facts: [],
  };
}

/** The hidden sites that the party's directions lead it to. They are no use to a party that is not where it thinks. */
function foundByDirections({ journey }: Turn, place: Place): Site[] {
  if (!place.rumoured || !sameHex(journey.position, journey.believed)) return [];
  return stillHidden(place, place.learnt).filter(({ opens }) => opens !== 'never');
}

/** The scene that a hex's key opens as the party enters it, if any. */
export function* keyScene(turn: Turn, place: Place, id: string): Procedure<KeyWords | null> {
  const found = foundByDirections(turn, place);
  const due = place.sites.filter(
    (site) =>
      found.includes(site) ||
      openingOf(site) === 'every' ||
      (openingOf(site) === 'first' && !MET.of(turn, site.id)),
  );
  if (due.length === 0) return null;
  for (const site of due) MET.set(turn, site.id, true);
  const isKnown = (site: Site): boolean => !unrevealed(place, place.learnt).includes(site);
  const words = yield* wordsFor(id, due, (site) => isKnown(site) || found.includes(site));
  if (found.length === 0) return words;
  const text = words.text || `The party finds ${namesOf(found)}.`;
  return { ...words, text, finds: found.map((site) => site.id) };
}

/** Tells once of each far landmark in sight. `drawSighting` has already put it on the party's map. */
export function* sightLandmarks(turn: Turn, { afar = [] }: Place): Procedure {
  for (const { id, name, hex } of afar) {
    if (SIGHTED.of(turn, id)) continue;
    SIGHTED.set(turn, id, true);
    yield tell('sighted', { name, from: turn.journey.position, hex, map: turn });
  }
}
