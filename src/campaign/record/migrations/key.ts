import type { OldChartLayer, OldRecord } from './format-2';

// Formats 1 and 2 had sites that were hidden or not, and one text of the GM's notes for each hex.

/** A hex's notes go to its first site, or else become a secret. Either way they come up on the first visit. */
export function keyTheLands({ world: { lands } }: OldRecord, newId: (key: string) => string): void {
  for (const [key, land] of Object.entries(lands)) {
    const { notes = '' } = land;
    delete land.notes;
    for (const site of land.sites) {
      Object.assign(site, { tier: site.hidden ? 'hidden' : 'landmark', notes: '' });
      delete site.hidden;
    }
    if (!notes) continue;
    const first = land.sites.find(({ tier }) => tier === 'landmark') ?? land.sites[0];
    const name = typeof land.name === 'string' && land.name ? land.name : 'Notes';
    if (first) Object.assign(first, { notes, opens: 'first' });
    else
      land.sites.push({
        id: newId(key),
        name,
        kind: 'other',
        tier: 'secret',
        opens: 'first',
        description: '',
        notes,
      });
  }
}

/** The sites of the hexes that the party has been in have had their first visit. */
export function sitesMet({ world: { lands }, chart }: OldRecord): Record<string, true> {
  const blocks = Object.values(chart.bound).map((text) => JSON.parse(text) as OldChartLayer);
  const visited = [...blocks, chart.known, chart.withheld].flatMap((layer) =>
    Object.keys(layer).filter((key) => layer[key]?.visited),
  );
  const sites = visited.flatMap((key) => lands[key]?.sites ?? []);
  return Object.fromEntries(sites.map(({ id }) => [`met ${String(id)}`, true]));
}
