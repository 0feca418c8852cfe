import { equalityDeep } from 'lib0/function';
import * as v from 'valibot';
import * as Y from 'yjs';
import { LONGEST_TEXT } from '../../engine/fields';
import { LONGEST_ROUTE } from '../../engine/requests';
import { distance } from '../../hex/hex';

/**
 * The CRDT that every device holds. Each part is one flat map of plain values, because two peers that each
 * create the same nested map lose one's contents.
 */
export interface PartyDocument {
  /** The GM's device writes these two, from the projection. */
  readonly view: Y.Map<unknown>;
  bound: Y.Map<unknown>;
  /** `character/field`, so that two people can edit one sheet at once. */
  sheets: Y.Map<unknown>;
  /** `ask/device/nonce`, written once. */
  readonly rolls: Y.Map<unknown>;
  /** Hand edits from phones, each under an id of its own. */
  changes: Y.Map<unknown>;
  /** Orders that a phone suggests, by device. */
  suggestions: Y.Map<unknown>;
  /** Players' journal notes and map pins, each under an id of its own. */
  notes: Y.Map<unknown>;
  /** `device/part/client`: a phone marks what it wrote, and the GM's device takes the mark off once that is saved. */
  readonly unsent: Y.Map<unknown>;
}

const PAGED = ['view', 'rolls', 'unsent'] as const;

/** Until the first page is turned, the part is at the document's root. */
function onPage(doc: Y.Doc, part: (typeof PAGED)[number]): Y.Map<unknown> {
  const nested = doc.getMap('page').get(part);
  return nested instanceof Y.Map ? nested : doc.getMap(part);
}

/**
 * Yjs keeps a tombstone for every key ever written, unless the map that held it is deleted. So with each volume the GM's
 * device, and no other, swaps the three busiest parts for empty maps.
 */
export function turnToPage(doc: Y.Doc, number: number): void {
  const page = doc.getMap('page');
  if ((page.get('number') ?? 0) === number) return;
  page.set('number', number);
  for (const part of PAGED) {
    doc.getMap(part).clear();
    page.set(part, new Y.Map());
  }
}

export function partsOf(doc: Y.Doc): PartyDocument {
  return {
    get view() {
      return onPage(doc, 'view');
    },
    get rolls() {
      return onPage(doc, 'rolls');
    },
    bound: doc.getMap('bound'),
    sheets: doc.getMap('sheets'),
    changes: doc.getMap('changes'),
    suggestions: doc.getMap('suggestions'),
    notes: doc.getMap('notes'),
    get unsent() {
      return onPage(doc, 'unsent');
    },
  };
}

/** Makes a map hold exactly these entries, writing only what differs. */
export function mirror(map: Y.Map<unknown>, entries: ReadonlyMap<string, unknown>): void {
  for (const key of map.keys()) if (!entries.has(key)) map.delete(key);
  for (const [key, value] of entries) if (!equalityDeep(map.get(key), value)) map.set(key, value);
}

export const LONGEST_NAME = 60;

export const Name = v.pipe(v.string(), v.trim(), v.minLength(1), v.maxLength(LONGEST_NAME));
export const Id = v.pipe(
  v.string(),
  v.regex(/^[a-z\d][\w-]{0,39}$/i),
  v.check((id) => !(id in Object.prototype)),
);

export function whole(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** What a role's die is known by before the GM has set out and asked for it. */
export function askAhead(turn: string, dice: string): string {
  return `${turn}.${dice}`;
}

/** No faces: the GM's device is to throw. A roll made ahead says for whom, and in which role. */
export const RollSchema = v.object({
  ahead: v.optional(v.object({ character: Id, role: Id, label: v.string() })),
  faces: v.nullable(v.pipe(v.array(v.number()), v.maxLength(1000))),
});

export const MOST_IN_A_CHANGE = 9999;
const Amount = whole(-MOST_IN_A_CHANGE, MOST_IN_A_CHANGE);

export const ChangeSchema = v.variant('kind', [
  v.object({ kind: v.literal('supply'), supply: Id, by: Amount }),
  v.object({ kind: v.literal('track'), character: Id, track: Id, by: Amount }),
  v.object({
    kind: v.literal('choice'),
    turn: v.string(),
    id: v.string(),
    value: v.union([v.string(), v.number(), v.boolean()]),
  }),
  v.object({ kind: v.literal('relieve'), character: Id, id: v.string() }),
  v.object({
    kind: v.literal('afflict'),
    character: Id,
    condition: v.object({
      id: Id,
      kind: Id,
      name: Name,
      days: v.nullable(whole(1, 999)),
      note: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_TEXT))),
    }),
  }),
]);
export type Change = v.InferOutput<typeof ChangeSchema>;
export type HandEdit = Exclude<Change, { kind: 'choice' }>;

export const Coordinate = whole(-100_000, 100_000);

const HexSchema = v.object({ q: Coordinate, r: Coordinate });

const RouteSchema = v.pipe(
  v.object({
    hexes: v.pipe(v.array(HexSchema), v.maxLength(LONGEST_ROUTE)),
    reached: whole(0, LONGEST_ROUTE),
    byPlayers: v.optional(v.boolean()),
  }),
  v.check(
    ({ hexes, reached }) =>
      reached < hexes.length &&
      hexes.every((hex, index) => index === 0 || distance(hex, hexes[index - 1] ?? hex) === 1),
  ),
);

export const SuggestionSchema = v.object({
  turn: v.string(),
  course: v.union([
    v.object({ heading: v.picklist([0, 1, 2, 3, 4, 5]) }),
    v.object({ destination: HexSchema, route: v.optional(RouteSchema) }),
  ]),
  values: v.record(v.string(), v.unknown()),
  roles: v.optional(v.record(Id, Id)),
});
