import { isolated, withoutDirectionMarks } from '../../engine/text/words';
import { openingOf } from '../../world/key';
import type { Site } from '../../world/land';
import type { KeyEntry } from '../maps/map-draft';
import { guessKind } from '../maps/map-words';

// How a file's entries become a hex's sites.

/** What the GM has said of an entry in the preview. */
export interface Marks {
  landmark?: boolean;
  aloud?: boolean;
}

const UNNAMED = 'Unnamed place';
const WORDS_IN_A_NAME = 6;

/** A file has no ids, so its names are compared, without regard to case or spacing. */
export function folded(name: string): string {
  return withoutDirectionMarks(name).toLowerCase().replace(/\s+/g, ' ').trim();
}

function paragraphs(...texts: (string | undefined)[]): string {
  return texts.filter(Boolean).join('\n\n');
}

function openingWords({ description, text, notes }: KeyEntry): string {
  const start = (description || text || notes || '').slice(0, 80).replace(/[*_#>]|^- /g, '');
  const words = (/[^.!?\n]+/.exec(start.trim())?.[0] ?? '').trim().split(/\s+/);
  return words.slice(0, WORDS_IN_A_NAME).join(' ') + (words.length > WORDS_IN_A_NAME ? '…' : '') || UNNAMED;
}

/** An entry with no name goes by its first words, unless that would tell the players some of the GM's text. */
export function nameOf(entry: KeyEntry, { landmark, aloud }: Marks = {}): string {
  const isOpen = (entry.tier ?? (landmark ? 'landmark' : 'secret')) !== 'secret';
  const isTold = !!entry.description || (aloud && !!entry.text);
  return isolated(entry.name ?? (isOpen && !isTold ? UNNAMED : openingWords(entry)));
}

/** Only those that the file speaks of. */
function textsOf({ description, text, notes }: KeyEntry, aloud?: boolean): Partial<Site> {
  const [told, kept] = aloud ? [[description, text], [notes]] : [[description], [text, notes]];
  const isGiven = (texts: (string | undefined)[]): boolean => texts.some((each) => each !== undefined);
  return {
    ...(isGiven(told) && { description: paragraphs(...told) }),
    ...((isGiven(kept) || text) && { notes: paragraphs(...kept) }),
  };
}

/** A secret opens a scene, or the GM would never be reminded of it. */
export function newSite(entry: KeyEntry, marks: Marks, id: string): Site {
  const tier = entry.tier ?? (marks.landmark ? 'landmark' : 'secret');
  const opens = entry.opens ?? (tier === 'hidden' ? 'never' : 'first');
  return {
    id,
    name: nameOf(entry, marks),
    kind: entry.kind ?? guessKind(entry.name ?? '') ?? 'other',
    tier,
    description: '',
    notes: '',
    ...textsOf(entry, marks.aloud),
    ...(opens !== openingOf({ tier }) && { opens }),
    ...(entry.visibleFrom && { visibleFrom: entry.visibleFrom }),
  };
}

/** For each entry, the site that it already is: one of its name, or else one that has been renamed but has its text. */
export function matches(entries: KeyEntry[], sites: readonly Site[]): (Site | undefined)[] {
  const found: (Site | undefined)[] = entries.map(() => undefined);
  const free = new Set(sites);
  function pair(ofSite: (site: Site) => string | undefined, ofEntry: (entry: KeyEntry) => string): void {
    const waiting = new Map<string | undefined, Site[]>();
    for (const site of [...free].toReversed()) {
      const alike = waiting.get(ofSite(site)) ?? [];
      alike.push(site);
      waiting.set(ofSite(site), alike);
    }
    entries.forEach((entry, index) => {
      const site = (found[index] ??= waiting.get(ofEntry(entry))?.pop());
      if (site) free.delete(site);
    });
  }
  if (sites.length === 0) return found;
  pair(
    ({ name }) => folded(name),
    (entry) => folded(nameOf(entry)),
  );
  pair(
    ({ description, notes }) => paragraphs(description, notes) || undefined,
    ({ description, text, notes }) => paragraphs(description, text, notes),
  );
  pair(
    ({ name }) => name,
    ({ name }) => name ?? UNNAMED,
  );
  return found;
}

/** Something of the GM's that the file has otherwise. */
export interface Clash {
  what: string;
  mine: string;
  theirs: string;
}

const PARTS = {
  description: 'text to read aloud',
  notes: 'text for the GM',
  kind: 'kind',
  tier: 'tier',
  opens: 'opens a scene',
  visibleFrom: 'visible from',
} as const;

/** What the file does not speak of stays, and what the site lacks is filled in. The rest is a clash. */
export function mergeSite(
  site: Site,
  entry: KeyEntry,
  marks: Marks,
  overwrites: boolean,
): { site: Site; clashes: Clash[] } {
  const holds = (aloud: boolean): boolean => {
    const { description = site.description, notes = site.notes } = textsOf(entry, aloud);
    return description === site.description && notes === site.notes;
  };
  const texts = textsOf(entry, marks.aloud || holds(true));
  // Marking the file's own text to be read aloud overwrites nothing.
  const start = { ...site, ...(holds(false) && !(site.description && !entry.description) && texts) };
  const mine = { ...start, opens: openingOf(site) };
  const theirs: Partial<Site> = { ...entry, ...texts };
  const [merged, clashes]: [Site, Clash[]] = [{ ...start }, []];
  for (const part of Object.keys(PARTS) as (keyof typeof PARTS)[]) {
    const [old, given] = [mine[part], theirs[part]];
    if (given === undefined || given === old) continue;
    if (old) clashes.push({ what: `${site.name}, ${PARTS[part]}`, mine: `${old}`, theirs: `${given}` });
    if (!old || overwrites) Object.assign(merged, { [part]: given });
  }
  if (overwrites && entry.opens && openingOf(merged) !== entry.opens) merged.opens = entry.opens;
  if (marks.landmark && !entry.tier && site.tier !== 'landmark') {
    // One that is still as it was imported has no tier of the GM's choosing.
    const isChosen = site.tier !== 'secret' || site.opens !== 'first';
    if (isChosen) clashes.push({ what: `${site.name}, tier`, mine: site.tier, theirs: 'landmark' });
    if (!isChosen || overwrites) {
      merged.tier = 'landmark';
      if (site.name === nameOf(entry)) merged.name = nameOf(entry, marks);
    }
  }
  return { site: merged, clashes };
}
