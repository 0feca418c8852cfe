import { toHexString } from 'lib0/buffer';
import { digest } from 'lib0/hash/sha256';
import type { OldChartLayer, OldCondition, OldRecord } from './format-2';

// Formats 1 and 2 knew sites, features and conditions by their names.

const CONDITION_KINDS =
  'fatigued exhausted nauseated sickened starving parched nourished heartened diseased frostbite heatstroke recovering poisoned mired injured'.split(
    ' ',
  );

/** In play, only a disease had a name of its own. */
export function conditionIdFor(rules: string, name: string): string {
  if (rules === 'red-hack' && name === 'Swamp fever') return 'fever';
  return CONDITION_KINDS.includes(name.toLowerCase()) ? name.toLowerCase() : `diseased/${name}`;
}

/** Each gets an id, and what the rule set kept in `course` moves to `state`. */
export function updateConditions(rules: string, conditions: OldCondition[]): void {
  for (const condition of conditions) {
    condition.id = conditionIdFor(rules, condition.name);
    if (condition.course) condition.state = condition.course;
    delete condition.course;
  }
}

/** Phones see a site's id, so it must not show where the site is. */
export function siteId({ phrase }: OldRecord, text: string): string {
  return toHexString(digest(new TextEncoder().encode(`${phrase}/${text}`))).slice(0, 16);
}

/** Gives the lands' sites their ids, and returns what does the same for a layer of the party's map. */
export function giveSiteIds(record: OldRecord): (layer: OldChartLayer) => void {
  const { lands } = record.world;
  const idFor = (text: string): string => siteId(record, text);
  const named = new Map<string, (typeof lands)[string]['sites']>();
  for (const [key, { sites }] of Object.entries(lands)) {
    for (const [index, site] of sites.entries()) {
      site.id = idFor(`${key}/${index}`);
      named.set(site.name, [...(named.get(site.name) ?? []), site]);
    }
  }
  return (layer) => {
    for (const [key, hex] of Object.entries(layer)) {
      if (!hex) continue;
      const taken = new Set<unknown>();
      hex.sites = hex.sites.flatMap((known) => {
        const here = lands[key]?.sites.filter(({ name }) => name === known.name) ?? [];
        // A sketch shows the sites of another hex.
        const likely = (here.length > 0 ? here : (named.get(known.name) ?? [])).filter(
          (site) => !taken.has(site),
        );
        const site = likely.find(({ description }) => description === known.description) ?? likely[0];
        taken.add(site);
        // One that was hidden after it was drawn should have left the map then.
        if (site?.hidden && !hex.explored) return [];
        return {
          ...known,
          id: site?.id ?? idFor(`${key}/${known.name}`),
          ...(hex.explored === true && { found: true }),
        };
      });
      hex.features &&= hex.features.map((name) => name.toLowerCase().replace('mana ', ''));
    }
  };
}
