import * as v from 'valibot';
import type * as Y from 'yjs';
import { onPage } from '../../sync/party-document';
import { calendarWithMonths, type OldCalendar } from './calendar';
import { conditionIdFor, updateConditions } from './ids';
import type { OldCondition } from './format-2';
import { ADDED_STATS } from './added-fields';

// In formats 1 and 2 everyone wrote to five shared maps. What still stands in them is read here as today's changes:
// by the GM's device, which then empties them, and by a phone until it hears from the GM's device again.

type Bag = Record<string, unknown>;

interface OldInboxItem {
  id: string | null;
  device: string;
  change: Bag;
}

const PARTS = ['sheets', 'rolls', 'changes', 'suggestions', 'notes', 'unsent'] as const;
const isBag = (value: unknown): value is Bag => v.is(v.looseObject({}), value);

function bagsIn(doc: Y.Doc, part: (typeof PARTS)[number]): [string, Bag][] {
  return [...onPage(doc, part)].filter((entry): entry is [string, Bag] => isBag(entry[1]));
}

/** Keyed `character/field`, `character/stat.ID` and `character/modifier.ID`. */
function sheetItems(doc: Y.Doc): OldInboxItem[] {
  const patches = new Map<string, Bag & { stats: Bag; modifiers: unknown[] }>();
  for (const [key, value] of onPage(doc, 'sheets')) {
    const [character = '', field = '', name] = key.split(/[/.]/);
    const patch = patches.get(character) ?? { stats: {}, modifiers: [] };
    patches.set(character, patch);
    if (field === 'stat' && name) patch.stats[name] = value;
    else if (field === 'modifier') patch.modifiers.push(value);
    else patch[field] = value;
  }
  return [...patches].flatMap(([character, patch]) => {
    const item = (change: Bag): OldInboxItem => ({
      id: null,
      device: typeof patch.holder === 'string' ? patch.holder : '',
      change,
    });
    // Only a whole sheet makes a character, so that an edit cannot bring back one who was removed.
    const isWhole = ['name', 'kind', 'presence', 'notes'].every((field) => field in patch);
    return [
      ...(isWhole ? [item({ kind: 'character', character, name: patch.name })] : []),
      item({ kind: 'sheet', character, patch }),
    ];
  });
}

/** Keyed `turn.name/device/nonce`, where the name is a number unless the die was thrown ahead. */
function rollItems(doc: Y.Doc): OldInboxItem[] {
  const today = onPage(doc, 'view').get('today') as { asks?: Bag[] } | undefined;
  return bagsIn(doc, 'rolls').map(([key, { ahead, faces }]) => {
    const [, turn, name, device = ''] = /^([^.]+)\.(.+)\/([^/]+)\/[^/]+$/.exec(key) ?? [];
    const { character, role } = isBag(ahead)
      ? ahead
      : (today?.asks?.find(({ id }) => id === `${turn}.${name}`) ?? {});
    return {
      id: null,
      device,
      change: { kind: 'roll', turn, character, role, dice: [{ key: `${String(character)}/${name}`, faces }] },
    };
  });
}

function oldItems(doc: Y.Doc): OldInboxItem[] {
  const rules = String((onPage(doc, 'view').get('table') as Bag | undefined)?.rules);
  const withIds = (change: Bag): Bag => {
    if (change.kind === 'relieve') return { ...change, id: conditionIdFor(rules, String(change.name)) };
    return isBag(change.condition)
      ? { ...change, condition: { ...change.condition, id: change.condition.kind } }
      : change;
  };
  return [
    ...sheetItems(doc),
    ...rollItems(doc),
    ...bagsIn(doc, 'changes').map(([id, change]) => ({ id, device: '', change: withIds(change) })),
    ...bagsIn(doc, 'suggestions').map(([device, { turn, roles, ...orders }]) => ({
      id: null,
      device,
      change: { kind: 'suggestion', turn, orders, roles },
    })),
    ...bagsIn(doc, 'notes').map(([id, { device, ...note }]) => ({
      id: null,
      device: String(device),
      change: { kind: 'note', note: { ...note, id } },
    })),
  ];
}

/** For the GM's device. `clear` removes what was read, once it has been saved. */
export function takeOldItems(doc: Y.Doc): { items: OldInboxItem[]; clear(): void } {
  const read = PARTS.map((part) => onPage(doc, part)).flatMap((map) =>
    [...map].map(([key, value]) => ({ map, key, value })),
  );
  const items = read.length > 0 ? oldItems(doc) : [];
  // At first the sheets may have the roles picked for the next turn, and the migration has settled this one's.
  if (!onPage(doc, 'view').has('version'))
    for (const { change } of items) if (isBag(change.patch)) delete change.patch.role;
  return {
    items,
    clear: () => read.forEach(({ map, key, value }) => map.get(key) === value && map.delete(key)),
  };
}

const KINDS_IN = {
  sheets: 'character sheet',
  rolls: 'roll',
  changes: 'supply track afflict relieve choice',
  suggestions: 'suggestion',
  notes: 'note',
};

/**
 * For a phone whose view is still of format 1 or 2: that view's entries as they would be written today, the changes that
 * complete it, and those of them that this phone had yet to send.
 */
export function readOldDocument(
  doc: Y.Doc,
  device: string,
): { entries: [string, unknown][]; changes: OldInboxItem[]; unsent: string[] } | null {
  const view = onPage(doc, 'view');
  if (view.has('version') || !view.has('table')) return null;
  const { table, today, standing } = structuredClone({
    table: view.get('table'),
    today: view.get('today'),
    standing: view.get('standing'),
  }) as {
    table: Bag & { members: string[]; calendar?: OldCalendar };
    today: Bag & { turn: string; asks: { id: string; character: string }[] };
    standing: Bag & { health: Record<string, { conditions: OldCondition[] }> };
  };
  for (const { conditions } of Object.values(standing.health))
    updateConditions(String(table.rules), conditions);
  for (const ask of today.asks) ask.id = `${ask.character}/${ask.id.slice(today.turn.length + 1)}`;
  const blank = {
    name: '',
    kind: 'pc',
    presence: 'present',
    role: null,
    holder: null,
    notes: '',
    stats: ADDED_STATS[String(table.rules)] ?? {},
    modifiers: [],
  };
  const marks = [...onPage(doc, 'unsent').keys()];
  return {
    entries: [
      ...view,
      [
        'table',
        {
          hideOdds: false,
          mapSince: 0,
          mapsLaid: 0,
          refusals: [],
          numbers: {},
          gridMiles: null,
          unit: 'miles',
          hexMiles: null,
          climate: null,
          countdowns: [],
          legend: { terrains: [], regions: [] },
          ...table,
          calendar: calendarWithMonths(table.calendar),
        },
      ],
      ['today', { dawn: {}, question: null, suggested: [], ...today }],
      ['standing', { part: 0, disoriented: false, memory: {}, partWay: { q: 0, r: 0 }, ...standing }],
      ...table.members.map((id, index): [string, unknown] => [`member/${index}`, { ...blank, id }]),
    ],
    changes: oldItems(doc),
    unsent: Object.entries(KINDS_IN).flatMap(([part, kinds]) =>
      marks.some((mark) => mark.startsWith(`${device}/${part}/`)) ? kinds.split(' ') : [],
    ),
  };
}
