import type { Chance } from '../../dice/dice';
import { distance, type Hex, hexToKey, keyToHex, sameHex } from '../../hex/hex';
import { hexToLabel } from '../../hex/numbering';
import { type PlacedSite, sitesOf } from '../key';
import type { Land, Site, SiteKind, Terrain } from '../land';
import type { Atlas } from '../world';
import { CASTLES } from './ideas/castles';
import { CAVES } from './ideas/caves';
import type { Country, Idea, SiteIdea } from './ideas/idea';
import { RUINS } from './ideas/ruins';
import { STONES } from './ideas/stones';
import { TOWERS } from './ideas/towers';
import { TOWNS } from './ideas/towns';
import { personName, pick, townName } from './names';

const ofKind = (kind: SiteKind, ideas: SiteIdea[]): (SiteIdea & { kind: SiteKind })[] =>
  ideas.map((idea) => ({ ...idea, kind }));

const SITES = [
  ...ofKind('ruin', RUINS),
  ...ofKind('tower', TOWERS),
  ...ofKind('cave', CAVES),
  ...ofKind('stones', STONES),
  ...ofKind('castle', CASTLES),
];

const COUNTRIES: Record<Exclude<Country, 'river'>, Terrain[]> = {
  wood: ['forest', 'deep-forest', 'forested-hills', 'jungle'],
  high: ['hills', 'forested-hills', 'mountains'],
  wet: ['swamp'],
  shore: ['coast'],
  dry: ['desert', 'barrens'],
  cold: ['tundra'],
  open: ['plains', 'farmland', 'scrub'],
};

function suits({ country }: Idea, { terrain, paths }: Land): boolean {
  return !country || (country === 'river' ? !!paths.river : COUNTRIES[country].includes(terrain));
}

/** Narrows the ideas by each preference in turn, skipping any that none of them meets. */
function choose<T extends Idea>(ideas: T[], preferences: ((idea: T) => boolean)[], chance: Chance): T {
  const best = preferences.reduce((left, wanted) => (left.some(wanted) ? left.filter(wanted) : left), ideas);
  // Those that were written for this very country count three times.
  return pick(
    best.flatMap((idea) => (idea.country ? [idea, idea, idea] : [idea])),
    chance,
  );
}

/** Only a town is named, so that rerolling a site leaves the leads to it true. */
export function pointerTo({ site, hex }: PlacedSite, { numbering }: Atlas): string {
  const label = hexToLabel(numbering, hex);
  return site.kind === 'town'
    ? `${site.name} (${label})`
    : `the ${site.kind === 'other' ? 'place' : site.kind} in ${label}`;
}

/** One of the three nearest sites, and a town only where there is nothing else. */
function leadFrom(hex: Hex, others: readonly PlacedSite[], chance: Chance): PlacedSite | undefined {
  const elsewhere = others.filter((other) => !sameHex(other.hex, hex) && other.site.tier !== 'secret');
  const wild = elsewhere.filter(({ site }) => site.kind !== 'town');
  const near = (wild.length > 0 ? wild : elsewhere).toSorted(
    (a, b) => distance(hex, a.hex) - distance(hex, b.hex),
  );
  return near.length > 0 ? pick(near.slice(0, 3), chance) : undefined;
}

export function labelled(parts: Record<string, string | undefined>): string {
  return Object.entries(parts)
    .flatMap(([label, text]) => (text ? `**${label}:** ${text}` : []))
    .join('\n');
}

export type Words = Pick<Site, 'name' | 'kind' | 'description' | 'notes'>;

/** An entry's words, but for its lead, which waits until the other sites have their kinds. */
interface Draft extends Words {
  lead?: string;
  /** A town's person. */
  patron?: Patron;
}

/** The person of a town. The home town's offers the first job. */
export interface Patron {
  name: string;
  /** "the sexton, who knows everybody’s grandparents" */
  who: string;
}

function draft(site: Site, land: Land, all: readonly Site[], chance: Chance): Draft {
  const isIn = ({ sight }: Idea, { description }: Site): boolean => description.startsWith(sight);
  const fresh = [
    (idea: Idea) => suits(idea, land),
    (idea: Idea) => !isIn(idea, site),
    (idea: Idea) => !all.some((other) => isIn(idea, other)),
  ];
  const unused = (make: (chance: Chance) => string): string => {
    const tries = Array.from({ length: 8 }, () => make(chance));
    return (
      tries.find((made) => !all.some(({ name, notes }) => name.includes(made) || notes.includes(made))) ??
      make(chance)
    );
  };
  const person = unused(personName);
  if (site.kind === 'town') {
    const { sight, person: who, trouble, news } = choose(TOWNS, fresh, chance);
    return {
      name: site.name || unused(townName),
      kind: 'town',
      description: sight,
      notes: labelled({ Person: `${person}, ${who}.`, Trouble: trouble }),
      lead: labelled({ News: news }),
      patron: { name: person, who },
    };
  }
  const isDry = ({ kind }: { kind: SiteKind }): boolean =>
    kind !== 'cave' || land.terrain !== 'swamp' || site.description !== '';
  const idea = choose(SITES, [...fresh, isDry, ({ kind }) => kind === site.kind], chance);
  const { name, kind, sight, occupant, secret, reward, lead } = idea;
  return {
    name: all.some((other) => other.name === name) ? `${name} of ${unused(townName)}` : name,
    kind,
    description: sight,
    notes: labelled({
      Occupant: occupant.replace('{name}', person),
      Secret: secret.replace('{name}', person),
      Reward: reward,
    }),
    lead: labelled({ Lead: lead }),
  };
}

function finished(
  { name, kind, description, notes, lead }: Draft,
  to: PlacedSite | undefined,
  atlas: Atlas,
): Words {
  const last = lead?.includes('{place}') ? to && lead.replace('{place}', () => pointerTo(to, atlas)) : lead;
  return { name, kind, description, notes: last ? `${notes}\n${last}` : notes };
}

/** Writes every site of a new map, in place, and gives the person of the town at the origin. */
export function stock(atlas: Atlas, chance: Chance): Patron | undefined {
  const placed = Object.entries(atlas.lands).flatMap(([key, land]) =>
    land.sites.map((site) => ({ site, land, hex: keyToHex(key) })),
  );
  const all = placed.map(({ site }) => site);
  const drafts = placed.map(({ site, land }) => {
    const made = draft(site, land, all, chance);
    Object.assign(site, finished(made, undefined, atlas));
    return made;
  });
  placed.forEach(({ site, hex }, index) =>
    Object.assign(site, finished(drafts[index] as Draft, leadFrom(hex, placed, chance), atlas)),
  );
  return drafts[placed.findIndex(({ hex }) => sameHex(hex, { q: 0, r: 0 }))]?.patron;
}

/** Other words for one entry, unlike the rest of the map's while there are ideas left. A town keeps its name. */
export function rerolled(atlas: Atlas, hex: Hex, site: Site, chance: Chance): Words {
  const [placed, land] = [sitesOf(atlas.lands), atlas.lands[hexToKey(hex)]];
  if (!land) return site;
  const made = draft(
    site,
    land,
    placed.map((each) => each.site),
    chance,
  );
  return finished(made, leadFrom(hex, placed, chance), atlas);
}
